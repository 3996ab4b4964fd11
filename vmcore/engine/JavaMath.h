// Java's arithmetic (JVMS 2.8, 2.11.3, 2.11.4), where it is not simply C++'s: integers wrap, shift distances are
// masked, and converting to an integer saturates.
#pragma once

#include "base/Types.h"

#include <cmath>
#include <limits>
#include <type_traits>

namespace glass::java {

// Unsigned integers wrap as Java's do; floating point needs no help.
template <typename T>
auto wrapping(T value)
{
    if constexpr (std::is_integral_v<T>)
        return static_cast<std::make_unsigned_t<T>>(value);
    else
        return value;
}

template <typename T>
T add(T left, T right)
{
    return static_cast<T>(wrapping(left) + wrapping(right));
}

template <typename T>
T subtract(T left, T right)
{
    return static_cast<T>(wrapping(left) - wrapping(right));
}

template <typename T>
T multiply(T left, T right)
{
    return static_cast<T>(wrapping(left) * wrapping(right));
}

template <typename T>
T negate(T value)
{
    return static_cast<T>(-wrapping(value));
}

// An integer divisor is not zero. The processor would trap on MIN_VALUE / -1 as well.
template <typename T>
T divide(T left, T right)
{
    if constexpr (std::is_integral_v<T>)
        return right == -1 ? negate(left) : left / right;
    else
        return left / right;
}

template <typename T>
T remainder(T left, T right)
{
    if constexpr (std::is_integral_v<T>)
        return right == -1 ? 0 : left % right;
    else
        return std::fmod(left, right);
}

template <typename T>
constexpr i32 distanceMask = 8 * sizeof(T) - 1;

template <typename T>
T shiftLeft(T value, i32 distance)
{
    return static_cast<T>(wrapping(value) << (distance & distanceMask<T>));
}

template <typename T>
T shiftRight(T value, i32 distance)
{
    return value >> (distance & distanceMask<T>);
}

template <typename T>
T shiftRightUnsigned(T value, i32 distance)
{
    return static_cast<T>(wrapping(value) >> (distance & distanceMask<T>));
}

template <typename T>
T bitAnd(T left, T right)
{
    return left & right;
}

template <typename T>
T bitOr(T left, T right)
{
    return left | right;
}

template <typename T>
T bitXor(T left, T right)
{
    return left ^ right;
}

// -1, 0 or 1; `unordered` if either is NaN.
template <typename T, i32 unordered = 1>
i32 compare(T left, T right)
{
    if constexpr (unordered > 0)
        return left < right ? -1 : left == right ? 0 : 1;
    else
        return left > right ? 1 : left == right ? 0 : -1;
}

template <typename From, typename To>
To convert(From value)
{
    if constexpr (std::is_floating_point_v<From> && std::is_integral_v<To>) {
        using Limits = std::numeric_limits<To>;
        if (!(std::abs(value) < -static_cast<From>(Limits::min()))) [[unlikely]]
            return std::isnan(value) ? 0 : value < 0 ? Limits::min() : Limits::max();
    }
    return static_cast<To>(value);
}

} // namespace glass::java
