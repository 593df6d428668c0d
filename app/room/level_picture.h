// A whole level from above, for the lobby and the server panel.
#pragma once

#include "game/engine/core/rules.h"
#include "server/panel/map_overview.h"

namespace fracas {

struct ViewInfo;

// Drawn with the level's own tiles or scenery if it has any, and otherwise as its rules see it. `view` may be
// null.
LevelPicture pictureOf(const Level& level, const ContentPack& pack, const ViewInfo* view);

} // namespace fracas
