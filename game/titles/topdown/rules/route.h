// Path-finding: over zones all the way to the goal, then cell by cell for the next few sectors.
#pragma once

#include "game/titles/topdown/rules/battle.h"

namespace fracas::topdown {

// The next stretch of the way to a goal.
struct Route {
    static constexpr int kMaxSteps = 48;

    Vec2i goal;     // a cell
    Vec2i waypoint; // the cell being made for
    int stepsLeft = 0;
    std::array<std::uint8_t, kMaxSteps> steps{}; // kDirections from the waypoint on, the next one last

    // These two need a step to be left.
    Vec2i following() const { return waypoint + kDirections[steps[stepsLeft - 1]]; }
    void advance()
    {
        waypoint = following();
        --stepsLeft;
    }

    static void fields(auto& self, auto& visit)
    {
        visitVector(visit, "goalX", "goalY", self.goal, kCellRange);
        visitVector(visit, "waypointX", "waypointY", self.waypoint, kCellRange);
        visit("stepsLeft", self.stepsLeft, Range{0, kMaxSteps});
        visit("steps", self.steps, Range{0, 7});
    }
};

// Both are cells. Towards a goal that cannot be reached, it leads to somewhere near it. Of ways that are
// nearly as good, `whim` decides, so that bots do not all take the same one.
//
// Sectors and ties favour some directions, which with 64 bots decides matches. So the second team searches
// the map turned round, and on a map that looks the same that way the two find equally good ways.
Route findRoute(const Battle& battle, const Arena& arena, int team, Vec2i from, Vec2i goal, int whim);

} // namespace fracas::topdown
