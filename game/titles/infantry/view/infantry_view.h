// How Infantry 401 is controlled, drawn and heard.
#pragma once

#include "game/engine/scene/game_view.h"

namespace fracas {

ViewInfo infantryView();

} // namespace fracas
