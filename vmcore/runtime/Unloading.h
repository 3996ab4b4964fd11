#pragma once

#include "base/Types.h"

#include <span>

namespace glass {

struct Vm;

// Forgets loaders that a full collection found unreachable, with all their classes (JLS 12.7).
void unload(Vm& vm, std::span<const LoaderId> dead);

} // namespace glass
