// What keeps what: the objects that one object alone keeps alive, and what counting references would make of the heap.
#pragma once

#include "inspect/HeapView.h"

namespace glass {

// The object itself, and all that its strong links lead to and the roots' strong links cannot reach without it.
Tally retainedBy(const Heap& heap, Ref object);

// How many slots hold the object's address, in roots and in reachable objects: what a move would have to rewrite.
u32 slotsHolding(const Heap& heap, const Reachability& reachability, Ref object);

// A comparison, since neither we nor HotSpot count. An object whose count falls to 0 is taken to be freed at once, and
// to let go of what it holds. Garbage whose count stays above 0 is on a dead cycle, or held by one.
class ReferenceCounts {
public:
    ReferenceCounts(const Heap& heap, const Reachability& reachability);

    // Of strong references.
    u32 of(Ref object) const { return counts_[object]; }

private:
    ObjectMap counts_;
};

// Calls visit(object, size) for each object of every space.
template <typename Visit>
void forEachObject(const Heap& heap, Visit visit)
{
    for (const Space& space : spacesOf(heap))
        forEachObject(heap, space, visit);
}

// Calls visit(target) for each reference that the object holds strongly.
template <typename Visit>
void forEachStrongLink(const ObjectModel& model, Ref object, Visit visit)
{
    const Shape& shape = model.shapeOf(object);
    const auto follow = [&](u32 slot) {
        if (const Ref target = model.readSlot(slot); target != Ref::Null)
            visit(target);
    };
    if (shape.isReference() && model.isActive(object, shape))
        model.forEachStrongSlot(object, shape, follow);
    else
        model.forEachSlot(object, shape, follow);
}

} // namespace glass
