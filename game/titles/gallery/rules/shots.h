// Guns, what their shots hit, and who gets the point.
#pragma once

#include "game/titles/gallery/rules/contest.h"

namespace fracas::gallery {

void takeInput(Contest& contest, const Booth& booth, Seat seat, const Input& input, Events& events);
// Awards the hits whose window has closed, and drops the targets that no shot can reach any more.
void settleTargets(Contest& contest, const Booth& booth, Events& events);
void fillMagazine(Contest& contest, const Booth& booth, Seat seat);
// Keeps within a counter's range.
void add(int& counter, int amount);

} // namespace fracas::gallery
