// Cells, directions and turns. x runs east, y south and z down, which is a right-handed system.
#pragma once

#include "game/engine/core/fields.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace fracas::cycles {

constexpr int kMaxSide = 64;

struct Vec3i {
    int x = 0, y = 0, z = 0;

    bool operator==(const Vec3i&) const = default;
    constexpr Vec3i operator+(Vec3i other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec3i operator-(Vec3i other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vec3i operator*(int factor) const { return {x * factor, y * factor, z * factor}; }
    constexpr Vec3i operator-() const { return *this * -1; }

    // Wide enough for a cell and for a direction.
    static void fields(auto& self, auto& visit)
    {
        constexpr Range range{-1, kMaxSide - 1};
        visit("x", self.x, range);
        visit("y", self.y, range);
        visit("z", self.z, range);
    }
};

constexpr int dot(Vec3i a, Vec3i b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3i cross(Vec3i a, Vec3i b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline int stepsBetween(Vec3i a, Vec3i b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.z - b.z);
}

// East, west, south, north, down and up.
constexpr std::array<Vec3i, 6> kDirections{
    {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

inline std::uint8_t indexOfDirection(Vec3i direction)
{
    return static_cast<std::uint8_t>(std::ranges::find(kDirections, direction) - kDirections.begin());
}

struct Matrix {
    std::array<Vec3i, 3> rows;

    constexpr Vec3i operator*(Vec3i v) const { return {dot(rows[0], v), dot(rows[1], v), dot(rows[2], v)}; }
};

// By the right-hand rule: Rodrigues' formula for a right angle.
constexpr Matrix quarterTurnAbout(Vec3i axis)
{
    return {{axis * axis.x + Vec3i{0, -axis.z, axis.y}, axis * axis.y + Vec3i{axis.z, 0, -axis.x},
             axis * axis.z + Vec3i{-axis.y, axis.x, 0}}};
}

enum class Turn : std::uint8_t { Straight, Up, Down, Left, Right };

constexpr std::array<Turn, 4> kTurns{Turn::Up, Turn::Down, Turn::Left, Turn::Right};

struct Facing {
    Vec3i forward{1, 0, 0};
    Vec3i up{0, 0, -1};

    bool operator==(const Facing&) const = default;
    constexpr Vec3i right() const { return cross(forward, up); }
    constexpr bool valid() const
    {
        return dot(forward, forward) == 1 && dot(up, up) == 1 && dot(forward, up) == 0;
    }
    constexpr Vec3i toward(Turn turn) const
    {
        return std::array{forward, up, -up, -right(), right()}[static_cast<std::size_t>(turn)];
    }
    // The whole rider rotates, so that its nose points where it is turning to.
    constexpr Facing turned(Turn turn) const
    {
        if (turn == Turn::Straight)
            return *this;
        const Matrix rotation = quarterTurnAbout(cross(forward, toward(turn)));
        return {rotation * forward, rotation * up};
    }

    static void fields(auto& self, auto& visit)
    {
        visit("forward", self.forward);
        visit("up", self.up);
    }
};

} // namespace fracas::cycles
