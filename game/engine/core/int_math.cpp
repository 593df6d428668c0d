#include "game/engine/core/int_math.h"

#include <array>
#include <cmath>

namespace fracas {
namespace {

// Taylor's series, with 30 bits after the point.
constexpr std::int64_t preciseSine(Angle angle)
{
    constexpr std::int64_t one = 1 << 30;
    constexpr std::int64_t halfPi = 1'686'629'713;
    const std::int64_t x = halfPi * angle / kQuarterTurn;
    std::int64_t sum = 0;
    for (std::int64_t term = x, power = 1; term != 0; power += 2) {
        sum += term;
        term = -(term * x / one) * x / one / ((power + 1) * (power + 2));
    }
    return sum;
}

constexpr auto kSines = [] {
    std::array<std::int16_t, kQuarterTurn + 1> table{};
    for (Angle angle = 0; angle <= kQuarterTurn; ++angle)
        table[angle] = static_cast<std::int16_t>((preciseSine(angle) + (1 << 15)) >> 16);
    return table;
}();

constexpr int kSlopeOne = 2048;

// The angle of each slope from 0 to 1.
constexpr auto kArctangents = [] {
    std::array<std::int16_t, kSlopeOne + 1> table{};
    Angle angle = 0;
    for (int slope = 0; slope <= kSlopeOne; ++slope) {
        // The sum of two neighbouring directions points half way between them.
        while ((kSines[angle] + kSines[angle + 1]) * kSlopeOne <
               (kSines[kQuarterTurn - angle] + kSines[kQuarterTurn - angle - 1]) * slope)
            ++angle;
        table[slope] = static_cast<std::int16_t>(angle);
    }
    return table;
}();

int timesSine(int length, Angle angle)
{
    const std::int64_t product = std::int64_t{length} * sine(angle);
    return static_cast<int>((product + (product < 0 ? -kSineOne : kSineOne) / 2) / kSineOne);
}

} // namespace

std::int64_t isqrt(std::int64_t value)
{
    // The processor's root is only a first guess: the result is exact whatever its rounding.
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
    while (squared(root) > value)
        --root;
    while (squared(root + 1) <= value)
        ++root;
    return root;
}

int lengthOf(Vec2i vector)
{
    return static_cast<int>(isqrt(dot(vector, vector)));
}

Vec2i withLength(Vec2i vector, int length)
{
    const int present = lengthOf(vector);
    return present == 0 ? vector : scaled(vector, length, present);
}

int sine(Angle angle)
{
    const Angle inHalf = angle & (kHalfTurn - 1);
    const int value = kSines[inHalf <= kQuarterTurn ? inHalf : kHalfTurn - inHalf];
    return (angle & kHalfTurn) != 0 ? -value : value;
}

Vec2i polar(Angle angle, int length)
{
    return {timesSine(length, angle + kQuarterTurn), timesSine(length, angle)};
}

Angle angleOf(Vec2i vector)
{
    const std::int64_t x = std::abs(std::int64_t{vector.x});
    const std::int64_t y = std::abs(std::int64_t{vector.y});
    if (x == 0 && y == 0)
        return 0;
    Angle angle = y <= x ? kArctangents[(y * kSlopeOne + x / 2) / x]
                         : kQuarterTurn - kArctangents[(x * kSlopeOne + y / 2) / y];
    if (vector.x < 0)
        angle = kHalfTurn - angle;
    return wrapped(vector.y < 0 ? -angle : angle);
}

} // namespace fracas
