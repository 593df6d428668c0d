// Weapons, ammunition and medical kits: when and where they appear, and what they give.
#pragma once

#include "game/titles/infantry/rules/infantry.h"
#include "game/titles/topdown/rules/step.h"

namespace fracas::infantry {

constexpr Tick kDropLifeTicks = 45 * kTicksPerSecond;

void stepDrops(topdown::Step& step, Infantry::State& state, const WeaponTable& weapons);

} // namespace fracas::infantry
