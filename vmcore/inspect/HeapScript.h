// What one visible step did to the heap: the objects that it made, and each collection as the picture from before it,
// the events that change that picture, and the picture after.
#pragma once

#include "events/Observer.h"
#include "inspect/HeapView.h"

namespace glass {

struct CollectionScript {
    CollectionBoundary begin;
    CollectionBoundary end;
    HeapView before;
    HeapView after;
    // Of the objects that either picture lists, in the order of the events. Sliding within the runtime space is
    // left out, here and in the counts.
    std::vector<ObjectMoved> moves;
    std::vector<ObjectId> freed;

    // Of all the program's objects.
    std::array<u64, raw(CollectionPhase::Move) + 1> movedInPhase{};
    u64 survivedCount = 0;
    u64 promotedCount = 0; // moved from the young generation to old
    u64 freedCount = 0;

    const ObjectMoved* moveOf(ObjectId id) const;
    const HeapObject& objectOf(const ObjectMoved& move) const;
    bool frees(ObjectId id) const;
};

class HeapScript {
public:
    static constexpr EventTypes types = EventTypes::of<ObjectAllocated, CollectionBoundary, ObjectMoved, ObjectFreed>();

    // A step that runs library code can hide any number of either; these are the first.
    std::vector<ObjectAllocated> allocations;
    std::vector<CollectionScript> collections;
    u32 collectionCount = 0;

    // Events of other types are ignored.
    void observe(const Vm& vm, const Event& event);

private:
    void begin(const Vm& vm, const CollectionBoundary& boundary);
    void record(const ObjectMoved& move);
    void end(const Vm& vm, const CollectionBoundary& boundary);

    bool recording_ = false;
    std::vector<ObjectId> listed_; // by the picture from before, ascending
};

} // namespace glass
