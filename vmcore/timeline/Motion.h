// The ways to move through a run other than by step number.
#pragma once

#include "base/Types.h"

namespace glass {

enum class Direction : u8 { Forward, Backward };

// What stepping stops at.
enum class Grain : u8 {
    Instruction,
    Line,  // where an entry of the LineNumberTable starts, and on coming out into a caller
    Event, // after a call, return, allocation, collection, exception, class phase or thread switch
};

enum class Reach : u8 {
    Into,
    Over, // only in this thread, in this frame or one below it
    Out,  // only below it, at any grain; backwards, that is the call
};

struct Stepping {
    Direction direction = Direction::Forward;
    Grain grain = Grain::Instruction;
    Reach reach = Reach::Into;
};

// Something to run to: the next or previous one that the scope shows.
enum class Goal : u8 { Allocation, Collection, Promotion, ClassLoad, Exception };

// How far the move or search under way has got.
struct Progress {
    Step done = 0;
    Step total = 0;        // 0 if unknown, as for a run into the future
    bool isSearch = false; // the machine is somewhere on the way, and is not to be shown
};

} // namespace glass
