// The editor of a laser or an energy ball: its figures, beside a ship that fires it.
#pragma once

#include "editor/widgets/kind.h"

namespace fracas::editor {

Kind laserKind();
Kind energyBallKind();

} // namespace fracas::editor
