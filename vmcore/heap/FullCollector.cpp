#include "heap/FullCollector.h"

#include "heap/CardTable.h"

namespace glass {

FullCollector::FullCollector(const Collection& collection, u32 allowedDeadSpace)
    : collection_(collection), model_(collection.model), state_(collection.state),
      references_(model_, *this, collection.softPolicy), loaders_(model_, collection.roots),
      allowedDeadSpace_(allowedDeadSpace), areas_{{SpaceKind::Old, state_.old, state_.old.bottom},
                                                  {SpaceKind::Eden, state_.eden, state_.eden.bottom},
                                                  {SpaceKind::Survivor, state_.from, state_.from.bottom},
                                                  {SpaceKind::Survivor, state_.to, state_.to.bottom},
                                                  {SpaceKind::Runtime, state_.runtimeSpace(), state_.runtimeBottom}}
{
}

void FullCollector::collect()
{
    markLiveObjects();
    computeNewAddresses();
    adjustPointers();
    moveObjects();
    resetSpaces();
    if (const std::vector<LoaderId> dead = loaders_.unreached(); !dead.empty())
        collection_.roots.unloadLoaders(dead);
}

// Phase 1.
void FullCollector::markLiveObjects()
{
    VisitorOf marker([this](Ref object) { return mark(object); });
    collection_.roots.forEachStrongRoot(marker);
    marker.update(state_.pendingReferences, RootKind::PendingReference);
    followMarked();
    references_.process(state_.pendingReferences);
}

// Marking overwrites the mark word, which is why ages start again from 0, except in a word that had to be saved.
inline Ref FullCollector::mark(Ref object)
{
    const MarkWord word = model_.mark(object);
    if (!word.isMarked()) {
        if (word.mustBePreserved()) [[unlikely]]
            preserved_.push_back({object, word});
        model_.setMark(object, MarkWord::forwardingTo(Ref::Null));
        unscanned_.push_back(object);
    }
    return object;
}

void FullCollector::followMarked()
{
    VisitorOf marker([this](Ref object) { return mark(object); });
    const auto follow = [this](u32 slot) {
        if (const Ref object = model_.readSlot(slot); object != Ref::Null)
            mark(object);
    };
    do {
        while (!unscanned_.empty()) {
            const Ref object = unscanned_.back();
            unscanned_.pop_back();
            const Shape& shape = model_.shapeOf(object);
            loaders_.reach(object, shape);
            if (shape.isReference() && references_.discover(object, shape))
                model_.forEachStrongSlot(object, shape, follow);
            else
                model_.forEachSlot(object, shape, follow);
        }
    } while (loaders_.visitNewRoots(marker));
}

Ref FullCollector::survivorOf(Ref object) const
{
    return model_.mark(object).isMarked() ? object : Ref::Null;
}

Ref FullCollector::keepAlive(Ref object)
{
    mark(object);
    followMarked();
    return object;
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
    const bool nothingHasMoved = source.newTop == begin;
    if (source.kind == SpaceKind::Old && nothingHasMoved && end - begin <= allowedDeadSpace_) {
        allowedDeadSpace_ -= end - begin;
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

// Phase 3.
void FullCollector::adjustPointers()
{
    const auto newAddress = [this](Ref object) {
        const MarkWord word = model_.mark(object);
        return word.isMarked() ? word.forwardee() : Ref::Null;
    };
    VisitorOf adjuster(newAddress);
    collection_.roots.forEachStrongRoot(adjuster);
    loaders_.visitAllRoots(adjuster);
    collection_.roots.forEachWeakRoot(adjuster, false);
    adjuster.update(state_.pendingReferences, RootKind::PendingReference);
    for (PreservedMark& preserved : preserved_)
        preserved.object = newAddress(preserved.object);

    for (const Area& area : areas_) {
        forEachLiveObject(area, [&](Ref object, u32) {
            model_.forEachSlot(object, model_.shapeOf(object), [&](u32 slot) {
                if (const Ref target = model_.readSlot(slot); target != Ref::Null)
                    model_.writeSlot(slot, model_.mark(target).forwardee());
            });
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
    for (const PreservedMark& preserved : preserved_)
        model_.setMark(preserved.object, preserved.mark);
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
