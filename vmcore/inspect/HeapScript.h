// What one visible step did to the heap: the objects that it made, and each collection as the picture from before it,
// the events that change that picture, and the picture after.
#pragma once

#include "events/Observer.h"
#include "inspect/HeapView.h"

#include <map>

namespace glass {

struct CollectionScript {
    enum class Method : u8 { Young, Semispace, Compact, Sweep };

    // An object in which the collector found a reference.
    struct Holder {
        std::string name;
        bool isStatics = false; // then the name is the class's
    };

    CollectionBoundary begin;
    CollectionBoundary end;
    HeapView before;
    HeapView after;

    // The events about objects that the pictures list, in their order. The runtime space is left out, here and in the
    // counts.
    std::vector<ObjectMoved> moves;
    std::vector<ObjectId> freed;
    std::vector<CollectorWorked> marks;
    std::vector<CollectorWorked> rewrites;
    std::vector<CollectorWorked> settled; // referents that were cleared, or kept for their finalizers
    std::vector<ObjectId> onDirtyCards;
    std::map<ObjectId, Holder> holders;

    // Of all the program's objects.
    std::array<u64, raw(CollectionPhase::Move) + 1> movedInPhase{};
    u64 survivedCount = 0;
    u64 promotedCount = 0; // moved from the young generation to old
    u64 freedCount = 0;
    u64 rewriteCount = 0;

    Method method() const;
    const ObjectMoved* moveOf(ObjectId id) const;
    // Of an object in one of the lists of events.
    const HeapObject& objectOf(ObjectId id) const;
    const HeapObject& objectOf(const ObjectMoved& move) const { return objectOf(move.object); }
    bool frees(ObjectId id) const;
};

// An object that an instruction has just made.
struct Birth {
    struct Field {
        u32 offset;
        std::string name;
        BasicType type;
    };

    ObjectAllocated event;
    ObjectLabel label;
    std::vector<Field> fields; // by offset; of an array, its first elements
    u32 fieldCount = 0;
};

class HeapScript {
public:
    static constexpr EventTypes types =
        EventTypes::of<ObjectAllocated, CollectionBoundary, ObjectMoved, ObjectFreed, CollectorWorked>();

    // A step that runs library code can hide any number of either; these are the first.
    std::vector<ObjectAllocated> allocations;
    std::vector<CollectionScript> collections;
    u32 collectionCount = 0;
    std::optional<Birth> birth; // the last

    // Events of other types are ignored.
    void observe(const Vm& vm, const Event& event);

private:
    void begin(const Vm& vm, const CollectionBoundary& boundary);
    void record(const Vm& vm, const ObjectAllocated& allocation);
    void record(const ObjectMoved& move);
    void record(const CollectorWorked& work);
    void end(const Vm& vm, const CollectionBoundary& boundary);
    bool isListed(ObjectId id) const { return std::ranges::binary_search(listed_, id); }

    bool recording_ = false;
    std::vector<ObjectId> listed_; // by the picture from before, ascending
};

} // namespace glass
