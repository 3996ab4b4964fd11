// How much is in each of the run-time data areas (JVMS 2.5).
#pragma once

#include "base/Types.h"

#include <optional>
#include <string>

namespace glass {

struct Vm;

struct DataAreas {
    // Shared by all threads.
    u64 heapUsed = 0;
    u64 heapCapacity = 0;
    u32 classes = 0; // in the method area, arrays aside

    // Of one thread.
    std::optional<u16> pc; // undefined in a native method (JVMS 2.5.1)
    u32 frames = 0;
    u32 nativeFrames = 0;

    u32 programThreads = 0;
    bool readsInput = false; // some thread is blocked on standard input
};

// `thread` may be one that has ended.
DataAreas inspectDataAreas(const Vm& vm, ThreadId thread);

} // namespace glass
