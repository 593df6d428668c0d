// Reads a map's starts, flags and drop areas, and makes up those that it lacks.
#pragma once

#include "game/titles/topdown/rules/arena.h"

namespace fracas::topdown {

// On a vast map, drops and wandering bots keep to so much ground round the starts.
constexpr int kFieldCellsPerSeat = 600;

// Completes an arena that has its grid and zones. Fails if there is no room for two players.
Result<> placeObjects(const TileMap& map, Arena& arena);

} // namespace fracas::topdown
