#include "game/titles/dogfight/rules/aim.h"

#include <algorithm>

namespace fracas::dogfight {
namespace {

constexpr float kWarningSeconds = 10;
// The rate that is wanted for each degree of a small error. What is left is gone in about 1 / this seconds.
constexpr float kSteeringGain = 2.5F;
// A little longer than a StickFilter holds the stick, so that a correction does not overshoot.
constexpr float kCorrectionSeconds = 0.16F;

float stickFor(float errorDegrees, float rate, float maxRate, float increase)
{
    const float error = std::abs(errorDegrees);
    // No faster than it can stop from in time, with a margin.
    const float wanted = std::copysign(
        std::min({maxRate, kSteeringGain * error, std::sqrt(1.3F * increase * error)}), errorDegrees);
    // A rate decays more slowly than it builds, so the quick way to lose one is to steer against it.
    if (std::abs(wanted - rate) > increase * kCorrectionSeconds)
        return wanted > rate ? 1 : -1;
    return maxRate > 0 ? wanted / maxRate : 0;
}

} // namespace

Capsule hullOf(const Ship& ship, const ShipClass& shipClass)
{
    return {ship.position, ship.forward(), shipClass.halfAxis(), shipClass.radius};
}

bool isPrey(const Battle& battle, const Mission& mission, ShipId ship, ShipId other)
{
    return battle.isFlying(other) && mission.enemies(ship, other);
}

bool canFireBall(const Ship& ship, const ShipClass& shipClass, Tick now)
{
    return !shipClass.cannon.empty() && ship.ballsOut < kBallSupply && now >= ship.reloadedAt &&
           ship.power >= shipClass.cannon[ship.nextPort].powerUsage;
}

float rangeTo(const Battle& battle, const Mission& mission, ShipId ship, ShipId other)
{
    const Vec3 from = battle.ships[ship].position;
    const Capsule hull = hullOf(battle.ships[other], mission.classOf(other));
    return std::max(0.0F, glm::length(hull.nearestOnAxis(from) - from) - hull.radius);
}

bool targetInLaserReach(const Battle& battle, const Mission& mission, ShipId ship, Cone cone)
{
    const Ship& own = battle.ships[ship];
    const ShipClass& shipClass = mission.classOf(ship);
    return !shipClass.lasers.empty() && isPrey(battle, mission, ship, own.target) &&
           cone.holds(own.forward(), battle.ships[own.target].position - own.position) &&
           rangeTo(battle, mission, ship, own.target) <= shipClass.laserRange;
}

Vec3 beamDirection(const Battle& battle, ShipId ship)
{
    const Ship& own = battle.ships[ship];
    return own.laser.locked && own.target != kNoShip
               ? directionOf(battle.ships[own.target].position - own.position, own.forward())
               : own.forward();
}

Vec3 beamEnd(const Battle& battle, ShipId ship)
{
    return battle.ships[ship].position + beamDirection(battle, ship) * battle.ships[ship].laser.length;
}

std::optional<Lead> leadOf(const Battle& battle, const Mission& mission, ShipId ship)
{
    const Ship& own = battle.ships[ship];
    const std::vector<BallPort>& cannon = mission.classOf(ship).cannon;
    if (cannon.empty() || !isPrey(battle, mission, ship, own.target))
        return std::nullopt;
    const BallPort& port = cannon[own.nextPort];
    const Ship& target = battle.ships[own.target];
    const Vec3 offset = target.position - own.inSpace(port.place);
    const Vec3 velocity = target.velocity();
    // The sooner root of |offset + velocity t| = speed t, in the form that holds when the speeds are equal.
    const float away = glm::dot(offset, velocity);
    const float square =
        away * away + (port.speed * port.speed - squaredLength(velocity)) * squaredLength(offset);
    const float closing = square < 0 ? 0 : std::sqrt(square) - away;
    if (closing < 1e-3F)
        return std::nullopt;
    const float seconds = squaredLength(offset) / closing;
    return Lead{target.position + velocity * seconds,
                seconds * port.speed <= port.range + mission.classOf(own.target).radius};
}

float roomLeft(Vec3 position, const Mission& mission)
{
    return mission.boundary - std::max({std::abs(position.x), std::abs(position.y), std::abs(position.z)});
}

bool nearBoundary(const Ship& ship, const Mission& mission)
{
    const float margin = std::max(kBoundaryWarningRange, ship.speed * kWarningSeconds);
    return roomLeft(ship.position, mission) < std::min(margin, mission.boundary / 3);
}

Vec3 stickTowards(const Ship& ship, const ShipClass& shipClass, Vec3 direction)
{
    const Vec3 own = inOwnAxes(ship.rotation, direction);
    // The chord stands in for the angle. What is dead astern is reached by pitching up.
    const float degrees = glm::length(own - Vec3(0, 0, 1)) / kRadiansPerDegree;
    const Vec3 error = directionOf({own.y, -own.x, 0}, {1, 0, 0}) * degrees;
    return {stickFor(error.x, ship.rates.x, shipClass.maxRates.x, shipClass.rateIncrease.x),
            stickFor(error.y, ship.rates.y, shipClass.maxRates.y, shipClass.rateIncrease.y), 0};
}

} // namespace fracas::dogfight
