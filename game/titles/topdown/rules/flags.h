// Capture the flag: taking, dropping, returning and capturing.
#pragma once

#include "game/titles/topdown/rules/step.h"

namespace fracas::topdown {

constexpr Tick kFlagReturnTicks = 20 * kTicksPerSecond;

void stepFlags(Step& step);
// Does nothing unless the seat carries one.
void dropFlag(Step& step, Seat seat);

} // namespace fracas::topdown
