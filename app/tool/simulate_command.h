// fracas-tool simulate and verify: a match as fast as the machine allows, played by bots or from a replay.
#pragma once

#include "server/match_plan.h"

namespace fracas {

// Both return the exit status. An empty `replayPath` records nothing.
int simulateCommand(const Rules& game, MatchOptions options, double gameSeconds, const QString& replayPath,
                    bool json);
int verifyCommand(GameTable games, const QString& path, bool json);

} // namespace fracas
