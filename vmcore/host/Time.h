// Between nanoseconds and the system's way of writing a time.
#pragma once

#include "base/Types.h"

#include <ctime>

namespace glass {

inline constexpr i64 nanosInMilli = 1'000'000;
inline constexpr i64 nanosInSecond = 1'000'000'000;

// Saturates.
inline i64 toNanos(i64 count, i64 nanosInUnit)
{
    return count > INT64_MAX / nanosInUnit   ? INT64_MAX
           : count < INT64_MIN / nanosInUnit ? INT64_MIN
                                             : count * nanosInUnit;
}

// Times outside the years 1678 to 2262 saturate.
inline i64 nanosOf(timespec time)
{
    constexpr i64 limit = INT64_MAX / nanosInSecond - 1;
    return time.tv_sec > limit    ? INT64_MAX
           : time.tv_sec < -limit ? INT64_MIN
                                  : time.tv_sec * nanosInSecond + time.tv_nsec;
}

inline timespec timespecOf(i64 nanos)
{
    const i64 rest = nanos % nanosInSecond;
    return {nanos / nanosInSecond - (rest < 0), rest < 0 ? rest + nanosInSecond : rest};
}

} // namespace glass
