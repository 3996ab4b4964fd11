#include "natives/math/Fdlibm.h"
#include "runtime/NativeTable.h"

#include <cmath>

namespace glass {

namespace {

template <double (*function)(double)>
double unary(NativeCall&, double x)
{
    return function(x);
}

// glibc can give a zero the wrong sign when the divisor is subnormal.
double remainder(NativeCall&, double x, double y)
{
    const double rest = std::remainder(x, y);
    return rest == 0 ? std::copysign(0, x) : rest;
}

} // namespace

void bindStrictMath(NativeTable& table)
{
    // Those that HotSpot's interpreter has intrinsics for. Math may be less exact than StrictMath; ours is the same.
    table.forClass("java/lang/Math")
        .intrinsic("sin", unary<fdlibm::sin>)
        .intrinsic("cos", unary<fdlibm::cos>)
        .intrinsic("tan", unary<fdlibm::tan>)
        .intrinsic("log", unary<fdlibm::log>)
        .intrinsic("log10", unary<fdlibm::log10>)
        .intrinsic("exp", unary<fdlibm::exp>)
        .intrinsic("cbrt", unary<fdlibm::cbrt>)
        .intrinsic("tanh", unary<fdlibm::tanh>)
        .intrinsic("pow", [](NativeCall&, double x, double y) { return fdlibm::pow(x, y); });
    table.forClass("java/lang/StrictMath")
        .leaf("sin", unary<fdlibm::sin>)
        .leaf("cos", unary<fdlibm::cos>)
        .leaf("tan", unary<fdlibm::tan>)
        .leaf("asin", unary<fdlibm::asin>)
        .leaf("acos", unary<fdlibm::acos>)
        .leaf("atan", unary<fdlibm::atan>)
        .leaf("log", unary<fdlibm::log>)
        .leaf("log10", unary<fdlibm::log10>)
        .leaf("log1p", unary<fdlibm::log1p>)
        .leaf("expm1", unary<fdlibm::expm1>)
        .leaf("sinh", unary<fdlibm::sinh>)
        .leaf("cosh", unary<fdlibm::cosh>)
        .leaf("tanh", unary<fdlibm::tanh>)
        .leaf("atan2", [](NativeCall&, double y, double x) { return fdlibm::atan2(y, x); })
        // IEEE 754 leaves no choice in these two.
        .leaf("sqrt", [](NativeCall&, double x) { return std::sqrt(x); })
        .leaf("IEEEremainder", remainder);
}

} // namespace glass
