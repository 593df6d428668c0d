// When targets appear, which depends on the seed and the tick and never on a shot.
#pragma once

#include "game/titles/gallery/rules/contest.h"

namespace fracas::gallery {

// Adds those that appear at the contest's tick.
void spawnTargets(Contest& contest, const Booth& booth);

} // namespace fracas::gallery
