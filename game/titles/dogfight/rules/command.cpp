#include "game/titles/dogfight/rules/step.h"

#include <algorithm>

namespace fracas::dogfight {
namespace {

constexpr Tick kReviewTicks = 3 * kTicksPerSecond;
constexpr float kCoverRange = 450; // from the leader
// What a choice of target weighs, as if it were so much further off.
constexpr float kTakenPenalty = 150;   // for each other wing that attacks it
constexpr float kSharedPenalty = 1000; // for each ship of a broken wing that does
constexpr float kWrongPreyPenalty = 500;
constexpr float kKeepPart = 0.6F; // for the present target, so that a wing finishes what it began
constexpr float kHeavyBallStrength = 50;
constexpr float kNever = 1e30F;

// The flying enemy of `ship` for which `cost` is least, and under kNever.
ShipId cheapestEnemy(const Battle& battle, const Mission& mission, ShipId ship, auto cost)
{
    ShipId best = kNoShip;
    float least = kNever;
    for (ShipId other = 0; other < mission.shipCount(); ++other) {
        if (!battle.ships[other].flying() || !mission.enemies(ship, other))
            continue;
        if (const float price = cost(other, battle.ships[other].position - battle.ships[ship].position);
            price < least) {
            least = price;
            best = other;
        }
    }
    return best;
}

bool huntsWarships(const ShipClass& shipClass)
{
    return std::ranges::any_of(shipClass.cannon,
                               [](const BallPort& port) { return port.strength >= kHeavyBallStrength; });
}

ShipId pickTarget(const Battle& battle, const Mission& mission, ShipId ship, ShipId present)
{
    const ShipClass& shipClass = mission.classOf(ship);
    const bool wantsLarge = huntsWarships(shipClass);
    const Vec3 forward = battle.ships[ship].forward();
    std::array<int, kMaxShips> hunters{};
    for (int wing = 0; wing < std::ssize(battle.wings); ++wing) {
        if (battle.wings[wing].target != kNoShip && wing != mission.ships[ship].wing)
            ++hunters[battle.wings[wing].target];
    }
    return cheapestEnemy(battle, mission, ship, [&](ShipId other, Vec3 offset) {
        const float distance = glm::length(offset);
        // What is behind costs a turn, and a warship's turn is long.
        const float aside = (distance - glm::dot(forward, offset)) * (shipClass.large ? 2 : 0.4F);
        const float cost = distance + aside + kTakenPenalty * static_cast<float>(hunters[other]) +
                           (mission.classOf(other).large == wantsLarge ? 0 : kWrongPreyPenalty);
        return other == present ? cost * kKeepPart : cost;
    });
}

// After the order to break: the nearest that no other ship of the wing has, if there is one.
ShipId pickOwnTarget(const Battle& battle, const Mission& mission, ShipId ship)
{
    const Wing& wing = mission.wingOf(ship);
    return cheapestEnemy(battle, mission, ship, [&](ShipId other, Vec3 offset) {
        float cost = glm::length(offset) * (other == battle.ships[ship].target ? kKeepPart : 1);
        for (ShipId mate = wing.first; mate < wing.end; ++mate)
            cost += mate != ship && battle.isFlying(mate) && battle.ships[mate].target == other
                        ? kSharedPenalty
                        : 0;
        return cost;
    });
}

ShipId threatTo(const Battle& battle, const Mission& mission, ShipId leader)
{
    return cheapestEnemy(battle, mission, leader, [&](ShipId other, Vec3 offset) {
        const float distance = glm::length(offset);
        if (distance > kCoverRange)
            return kNever;
        return battle.ships[other].target == leader ? distance : distance + kCoverRange;
    });
}

void chooseWingTarget(Battle& battle, const Mission& mission, WingCommand& command, bool review)
{
    const Ship& leader = battle.ships[command.leader];
    if (leader.seat != kNoSeat && isPrey(battle, mission, command.leader, leader.target))
        command.target = leader.target;
    else if (!isPrey(battle, mission, command.leader, command.target) || (review && leader.seat == kNoSeat))
        command.target = pickTarget(battle, mission, command.leader, command.target);
}

void commandWing(Battle& battle, const Mission& mission, int index)
{
    const Wing& wing = mission.wings[index];
    WingCommand& command = battle.wings[index];
    command.leader = kNoShip;
    for (ShipId id = wing.first; id < wing.end; ++id)
        command.leader = battle.ships[id].flying() ? id : command.leader;
    if (command.leader == kNoShip) {
        command = {};
        return;
    }
    if (battle.ships[command.leader].seat == kNoSeat)
        command.order = Order::Attack;
    // The wings take turns, to spread the work.
    const bool review = (battle.tick + index * kReviewTicks / kMaxWings) % kReviewTicks == 0;
    chooseWingTarget(battle, mission, command, review);

    const ShipId threat = command.order == Order::Cover ? threatTo(battle, mission, command.leader) : kNoShip;
    for (ShipId id = wing.first; id < wing.end; ++id) {
        Ship& ship = battle.ships[id];
        if (!ship.flying())
            continue;
        if (ship.seat != kNoSeat) {
            ship.target = battle.isFlying(ship.target) ? ship.target : command.target;
        } else if (command.order == Order::Attack) {
            ship.target = command.target;
        } else if (review || !battle.isFlying(ship.target)) {
            ship.target = command.order == Order::Cover ? threat : pickOwnTarget(battle, mission, id);
        }
    }
}

// The next ship in the level's order, and round again, that `accepts`.
ShipId nextTarget(const Battle& battle, const Mission& mission, ShipId ship, auto accepts)
{
    const ShipId present = battle.ships[ship].target;
    const ShipId from = present == kNoShip ? ship : present;
    for (int offset = 1; offset < mission.shipCount(); ++offset) {
        const ShipId other = (from + offset) % mission.shipCount();
        if (other != ship && battle.ships[other].flying() &&
            accepts(mission.ships[from], mission.ships[other]))
            return other;
    }
    return kNoShip;
}

ShipId findTarget(Button button, const Battle& battle, const Mission& mission, ShipId ship)
{
    const auto next = [&](auto accepts) { return nextTarget(battle, mission, ship, accepts); };
    const Vec3 forward = battle.ships[ship].forward();
    switch (button) {
    case Button::NextRace:
        return next([](const Berth& a, const Berth& b) { return a.race != b.race; });
    case Button::NextWing:
        return next([](const Berth& a, const Berth& b) { return a.race == b.race && a.wing != b.wing; });
    case Button::NextShip:
        return next([](const Berth& a, const Berth& b) { return a.wing == b.wing; });
    case Button::TargetAhead:
        return cheapestEnemy(battle, mission, ship, [&](ShipId, Vec3 offset) {
            return -glm::dot(forward, directionOf(offset, forward));
        });
    default:
        return cheapestEnemy(battle, mission, ship,
                             [](ShipId, Vec3 offset) { return squaredLength(offset); });
    }
}

} // namespace

void commandWings(Battle& battle, const Mission& mission)
{
    for (int wing = 0; wing < std::ssize(mission.wings); ++wing)
        commandWing(battle, mission, wing);
}

ShipId targetFor(Button button, const Battle& battle, const Mission& mission, ShipId ship)
{
    const ShipId found = findTarget(button, battle, mission, ship);
    return found == kNoShip ? battle.ships[ship].target : found;
}

} // namespace fracas::dogfight
