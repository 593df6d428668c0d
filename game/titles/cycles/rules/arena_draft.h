// An arena's text statement by statement, as an editor needs it.
#pragma once

#include "game/titles/cycles/rules/arena.h"

namespace fracas::cycles {

// Each may cover the whole arena, so this bounds the time that a file can take.
constexpr int kMaxShapes = 256;

enum class Form : std::uint8_t { Box, Ball, Ring, All };

// Each in the order of what it names.
constexpr std::array<std::string_view, 6> kDirectionNames{"east", "west", "south", "north", "down", "up"};
constexpr std::array<std::string_view, 4> kFormNames{"box", "ball", "ring", "all"};
constexpr std::array<std::string_view, 3> kGroundNames{"open", "wall", "obstacle"};
constexpr std::string_view kGroundLetters = ".#o";

// It just fits between its two corner cells.
struct Shape {
    Ground ground = Ground::Open;
    Form form = Form::Box;
    Vec3i low;
    Vec3i high;
    int line = 0;

    static Shape between(Ground ground, Form form, Vec3i corner, Vec3i opposite);
};

struct Slice {
    int z = 0;
    int line = 0;
    std::vector<int> rowLines;
};

struct ArenaDraft {
    Arena arena;
    int sizeLine = 0;
    std::vector<Shape> shapes;
    std::vector<Slice> slices;
    std::vector<int> startLines;
    std::vector<Error> startErrors; // it can be played only without any
};

void paint(Arena& arena, Vec3i cell, Ground ground);
void paint(Arena& arena, const Shape& shape);
// For a start that names nothing overhead.
Facing uprightFacing(Vec3i forward);

// Like readArena, but it puts up with starts that have no room.
Result<ArenaDraft> readArenaDraft(std::string_view text);

} // namespace fracas::cycles
