#include "game/titles/dogfight/rules/step.h"

#include <algorithm>

namespace fracas::dogfight {
namespace {

constexpr std::array kDamageParts{0.6F, 1.0F, 1.3F}; // by Difficulty, of what weapons do

} // namespace

Traffic::Traffic(const Battle& battle, const Mission& mission)
{
    std::array<std::pair<float, ShipId>, kMaxShips> order;
    for (ShipId id = 0; id < mission.shipCount(); ++id) {
        if (battle.ships[id].flying())
            order[m_count++] = {battle.ships[id].position.x, id};
    }
    std::sort(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(m_count));
    for (std::size_t i = 0; i < m_count; ++i) {
        const ShipId id = order[i].second;
        const Ship& ship = battle.ships[id];
        const Capsule hull = hullOf(ship, mission.classOf(id));
        m_entries[i] = {hull, hull.axis * (ship.speed * kTickSeconds), id};
        m_reach = std::max(m_reach, hull.halfLength + hull.radius + std::abs(ship.speed) * kTickSeconds);
    }
}

Traffic::Hit Traffic::firstHit(Vec3 from, Vec3 path, float ticks, float radius, ShipId except) const
{
    const Vec3 margin(m_reach + radius);
    const Vec3 low = glm::min(from, from + path) - margin;
    const Vec3 high = glm::max(from, from + path) + margin;
    const std::span<const Entry> all = entries();
    Hit hit;
    for (auto entry =
             std::ranges::lower_bound(all, low.x, {}, [](const Entry& it) { return it.hull.centre.x; });
         entry != all.end() && entry->hull.centre.x <= high.x; ++entry) {
        Capsule hull = entry->hull;
        if (hull.centre.z < low.z || hull.centre.z > high.z || hull.centre.y < low.y ||
            hull.centre.y > high.y || entry->ship == except)
            continue;
        hull.radius += radius;
        // As the ship sees it, so that one that crosses the path during the tick is hit too.
        const std::optional<float> part =
            ticks > 0 ? hull.entry(from + entry->moved, path - entry->moved * ticks) : hull.entry(from, path);
        if (part && (hit.ship == kNoShip || *part < hit.part))
            hit = {entry->ship, *part};
    }
    return hit;
}

void Step::report(const Happening& happening)
{
    const auto seatOf = [&](ShipId ship) { return ship == kNoShip ? kNoSeat : battle.ships[ship].seat; };
    Event event = eventOf(happening);
    event.seat = seatOf(happening.ship);
    event.other = seatOf(happening.other);
    // What shows on a guess is counted by its own seat, which the others' doings do not upset.
    if (event.onlyConfirmed || event.seat == kNoSeat)
        event.serial = ++battle.serial;
    else if (happening.kind == EventKind::BallFired)
        event.serial = ++battle.players[event.seat].shots;
    else
        event.serial = ++battle.players[event.seat].presses;
    events.push_back(event);
}

void Step::hurt(ShipId ship, float damage, ShipId by, Cause cause)
{
    Ship& victim = battle.ships[ship];
    if (victim.hull <= 0)
        return;
    if (cause <= Cause::Ball && battle.mode == Mode::Mission && mission.ships[ship].team == 0)
        damage *= kDamageParts[static_cast<std::size_t>(battle.difficulty)];
    victim.hull = std::max(0.0F, victim.hull - damage);
    victim.hurtAt = battle.tick;
    if (by != kNoShip && mission.enemies(ship, by))
        victim.attacker = by;
    causes[ship] = cause;
}

void launch(Battle& battle, const Mission& mission, ShipId ship)
{
    battle.ships[ship] = {.position = mission.ships[ship].position,
                          .rotation = mission.ships[ship].rotation,
                          .hull = mission.classOf(ship).maxHull,
                          .power = mission.classOf(ship).maxPower,
                          .status = Status::Flying,
                          .since = battle.tick,
                          .ballsOut = battle.ships[ship].ballsOut};
}

} // namespace fracas::dogfight
