// Moves round bodies, which slide along barriers and each other, and tells who touches a thing.
#pragma once

#include "game/titles/topdown/rules/step.h"

namespace fracas::topdown {

// Two opposite keys cancel out.
constexpr int keyAxis(bool negative, bool positive)
{
    return (positive ? 1 : 0) - (negative ? 1 : 0);
}

// `speed` is that over plain ground.
void movePlayer(Step& step, Seat seat, Angle heading, int speed);

// Who has a flag or a drop at this place: the nearest that touches it. An exact tie goes round with the tick.
Seat firstToTouch(const Step& step, Vec2i position, int team = kNoTeam);

} // namespace fracas::topdown
