#include "game/titles/dogfight/rules/step.h"

#include <algorithm>

namespace fracas::dogfight {
namespace {

constexpr float kEnemyRegenPart = 0.5F;
// The engine is out for this long after a collision, so that the bounce carries the ships apart.
constexpr Tick kStallTicks = kTicksPerSecond / 2;
constexpr float kCollisionDamagePerSpeed = 0.5F;
constexpr float kPushMargin = 0.25F;

float approach(float value, float goal, float perSecond)
{
    const float step = perSecond * kTickSeconds;
    return std::clamp(goal, value - step, value + step);
}

float nextRate(float rate, float wanted, float increase, float decrease)
{
    if (rate * wanted < 0)
        return approach(rate, wanted, std::max(increase, decrease));
    return approach(rate, wanted, std::abs(wanted) > std::abs(rate) ? increase : decrease);
}

bool stalled(const Ship& ship, Tick now)
{
    return ship.collidedAt != 0 && now - ship.collidedAt < kStallTicks;
}

float nextSpeed(float speed, int throttle, const ShipClass& shipClass)
{
    if (throttle > 0)
        return approach(speed, shipClass.maxSpeed, shipClass.speedIncrease);
    return throttle < 0 || speed < 0 ? approach(speed, 0, shipClass.speedDecrease) : speed;
}

void fly(Step& step, ShipId id)
{
    Ship& ship = step.battle.ships[id];
    const ShipClass& shipClass = step.mission.classOf(id);
    const Helm& helm = step.helms[id];
    for (int axis = 0; axis < 3; ++axis)
        ship.rates[axis] = nextRate(ship.rates[axis], helm.stick[axis] * shipClass.maxRates[axis],
                                    shipClass.rateIncrease[axis], shipClass.rateDecrease[axis]);
    if (!stalled(ship, step.battle.tick))
        ship.speed = nextSpeed(ship.speed, helm.throttle, shipClass);
    ship.rotation = turnedBy(ship.rotation, ship.rates * kTickSeconds);
    ship.position += ship.velocity() * kTickSeconds;

    const bool enemy = step.battle.mode == Mode::Mission && step.mission.ships[id].team != 0;
    ship.hull = approach(ship.hull, shipClass.maxHull, shipClass.hullRegen * (enemy ? kEnemyRegenPart : 1));
    if (ship.laser.state != LaserState::Attacking)
        ship.power = approach(ship.power, shipClass.maxPower, shipClass.powerRegen);
    if (roomLeft(ship.position, step.mission) < 0)
        step.hurt(id, ship.hull, kNoShip, Cause::Boundary);
}

void bounce(Step& step, ShipId a, ShipId b, Vec3 place)
{
    Battle& battle = step.battle;
    const auto stillTouching = [&](ShipId id, ShipId other) {
        return battle.ships[id].collidedWith == other && stalled(battle.ships[id], battle.tick);
    };
    const float damage =
        (std::abs(battle.ships[a].speed) + std::abs(battle.ships[b].speed)) * kCollisionDamagePerSpeed;
    if (damage <= 0 || stillTouching(a, b) || stillTouching(b, a))
        return;
    for (const auto& [id, other] : {std::pair{a, b}, std::pair{b, a}}) {
        Ship& ship = battle.ships[id];
        ship.speed /= -2;
        ship.collidedAt = battle.tick;
        ship.collidedWith = other;
        step.hurt(id, damage, other, Cause::Collision);
    }
    step.report(
        {EventKind::Collided, std::min(a, b), std::max(a, b), static_cast<int>(std::ceil(damage)), place});
}

void collide(Step& step, const Traffic::Entry& a, const Traffic::Entry& b)
{
    const Gap gap = gapBetween(a.hull, b.hull);
    const float overlap = a.hull.radius + b.hull.radius - glm::length(gap.to - gap.from);
    if (overlap <= 0)
        return;
    Ship& first = step.battle.ships[a.ship];
    Ship& second = step.battle.ships[b.ship];
    const Vec3 normal = directionOf(gap.to - gap.from, first.rotation * Vec3(1, 0, 0));
    // The smaller gives way.
    const auto bulkOf = [](const Capsule& hull) {
        return (hull.halfLength + hull.radius) * hull.radius + 1e-6F;
    };
    const float share = bulkOf(b.hull) / (bulkOf(a.hull) + bulkOf(b.hull));
    first.position -= normal * ((overlap + kPushMargin) * share);
    second.position += normal * ((overlap + kPushMargin) * (1 - share));
    bounce(step, a.ship, b.ship, gap.from + normal * a.hull.radius);
}

} // namespace

void flyShips(Step& step)
{
    for (ShipId id = 0; id < step.mission.shipCount(); ++id) {
        if (step.battle.ships[id].flying())
            fly(step, id);
    }
}

void collideShips(Step& step, const Traffic& traffic)
{
    const std::span<const Traffic::Entry> entries = traffic.entries();
    for (auto a = entries.begin(); a != entries.end(); ++a) {
        const float reach = a->hull.halfLength + a->hull.radius;
        const float furthest = a->hull.centre.x + reach + traffic.reach();
        for (auto b = a + 1; b != entries.end() && b->hull.centre.x <= furthest; ++b) {
            const float both = reach + b->hull.halfLength + b->hull.radius;
            if (squaredLength(b->hull.centre - a->hull.centre) < both * both)
                collide(step, *a, *b);
        }
    }
}

} // namespace fracas::dogfight
