// How light cycles look, sound and are steered.
#pragma once

#include "game/engine/scene/game_view.h"

namespace fracas {

ViewInfo cyclesView();

} // namespace fracas
