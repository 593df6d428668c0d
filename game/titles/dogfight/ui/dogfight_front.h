// Redemption's own screens, from the title to the credits.
#pragma once

#include "game/titles/common/ui/front.h"

namespace fracas {

FrontInfo dogfightFront();

} // namespace fracas
