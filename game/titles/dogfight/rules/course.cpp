#include "game/titles/dogfight/rules/course.h"

#include "game/titles/dogfight/rules/aim.h"

#include <algorithm>

namespace fracas::dogfight {
namespace {

constexpr float kLookAheadSeconds = 2.5F;
constexpr float kWarshipLookAheadSeconds = 8;
constexpr float kClearance = 5; // between hulls
constexpr float kWallMargin = 40;
constexpr float kSlowestPart = 0.3F; // of its top speed, in formation

// How two ships would pass if both flew straight on.
struct Pass {
    float seconds = 0; // until they are nearest
    Vec3 miss{0};      // from the one to the other, then
    float room = 0;    // that they need
};

Pass passOf(Vec3 offset, Vec3 ownVelocity, const Ship& other, float room, float mostSeconds)
{
    const Vec3 drift = other.velocity() - ownVelocity;
    const float seconds =
        std::clamp(-glm::dot(offset, drift) / (squaredLength(drift) + 1e-3F), 0.0F, mostSeconds);
    return {seconds, offset + drift * seconds, room};
}

// A pilot who has braked for something must go on seeing it.
Vec3 intendedVelocity(const Ship& ship, const ShipClass& shipClass)
{
    return ship.forward() * std::max(ship.speed, shipClass.maxSpeed * 0.7F);
}

float lookAhead(const ShipClass& shipClass)
{
    return shipClass.large ? kWarshipLookAheadSeconds : kLookAheadSeconds;
}

float stoppingDistance(float speed, const ShipClass& shipClass)
{
    return speed * speed / (2 * std::max(shipClass.speedDecrease, 0.01F));
}

} // namespace

Course formationCourse(const Battle& battle, const Mission& mission, ShipId ship, ShipId leader)
{
    const Ship& own = battle.ships[ship];
    const Ship& lead = battle.ships[leader];
    const ShipClass& shipClass = mission.classOf(ship);
    // A V, with the next in command on the left.
    const int rank = leader - ship;
    const int row = (rank + 1) / 2;
    const float out =
        (mission.classOf(leader).reach() + shipClass.reach() + 3 * kClearance) * static_cast<float>(row);
    const Vec3 offset = lead.inSpace({rank % 2 == 1 ? out : -out, 0, -out}) - own.position;
    const Vec3 velocity = lead.velocity() + offset / 3.0F;
    return {directionOf(velocity, own.forward()),
            std::clamp(glm::length(velocity), shipClass.maxSpeed * kSlowestPart, shipClass.maxSpeed)};
}

ShipId findObstacle(const Battle& battle, const Mission& mission, ShipId ship)
{
    const Ship& own = battle.ships[ship];
    const ShipClass& shipClass = mission.classOf(ship);
    const Vec3 velocity = intendedVelocity(own, shipClass);
    const float seconds = lookAhead(shipClass);
    const float ownRoom = shipClass.reach() + kClearance;
    ShipId obstacle = kNoShip;
    float soonest = 2 * seconds;
    for (ShipId id = 0; id < mission.shipCount(); ++id) {
        const Ship& other = battle.ships[id];
        const ShipClass& otherClass = mission.classOf(id);
        const Vec3 offset = other.position - own.position;
        const float room = ownRoom + otherClass.reach();
        const float furthest = room + (shipClass.maxSpeed + otherClass.maxSpeed) * seconds;
        if (squaredLength(offset) > furthest * furthest || id == ship || !other.flying())
            continue;
        // A warship gives way to no fighter but those of its own wing.
        if (shipClass.large && !otherClass.large && mission.ships[id].wing != mission.ships[ship].wing)
            continue;
        const Pass pass = passOf(offset, velocity, other, room, seconds);
        // One that is near and drawing away matters least.
        const float when = pass.seconds > 0 ? pass.seconds : seconds;
        if (squaredLength(pass.miss) < room * room && when < soonest) {
            soonest = when;
            obstacle = id;
        }
    }
    return obstacle;
}

Course courseRound(const Battle& battle, const Mission& mission, ShipId ship, ShipId obstacle, float speed)
{
    const Ship& own = battle.ships[ship];
    const Ship& other = battle.ships[obstacle];
    const ShipClass& shipClass = mission.classOf(ship);
    const Vec3 forward = own.forward();
    const Vec3 offset = other.position - own.position;
    const Pass pass =
        passOf(offset, intendedVelocity(own, shipClass), other,
               shipClass.reach() + kClearance + mission.classOf(obstacle).reach(), lookAhead(shipClass));
    // Two who meet dead ahead each turn right.
    const Vec3 aside =
        directionOf(forward * glm::dot(pass.miss, forward) - pass.miss, own.rotation * Vec3(-1, 0, 0));
    // A ship brakes far more quickly than it turns.
    const float distance = glm::length(offset);
    const bool ahead = glm::dot(offset, forward) > distance * 0.4F;
    const bool close =
        distance - pass.room < stoppingDistance(own.speed, shipClass) + shipClass.maxSpeed * 0.3F;
    const bool brakes = ahead && close && squaredLength(pass.miss) < pass.room * pass.room;
    return {directionOf(forward + aside * (close ? 1.0F : 0.4F), forward), brakes ? 0 : speed};
}

bool mustTurnBack(const Ship& ship, const ShipClass& shipClass, const Mission& mission)
{
    const float rate = std::max(std::min(shipClass.maxRates.x, shipClass.maxRates.y), 0.1F);
    const float increase = std::max(std::min(shipClass.rateIncrease.x, shipClass.rateIncrease.y), 0.1F);
    // Long enough to undo a turn the wrong way, and then to come a quarter of the way round.
    const float seconds = 2 * rate / increase + 90 / rate;
    const float distance = std::min(std::max(ship.speed, 0.0F) * seconds, mission.boundary);
    return roomLeft(ship.position + ship.forward() * distance, mission) < 2 * kWallMargin;
}

bool mustBrake(const Ship& ship, const ShipClass& shipClass, const Mission& mission)
{
    const float distance = stoppingDistance(ship.speed, shipClass) + ship.speed * 0.3F + 1;
    const float room = roomLeft(ship.position + ship.forward() * distance, mission);
    return room < kWallMargin && room < roomLeft(ship.position, mission);
}

int throttleFor(float speed, float wanted, const ShipClass& shipClass)
{
    if (speed < wanted)
        return 1;
    return speed > (wanted > 0 ? wanted + shipClass.speedIncrease * kTickSeconds : 0) ? -1 : 0;
}

float rollFor(const Ship& ship, const ShipClass& shipClass)
{
    if (shipClass.large)
        return std::clamp(-2 * inOwnAxes(ship.rotation, {0, 1, 0}).x, -1.0F, 1.0F);
    const float turning = ship.rates.y / std::max(shipClass.maxRates.y, 1.0F);
    return std::abs(turning) > 0.5F ? turning * 0.4F : 0;
}

} // namespace fracas::dogfight
