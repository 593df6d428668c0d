// A whole level from above, for the lobby and the server panel.
#pragma once

#include "game/engine/core/rules.h"
#include "server/panel/map_overview.h"

namespace fracas {

// Drawn with the level's own tiles if it has any, and otherwise as its rules see it.
LevelPicture pictureOf(const Level& level, const ContentPack& pack);

} // namespace fracas
