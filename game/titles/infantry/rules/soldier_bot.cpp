// A soldier's bot. It walks with the arrows and aims as with a mouse, so it can fight while it travels.
#include "game/titles/infantry/rules/infantry.h"

#include "game/titles/topdown/rules/bot.h"
#include "game/titles/topdown/rules/shots.h"

namespace fracas {
namespace {

using namespace infantry;
using namespace topdown;

// How many tiles out of its way a bot goes for a drop.
int appeal(const Drop& drop, const Bot& bot, const Soldier& soldier)
{
    const int wounds = Infantry::kPhysique.health - bot.self.health;
    if (drop.kind == DropKind::MedicalKit)
        return wounds * 3;
    int rounds = 0;
    for (const int count : soldier.ammunition)
        rounds += count;
    const bool fighting = bot.memory.target != kNoSeat && bot.memory.line == Line::Clear;
    return std::max(3, 16 - rounds * 2) / (fighting ? 3 : 1);
}

// It knows of the drops that a player would see.
std::optional<Goal> bestDrop(const Bot& bot, const Infantry::State& state)
{
    std::optional<Goal> best;
    int bestWorth = 0;
    const Vec2i here = cellOf(bot.self.position);
    for (const Drop& drop : state.drops) {
        const Vec2i cell = cellOf(drop.position);
        // One that it is already making for stays in mind, even when the way round leads away from it.
        const bool chosen = cell == bot.memory.route.goal;
        if (!chosen && !inView(Infantry::kPhysique, bot.self.position, drop.position))
            continue;
        const int worth = appeal(drop, bot, state.soldiers[bot.seat]) * kGroundCost * (chosen ? 4 : 1) -
                          openCost(here, cell);
        if (worth > bestWorth) {
            bestWorth = worth;
            best = Goal{cell, Purpose::Errand};
        }
    }
    return best;
}

class Fighter {
public:
    Fighter(Bot& bot, const Soldier& soldier, const WeaponTable& weapons)
        : m_bot(bot), m_soldier(soldier), m_weapons(weapons)
    {
    }

    Infantry::Input decide()
    {
        const BotMemory& memory = m_bot.memory;
        const Player* target = memory.line == Line::Blocked ? nullptr : m_bot.target();
        const int distance = target ? lengthOf(target->position - m_bot.self.position) : 0;
        const std::optional<Weapon> weapon = target ? bestWeapon(*target, distance) : std::nullopt;
        if (weapon)
            attack(*weapon, aimAtTarget(m_bot, m_weapons[*weapon].speed));
        if (memory.manoeuvre != Manoeuvre::None)
            walk(memory.manoeuvreHeading);
        else if (weapon && wantsDuel(distance))
            circle(*target, distance);
        else
            travel(weapon.has_value());
        noteEffort(m_bot, m_input.up || m_input.down || m_input.left || m_input.right);
        return m_input;
    }

private:
    // Its damage, as far as it is likely to arrive; 0 if it is of no use.
    int worthOf(Weapon weapon, const Player& target, int distance) const
    {
        const WeaponSpec& spec = m_weapons[weapon];
        const int reach = spec.speed * spec.lifetime;
        const bool lobbed = weapon == Weapon::Grenade;
        if (!m_soldier.canUse(weapon, m_weapons) || distance > reach + spec.blastRadius / 2 + kTile / 2 ||
            (m_bot.memory.line == Line::OverCover && !lobbed))
            return 0;
        if (weapon == Weapon::Gun)
            return 10;
        // It does not waste a rare round, or stand in its own blast.
        if (target.shieldFor > 0 || m_bot.memory.line == Line::ThroughBrick ||
            distance < spec.blastRadius * 3 / 2)
            return 0;
        if (spec.turnRate > 0)
            return distance > 4 * kTile && distance < reach / 2 ? spec.damage * 8 : 0;
        const int flightTicks = distance / spec.speed;
        return spec.damage * std::max(0, (spec.blastRadius > 0 ? 70 : 45) - flightTicks) / 4;
    }

    std::optional<Weapon> bestWeapon(const Player& target, int distance) const
    {
        std::optional<Weapon> best;
        int bestWorth = 0;
        for (int index = 0; index < kWeaponCount; ++index) {
            const auto weapon = static_cast<Weapon>(index);
            // The weapon in hand is favoured, so that it does not switch to and fro.
            const int worth = worthOf(weapon, target, distance) * (weapon == m_soldier.weapon ? 5 : 4);
            if (worth > bestWorth) {
                bestWorth = worth;
                best = weapon;
            }
        }
        return best;
    }

    void attack(Weapon weapon, Angle aim)
    {
        if (m_bot.memory.holdFireFor == 0 && m_bot.self.reloadIn == 0) {
            if (weapon != m_soldier.weapon)
                m_input.select = static_cast<int>(weapon) + 1;
            m_input.fire = true;
            noteShot(m_bot, m_weapons[weapon].reloadTicks);
        }
        m_input.point(aim);
    }

    bool wantsDuel(int distance) const
    {
        return m_bot.memory.purpose == Purpose::Hunt && m_bot.memory.line == Line::Clear &&
               distance < m_weapons[Weapon::Gun].range * 3 / 4 &&
               !m_bot.battle.carriesFlag(m_bot.memory.target) &&
               m_bot.terrainAt(cellOf(m_bot.self.position)) != Terrain::Fire;
    }

    void circle(const Player& target, int distance)
    {
        BotMemory& memory = m_bot.memory;
        if (memory.swayFor == 0) {
            memory.swayFor = memory.random.between(18, 60 - m_bot.skill.wilePercent / 4);
            memory.sway =
                memory.random.percent(30 + m_bot.skill.wilePercent) ? memory.random.below(2) * 2 - 1 : 0;
        }
        if (memory.sway == 0)
            return;
        const Angle aside = distance < 3 * kTile ? degrees(130) : degrees(75);
        const Angle towards = angleOf(target.position - m_bot.self.position);
        if (!wayIsOpen(m_bot, towards + memory.sway * aside, kTile))
            memory.sway = -memory.sway;
        if (wayIsOpen(m_bot, towards + memory.sway * aside, kTile))
            walk(wrapped(towards + memory.sway * aside));
    }

    void travel(bool fighting)
    {
        const Steering steering = followRoute(m_bot);
        if (!steering.heading)
            return;
        if (!steering.atBrick)
            walk(*steering.heading, m_bot.terrainAt(m_bot.memory.route.waypoint) == Terrain::Fire);
        else if (!fighting)
            attack(Weapon::Gun, *steering.heading);
    }

    // Of the eight ways it keeps to its last for as long as that will do, as a person would.
    void walk(Angle wanted, bool throughFire = false)
    {
        Angle heading = m_bot.memory.heading;
        if (std::abs(turnBetween(heading, wanted)) > degrees(30) || m_bot.memory.jammed > 2)
            heading = wanted;
        heading = wrapped(heading + kEighthTurn / 2) / kEighthTurn * kEighthTurn;
        const Angle swerve = turnBetween(heading, wanted) < 0 ? -kEighthTurn : kEighthTurn;
        const bool burning = m_bot.terrainAt(cellOf(m_bot.self.position)) == Terrain::Fire;
        for (const Angle turn : {0, swerve, -swerve, 2 * swerve}) {
            const Angle way = wrapped(heading + turn);
            const auto fireAt = [&](int ahead) {
                return m_bot.terrainAt(cellOf(m_bot.self.position + polar(way, ahead))) == Terrain::Fire;
            };
            if (!throughFire && !burning && fireAt(Infantry::kWalkSpeed * 3 / 2))
                continue;
            const Vec2i keys = kDirections[way / kEighthTurn];
            m_input.left = keys.x < 0;
            m_input.right = keys.x > 0;
            m_input.up = keys.y < 0;
            m_input.down = keys.y > 0;
            m_bot.memory.heading = way;
            return;
        }
    }

    Bot& m_bot;
    const Soldier& m_soldier;
    const WeaponTable& m_weapons;
    Infantry::Input m_input;
};

} // namespace

Infantry::Input Infantry::think(const State& state, const Level& level, Seat seat, BotMemory& memory)
{
    std::optional<Bot> bot = wakeBot(state.battle, level.arena, seat, memory);
    if (!bot)
        return {};
    if (bot->pondering())
        ponder(*bot, bestDrop(*bot, state));
    return Fighter(*bot, state.soldiers[seat], level.weapons).decide();
}

} // namespace fracas
