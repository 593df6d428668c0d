// The course of a round: the line-up, each step's moves and crashes, and the verdict.
#pragma once

#include "game/titles/cycles/rules/race.h"

namespace fracas::cycles {

// Clears the arena, puts everybody who has a seat on a start, and sets the countdown going.
void beginRound(Race& race, const Arena& arena);
// The same without touching the countdown, for when a seat changes before the first step.
void lineUp(Race& race, const Arena& arena);
// Carries out the first of everybody's orders as `step`, and goes on to the next round when it is time.
void settle(Race& race, const Arena& arena, int step, Events& events);

} // namespace fracas::cycles
