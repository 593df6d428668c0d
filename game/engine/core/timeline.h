// The states round the present, as a client holds them for one drawn frame.
#pragma once

#include "game/engine/core/rules.h"

namespace fracas {

// Times are in ticks: 12.25 is a quarter of the way from the state after tick 12 to that after tick 13.
struct Timeline {
    // Consecutive states: a few confirmed ones, then the predicted ones up to `ownTime`. A rollback rewrites
    // the predicted ones, so a view finds a correction by looking at its previous frame's time again.
    std::span<const World* const> worlds;
    Tick first = 0;
    Tick confirmed = 0;
    double ownTime = 0;            // for the player's own figure and shots
    double othersTime = 0;         // for everything else; never later than ownTime
    std::span<const Event> events; // those that have become due since the previous frame

    // The nearest state that is held.
    const World& at(Tick tick) const
    {
        return *worlds[std::clamp<std::ptrdiff_t>(tick - first, 0, std::ssize(worlds) - 1)];
    }
};

} // namespace fracas
