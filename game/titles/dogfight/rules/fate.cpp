#include "game/titles/dogfight/rules/step.h"

#include <algorithm>
#include <utility>

namespace fracas::dogfight {
namespace {

constexpr int kWarshipScore = 5;
// In a skirmish.
constexpr Tick kFighterReturnTicks = 5 * kTicksPerSecond;
constexpr Tick kWarshipReturnTicks = 30 * kTicksPerSecond;

void arrive(Step& step, ShipId id)
{
    launch(step.battle, step.mission, id);
    step.report({EventKind::Arrived, id, kNoShip, 0, step.battle.ships[id].position});
}

// When the team has nothing left to fly, its next wing does not wait for its time.
bool isDue(const Battle& battle, const Mission& mission, const Wing& wing)
{
    if (battle.tick >= wing.arrival)
        return true;
    const int team = mission.races[wing.race].team;
    for (ShipId id = 0; id < mission.shipCount(); ++id) {
        const Berth& berth = mission.ships[id];
        const Status status = battle.ships[id].status;
        const bool present = status == Status::Flying && (berth.flyable || team != 0);
        const bool sooner = status == Status::Waiting && mission.wings[berth.wing].arrival < wing.arrival;
        if (berth.team == team && (present || sooner))
            return false;
    }
    return true;
}

void addTo(int& count, int more)
{
    count = std::min(count + more, kMostCounted);
}

void destroy(Step& step, ShipId id)
{
    Battle& battle = step.battle;
    Ship& ship = battle.ships[id];
    const Cause cause = step.causes[id];
    const bool accident =
        cause == Cause::Boundary || (cause == Cause::Collision && ship.attacker != ship.collidedWith);
    const ShipId killer = accident ? kNoShip : ship.attacker;
    step.report({EventKind::Destroyed, id, killer, static_cast<int>(cause), ship.position});
    ship.status = Status::Lost;
    ship.since = battle.tick;
    ship.laser = {};
    ship.mind.state = PilotState::Dead;
    if (battle.finished())
        return;
    if (ship.seat != kNoSeat)
        addTo(battle.players[ship.seat].deaths, 1);
    if (killer != kNoShip) {
        const int score = step.mission.classOf(id).large ? kWarshipScore : 1;
        addTo(battle.teamScores[step.mission.ships[killer].team], score);
        if (const Seat seat = battle.ships[killer].seat; seat != kNoSeat)
            addTo(battle.players[seat].score, score);
    }
}

Ending missionEnding(const Battle& battle, const Mission& mission)
{
    bool lives = false;
    bool enemies = false;
    for (ShipId id = 0; id < mission.shipCount(); ++id) {
        const Berth& berth = mission.ships[id];
        const bool lost = battle.ships[id].status == Status::Lost;
        if (lost && berth.vital)
            return Ending::VitalShipLost;
        lives = lives || (!lost && berth.team == 0 && berth.flyable);
        enemies = enemies || (!lost && berth.team != 0);
    }
    if (!enemies)
        return Ending::EnemiesDestroyed;
    return lives ? Ending::None : Ending::FightersLost;
}

} // namespace

void bringArrivals(Step& step)
{
    Battle& battle = step.battle;
    // All are found first, as the first to come would otherwise keep those of the same time waiting.
    std::array<bool, kMaxWings> due{};
    for (std::size_t index = 0; const Wing& wing : step.mission.wings)
        due[index++] =
            battle.ships[wing.first].status == Status::Waiting && isDue(battle, step.mission, wing);
    for (ShipId id = 0; id < step.mission.shipCount(); ++id) {
        const Ship& ship = battle.ships[id];
        const Tick away = step.mission.classOf(id).large ? kWarshipReturnTicks : kFighterReturnTicks;
        const bool returns =
            ship.status == Status::Lost && battle.mode == Mode::Skirmish && battle.tick - ship.since >= away;
        if (returns || (ship.status == Status::Waiting && due[step.mission.ships[id].wing]))
            arrive(step, id);
    }
}

void destroyWrecks(Step& step)
{
    Battle& battle = step.battle;
    for (ShipId id = 0; id < step.mission.shipCount(); ++id) {
        if (battle.ships[id].flying() && battle.ships[id].hull <= 0)
            destroy(step, id);
    }
    // Only now, so that two who destroy each other both score.
    for (Player& player : battle.players) {
        player.hullPercent = 0;
        if (player.ship == kNoShip)
            continue;
        Ship& ship = battle.ships[player.ship];
        if (ship.flying()) {
            const float part = ship.hull / step.mission.classOf(player.ship).maxHull;
            player.hullPercent = std::clamp(static_cast<int>(part * 100), 1, 100);
        } else {
            ship.seat = kNoSeat;
            player.lastShip = std::exchange(player.ship, kNoShip);
            player.boardsAt = battle.tick + kMourningTicks;
        }
    }
}

void judge(Step& step)
{
    Battle& battle = step.battle;
    if (battle.finished())
        return;
    if (battle.mode == Mode::Mission)
        battle.ending = missionEnding(battle, step.mission);
    else if (battle.scoreLimit > 0 && std::ranges::max(battle.teamScores) >= battle.scoreLimit)
        battle.ending = Ending::ScoreReached;
    const bool timeUp =
        battle.timeLimitSeconds > 0 && battle.tick / kTicksPerSecond >= battle.timeLimitSeconds;
    if (!battle.finished() && (timeUp || battle.tick == kLastTick))
        battle.ending = Ending::TimeUp;
    if (battle.finished()) {
        battle.endedAt = battle.tick;
        step.report({.kind = EventKind::Ended, .amount = static_cast<int>(battle.ending)});
    }
}

} // namespace fracas::dogfight
