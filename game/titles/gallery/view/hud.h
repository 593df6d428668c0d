// The counter along the bottom with its scores and shells, and the signs that drop in over the stage.
#pragma once

#include "game/titles/gallery/view/moment.h"

namespace fracas::gallery {

constexpr const char* kReloadLabel = "Reload";
// `carriedScore` is added to the player's own.
void drawCounter(const Moment& moment, int carriedScore);
void drawSigns(const Moment& moment, bool withHints);

// For one of several people at a screen: their keys during the countdown, and the shells that they have left.
void drawSharersHints(const Moment& moment, Canvas& canvas, int place, int count);
void drawShellsUnder(const Moment& moment, const HudPen& pen, Point sight);

} // namespace fracas::gallery
