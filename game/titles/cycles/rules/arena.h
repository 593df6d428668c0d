// A box of cells with its starts, and the text file that describes one (see docs/cycles.md).
#pragma once

#include "game/engine/core/result.h"
#include "game/titles/cycles/rules/facing.h"

#include <string_view>
#include <vector>

namespace fracas::cycles {

constexpr int kArenaFormat = 1;
constexpr int kMaxRiders = 16;
constexpr int kMaxCells = kMaxSide * kMaxSide * kMaxSide;

enum class Ground : std::uint8_t { Open, Wall, Obstacle };

struct Start {
    Vec3i cell;
    Facing facing;
};

// A bit for each cell: a word for each row from west to east.
using CellRows = std::vector<std::uint64_t>;

struct Arena {
    Vec3i size;
    std::vector<Start> starts;
    CellRows solid; // walls and obstacles
    CellRows obstacles;
    int openCells = 0;

    bool contains(Vec3i cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.z >= 0 && cell.x < size.x && cell.y < size.y &&
               cell.z < size.z;
    }
    int rowOf(Vec3i cell) const { return cell.z * size.y + cell.y; }
    // Everything outside the arena counts as set.
    bool isSet(const CellRows& rows, Vec3i cell) const
    {
        return !contains(cell) || (rows[rowOf(cell)] >> cell.x & 1) != 0;
    }
    void set(CellRows& rows, Vec3i cell, bool value) const
    {
        const std::uint64_t bit = std::uint64_t{1} << cell.x;
        std::uint64_t& row = rows[rowOf(cell)];
        row = value ? row | bit : row & ~bit;
    }
    Ground at(Vec3i cell) const
    {
        if (!isSet(solid, cell))
            return Ground::Open;
        return contains(cell) && isSet(obstacles, cell) ? Ground::Obstacle : Ground::Wall;
    }
};

// Both corners are included.
void forEachCell(Vec3i low, Vec3i high, const auto& visit)
{
    for (int z = low.z; z <= high.z; ++z) {
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x)
                visit(Vec3i{x, y, z});
        }
    }
}

// The error has a line, and no file.
Result<Arena> readArena(std::string_view text);

} // namespace fracas::cycles
