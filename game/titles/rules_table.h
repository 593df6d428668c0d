// The rules of every game, in the order in which the launcher shows them.
#pragma once

#include "game/engine/core/rules.h"

namespace fracas {

GameTable allGames();

} // namespace fracas
