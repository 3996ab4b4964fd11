// StrictMath is defined as the results of fdlibm 5.3, to the last bit, and JDK 17 leaves them to native code. The C
// library's functions round differently, so these follow fdlibm's published methods, with its coefficients, its
// thresholds and its order of operations. Nothing here may be regrouped, however harmless it looks.
#pragma once

#include "base/Types.h"

#include <bit>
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

// c0 + x (c1 + x (c2 + ...))
inline double polynomial(double x, std::initializer_list<double> coefficients)
{
    auto next = std::rbegin(coefficients);
    double sum = *next;
    while (++next != std::rend(coefficients))
        sum = *next + x * sum;
    return sum;
}

} // namespace glass::fdlibm
