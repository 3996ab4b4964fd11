#include "natives/math/Fdlibm.h"

#include <cmath>
#include <numbers>

namespace glass::fdlibm {

namespace {

// The head has few enough bits that its product with an exponent is exact.
constexpr double ln2Head = 6.93147180369123816490e-01;
constexpr double ln2Tail = 1.90821492927058770002e-10;
constexpr double largestExponent = 7.09782712893383973096e+02;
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

// exp(x) is 1 + x + x c / (2 - c), with this c, for x within ln 2 / 2.
double expAuxiliary(double x)
{
    const double square = x * x;
    return x - square * polynomial(square,
                                   {1.66666666666666019037e-01, -2.77777777770155933842e-03, 6.61375632143793436117e-05,
                                    -1.65339022054652515390e-06, 4.13813679705723846039e-08});
}

// A number to more than a double's precision. Products of heads are exact.
struct Wide {
    double head, tail;
};

Wide wideSum(double large, double small)
{
    const double head = headOf(large + small);
    return {head, small - (head - large)};
}

// For x within 2^-20 of 1.
Wide log2NearOne(double x)
{
    const double t = x - 1, beyondLinear = t * t * (0.5 - t * (1.0 / 3 - t * 0.25));
    return wideSum(1.44269502162933349609e+00 * t, t * 1.92596299112661746887e-08 - beyondLinear * std::numbers::log2e);
}

// By the series in s = (m - centre) / (m + centre), where m is x's significand and the centre is 1 or 1.5.
Wide wideLog2(double x)
{
    int twos = exponentOf(x);
    const i32 bits = fractionBitsOf(scaled(x, -twos));
    const bool isMiddle = bits > 0x3988E && bits < 0xBB67A; // from the square root of 1.5 to that of 3
    twos += bits >= 0xBB67A;
    const double m = scaled(x, -twos), centre = isMiddle ? 1.5 : 1;
    const Wide centreLog = isMiddle ? Wide{5.84962487220764160156e-01, 1.35003920212974897128e-08} : Wide{};

    const double reciprocal = 1 / (m + centre), s = (m - centre) * reciprocal, sHead = headOf(s);
    const double sumHead = withMagnitude((magnitudeOf(m) >> 1 | 0x20000000) + 0x80000 + (isMiddle << 18));
    const double sTail = reciprocal * (((m - centre) - sHead * sumHead) - sHead * (m - (sumHead - centre)));

    // log(m / centre) is 2/3 s (3 + s^2 + rest).
    const double square = s * s, headSquare = sHead * sHead;
    const double rest =
        square * square *
            polynomial(square, {5.99999999999994648725e-01, 4.28571428578550184252e-01, 3.33333329818377432918e-01,
                                2.72728123808534006489e-01, 2.30660745775561754067e-01, 2.06975017800338417784e-01}) +
        sTail * (sHead + s);
    const double factorHead = headOf(3 + headSquare + rest), factorTail = rest - ((factorHead - 3) - headSquare);
    const Wide product = wideSum(sHead * factorHead, sTail * factorHead + factorTail * s);

    // Times 2 / (3 ln 2).
    const double large = 9.61796700954437255859e-01 * product.head;
    const double small =
        -7.02846165095275826516e-09 * product.head + product.tail * 9.61796693925975554329e-01 + centreLog.tail;
    const double head = headOf(large + small + centreLog.head + twos);
    return {head, small - (((head - twos) - centreLog.head) - large)};
}

double wideExp2(double large, double small)
{
    const double sum = small + large;
    if (sum > 1024 || (sum == 1024 && small + 8.0085662595372944372e-17 > sum - large))
        return HUGE_VAL;
    if (sum < -1075 || (sum == -1075 && small <= sum - large))
        return 0;
    const int twos = magnitudeOf(sum) > magnitudeOf(0.5) ? static_cast<int>(headOf(sum) + std::copysign(0.5, sum)) : 0;
    const Wide rest = wideSum(large - twos, small);
    const double major = rest.head * 6.93147182464599609375e-01;
    const double minor = rest.tail * std::numbers::ln2 + rest.head * -1.90465429995776804525e-09;
    const double x = major + minor, lost = minor - (x - major), c = expAuxiliary(x);
    return scaled(1 - ((x * c / (c - 2) - (lost + x * lost)) - x), twos);
}

// For a finite x above 0 and a finite y.
double positivePower(double x, double y)
{
    const bool isHuge = magnitudeOf(y) > magnitudeOf(0x1p31);
    if (isHuge && (magnitudeOf(x) < 0x3FEFFFFF || magnitudeOf(x) > 0x3FF00000))
        return (x > 1) == (y > 0) ? HUGE_VAL : 0;
    const Wide log = isHuge ? log2NearOne(x) : wideLog2(x);
    return wideExp2(headOf(y) * log.head, (y - headOf(y)) * log.head + y * log.tail);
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
    int twos = exponentOf(x);
    const i32 bits = fractionBitsOf(scaled(x, -twos));
    twos += bits >= 0x6A09C; // the square root of 2
    const double f = scaled(x, -twos) - 1, whole = twos * ln2Head, wholeTail = twos * ln2Tail;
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
    const int twos = exponentOf(x) + (x < 1);
    return (twos * 3.69423907715893078616e-13 + std::numbers::log10e * log(scaled(x, -twos))) +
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
        twos = exponentOf(sum);
        if (x < 0x1p53)
            lost = (twos > 0 ? 1 - (sum - x) : x - (sum - 1)) / sum;
        const i32 bits = fractionBitsOf(sum);
        twos += bits >= 0x6A09E;
        f = scaled(sum, -twos) - 1;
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

double exp(double x)
{
    if (!(x <= largestExponent))
        return x * HUGE_VAL;
    if (x < -7.45133219101941108420e+02)
        return 0;
    if (std::abs(x) < 0x1p-28)
        return 1 + x;
    const auto [twos, head, tail] = reduce(x);
    const double rest = head - tail, c = expAuxiliary(rest);
    return scaled(1 - ((tail - rest * c / (2 - c)) - head), twos);
}

double pow(double x, double y)
{
    if (y == 2)
        return x * x;
    if (y == 0.5 && x > 0)
        return std::sqrt(x);
    if (std::abs(y) == 1)
        return y > 0 ? x : 1 / x;
    // Java, unlike C, gives no meaning to 1 raised to NaN or infinity.
    if (std::abs(x) == 1 && !std::isfinite(y))
        return NAN;
    if (x == 0 || y == 0 || std::abs(x) == 1 || !std::isfinite(x) || !std::isfinite(y))
        return std::pow(x, y);
    if (x > 0)
        return positivePower(x, y);
    const double parity = std::abs(std::fmod(y, 2));
    return parity == 0 ? positivePower(-x, y) : parity == 1 ? -positivePower(-x, y) : NAN;
}

// A third of the exponent gives 5 bits, a rational function 23, and one step of Halley's method the rest.
double cbrt(double x)
{
    if (x == 0 || !std::isfinite(x))
        return x;
    const double size = std::abs(x), lifted = size * 0x1p54;
    double root = size < 0x1p-1022 ? withMagnitude(magnitudeOf(lifted) / 3 + 696219795, lifted)
                                   : withMagnitude(magnitudeOf(size) / 3 + 715094163);
    const double s = 19.0 / 35 + root * root / size * root;
    root *= 5.0 / 14 + 45.0 / 28 / (s + 99.0 / 70 - 864.0 / 1225 / s);
    root = withMagnitude(magnitudeOf(root) + 1);
    const double quotient = size / (root * root);
    return std::copysign(root + root * ((quotient - root) / (2 * root + quotient)), x);
}

double expm1(double x)
{
    if (std::isnan(x) || x > largestExponent)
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
        return scaled(1 - (deficit - rest), twos) - 1;
    const double scaledOne = scaled(1, -twos);
    return scaled(twos < 20 ? (1 - scaledOne) - (deficit - rest) : (rest - (deficit + scaledOne)) + 1, twos);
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
