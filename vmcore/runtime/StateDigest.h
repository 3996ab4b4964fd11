#pragma once

#include "base/Types.h"

namespace glass {

struct Vm;

// A hash of all that the guest can observe. It leaves out what only depends on how the machine was run: slots that hold
// no value, the engine's caches, and host addresses.
u64 digestOf(const Vm& vm);

} // namespace glass
