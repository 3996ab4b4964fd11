// Everything about the heap that changes, apart from its memory. It is a plain value, which a checkpoint copies.
#pragma once

#include "base/Cow.h"
#include "events/HeapEvents.h"
#include "heap/FreeList.h"
#include "heap/Object.h"
#include "heap/Shape.h"

namespace glass {

// A stretch of addresses that is filled from the bottom up. Objects and fillers cover [bottom, top), except for the
// unused part of a TLAB.
struct Space {
    u32 bottom = 0;
    u32 top = 0;
    u32 end = 0;

    u32 used() const { return top - bottom; }
    u32 free() const { return end - top; }
    u32 capacity() const { return end - bottom; }
    bool isEmpty() const { return top == bottom; }
    bool contains(Ref object) const { return raw(object) - bottom < used(); }

    // Null if there is no room.
    Ref take(u64 size)
    {
        if (size > free())
            return Ref::Null;
        top += u32(size);
        return Ref(top - u32(size));
    }
};

struct CollectionRecord {
    Step step;
    GenerationSizes usedBefore;
    CollectionBoundary end;
};

struct HeapState {
    Space eden;
    Space from; // the survivor space in use
    Space to;   // the idle one; under the copying collector, old's idle twin
    Space old;
    FreeList holes; // in old, under mark-sweep
    u32 youngEnd = 0;
    u32 runtimeBottom = 0;
    Tlab runtime; // its top is the runtime space's, and its end is where a full collection falls due

    // How far the table of object starts has been filled in.
    u32 oldIndexedTo = 0;
    u32 runtimeIndexedTo = 0;

    KnownOffsets offsets;
    Ref pendingReferences = Ref::Null;
    i64 softReferenceClock = 0;
    u64 usedAfterFullCollection = 0;

    u8 tenuringThreshold = 0;
    AgeTable ages{};
    WeightedAverage promoted;
    float promotedDeviation = 0;
    WeightedAverage allocatingThreads;
    u32 shrinkPercent = 0;
    bool youngCollectionFailed = false; // and no collection has made room since
    bool allocateInSurvivor = false;
    bool edenOverflowed = false;
    bool runtimeSpaceGrown = false;

    u32 youngCollections = 0;
    u32 fullCollections = 0;
    Cow<std::vector<CollectionRecord>> history; // thinned out as it grows; the last is always there

    // What a young collection is expected to promote at most: the mean and three deviations.
    u64 usuallyPromoted() const { return u64(promoted.mean + 3 * promotedDeviation); }
    bool hasGenerations() const { return eden.capacity() != 0; }
    // Where TLABs come from.
    Space& birthSpace() { return hasGenerations() ? eden : old; }
    u32 oldInUse() const { return old.used() - holes.bytes(); }
    Space runtimeSpace() const { return {runtimeBottom, runtime.top, runtime.end}; }
};

} // namespace glass
