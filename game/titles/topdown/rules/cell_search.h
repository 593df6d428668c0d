// Searches of the grid: outwards from a cell, and along a line.
#pragma once

#include "game/titles/topdown/rules/terrain.h"

#include <cstdlib>

namespace fracas::topdown {

// The nearest cell that is accepted, up to `reach` cells away along each axis.
std::optional<Vec2i> nearestCell(Vec2i centre, int reach, const auto& accepts)
{
    std::optional<Vec2i> best;
    std::int64_t bestDistance = INT64_MAX;
    for (int ring = 0; ring <= reach && squared(ring) < bestDistance; ++ring) {
        for (int along = -ring; along <= ring; ++along) {
            const std::int64_t distance = squared(ring) + squared(along);
            for (const Vec2i offset : {Vec2i{along, -ring}, {along, ring}, {-ring, along}, {ring, along}}) {
                if (distance < bestDistance && accepts(centre + offset)) {
                    best = centre + offset;
                    bestDistance = distance;
                }
            }
        }
    }
    return best;
}

struct Obstacle {
    Vec2i cell;
    Vec2i point; // where the line enters it
};

// The first cell that stops a line between two positions. The cell in which it starts is not asked.
std::optional<Obstacle> firstObstacle(Vec2i from, Vec2i to, const auto& stops)
{
    const Vec2i line = to - from;
    const Vec2i size{std::abs(line.x), std::abs(line.y)};
    const Vec2i sign{line.x < 0 ? -1 : 1, line.y < 0 ? -1 : 1};
    const Vec2i last = cellOf(to);
    Vec2i cell = cellOf(from);
    const Vec2i inside = from - cell * kTile;
    Vec2i toEdge{sign.x < 0 ? inside.x : kTile - inside.x, sign.y < 0 ? inside.y : kTile - inside.y};
    while (cell != last) {
        if (cell.y == last.y || (cell.x != last.x && cross(toEdge, size) <= 0)) {
            cell.x += sign.x;
            if (stops(cell))
                return Obstacle{cell, from + scaled(line, toEdge.x, size.x)};
            toEdge.x += kTile;
        } else {
            cell.y += sign.y;
            if (stops(cell))
                return Obstacle{cell, from + scaled(line, toEdge.y, size.y)};
            toEdge.y += kTile;
        }
    }
    return std::nullopt;
}

} // namespace fracas::topdown
