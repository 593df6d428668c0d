// What labels the figures in the field: badges, names, health, shields and flags.
#pragma once

#include "game/titles/topdown/view/moment.h"

namespace fracas::topdown {

void drawFlagStands(const Moment& moment);
void drawMarkers(const Moment& moment);

// With the team's shape on its cloth.
void drawFlagIcon(const HudPen& pen, int team, Point centre, float size);

} // namespace fracas::topdown
