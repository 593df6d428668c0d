#include "game/titles/infantry/rules/ordnance.h"

#include "game/titles/topdown/rules/cell_search.h"
#include "game/titles/topdown/rules/lives.h"
#include "game/titles/topdown/rules/shots.h"

namespace fracas::infantry {
namespace {

using namespace topdown;

constexpr Angle kLockCone = degrees(60);

// The visible enemy nearest to the line of aim.
Seat lockTarget(const Step& step, Seat shooter, Angle aim)
{
    const Battle& battle = step.battle;
    const Vec2i from = battle.players[shooter].position;
    Seat locked = kNoSeat;
    std::int64_t leastCost = INT64_MAX;
    for (Seat seat = 0; seat < battle.seats(); ++seat) {
        const Player& other = battle.players[seat];
        if (!other.alive() || !battle.enemies(seat, shooter) ||
            !inView(step.arena.physique, from, other.position) || isHidden(battle, step.arena, seat, shooter))
            continue;
        const Angle off = std::abs(turnBetween(aim, angleOf(other.position - from)));
        const std::int64_t cost =
            std::int64_t{off + degrees(5)} * (lengthOf(other.position - from) + 8 * kTile);
        if (off <= kLockCone && cost < leastCost) {
            leastCost = cost;
            locked = seat;
        }
    }
    return locked;
}

void home(const Battle& battle, Shot& shot, const WeaponSpec& spec)
{
    const Player& target = battle.players[shot.target];
    if (!target.alive()) {
        shot.target = kNoSeat;
        return;
    }
    const Angle heading = angleOf(shot.velocity);
    const Angle turn = turnBetween(heading, angleOf(target.position - shot.position));
    shot.velocity = polar(heading + std::clamp(turn, -spec.turnRate, spec.turnRate), spec.speed);
}

bool blastReaches(const Step& step, Vec2i centre, Vec2i position)
{
    return !firstObstacle(centre, position, [&](Vec2i cell) {
        return cell != cellOf(position) && step.terrainAt(cell) >= Terrain::Brick;
    });
}

// `struck` takes all the damage, wherever the shot was made to meet them.
void hurtInBlast(Step& step, const Shot& shot, const WeaponSpec& spec, Seat struck, bool keepsToView)
{
    const Physique& physique = step.arena.physique;
    for (Seat seat = 0; seat < step.battle.seats(); ++seat) {
        const Player& player = step.battle.players[seat];
        if (seat == struck) {
            hurt(step, seat, spec.damage, shot);
            continue;
        }
        if (!player.alive() || !within(player.position, shot.position, spec.blastRadius + physique.radius) ||
            (seat != shot.owner && !step.battle.enemies(seat, shot.owner)) ||
            (keepsToView && !inView(physique, step.battle.players[shot.owner].position, player.position)) ||
            !blastReaches(step, shot.position, player.position))
            continue;
        const int distance = std::max(0, lengthOf(player.position - shot.position) - physique.radius);
        hurt(step, seat, spec.damage - spec.damage * distance / spec.blastRadius, shot);
    }
}

// All are chosen before any breaks, so that a blast takes one layer whichever way it faces.
void breakBrickInBlast(Step& step, const Shot& shot, int radius)
{
    std::vector<Vec2i> cells;
    const int reach = radius / kTile + 1;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const Vec2i cell = cellOf(shot.position) + Vec2i{x, y};
            if (step.terrainAt(cell) == Terrain::Brick && within(centreOf(cell), shot.position, radius) &&
                blastReaches(step, shot.position, centreOf(cell)))
                cells.push_back(cell);
        }
    }
    for (const Vec2i cell : cells)
        damageBrick(step, cell, kBrickStrength, shot);
}

bool advance(Step& step, Shot& shot, const WeaponSpec& spec)
{
    const auto weapon = static_cast<Weapon>(shot.weapon);
    if (shot.target != kNoSeat)
        home(step.battle, shot, spec);
    const Ballistics flight{weapon == Weapon::Grenade ? Terrain::Brick : Terrain::Cover,
                            weapon != Weapon::HomingMissile};
    const std::optional<Impact> impact = fly(step, shot, flight);
    if (!impact)
        return true;
    if (weapon == Weapon::Gun && spec.blastRadius == 0)
        reportMiss(step, shot, *impact);
    else
        reportShot(step, EventKind::Exploded, shot);
    if (spec.blastRadius > 0) {
        hurtInBlast(step, shot, spec, impact->seat, flight.keepsToView);
        breakBrickInBlast(step, shot, spec.blastRadius);
    }
    if (spec.blastRadius == 0 || impact->kind == Impact::Barrier)
        strike(step, shot, *impact, spec.damage, spec.damage);
    return false;
}

} // namespace

void fireWeapon(Step& step, Seat seat, Weapon weapon, const WeaponSpec& spec, Angle aim, Tick viewDelay)
{
    fire(step, seat,
         {aim, spec.speed, spec.lifetime, spec.reloadTicks, weapon == Weapon::Gun ? viewDelay : 0,
          static_cast<int>(weapon), spec.turnRate > 0 ? lockTarget(step, seat, aim) : kNoSeat});
}

void stepShots(Step& step, const WeaponTable& weapons)
{
    advanceShots(step.battle, [&](Shot& shot) { return advance(step, shot, weapons.specs[shot.weapon]); });
}

} // namespace fracas::infantry
