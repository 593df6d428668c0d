// The counter along the bottom with its scores and shells, and the signs that drop in over the stage.
#pragma once

#include "game/titles/gallery/view/moment.h"

namespace fracas::gallery {

constexpr const char* kReloadLabel = "Reload";
// `carriedScore` is added to the player's own.
void drawCounter(const Moment& moment, int carriedScore);
void drawSigns(const Moment& moment);

} // namespace fracas::gallery
