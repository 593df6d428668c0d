#include "game/titles/dogfight/rules/step.h"

#include <algorithm>

namespace fracas::dogfight {
namespace {

constexpr float kBeamRadius = 0.5F;

// Whether it has gone back to the supply.
bool flyBall(Step& step, const Traffic& traffic, const Ball& ball)
{
    const ShipClass& shipClass = step.mission.classOf(ball.owner);
    const BallPort& port = shipClass.cannon[ball.port];
    const auto age = static_cast<float>(step.battle.tick - 1 - ball.firedAt);
    const float ticksLeft = port.range / port.speed * kTicksPerSecond - age;
    if (ticksLeft <= 0)
        return true;
    const float ticks = std::min(ticksLeft, 1.0F);
    const Vec3 from = ball.after(age);
    const Vec3 path = ball.after(age + ticks) - from;
    const Traffic::Hit hit = traffic.firstHit(from, path, ticks, shipClass.ballRadius, ball.owner);
    if (hit.ship == kNoShip)
        return ticksLeft <= 1;
    const bool hostile = step.mission.enemies(ball.owner, hit.ship);
    if (hostile)
        step.hurt(hit.ship, port.strength, ball.owner, Cause::Ball);
    step.report({EventKind::BallHit, hit.ship, ball.owner,
                 hostile ? static_cast<int>(std::ceil(port.strength)) : 0, from + path * hit.part});
    return true;
}

void switchLaser(Step& step, ShipId id)
{
    Ship& ship = step.battle.ships[id];
    const ShipClass& shipClass = step.mission.classOf(id);
    const bool fires = step.helms[id].laser && ship.power > kLaserEmptyPart * shipClass.maxPower;
    if (ship.laser.state == LaserState::Ready && fires) {
        ship.laser = {LaserState::Attacking, step.battle.tick};
    } else if (ship.laser.state == LaserState::Attacking && !fires) {
        ship.laser = {LaserState::Recharging};
    } else if (ship.laser.state == LaserState::Recharging &&
               ship.power >= kLaserChargedPart * shipClass.maxPower) {
        ship.laser = {LaserState::Ready};
        if (ship.seat != kNoSeat)
            step.report({EventKind::LaserReady, id, kNoShip, 0, ship.position});
    }
}

void burn(Step& step, const Traffic& traffic, ShipId id)
{
    Ship& ship = step.battle.ships[id];
    const ShipClass& shipClass = step.mission.classOf(id);
    Laser& laser = ship.laser;
    laser.locked = targetInLaserReach(step.battle, step.mission, id);
    const float targetRange = laser.locked ? rangeTo(step.battle, step.mission, id, ship.target) : 0;
    const Tick age = step.battle.tick - laser.since;
    laser.burning = 0;
    laser.victim = kNoShip;
    for (int index = 0; const LaserPort& port : shipClass.lasers) {
        if (age % (port.burnTicks + port.restTicks) < port.burnTicks && targetRange <= port.range)
            laser.burning |= 1 << index;
        ++index;
    }
    if (laser.burning == 0)
        return;

    // A lock ends at the target's centre, which for a warship lies beyond the hull that is in range.
    const float length = laser.locked ? glm::length(step.battle.ships[ship.target].position - ship.position)
                                      : shipClass.laserRange;
    const Traffic::Hit hit =
        traffic.firstHit(ship.position, beamDirection(step.battle, id) * length, 0, kBeamRadius, id);
    laser.victim = hit.ship;
    laser.length = length * hit.part;
    float damage = 0;
    for (int index = 0; const LaserPort& port : shipClass.lasers) {
        if ((laser.burning >> index++ & 1) == 0)
            continue;
        ship.power = std::max(0.0F, ship.power - port.powerUsage * kTickSeconds);
        damage += laser.locked || laser.length <= port.range ? port.strength * kTickSeconds : 0;
    }
    if (hit.ship != kNoShip && step.mission.enemies(id, hit.ship))
        step.hurt(hit.ship, damage, id, Cause::Laser);
}

// A computer pilot's cannon swivel. Those of a seat fire at the crosshair, with a little help.
Vec3 aimOf(const Step& step, ShipId id, const BallPort& port)
{
    const Ship& ship = step.battle.ships[id];
    const std::optional<Lead> lead = leadOf(step.battle, step.mission, id);
    const Cone cone = ship.seat == kNoSeat ? kReadyingCone : kAssistCone;
    return lead && cone.holds(ship.forward(), lead->place - ship.position)
               ? lead->place
               : ship.position + ship.forward() * (port.range + std::abs(port.place.z));
}

void fireBall(Step& step, ShipId id)
{
    Battle& battle = step.battle;
    Ship& ship = battle.ships[id];
    const std::vector<BallPort>& cannon = step.mission.classOf(id).cannon;
    const BallPort& port = cannon[ship.nextPort];
    const Vec3 origin = ship.inSpace(port.place);
    const Vec3 direction = directionOf(aimOf(step, id, port) - origin, ship.forward());
    battle.balls.push_back({origin, direction * port.speed, battle.tick, id, ship.nextPort});
    step.report({EventKind::BallFired, id, kNoShip, ship.nextPort, origin});
    ship.power -= port.powerUsage;
    ship.reloadedAt = battle.tick + port.reloadTicks;
    ship.nextPort = (ship.nextPort + 1) % static_cast<int>(cannon.size());
    ++ship.ballsOut;
}

// A port whose ball the ship can never pay for must not hold up the others.
void skipDeadPort(Ship& ship, const ShipClass& shipClass)
{
    if (shipClass.cannon[ship.nextPort].powerUsage > shipClass.maxPower)
        ship.nextPort = (ship.nextPort + 1) % static_cast<int>(shipClass.cannon.size());
}

} // namespace

void flyBalls(Step& step, const Traffic& traffic)
{
    std::vector<Ball>& balls = step.battle.balls;
    std::size_t kept = 0;
    for (const Ball& ball : balls) {
        if (int& out = step.battle.ships[ball.owner].ballsOut; flyBall(step, traffic, ball))
            out = std::max(0, out - 1);
        else
            balls[kept++] = ball;
    }
    balls.resize(kept);
}

void fireWeapons(Step& step, const Traffic& traffic)
{
    for (ShipId id = 0; id < step.mission.shipCount(); ++id) {
        Ship& ship = step.battle.ships[id];
        const ShipClass& shipClass = step.mission.classOf(id);
        if (!ship.flying())
            continue;
        if (!shipClass.lasers.empty())
            switchLaser(step, id);
        if (ship.laser.state == LaserState::Attacking)
            burn(step, traffic, id);
        if (!shipClass.cannon.empty())
            skipDeadPort(ship, shipClass);
        if (step.helms[id].ball && canFireBall(ship, shipClass, step.battle.tick))
            fireBall(step, id);
    }
}

} // namespace fracas::dogfight
