// Redemption, as it is seen, heard and flown.
#pragma once

#include "game/engine/scene/game_view.h"

namespace fracas {

ViewInfo dogfightView();

} // namespace fracas
