#pragma once

#include "base/Types.h"

#include <string>

namespace glass::test {

// Assembly text of a class whose test methods are random but verifiable. They keep values on the stack across stores,
// branches, loops and calls, as javac's code seldom does, and return a hash of all that they computed.
std::string randomClass(u64 seed, u32 methods);

} // namespace glass::test
