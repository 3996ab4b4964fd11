// Two of the three kinds of failure. The third, the guest's own fault, is a Java exception (runtime/GuestException.h).
#pragma once

#include <stdexcept>

namespace glass {

// Bad input, or something that we do not support. The message names the file, the cause and what to do.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Our bug. It stops the machine that met it, never the process.
struct CheckFailure : std::logic_error {
    using std::logic_error::logic_error;
};

[[noreturn]] void failCheck(const char* expectation, const char* file = __builtin_FILE(), int line = __builtin_LINE());

inline void check(bool holds, const char* expectation, const char* file = __builtin_FILE(), int line = __builtin_LINE())
{
    if (!holds) [[unlikely]]
        failCheck(expectation, file, line);
}

} // namespace glass
