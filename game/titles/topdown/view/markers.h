// What labels the figures in the field: badges, names, health, shields and flags.
#pragma once

#include "game/titles/topdown/view/moment.h"

namespace fracas::topdown {

void drawFlagStands(const Moment& moment);
void drawMarkers(const Moment& moment);

} // namespace fracas::topdown
