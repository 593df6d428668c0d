// How Survival of the Fittest is controlled, drawn and heard.
#pragma once

#include "game/engine/scene/game_view.h"

namespace fracas {

ViewInfo tanksView();

} // namespace fracas
