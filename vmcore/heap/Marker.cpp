#include "heap/Marker.h"

namespace glass {

Marker::Marker(const Collection& collection)
    : collection_(collection), model_(collection.model),
      references_(model_, *this, collection.softPolicy, collection.events), loaders_(model_, collection.roots),
      reports_(collection.events.wants<CollectorWorked>())
{
}

void Marker::markFromRoots()
{
    collection_.roots.forEachStrongRoot(*this);
    update(collection_.state.pendingReferences, RootKind::PendingReference);
    followMarked();
    references_.process(collection_.state.pendingReferences);
}

inline void Marker::mark(Ref object)
{
    if (object == Ref::Null)
        return;
    const MarkWord word = model_.mark(object);
    if (word.isMarked())
        return;
    if (word.mustBePreserved()) [[unlikely]]
        saved_.push_back({object, word});
    model_.setMark(object, MarkWord::forwardingTo(Ref::Null));
    unscanned_.push_back(object);
    if (reports_) [[unlikely]]
        collection_.report(
            CollectorWorked{CollectorWorked::What::Marked, model_.idOf(object), finder_.origin(model_), object});
}

Ref Marker::visit(Ref object, RootKind kind)
{
    finder_ = {Ref::Null, kind};
    mark(object);
    return object;
}

void Marker::followMarked()
{
    const auto follow = [this](u32 slot) { mark(model_.readSlot(slot)); };
    do {
        while (!unscanned_.empty()) {
            const Ref object = unscanned_.back();
            unscanned_.pop_back();
            const Shape& shape = model_.shapeOf(object);
            loaders_.reach(object, shape);
            finder_.holder = object;
            if (shape.isReference() && references_.discover(object, shape))
                model_.forEachStrongSlot(object, shape, follow);
            else
                model_.forEachSlot(object, shape, follow);
        }
    } while (loaders_.visitNewRoots(*this));
}

Ref Marker::survivorOf(Ref object) const
{
    return model_.mark(object).isMarked() ? object : Ref::Null;
}

Ref Marker::keepAlive(Ref object, Ref holder)
{
    finder_.holder = holder;
    mark(object);
    followMarked();
    return object;
}

} // namespace glass
