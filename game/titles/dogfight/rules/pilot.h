// The computer pilot: a state machine that works a ship's controls.
//
//     Idle -> FlyAround <-> Search -> Attack <-> FireLaser
//                             ^          ^-----> FireBall
//                            Hit <- any, when a fighter is hurt          any -> Dead
#pragma once

#include "game/titles/dogfight/rules/battle.h"

namespace fracas::dogfight {

constexpr Tick kBarrelRollTicks = 5 * kTicksPerSecond / 2;
constexpr Tick kCalmTicks = 5 * kTicksPerSecond; // after one

// A ship's controls for one tick.
struct Helm {
    Vec3 stick{0};    // as Ship::rates, from -1 to 1
    int throttle = 0; // 1 for faster and -1 for slower
    bool laser = false;
    bool ball = false;
};

// The ship is flying. The mind and the generator may lie in the battle.
Helm pilotShip(const Battle& battle, const Mission& mission, ShipId ship, Tick responseTicks, Mind& mind,
               Random& random);

// The same pilot in a seat, where it has only the controls that a person has.
Input pilotSeat(const Battle& battle, const Mission& mission, Seat seat, BotMemory& memory);

} // namespace fracas::dogfight
