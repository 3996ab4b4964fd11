#include "natives/math/Fdlibm.h"

#include <cmath>
#include <numbers>

namespace glass::fdlibm {

namespace {

// The head has few enough bits that its product with an exponent is exact.
constexpr double ln2Head = 6.93147180369123816490e-01;
constexpr double ln2Tail = 1.90821492927058770002e-10;
constexpr i32 halfLn2 = 0x3FD62E42;

// Of (log(1 + s) - log(1 - s)) / s - 2, in powers of s^2 from the first.
constexpr double logSeries[] = {6.666666666666735130e-01, 3.999999999940941908e-01, 2.857142874366239149e-01,
                                2.222219843214978396e-01, 1.818357216161805012e-01, 1.531383769920937332e-01,
                                1.479819860511658591e-01};

// The top 20 bits after the point of a number in [1, 2).
i32 fractionBitsOf(double significand)
{
    return magnitudeOf(significand) & 0xFFFFF;
}

// x is twos * ln 2 + head - tail, and the rest is within ln 2 / 2.
struct Reduced {
    int twos;
    double head, tail;
};

Reduced reduce(double x)
{
    const int twos = magnitudeOf(x) <= halfLn2     ? 0
                     : magnitudeOf(x) < 0x3FF0A2B2 ? (x < 0 ? -1 : 1)
                                                   : static_cast<int>(std::numbers::log2e * x + std::copysign(0.5, x));
    return {twos, x - twos * ln2Head, twos * ln2Tail};
}

// For x from ln 2 / 2 up to where it overflows. StrictMath.exp itself is Java.
double exp(double x)
{
    const auto [twos, head, tail] = reduce(x);
    const double rest = head - tail, square = rest * rest;
    const double c = rest - square * polynomial(square, {1.66666666666666019037e-01, -2.77777777770155933842e-03,
                                                         6.61375632143793436117e-05, -1.65339022054652515390e-06,
                                                         4.13813679705723846039e-08});
    return std::ldexp(1 - ((tail - rest * c / (2 - c)) - head), twos);
}

// For x of 22 or more, where sinh and cosh are the same.
double halfExp(double x)
{
    if (magnitudeOf(x) < 0x40862E42)
        return 0.5 * exp(x);
    if (!(x < 711))
        return x * HUGE_VAL;
    const double root = exp(0.5 * x);
    return 0.5 * root * root;
}

} // namespace

double log(double x)
{
    if (x <= 0 || !std::isfinite(x))
        return std::log(x);
    int twos = std::ilogb(x);
    const i32 bits = fractionBitsOf(std::ldexp(x, -twos));
    twos += bits >= 0x6A09C; // the square root of 2
    const double f = std::ldexp(x, -twos) - 1, whole = twos * ln2Head, wholeTail = twos * ln2Tail;
    if (bits == 0 || bits >= 0xFFFFE)
        return whole - ((f * f * (0.5 - 1.0 / 3 * f) - wholeTail) - f);
    const double s = f / (2 + f), square = s * s, fourth = square * square;
    const double series = square * polynomial(fourth, {logSeries[0], logSeries[2], logSeries[4], logSeries[6]}) +
                          fourth * polynomial(fourth, {logSeries[1], logSeries[3], logSeries[5]});
    if (bits < 0x6147A || bits > 0x6B851)
        return whole - ((s * (f - series) - wholeTail) - f);
    const double halfSquare = 0.5 * f * f;
    return whole - ((halfSquare - (s * (halfSquare + series) + wholeTail)) - f);
}

double log10(double x)
{
    if (x <= 0 || !std::isfinite(x))
        return std::log10(x);
    const int twos = std::ilogb(x) + (x < 1);
    return (twos * 3.69423907715893078616e-13 + std::numbers::log10e * log(std::ldexp(x, -twos))) +
           twos * 3.01029995663611771306e-01;
}

double log1p(double x)
{
    if (x <= -1 || !std::isfinite(x))
        return std::log1p(x);
    if (std::abs(x) < 0x1p-29)
        return std::abs(x) < 0x1p-54 ? x : x - x * x * 0.5;
    // 1 + x is 2^twos (1 + f), and `lost` makes up for the rounding of that sum.
    int twos = 0;
    double f = x, lost = 0;
    bool isNearPower = false;
    if (magnitudeOf(x) >= (x > 0 ? 0x3FDA827A : 0x3FD2BEC4)) {
        const double sum = x < 0x1p53 ? 1 + x : x;
        twos = std::ilogb(sum);
        if (x < 0x1p53)
            lost = (twos > 0 ? 1 - (sum - x) : x - (sum - 1)) / sum;
        const i32 bits = fractionBitsOf(sum);
        twos += bits >= 0x6A09E;
        f = std::ldexp(sum, -twos) - 1;
        isNearPower = bits == 0 || bits > 0xFFFFC;
    }
    const double whole = twos * ln2Head, wholeTail = twos == 0 ? 0 : twos * ln2Tail + lost, halfSquare = 0.5 * f * f;
    if (isNearPower)
        return whole - ((halfSquare * (1 - 2.0 / 3 * f) - wholeTail) - f);
    const double s = f / (2 + f), square = s * s;
    const double series = square * polynomial(square, {logSeries[0], logSeries[1], logSeries[2], logSeries[3],
                                                       logSeries[4], logSeries[5], logSeries[6]});
    return whole - ((halfSquare - (s * (halfSquare + series) + wholeTail)) - f);
}

double expm1(double x)
{
    if (std::isnan(x) || x > 7.09782712893383973096e+02)
        return x * HUGE_VAL;
    if (x < 0 && magnitudeOf(x) >= 0x4043687A)
        return -1;
    if (std::abs(x) < 0x1p-54)
        return x;
    const auto [twos, head, tail] = reduce(x);
    const double rest = head - tail, lost = (head - rest) - tail, half = 0.5 * rest, halfSquare = rest * half;
    const double series =
        polynomial(halfSquare, {1, -3.33333333333331316428e-02, 1.58730158725481460165e-03, -7.93650757867487942473e-05,
                                4.00821782732936239552e-06, -2.01099218183624371326e-07});
    const double t = 3 - series * half, ratio = halfSquare * ((series - t) / (6 - rest * t));
    if (twos == 0)
        return rest - (rest * ratio - halfSquare);
    // expm1(rest) is rest - deficit. The 1 is taken off wherever it costs least accuracy.
    const double deficit = (rest * (ratio - lost) - lost) - halfSquare;
    if (twos == -1)
        return 0.5 * (rest - deficit) - 0.5;
    if (twos == 1)
        return rest < -0.25 ? -2 * (deficit - (rest + 0.5)) : 1 + 2 * (rest - deficit);
    if (twos < 0 || twos > 56)
        return std::ldexp(1 - (deficit - rest), twos) - 1;
    const double scaledOne = std::ldexp(1, -twos);
    return std::ldexp(twos < 20 ? (1 - scaledOne) - (deficit - rest) : (rest - (deficit + scaledOne)) + 1, twos);
}

double sinh(double x)
{
    const double size = std::abs(x);
    if (size < 0x1p-28)
        return x;
    if (!(size < 22))
        return std::copysign(halfExp(size), x);
    const double t = expm1(size);
    return std::copysign(0.5, x) * (size < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1));
}

double cosh(double x)
{
    const double size = std::abs(x);
    if (magnitudeOf(x) <= halfLn2) {
        const double t = expm1(size);
        return 1 + t * t / (2 * (1 + t));
    }
    if (!(size < 22))
        return halfExp(size);
    const double power = exp(size);
    return 0.5 * power + 0.5 / power;
}

double tanh(double x)
{
    const double size = std::abs(x);
    if (size < 0x1p-55)
        return x;
    if (size >= 22)
        return std::copysign(1, x);
    const double t = expm1(size < 1 ? -2 * size : 2 * size);
    return std::copysign(size < 1 ? -t / (t + 2) : 1 - 2 / (t + 2), x);
}

} // namespace glass::fdlibm
