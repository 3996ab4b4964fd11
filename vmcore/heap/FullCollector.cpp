#include "heap/FullCollector.h"

#include "heap/CardTable.h"

namespace glass {

FullCollector::FullCollector(const Collection& collection, Rules rules)
    : collection_(collection), model_(collection.model), state_(collection.state), marker_(collection), rules_(rules),
      reportsRewrites_(collection.events.wants<CollectorWorked>()),
      areas_{{SpaceKind::Old, state_.old, state_.old.bottom},
             {SpaceKind::Eden, state_.eden, state_.eden.bottom},
             {SpaceKind::Survivor, state_.from, state_.from.bottom},
             {SpaceKind::Survivor, state_.to, state_.to.bottom},
             {SpaceKind::Runtime, state_.runtimeSpace(), state_.runtimeBottom}}
{
}

void FullCollector::collect()
{
    state_.holes = {};
    marker_.markFromRoots();
    computeNewAddresses();
    adjustPointers();
    moveObjects();
    resetSpaces();
    marker_.loaders().unloadUnreached();
}

// Phase 2.
void FullCollector::computeNewAddresses()
{
    Area* destination = &areas_[Old];
    for (const AreaIndex source : {Old, Eden, From, To})
        forward(areas_[source], destination);
    destination = &areas_[Runtime];
    forward(areas_[Runtime], destination);
}

// The destination never passes the source, in which each object fitted before.
void FullCollector::forward(Area& source, Area*& destination)
{
    const bool reportsFreed = collection_.events.wants<ObjectFreed>();
    u32 deadSince = source.space.bottom;
    model_.forEachBlock(source.space.bottom, source.space.top, [&](Ref block, u32 size) {
        if (!model_.mark(block).isMarked()) {
            if (reportsFreed && !model_.isFiller(block))
                collection_.report(ObjectFreed{model_.idOf(block)});
            return;
        }
        if (deadSince != raw(block))
            closeDeadRun(source, deadSince, raw(block));
        deadSince = raw(block) + size;

        while (size > destination->space.end - destination->newTop)
            ++destination;
        model_.setMark(block, MarkWord::forwardingTo(Ref(destination->newTop)));
        destination->newTop += size;
    });
    if (deadSince != source.space.top)
        closeDeadRun(source, deadSince, source.space.top);
}

// One filler over the whole run lets the later phases skip it at once.
void FullCollector::closeDeadRun(Area& source, u32 begin, u32 end)
{
    model_.fill(begin, end);
    if (source.kind != SpaceKind::Old)
        return;
    const bool nothingHasMoved = source.newTop == begin;
    if (rules_.sweeps && end != source.space.top) {
        state_.holes.add({begin, end});
        source.newTop = end;
    } else if (nothingHasMoved && end - begin <= rules_.allowedDeadSpace) {
        rules_.allowedDeadSpace -= end - begin;
        source.newTop = end;
    }
}

template <typename Visit>
void FullCollector::forEachLiveObject(const Area& area, Visit visit) const
{
    model_.forEachBlock(area.space.bottom, area.space.top, [&](Ref block, u32 size) {
        if (!model_.isFiller(block))
            visit(block, size);
    });
}

// Null for an object that is not marked.
inline Ref FullCollector::adjusted(Ref object, const Finder& finder) const
{
    if (object == Ref::Null || !model_.mark(object).isMarked())
        return Ref::Null;
    const Ref address = model_.mark(object).forwardee();
    if (reportsRewrites_ && address != object) [[unlikely]]
        collection_.report(
            CollectorWorked{CollectorWorked::What::Rewritten, model_.idOf(object), finder.origin(model_), address});
    return address;
}

Ref FullCollector::visit(Ref object, RootKind kind)
{
    return adjusted(object, {Ref::Null, kind});
}

// Phase 3.
void FullCollector::adjustPointers()
{
    collection_.roots.forEachStrongRoot(*this);
    marker_.loaders().visitAllRoots(*this);
    collection_.roots.forEachWeakRoot(*this, false);
    update(state_.pendingReferences, RootKind::PendingReference);
    for (SavedMark& saved : marker_.savedMarks())
        saved.object = model_.mark(saved.object).forwardee();

    for (const Area& area : areas_) {
        forEachLiveObject(area, [&](Ref object, u32) {
            model_.forEachSlot(object, model_.shapeOf(object),
                               [&](u32 slot) { model_.writeSlot(slot, adjusted(model_.readSlot(slot), {object})); });
        });
    }
}

// Phase 4.
void FullCollector::moveObjects()
{
    const bool reportsMoves = collection_.events.wants<ObjectMoved>();
    std::vector<ObjectMoved> moves;
    for (const Area& area : areas_) {
        forEachLiveObject(area, [&](Ref object, u32 size) {
            const Ref destination = model_.mark(object).forwardee();
            if (destination != object) {
                const ObjectId id = model_.idOf(object);
                std::memmove(model_.address(destination), model_.address(object), size);
                model_.setId(destination, id);
                if (reportsMoves && collection_.events.wants<ObjectMoved>(ownerOf(id)))
                    moves.push_back({id, area.kind, kindOfSpaceAt(destination), 0, MoveReason::Compacted, destination,
                                     CollectionPhase::Move});
            }
            model_.setMark(destination, {});
        });
    }
    for (const SavedMark& saved : marker_.savedMarks())
        model_.setMark(saved.object, saved.mark);
    for (ObjectMoved& move : moves) {
        move.age = model_.mark(move.address).age();
        collection_.report(move);
    }
}

SpaceKind FullCollector::kindOfSpaceAt(Ref address) const
{
    return std::ranges::find_if(
               areas_, [&](const Area& area) { return raw(address) - area.space.bottom < area.space.capacity(); })
        ->kind;
}

// If objects are left in the young generation, any tenured object may point at them.
void FullCollector::resetSpaces()
{
    state_.old.top = areas_[Old].newTop;
    state_.eden.top = areas_[Eden].newTop;
    state_.from.top = areas_[From].newTop;
    state_.to.top = areas_[To].newTop;
    state_.runtime.top = areas_[Runtime].newTop;
    state_.oldIndexedTo = state_.old.bottom;
    state_.runtimeIndexedTo = state_.runtimeBottom;

    const bool youngIsEmpty = state_.eden.isEmpty() && state_.from.isEmpty() && state_.to.isEmpty();
    for (const Area& area : {areas_[Old], areas_[Runtime]}) {
        CardTable(model_).clean(area.space.bottom, area.space.top);
        if (!youngIsEmpty)
            model_.markCards(Ref(area.space.bottom), 0, area.newTop - area.space.bottom);
    }
}

} // namespace glass
