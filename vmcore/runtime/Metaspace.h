// The memory that classes take outside the heap. Only a full collection frees any, by unloading, so defining classes
// has to start one now and then even if the heap is far from full.
#pragma once

#include "base/Types.h"

namespace glass {

struct Vm;

// Makes room for a class whose file is `bytes` long, which is what it counts as. Throws OutOfMemoryError, or Suspended
// if it had to collect.
void makeRoomForClass(Vm& vm, u64 bytes);

} // namespace glass
