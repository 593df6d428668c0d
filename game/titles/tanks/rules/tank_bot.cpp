// A tank's bot. Its gun points where it drives, so it is always either travelling or fighting.
#include "game/titles/tanks/rules/tanks.h"

#include "game/titles/topdown/rules/bot.h"
#include "game/titles/topdown/rules/movement.h"

namespace fracas {
namespace {

using namespace topdown;

constexpr int kBackOffDistance = 3 * kTile;
constexpr int kCloseInDistance = 7 * kTile;
constexpr int kErrandFightDistance = 4 * kTile;

class Driver {
public:
    Driver(Bot& bot, const Tanks::State& state) : m_bot(bot), m_state(state) {}

    Tanks::Input decide()
    {
        const BotMemory& memory = m_bot.memory;
        const Player* target =
            memory.line == Line::Clear || memory.line == Line::ThroughBrick ? m_bot.target() : nullptr;
        const Angle aim = target ? aimAtTarget(m_bot, Tanks::kShellSpeed) : 0;
        if (memory.manoeuvre != Manoeuvre::None)
            driveEitherWay(memory.manoeuvreHeading);
        else if (target && worthStoppingFor(*target, aim))
            fight(*target, aim);
        else
            travel();
        if (target && target->shieldFor < Tanks::kReloadTicks)
            fireIfFacing(aim, degrees(3) / 2);
        noteEffort(m_bot, m_input.forward || m_input.back);
        return m_input;
    }

private:
    Angle errorTo(Angle heading) const { return turnBetween(m_bot.self.facing, heading); }

    bool worthStoppingFor(const Player& target, Angle aim) const
    {
        const BotMemory& memory = m_bot.memory;
        if (m_bot.terrainAt(cellOf(m_bot.self.position)) == Terrain::Fire)
            return false;
        if (memory.purpose == Purpose::Hunt || m_bot.battle.carriesFlag(memory.target))
            return memory.purpose != Purpose::Hurry;
        if (memory.purpose == Purpose::Hurry)
            return within(target.position, m_bot.self.position, 3 * kTile / 2) &&
                   std::abs(errorTo(aim)) < kEighthTurn;
        const int reach =
            std::abs(errorTo(aim)) < degrees(25) ? 2 * kErrandFightDistance : kErrandFightDistance;
        return memory.line == Line::Clear && target.shieldFor == 0 &&
               within(target.position, m_bot.self.position, reach);
    }

    Angle nextTurn(int direction) const { return Tanks::turnOf(m_state.tanks[m_bot.seat], direction); }

    // Lets go of the key when the next step would overshoot, which also makes the turn start slowly again.
    void turnTo(Angle heading)
    {
        const Angle error = errorTo(heading);
        if (std::abs(error) < std::max(degrees(1), std::abs(nextTurn(error < 0 ? -1 : 1)) / 2))
            return;
        m_input.left = error < 0;
        m_input.right = error > 0;
    }

    void drive(bool forward)
    {
        const Angle heading = wrapped(m_bot.self.facing + (forward ? 0 : kHalfTurn));
        m_bot.memory.heading = heading;
        (forward ? m_input.forward : m_input.back) = true;
    }

    bool fireAhead(bool forward) const
    {
        const Vec2i ahead = m_bot.self.position + polar(m_bot.self.facing, (forward ? kTile : -kTile) / 2);
        return m_bot.terrainAt(cellOf(ahead)) == Terrain::Fire &&
               m_bot.terrainAt(cellOf(m_bot.self.position)) != Terrain::Fire;
    }

    void driveEitherWay(Angle heading)
    {
        const bool forward = std::abs(errorTo(heading)) <= degrees(100);
        turnTo(forward ? heading : heading + kHalfTurn);
        if (!fireAhead(forward))
            drive(forward);
    }

    void travel()
    {
        const Steering steering = followRoute(m_bot);
        if (!steering.heading)
            return;
        turnTo(*steering.heading);
        const bool near = within(m_bot.self.position, centreOf(m_bot.memory.route.waypoint), 2 * kTile);
        if (steering.atBrick)
            fireIfFacing(*steering.heading, degrees(8));
        else if (std::abs(errorTo(*steering.heading)) < degrees(fireAhead(true) ? 5 : near ? 30 : 55))
            drive(true);
    }

    // Between shots it rocks back and forth, which spoils the aim of anybody to its side.
    void fight(const Player& target, Angle aim)
    {
        BotMemory& memory = m_bot.memory;
        turnTo(aim);
        if (memory.swayFor == 0) {
            memory.swayFor = memory.random.between(25, 60);
            memory.sway =
                memory.random.percent(30 + m_bot.skill.wilePercent / 2) ? (memory.sway > 0 ? -1 : 1) : 0;
        }
        int direction = memory.sway;
        if (!within(target.position, m_bot.self.position, kCloseInDistance) ||
            m_bot.battle.carriesFlag(memory.target))
            direction = 1;
        else if (within(target.position, m_bot.self.position, kBackOffDistance))
            direction = std::min(direction, 0);
        if (direction != 0 && std::abs(errorTo(aim)) < degrees(60) &&
            wayIsOpen(m_bot, m_bot.self.facing + (direction > 0 ? 0 : kHalfTurn), kTile))
            drive(direction > 0);
    }

    void fireIfFacing(Angle aim, Angle tolerance)
    {
        // The shell leaves after this tick's turn.
        const Angle error = errorTo(aim) - nextTurn(keyAxis(m_input.left, m_input.right));
        if (m_input.fire || m_bot.memory.holdFireFor > 0 || std::abs(error) > tolerance ||
            !Tanks::canFire(m_state, m_bot.seat))
            return;
        m_input.fire = true;
        noteShot(m_bot, Tanks::kReloadTicks);
    }

    Bot& m_bot;
    const Tanks::State& m_state;
    Tanks::Input m_input;
};

} // namespace

Tanks::Input Tanks::think(const State& state, const Level& level, Seat seat, BotMemory& memory)
{
    std::optional<Bot> bot = wakeBot(state.battle, level, seat, memory);
    if (!bot)
        return {};
    if (bot->pondering())
        ponder(*bot);
    return Driver(*bot, state).decide();
}

} // namespace fracas
