#include "heap/SemispaceCollector.h"

namespace glass {

SemispaceCollector::SemispaceCollector(const Collection& collection)
    : collection_(collection), model_(collection.model), state_(collection.state),
      references_(model_, *this, collection.softPolicy, collection.events), loaders_(model_, collection.roots),
      copyScan_(state_.to.bottom)
{
}

void SemispaceCollector::collect()
{
    collection_.roots.forEachStrongRoot(*this);
    update(state_.pendingReferences, RootKind::PendingReference);
    loaders_.visitNewRoots(*this);
    phase_ = CollectionPhase::Copies;
    scanReached();

    phase_ = CollectionPhase::References;
    references_.process(state_.pendingReferences);
    VisitorOf clearIfDead([this](Ref object) { return survivorOf(object); });
    collection_.roots.forEachWeakRoot(clearIfDead, false);

    collection_.reportUnmarked(state_.old);
    sweepRuntimeSpace();
    state_.old.top = state_.old.bottom;
    std::swap(state_.old, state_.to);
    loaders_.unloadUnreached();
}

// The idle half is as large as the one in use, so every copy fits.
Ref SemispaceCollector::reach(Ref object)
{
    if (object == Ref::Null)
        return object;
    const MarkWord mark = model_.mark(object);
    if (mark.isMarked())
        return mark.forwardee();
    if (!state_.old.contains(object)) {
        reachedInPlace_.push_back({object, mark});
        model_.setMark(object, MarkWord::forwardingTo(object));
        return object;
    }

    const u32 size = model_.sizeOf(object, model_.shapeOf(object));
    const Ref copy = state_.to.take(size);
    check(copy != Ref::Null, "the idle half has room for all that lives");
    model_.copy(object, copy, size, mark);
    if (collection_.events.wants<ObjectMoved>()) [[unlikely]]
        collection_.report(ObjectMoved{model_.idOf(copy), SpaceKind::Old, SpaceKind::Old, 0, MoveReason::Survived, copy,
                                       phase_, finder_.origin(model_)});
    return copy;
}

Ref SemispaceCollector::visit(Ref object, RootKind kind)
{
    finder_ = {Ref::Null, kind};
    return reach(object);
}

void SemispaceCollector::scan(Ref object)
{
    const Shape& shape = model_.shapeOf(object);
    const auto follow = [this](u32 slot) { model_.writeSlot(slot, reach(model_.readSlot(slot))); };
    loaders_.reach(object, shape);
    finder_.holder = object;
    if (shape.isReference() && references_.discover(object, shape))
        model_.forEachStrongSlot(object, shape, follow);
    else
        model_.forEachSlot(object, shape, follow);
}

void SemispaceCollector::scanReached()
{
    do {
        for (; copyScan_ < state_.to.top; copyScan_ += model_.sizeOf(Ref(copyScan_)))
            scan(Ref(copyScan_));
        while (inPlaceScan_ < reachedInPlace_.size())
            scan(reachedInPlace_[inPlaceScan_++].object);
    } while (copyScan_ < state_.to.top || loaders_.visitNewRoots(*this));
}

Ref SemispaceCollector::survivorOf(Ref object) const
{
    const MarkWord mark = model_.mark(object);
    return mark.isMarked() ? mark.forwardee() : Ref::Null;
}

Ref SemispaceCollector::keepAlive(Ref object, Ref holder)
{
    finder_.holder = holder;
    const Ref now = reach(object);
    scanReached();
    return now;
}

// The holes are closed when the runtime space has grown enough to ask for a compaction.
void SemispaceCollector::sweepRuntimeSpace()
{
    collection_.reportUnmarked(state_.runtimeSpace());
    u32 deadSince = state_.runtimeBottom;
    model_.forEachBlock(state_.runtimeBottom, state_.runtime.top, [&](Ref block, u32 size) {
        if (!model_.mark(block).isMarked())
            return;
        if (deadSince != raw(block))
            model_.fill(deadSince, raw(block));
        deadSince = raw(block) + size;
    });
    if (deadSince != state_.runtime.top)
        model_.fill(deadSince, state_.runtime.top);
    for (const SavedMark& saved : reachedInPlace_)
        model_.setMark(saved.object, saved.mark);
}

} // namespace glass
