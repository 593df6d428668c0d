// Quickdraw's own screens, and its light guns.
#pragma once

#include "game/titles/common/ui/front.h"

namespace fracas {

FrontInfo galleryFront();

} // namespace fracas
