// StrictMath is defined as the results of fdlibm 5.3, to the last bit, and our Math gives the same. The C library's
// functions round differently, so these follow fdlibm's published methods, with its coefficients, its thresholds and
// its order of operations. Nothing here may be regrouped, however harmless it looks.
#pragma once

#include "base/Types.h"

#include <bit>
#include <cmath>
#include <initializer_list>
#include <iterator>

namespace glass::fdlibm {

double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);
double log(double x);
double log10(double x);
double log1p(double x);
double exp(double x);
double pow(double x, double y);
double cbrt(double x);
double expm1(double x);
double sinh(double x);
double cosh(double x);
double tanh(double x);

// The top 32 bits of |x|, by which ranges are told apart.
inline i32 magnitudeOf(double x)
{
    return static_cast<i32>(std::bit_cast<u64>(x) >> 32 & 0x7FFFFFFF);
}

// x with its low 32 bits cleared, so that products of two such numbers are exact.
inline double headOf(double x)
{
    return std::bit_cast<double>(std::bit_cast<u64>(x) & 0xFFFFFFFF00000000);
}

inline double withMagnitude(i32 high, double low = 0)
{
    return std::bit_cast<double>(static_cast<u64>(high) << 32 | (std::bit_cast<u64>(low) & 0xFFFFFFFF));
}

// std::ilogb of a finite number, and std::ldexp, without a call in the usual case.
inline int exponentOf(double x)
{
    const int biased = magnitudeOf(x) >> 20;
    return biased != 0 ? biased - 1023 : std::ilogb(x);
}

inline double scaled(double x, int twos)
{
    return twos > -1023 && twos < 1024 ? x * withMagnitude((twos + 1023) << 20) : std::ldexp(x, twos);
}

// c0 + x (c1 + x (c2 + ...))
[[gnu::always_inline]] inline double polynomial(double x, std::initializer_list<double> coefficients)
{
    auto next = std::rbegin(coefficients);
    double sum = *next;
#pragma unroll
    while (++next != std::rend(coefficients))
        sum = *next + x * sum;
    return sum;
}

} // namespace glass::fdlibm
