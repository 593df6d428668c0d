// What pilots and their instruments can tell from the state.
#pragma once

#include "game/titles/dogfight/rules/battle.h"

namespace fracas::dogfight {

constexpr Cone kReadyingCone{45};
constexpr Cone kLaserCone{30};
constexpr Cone kBallCone{15};
// A player's ball goes to the lead marker when that is this near to the crosshair, as keys cannot aim finer.
constexpr Cone kAssistCone{6};
// Of a ship's most power.
constexpr float kLaserEmptyPart = 0.05F;
constexpr float kLaserChargedPart = 0.95F;
constexpr float kBoundaryWarningRange = 400;

Capsule hullOf(const Ship& ship, const ShipClass& shipClass);
// Whether `other` is an enemy that flies.
bool isPrey(const Battle& battle, const Mission& mission, ShipId ship, ShipId other);
bool canFireBall(const Ship& ship, const ShipClass& shipClass, Tick now);
// From the centre of `ship` to the hull of `other`. Ranges are measured so.
float rangeTo(const Battle& battle, const Mission& mission, ShipId ship, ShipId other);
// Whether its target is an enemy within its laser's range and the cone.
bool targetInLaserReach(const Battle& battle, const Mission& mission, ShipId ship, Cone cone = kLaserCone);
Vec3 beamDirection(const Battle& battle, ShipId ship);
// Where its beams end, while any burns.
Vec3 beamEnd(const Battle& battle, ShipId ship);

struct Lead {
    Vec3 place{0};
    bool inRange = false;
};

// Where its next ball would meet its target. Nothing without a cannon, or an enemy target that a ball can
// catch.
std::optional<Lead> leadOf(const Battle& battle, const Mission& mission, ShipId ship);

// How far it is inside the nearest wall of the boundary.
float roomLeft(Vec3 position, const Mission& mission);
// Whether a player is to be warned of the boundary.
bool nearBoundary(const Ship& ship, const Mission& mission);

// The stick that brings the nose round to a direction, which is of length 1, and stops it there. It does not
// roll.
Vec3 stickTowards(const Ship& ship, const ShipClass& shipClass, Vec3 direction);

} // namespace fracas::dogfight
