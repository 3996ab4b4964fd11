#include "heap/YoungCollector.h"

#include "heap/CardTable.h"
#include "heap/Resizing.h"

namespace glass {

YoungCollector::YoungCollector(const Collection& collection, u32 maxOldSize, u8 maxThreshold)
    : collection_(collection), model_(collection.model), state_(collection.state),
      references_(model_, *this, collection.softPolicy, collection.events), youngBegin_(state_.eden.bottom),
      youngSize_(state_.youngEnd - youngBegin_), maxOldSize_(maxOldSize), maxThreshold_(maxThreshold),
      reportsMoves_(collection.events.wants<ObjectMoved>()), survivorScan_(state_.to.bottom), oldScan_(state_.old.top)
{
}

// Copies one reachable young object and leaves a forwarding address behind.
// It is promoted when it is old enough, or when the survivor space has no room for it.
[[gnu::always_inline]] inline Ref YoungCollector::evacuate(Ref object)
{
    const MarkWord mark = model_.mark(object);
    if (mark.isMarked())
        return mark.forwardee();
    if (state_.to.contains(object)) // an object that spans two cards can be scanned twice
        return object;

    const u32 size = model_.sizeOf(object, model_.shapeOf(object));
    const Ref survivor = mark.age() < state_.tenuringThreshold ? state_.to.take(size) : Ref::Null;
    if (survivor == Ref::Null)
        return promote(object, mark, size);

    const u8 age = std::min<u8>(mark.age() + 1, MarkWord::maxAge);
    model_.copy(object, survivor, size, mark.withAge(age));
    state_.ages[age] += size;
    if (reportsMoves_) [[unlikely]]
        reportMove(object, survivor, SpaceKind::Survivor, MoveReason::Survived);
    return survivor;
}

Ref YoungCollector::promote(Ref object, MarkWord mark, u32 size)
{
    if (size > state_.old.free()) [[unlikely]]
        growOldFor(state_.old, size, maxOldSize_);
    const Ref promoted = state_.old.take(size);
    if (promoted == Ref::Null) [[unlikely]] {
        stranded_.push_back({object, mark});
        model_.setMark(object, MarkWord::forwardingTo(object));
        return object;
    }

    model_.copy(object, promoted, size, mark);
    if (reportsMoves_) [[unlikely]] {
        const MoveReason byAge = mark.age() >= maxThreshold_ ? MoveReason::Age : MoveReason::DynamicAge;
        reportMove(object, promoted, SpaceKind::Old,
                   mark.age() < state_.tenuringThreshold ? MoveReason::Overflow : byAge);
    }
    return promoted;
}

void YoungCollector::reportMove(Ref object, Ref copy, SpaceKind to, MoveReason reason) const
{
    const SpaceKind from = state_.eden.contains(object) ? SpaceKind::Eden : SpaceKind::Survivor;
    collection_.report(ObjectMoved{model_.idOf(copy), from, to, model_.mark(copy).age(), reason, copy, phase_,
                                   finder_.origin(model_)});
}

template <bool tenured>
[[gnu::always_inline]] inline void YoungCollector::scanSlot(u32 slot)
{
    const Ref object = model_.readSlot(slot);
    if (!isYoung(object))
        return;
    const Ref now = evacuate(object);
    model_.writeSlot(slot, now);
    if (tenured && isYoung(now))
        model_.markCard(slot);
}

// Returns the object's size. A tenured Reference holds its referent strongly until a full collection.
template <bool tenured>
[[gnu::always_inline]] inline u32 YoungCollector::scanObject(Ref object)
{
    const Shape& shape = model_.shapeOf(object);
    const u32 size = model_.sizeOf(object, shape);
    finder_.holder = object;
    const auto scan = [this](u32 slot) __attribute__((always_inline)) { scanSlot<tenured>(slot); };
    if (!tenured && shape.isReference() && references_.discover(object, shape)) [[unlikely]]
        model_.forEachStrongSlot(object, shape, scan);
    else
        model_.forEachSlot(object, shape, scan);
    return size;
}

CollectionOutcome YoungCollector::collect()
{
    const u32 oldTop = state_.old.top;
    state_.ages = {};
    scanRoots();
    phase_ = CollectionPhase::Cards;
    scanDirtyCards(state_.old.bottom, oldTop, state_.oldIndexedTo);
    scanDirtyCards(state_.runtimeBottom, state_.runtime.top, state_.runtimeIndexedTo);
    phase_ = CollectionPhase::Copies;
    scanCopies();

    phase_ = CollectionPhase::References;
    references_.process(state_.pendingReferences);
    VisitorOf clearIfDead([this](Ref object) { return survivorOf(object); });
    collection_.roots.forEachWeakRoot(clearIfDead, true);

    if (stranded_.empty()) {
        collection_.reportUnmarked(state_.eden);
        collection_.reportUnmarked(state_.from);
        state_.eden.top = state_.eden.bottom;
        state_.from.top = state_.from.bottom;
    } else {
        recoverFromFailure();
    }
    std::swap(state_.from, state_.to);
    return stranded_.empty() ? CollectionOutcome::Completed : CollectionOutcome::PromotionFailed;
}

void YoungCollector::scanRoots()
{
    for (const LoaderStatus loader : collection_.roots.loaders())
        collection_.roots.forEachLoaderRoot(loader.id, *this);
    collection_.roots.forEachStrongRoot(*this);
    update(state_.pendingReferences, RootKind::PendingReference);
}

Ref YoungCollector::visit(Ref object, RootKind kind)
{
    finder_.root = kind;
    return isYoung(object) ? evacuate(object) : object;
}

// A store into a field dirties the card of the object's start, so instances are scanned whole. A store into an array
// dirties the element's card, so only that part is. Scanning dirties a card again if it still points into young.
void YoungCollector::scanDirtyCards(u32 bottom, u32 top, u32& indexedTo)
{
    const CardTable cards(model_);
    for (auto run = cards.nextDirtyRun(bottom, top); run.begin != run.end; run = cards.nextDirtyRun(run.end, top)) {
        cards.clean(run.begin, run.end);
        for (u32 block = cards.blockCovering(run.begin, indexedTo, model_); block < run.end;) {
            const Ref object{block};
            if (model_.isFiller(object)) {
                block += model_.sizeOf(object);
                continue;
            }
            if (collection_.events.wants<CollectorWorked>()) [[unlikely]]
                collection_.report(
                    CollectorWorked{CollectorWorked::What::OnDirtyCard, model_.idOf(object), {}, object});
            finder_.holder = object;
            if (model_.shapeOf(object).kind == ShapeKind::ReferenceArray) {
                const u32 end = std::min(run.end, block + Objects::elementOffset<Ref>(model_.arrayLength(object)));
                for (u32 slot = std::max(run.begin, block + arrayHeaderSize); slot < end; slot += sizeof(Ref))
                    scanSlot<true>(slot);
                block += model_.sizeOf(object);
            } else {
                block += scanObject<true>(object);
            }
        }
    }
}

void YoungCollector::scanCopies()
{
    while (survivorScan_ < state_.to.top || oldScan_ < state_.old.top || strandedScan_ < stranded_.size()) {
        u32 scan = survivorScan_;
        while (scan < state_.to.top)
            scan += scanObject<false>(Ref(scan));
        survivorScan_ = scan;

        for (scan = oldScan_; scan < state_.old.top;)
            scan += scanObject<true>(Ref(scan));
        oldScan_ = scan;

        while (strandedScan_ < stranded_.size())
            scanObject<false>(stranded_[strandedScan_++].object);
    }
}

Ref YoungCollector::survivorOf(Ref object) const
{
    if (!isYoung(object) || state_.to.contains(object))
        return object;
    const MarkWord mark = model_.mark(object);
    return mark.isMarked() ? mark.forwardee() : Ref::Null;
}

Ref YoungCollector::keepAlive(Ref object, Ref holder)
{
    finder_.holder = holder;
    const Ref now = evacuate(object);
    scanCopies();
    return now;
}

// Leaves Eden and the old survivor space for the full collection that follows, with only the stranded objects in them.
void YoungCollector::recoverFromFailure()
{
    for (const Space& space : {state_.eden, state_.from}) {
        collection_.reportUnmarked(space);
        model_.forEachBlock(space.bottom, space.top, [&](Ref block, u32 size) {
            if (survivorOf(block) != block)
                model_.fill(raw(block), raw(block) + size);
        });
    }
    for (const SavedMark& stranded : stranded_)
        model_.setMark(stranded.object, stranded.mark);
}

} // namespace glass
