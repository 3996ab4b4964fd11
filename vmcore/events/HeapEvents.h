// What the heap reports. A collection's events are a complete script of it.
#pragma once

#include "base/Types.h"

namespace glass {

enum class SpaceKind : u8 { Eden, Survivor, Old, Runtime };

enum class AllocationPath : u8 { Tlab, NewTlab, Shared, Pretenured, TooLarge };

struct ObjectAllocated {
    ObjectId object;
    ClassId type;
    u32 size;
    SpaceKind space;
    AllocationPath path;
};

enum class CollectionKind : u8 { Young, Full };
enum class CollectionCause : u8 { AllocationFailure, SystemGc, RuntimeSpace, Stress };

struct GenerationSizes {
    u64 eden = 0;
    u64 survivor = 0;
    u64 old = 0;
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
};

enum class MoveReason : u8 { Survived, Age, DynamicAge, Overflow, Compacted };

struct ObjectMoved {
    ObjectId object;
    SpaceKind from;
    SpaceKind to;
    u8 age; // afterwards
    MoveReason reason;
};

struct ObjectFreed {
    ObjectId object;
};

} // namespace glass
