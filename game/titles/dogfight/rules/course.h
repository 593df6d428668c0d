// Where a computer pilot wants to fly, and how it keeps clear of other ships and of the boundary.
#pragma once

#include "game/titles/dogfight/rules/battle.h"

namespace fracas::dogfight {

struct Course {
    Vec3 direction{0, 0, 1}; // of length 1
    float speed = 0;
};

// To its place behind the leader of its wing.
Course formationCourse(const Battle& battle, const Mission& mission, ShipId ship, ShipId leader);

// The ship that it would hit soonest, if any.
ShipId findObstacle(const Battle& battle, const Mission& mission, ShipId ship);
Course courseRound(const Battle& battle, const Mission& mission, ShipId ship, ShipId obstacle, float speed);

// Whether it must turn back now, and whether it must brake as well.
bool mustTurnBack(const Ship& ship, const ShipClass& shipClass, const Mission& mission);
bool mustBrake(const Ship& ship, const ShipClass& shipClass, const Mission& mission);

int throttleFor(float speed, float wanted, const ShipClass& shipClass);
// A fighter banks into its turns, and a warship keeps an even keel.
float rollFor(const Ship& ship, const ShipClass& shipClass);

} // namespace fracas::dogfight
