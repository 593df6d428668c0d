// A player's life: spawning, being hurt, dying, and the points that come of it.
#pragma once

#include "game/titles/topdown/rules/step.h"

namespace fracas::topdown {

// For so long after a hit, its shooter scores the target's death by fire or by their own grenade.
constexpr Tick kBlameTicks = 5 * kTicksPerSecond;
constexpr Tick kRevealTicks = 90;

// At the seat's own start, or the nearest free cell. False if there is none for now.
bool spawn(Step& step, Seat seat);
// A shield takes the whole of it.
void hurt(Step& step, Seat victim, int damage, const Shot& shot);
// Hurts a player who is standing in a fire pit.
void burn(Step& step, Seat seat);
void addScore(int& score, int points);

} // namespace fracas::topdown
