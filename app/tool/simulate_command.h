// fracas-tool simulate: bots play a match as fast as the machine allows.
#pragma once

#include "server/match_plan.h"

namespace fracas {

// Returns the exit status.
int simulateCommand(const Rules& game, MatchOptions options, double gameSeconds, bool json);

} // namespace fracas
