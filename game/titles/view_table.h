// The views of all games, for the app.
#pragma once

#include "game/engine/scene/game_view.h"

namespace fracas {

// Null for a game that this build does not have.
const ViewInfo* findView(std::string_view game);

} // namespace fracas
