// The slow path of one allocation: a new TLAB, shared Eden, old, and the collections that make room.
#pragma once

#include "heap/Heap.h"

namespace glass {

class Allocator {
public:
    Allocator(Heap& heap, const Allocation& request, Tlab& buffer);

    Ref allocate();
    Ref allocateWithoutCollecting();

private:
    bool isForRuntimeSpace() const { return &buffer_ == &state_.runtime; }
    bool isPretenured() const;
    bool isTooLargeForEden() const { return state_.hasGenerations() && size_ > state_.eden.capacity(); }

    Ref fromFreeSpace();
    Ref fromTlab();
    Ref fromGenerations(bool youngOnly);
    Ref fromOld();
    Ref fromFreeList();
    Ref fromGrownOld();
    Ref fromRuntimeSpace();
    Ref fromGrownRuntimeSpace();
    Ref afterCollecting();
    Ref afterCollectingRuntimeSpace();

    Ref bump(Tlab& buffer, AllocationPath path) const;
    Ref take(Space& space, AllocationPath path) const;
    Ref finish(Ref object, AllocationPath path) const;

    Heap& heap_;
    HeapState& state_;
    const Allocation& request_;
    Tlab& buffer_;
    u64 size_;
    u32 tlabFree_;
    u32 tlabWasteLimit_;
};

} // namespace glass
