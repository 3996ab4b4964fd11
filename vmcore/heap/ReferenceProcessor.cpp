#include "heap/ReferenceProcessor.h"

namespace glass {

bool ReferenceProcessor::discover(Ref reference, const Shape& shape)
{
    const Ref referent = model_.readSlot(model_.referentSlot(reference));
    if (!discovering_ || referent == Ref::Null || !model_.isActive(reference, shape))
        return false;
    if (tracer_.survivorOf(referent) != Ref::Null)
        return false;
    if (shape.kind == ShapeKind::SoftReference && isKeptByPolicy(reference))
        return false;
    discovered(shape.kind).push_back(reference);
    return true;
}

bool ReferenceProcessor::isKeptByPolicy(Ref softReference) const
{
    const auto lastUse = model_.get<i64>(softReference, model_.offsets().timestamp);
    return policy_.maxIdle && lastUse >= policy_.clock - *policy_.maxIdle;
}

// Weak references are cleared before finalizers keep their objects alive, and phantom ones only afterwards. So an
// object that resurrects itself has lost its weak references, and one that awaits its finalizer is not yet a phantom.
void ReferenceProcessor::process(Ref& pending)
{
    discovering_ = false;
    clear(ShapeKind::SoftReference, pending);
    clear(ShapeKind::WeakReference, pending);
    queueForFinalization(pending);
    clear(ShapeKind::PhantomReference, pending);
}

void ReferenceProcessor::dropThoseWithLiveReferents(ShapeKind kind)
{
    std::erase_if(discovered(kind), [&](Ref reference) {
        const u32 slot = model_.referentSlot(reference);
        const Ref survivor = tracer_.survivorOf(model_.readSlot(slot));
        if (survivor != Ref::Null)
            model_.writeSlot(slot, survivor);
        return survivor != Ref::Null;
    });
}

void ReferenceProcessor::clear(ShapeKind kind, Ref& pending)
{
    dropThoseWithLiveReferents(kind);
    for (const Ref reference : discovered(kind)) {
        report(CollectorWorked::What::Cleared, reference);
        model_.writeSlot(model_.referentSlot(reference), Ref::Null);
        makePending(reference, pending);
    }
}

void ReferenceProcessor::queueForFinalization(Ref& pending)
{
    dropThoseWithLiveReferents(ShapeKind::FinalReference);
    for (const Ref reference : discovered(ShapeKind::FinalReference)) {
        const u32 slot = model_.referentSlot(reference);
        report(CollectorWorked::What::Finalizable, reference);
        model_.writeSlot(slot, tracer_.keepAlive(model_.readSlot(slot), reference));
        model_.put(reference, model_.offsets().next, reference);
        makePending(reference, pending);
    }
}

void ReferenceProcessor::report(CollectorWorked::What what, Ref reference) const
{
    const Ref referent = model_.readSlot(model_.referentSlot(reference));
    const ObjectId id = model_.idOf(referent);
    events_.send(CollectorWorked{what, id, {model_.idOf(reference)}, referent}, ownerOf(id));
}

// No barrier is needed: a young collection discovers only young references, and a full one redoes the cards.
void ReferenceProcessor::makePending(Ref reference, Ref& pending) const
{
    model_.put(reference, model_.offsets().discovered, pending);
    pending = reference;
}

} // namespace glass
