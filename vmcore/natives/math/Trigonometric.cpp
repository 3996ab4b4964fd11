#include "natives/math/Fdlibm.h"

#include <array>
#include <cmath>
#include <numbers>

namespace glass::fdlibm {

namespace {

constexpr double pi = std::numbers::pi;
constexpr double halfPiTail = 6.12323399573676603587e-17; // what the double nearest to pi/2 lacks

// An angle as a number of quarter turns and a rest within pi/4, in two parts.
struct Reduced {
    i32 quarters;
    double head, tail;

    Reduced operator-() const { return {-quarters, -head, -tail}; }
};

// Cody and Waite's method: pi/2 is taken off 33 bits at a time, until cancellation leaves enough of the rest.
Reduced reduceModerate(double x)
{
    constexpr double parts[] = {1.57079632673412561417e+00, 6.07710050630396597660e-11, 2.02226624871116645580e-21};
    constexpr double tails[] = {6.07710050650619224932e-11, 2.02226624879595063154e-21, 8.47842766036889956997e-32};
    if (magnitudeOf(x) < 0x4002D97C) {
        const bool isClose = magnitudeOf(x) == magnitudeOf(pi / 2);
        const double rest = isClose ? x - parts[0] - parts[1] : x - parts[0];
        const double head = rest - tails[isClose];
        return {1, head, (rest - head) - tails[isClose]};
    }
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): x is positive, and this is the rounding that fdlibm defines
    const auto quarters = static_cast<i32>(x * (2 / pi) + 0.5);
    double rest = x - quarters * parts[0], correction = quarters * tails[0];
    const auto bitsLost = [&] { return (magnitudeOf(x) >> 20) - (magnitudeOf(rest - correction) >> 20); };
    const bool mayCancel = quarters >= 32 || magnitudeOf(x) == magnitudeOf(quarters * (pi / 2));
    for (int round = 1; mayCancel && round < 3 && bitsLost() > (round == 1 ? 16 : 49); ++round) {
        const double before = rest, part = quarters * parts[round];
        rest = before - part;
        correction = quarters * tails[round] - ((before - rest) - part);
    }
    const double head = rest - correction;
    return {quarters, head, (rest - head) - correction};
}

constexpr int digitBits = 24;
constexpr i64 digitMask = (1 << digitBits) - 1;

// x times 2/pi, modulo 8, to the nearest whole number and a fraction.
struct Turns {
    std::array<i64, 24> digits{}; // of the fraction's magnitude, lowest first
    int fractionBits = 0;
    i32 whole = 0;
    bool isNegative = false; // the fraction

    bool bit(int index) const { return (digits[index / digitBits] >> index % digitBits & 1) != 0; }
    int topDigit() const
    {
        int top = static_cast<int>(digits.size()) - 1;
        while (top >= 0 && digits[top] == 0)
            --top;
        return top;
    }
    void carry()
    {
        for (size_t index = 0; index + 1 < digits.size(); ++index) {
            digits[index + 1] += digits[index] >> digitBits;
            digits[index] &= digitMask;
        }
    }
};

// Skips the leading digits of 2/pi, which give only whole turns, and uses `terms` after the next.
Turns turnsIn(double x, int terms)
{
    static constexpr i32 twoOverPi[] = {
        0xA2F983, 0x6E4E44, 0x1529FC, 0x2757D1, 0xF534DD, 0xC0DB62, 0x95993C, 0x439041, 0xFE5163, 0xABDEBB, 0xC561B7,
        0x246E3A, 0x424DD2, 0xE00649, 0x2EEA09, 0xD1921C, 0xFE1DEB, 0x1CB129, 0xA73EE8, 0x8235F5, 0x2EBB44, 0x84E99C,
        0x7026B4, 0x5F7E41, 0x3991D6, 0x398353, 0x39F49C, 0x845F8B, 0xBDF928, 0x3B1FF8, 0x97FFDE, 0x05980F, 0xEF2F11,
        0x8B5A0A, 0x6D1F6D, 0x367ECF, 0x27CB09, 0xB74F46, 0x3F669E, 0x5FEA2D, 0x7527BA, 0xC7EBE5, 0xF17B3D, 0x0739F7,
        0x8A5292, 0xEA6BFB, 0x5FB11F, 0x8D5D08, 0x560330, 0x46FC7B, 0x6BABF0, 0xCFBC20, 0x9AF436, 0x1DA9E3, 0x91615E,
        0xE61B08, 0x659985, 0x5F14A0, 0x68408D, 0xFFD880, 0x4D7327, 0x310606, 0x1556CA, 0x73A8C9, 0x60E27B, 0xC08C6B};
    const int exponent = std::ilogb(x) - (digitBits - 1);
    const int skipped = std::max((exponent - 3) / digitBits, 0);
    Turns turns{.fractionBits = digitBits * (terms + skipped + 1) - exponent};
    double rest = std::ldexp(x, -exponent);
    for (int place = 0; place < 3; ++place) {
        const auto digit = static_cast<i64>(rest);
        rest = std::ldexp(rest - static_cast<double>(digit), digitBits);
        for (int term = std::max(0, place - skipped); term <= terms; ++term)
            turns.digits[terms - term] += digit * twoOverPi[skipped + term - place];
    }
    turns.carry();

    const int point = turns.fractionBits;
    turns.isNegative = turns.bit(point - 1);
    turns.whole = turns.bit(point) + 2 * turns.bit(point + 1) + turns.isNegative;
    if (turns.isNegative) {
        for (i64& digit : turns.digits)
            digit = -digit;
        turns.carry();
    }
    turns.digits[point / digitBits] &= (1 << point % digitBits) - 1;
    std::fill(turns.digits.begin() + point / digitBits + 1, turns.digits.end(), 0);
    return turns;
}

// Payne and Hanek's method.
Reduced reduceLarge(double x)
{
    constexpr int precision = 4; // digits
    constexpr double halfPi[] = {1.57079625129699707031e+00, 7.54978941586159635335e-08, 5.39030252995776476554e-15,
                                 3.28200341580791294123e-22, 1.27065575308067607349e-29};
    int terms = precision;
    Turns turns = turnsIn(x, terms);
    while (turns.topDigit() < precision) {
        terms += precision - turns.topDigit();
        turns = turnsIn(x, terms);
    }
    const int top = turns.topDigit();
    std::array<double, 24> products{}; // of the fraction and pi/2, largest first
    for (int rank = 0; rank <= top; ++rank)
        for (int part = 0; part <= std::min(rank, precision); ++part) {
            const int index = top - rank + part;
            products[rank] += halfPi[part] * std::ldexp(turns.digits[index], digitBits * index - turns.fractionBits);
        }
    double head = 0;
    for (int rank = top; rank >= 0; --rank)
        head += products[rank];
    double tail = products[0] - head;
    for (int rank = 1; rank <= top; ++rank)
        tail += products[rank];
    return turns.isNegative ? Reduced{turns.whole, -head, -tail} : Reduced{turns.whole, head, tail};
}

bool needsNoReduction(double x)
{
    return magnitudeOf(x) <= magnitudeOf(pi / 4);
}

Reduced reduce(double x)
{
    if (needsNoReduction(x))
        return {0, x, 0};
    if (!std::isfinite(x))
        return {0, x - x, 0};
    if (x < 0)
        return -reduce(-x);
    return magnitudeOf(x) <= magnitudeOf(0x1p20 * (pi / 2)) ? reduceModerate(x) : reduceLarge(x);
}

double smallSine(double x, double tail, bool hasTail)
{
    constexpr double cubic = -1.66666666666666324348e-01;
    if (std::abs(x) < 0x1p-27)
        return x;
    const double square = x * x, cube = square * x;
    const double rest =
        polynomial(square, {8.33333333332248946124e-03, -1.98412698298579493134e-04, 2.75573137070700676789e-06,
                            -2.50507602534068634195e-08, 1.58969099521155010221e-10});
    if (!hasTail)
        return x + cube * (cubic + square * rest);
    return x - ((square * (0.5 * tail - cube * rest) - tail) - cube * cubic);
}

double smallCosine(double x, double tail)
{
    if (std::abs(x) < 0x1p-27)
        return 1;
    const double square = x * x;
    const double rest = square * polynomial(square, {4.16666666666666019037e-02, -1.38888888888741095749e-03,
                                                     2.48015872894767294178e-05, -2.75573143513906633035e-07,
                                                     2.08757232129817482790e-09, -1.13596475577881948265e-11});
    // Taken from both 1 and x^2/2, it makes their difference exact.
    const double shift = magnitudeOf(x) < 0x3FD33333   ? 0
                         : magnitudeOf(x) > 0x3FE90000 ? 0.28125
                                                       : headOf(std::abs(x)) / 4;
    return (1 - shift) - ((0.5 * square - shift) - (square * rest - x * tail));
}

// -1 / (head + tail)
double negativeReciprocal(double head, double tail)
{
    const double sum = head + tail, estimate = -1 / sum;
    const double sumHead = headOf(sum), sumTail = tail - (sumHead - head), estimateHead = headOf(estimate);
    return estimateHead + estimate * ((1 + estimateHead * sumHead) + estimateHead * sumTail);
}

// What the tangent of x + tail has beyond x.
double tangentExcess(double x, double tail)
{
    const double square = x * x, fourth = square * square, cube = square * x;
    const double even =
        polynomial(fourth, {1.33333333333201242699e-01, 2.18694882948595424599e-02, 3.59207910759131235356e-03,
                            5.88041240820264096874e-04, 7.81794442939557092300e-05, -1.85586374855275456654e-05});
    const double odd = square * polynomial(fourth, {5.39682539762260521377e-02, 8.86323982359930005737e-03,
                                                    1.45620945432529025516e-03, 2.46463134818469906812e-04,
                                                    7.14072491382608190305e-05, 2.59073051863633712884e-05});
    return (tail + square * (cube * (even + odd) + tail)) + 3.33333333333334091986e-01 * cube;
}

double sineOf(Reduced angle, bool hasTail)
{
    const double value =
        angle.quarters & 1 ? smallCosine(angle.head, angle.tail) : smallSine(angle.head, angle.tail, hasTail);
    return angle.quarters & 2 ? -value : value;
}

// asin(x) / x - 1, given the square of x.
double arcsineExcess(double square)
{
    return square *
           polynomial(square, {1.66666666666666657415e-01, -3.25565818622400915405e-01, 2.01212532134862925881e-01,
                               -4.00555345006794114027e-02, 7.91534994289814532176e-04, 3.47933107596021167570e-05}) /
           polynomial(square, {1, -2.40339491173441421878e+00, 2.02094576023350569471e+00, -6.88283971605453293030e-01,
                               7.70381505559019352791e-02});
}

// What headOf(root) lacks of the true square root.
double rootTail(double square, double root)
{
    return (square - headOf(root) * headOf(root)) / (root + headOf(root));
}

// x - atan(x), for |x| below 7/16.
double arctangentDeficit(double x)
{
    const double square = x * x, fourth = square * square;
    return x * (square * polynomial(fourth, {3.33333333333329318027e-01, 1.42857142725034663711e-01,
                                             9.09088713343650656196e-02, 6.66107313738753120669e-02,
                                             4.97687799461593236017e-02, 1.62858201153657823623e-02}) +
                fourth * polynomial(fourth, {-1.99999999998764832476e-01, -1.11111104054623557880e-01,
                                             -7.69187620504482999495e-02, -5.83357013379057348645e-02,
                                             -3.65315727442169155270e-02}));
}

} // namespace

double sin(double x)
{
    return sineOf(reduce(x), !needsNoReduction(x));
}

double cos(double x)
{
    Reduced angle = reduce(x);
    ++angle.quarters;
    return sineOf(angle, true);
}

double tan(double x)
{
    const auto [quarters, head, tail] = reduce(x);
    const bool isOdd = (quarters & 1) != 0;
    if (std::abs(head) < 0x1p-28)
        return isOdd ? negativeReciprocal(head, tail) : head;
    if (magnitudeOf(head) < 0x3FE59428) {
        const double excess = tangentExcess(head, tail);
        return isOdd ? negativeReciprocal(head, excess) : head + excess;
    }
    // From 0.6744 up, by way of the distance to pi/4.
    const double sign = std::copysign(1, head), unit = isOdd ? -1 : 1;
    const double distance = (pi / 4 - sign * head) + (3.06161699786838301793e-17 - sign * tail);
    const double excess = tangentExcess(distance, 0), tangent = distance + excess;
    return sign * (unit - 2 * (distance - (tangent * tangent / (tangent + unit) - excess)));
}

double asin(double x)
{
    const double size = std::abs(x);
    if (size < 0.5)
        return size < 0x1p-27 ? x : x + x * arcsineExcess(x * x);
    const double square = (1 - size) * 0.5, root = std::sqrt(square), excess = arcsineExcess(square);
    if (magnitudeOf(x) >= 0x3FEF3333)
        return std::copysign(pi / 2 - (2 * (root + root * excess) - halfPiTail), x);
    const double small = 2 * root * excess - (halfPiTail - 2 * rootTail(square, root));
    return std::copysign(pi / 4 - (small - (pi / 4 - 2 * headOf(root))), x);
}

double acos(double x)
{
    if (std::abs(x) == 1)
        return x > 0 ? 0 : pi;
    if (std::abs(x) < 0.5)
        return pi / 2 - (x - (halfPiTail - x * arcsineExcess(x * x)));
    const double square = (1 - std::abs(x)) * 0.5, root = std::sqrt(square), excess = arcsineExcess(square) * root;
    return x < 0 ? pi - 2 * (root + (excess - halfPiTail)) : 2 * (headOf(root) + (excess + rootTail(square, root)));
}

// By way of the nearest of atan(1/2), atan(1), atan(3/2) and atan(infinity).
double atan(double x)
{
    const double size = std::abs(x);
    const auto from = [&](double head, double tail, double offset) {
        return std::copysign(head - ((arctangentDeficit(offset) - tail) - offset), x);
    };
    if (size < 7.0 / 16)
        return size < 0x1p-29 ? x : x - arctangentDeficit(x);
    if (size < 11.0 / 16)
        return from(4.63647609000806093515e-01, 2.26987774529616870924e-17, (2 * size - 1) / (2 + size));
    if (size < 19.0 / 16)
        return from(pi / 4, 3.06161699786838301793e-17, (size - 1) / (size + 1));
    if (size < 39.0 / 16)
        return from(9.82793723247329054082e-01, 1.39033110312309984516e-17, (size - 1.5) / (1 + 1.5 * size));
    return from(pi / 2, halfPiTail, -1 / size);
}

double atan2(double y, double x)
{
    // These results are multiples of pi/4, on which all libraries agree.
    if (x == 0 || y == 0 || !std::isfinite(x) || !std::isfinite(y))
        return std::atan2(y, x);
    const int steepness = (magnitudeOf(y) - magnitudeOf(x)) >> 20;
    const double angle = steepness > 60 ? pi / 2 : x < 0 && steepness < -60 ? 0 : atan(std::abs(y / x));
    return std::copysign(x > 0 ? angle : pi - (angle - 2 * halfPiTail), y);
}

} // namespace glass::fdlibm
