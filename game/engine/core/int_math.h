// Vectors, angles and roots in integers, which every machine works out alike.
#pragma once

#include "game/engine/core/fields.h"

namespace fracas {

// 0 points along +x, and a quarter turn along +y: clockwise on a screen.
using Angle = int;
constexpr Angle kFullTurn = 4096;
constexpr Angle kHalfTurn = kFullTurn / 2;
constexpr Angle kQuarterTurn = kFullTurn / 4;
constexpr Angle kEighthTurn = kFullTurn / 8;
constexpr Range kAngleRange{0, kFullTurn - 1};
// The sine of a quarter turn.
constexpr int kSineOne = 1 << 14;

constexpr Angle degrees(int count)
{
    return count * kFullTurn / 360;
}

constexpr Angle wrapped(Angle angle)
{
    return angle & (kFullTurn - 1);
}

// The shorter way round: positive when it is clockwise.
constexpr Angle turnBetween(Angle from, Angle to)
{
    return wrapped(to - from + kHalfTurn) - kHalfTurn;
}

struct Vec2i {
    int x = 0;
    int y = 0;

    bool operator==(const Vec2i&) const = default;
    constexpr Vec2i operator+(Vec2i other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2i operator-(Vec2i other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2i operator*(int factor) const { return {x * factor, y * factor}; }
    constexpr Vec2i operator/(int divisor) const { return {x / divisor, y / divisor}; }
};

// Lists a vector as two fields of one range.
void visitVector(auto& visit, const char* xName, const char* yName, auto& vector, Range range)
{
    visit(xName, vector.x, range);
    visit(yName, vector.y, range);
}

constexpr std::int64_t squared(std::int64_t value)
{
    return value * value;
}

constexpr std::int64_t dot(Vec2i a, Vec2i b)
{
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

// Positive when `b` lies clockwise of `a`.
constexpr std::int64_t cross(Vec2i a, Vec2i b)
{
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}

constexpr std::int64_t distanceSquared(Vec2i a, Vec2i b)
{
    return dot(a - b, a - b);
}

constexpr bool within(Vec2i a, Vec2i b, int distance)
{
    return distanceSquared(a, b) < squared(distance);
}

// Rounds towards zero, so that opposite vectors stay opposite.
constexpr Vec2i scaled(Vec2i vector, std::int64_t numerator, std::int64_t denominator)
{
    return {static_cast<int>(vector.x * numerator / denominator),
            static_cast<int>(vector.y * numerator / denominator)};
}

// Rounds down. The value is from 0 to 2^62.
std::int64_t isqrt(std::int64_t value);
int lengthOf(Vec2i vector);
// The zero vector stays as it is.
Vec2i withLength(Vec2i vector, int length);

int sine(Angle angle);
Vec2i polar(Angle angle, int length);
// Within one step of the true angle; 0 for the zero vector.
Angle angleOf(Vec2i vector);

} // namespace fracas
