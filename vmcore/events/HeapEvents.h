// What the heap reports. A collection's events are a complete script of it. An observer may read the
// heap at a collection's boundaries, but not between them.
#pragma once

#include "base/Types.h"

#include <array>

namespace glass {

enum class SpaceKind : u8 { Eden, Survivor, Old, Runtime };

enum class AllocationPath : u8 { Tlab, NewTlab, Shared, Pretenured, TooLarge, FreeList };

struct ObjectAllocated {
    ObjectId object;
    ClassId type;
    u32 size;
    SpaceKind space;
    AllocationPath path;
    Ref address;
    // Of the thread's TLAB beforehand. It is given up for a new one only if no more than the limit is left.
    u32 tlabFree;
    u32 tlabWasteLimit;
};

enum class CollectionKind : u8 { Young, Full };
enum class CollectionCause : u8 { AllocationFailure, SystemGc, RuntimeSpace, Stress, Metadata, Requested };

// As HotSpot's log words it.
constexpr const char* nameOf(CollectionCause cause)
{
    constexpr const char* names[] = {"Allocation Failure",    "System.gc()",       "Runtime Space", "Stress",
                                     "Metadata GC Threshold", "Diagnostic Command"};
    return names[raw(cause)];
}

struct GenerationSizes {
    u64 eden = 0;
    u64 survivor = 0;
    u64 old = 0;

    u64 young() const { return eden + survivor; }
    u64 total() const { return young() + old; }
};

// Bytes in the survivor space, by age.
using AgeTable = std::array<u32, 16>;

// A young collection that does not complete is followed by a full one.
enum class CollectionOutcome : u8 {
    Completed,
    Declined, // old might not have had room for what would be promoted, so nothing was moved
    PromotionFailed,
};

struct CollectionBoundary {
    enum class Phase : u8 { Begin, End };
    Phase phase;
    CollectionKind kind;
    CollectionCause cause;
    u32 number; // young and full collections share one sequence, from 0
    u8 threshold;
    GenerationSizes used;
    GenerationSizes capacity;
    u8 maxThreshold;
    u32 desiredSurvivorSize;
    AgeTable ages;
    bool clearsSoftReferences;  // the last attempt before OutOfMemoryError
    CollectionOutcome outcome;  // at the end
    bool fullCollectionFollows; // at the end: within the same pause
};

enum class MoveReason : u8 { Survived, Age, DynamicAge, Overflow, Compacted };

// The parts of a young collection, then those of a full one, in order.
enum class CollectionPhase : u8 {
    Roots,
    Cards,
    Copies, // scanning what has been copied
    References,
    Swap,
    Mark,
    ComputeAddresses,
    AdjustPointers,
    Move,
    Sweep, // follows Mark under mark-sweep
};

enum class RootKind : u8 { LoaderData, FrameSlot, Thread, Monitor, VmHandle, PendingReference, InternedString };

// Where a collector found a reference: in an object, or if there is none, in a root.
struct Origin {
    ObjectId holder;
    RootKind root;
};

struct ObjectMoved {
    ObjectId object;
    SpaceKind from;
    SpaceKind to;
    u8 age; // afterwards
    MoveReason reason;
    Ref address; // afterwards
    CollectionPhase phase;
    Origin origin; // of a copy; a compaction has none
};

// A collector's work on an object that neither moves nor frees it.
struct CollectorWorked {
    enum class What : u8 {
        Marked,
        Rewritten,   // a reference to it now holds `address`, where it will be
        Cleared,     // a Reference lets go of it, and is made pending
        Finalizable, // it is kept for its finalizer, and the FinalReference is made pending
        OnDirtyCard, // a young collection scans it
    };
    What what;
    ObjectId object;
    Origin origin;
    Ref address;
};

struct ObjectFreed {
    ObjectId object;
};

} // namespace glass
