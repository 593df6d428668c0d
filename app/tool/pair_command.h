// fracas-tool pair: finds an opponent as the game's own screen does, and lets the autopilot play the match.
#pragma once

#include "game/engine/core/rules.h"

#include <QString>

namespace fracas {

// Ends after `seconds`, or with the match. Finding nobody is no failure.
int pairCommand(const Rules& game, const QString& name, double seconds, bool json);

} // namespace fracas
