#include "game/titles/topdown/rules/lives.h"

#include "game/titles/topdown/rules/cell_search.h"
#include "game/titles/topdown/rules/flags.h"

namespace fracas::topdown {
namespace {

constexpr int kSpawnReachCells = 16;
constexpr int kPlayersPerTeamKill = 5;

// Towards the middle of the battle, as nearly as there is room to move off.
Angle openingFacing(const Step& step, Vec2i cell)
{
    const Angle inwards = angleOf(step.arena.flagHomes[0] + step.arena.flagHomes[1] - cell * 2);
    Angle best = 0;
    int leastCost = INT32_MAX;
    for (Angle facing = 0; facing < kFullTurn; facing += kEighthTurn) {
        const bool blocked =
            firstObstacle(centreOf(cell), centreOf(cell) + polar(facing, 3 * kTile), [&](Vec2i at) {
                return step.terrainAt(at) >= Terrain::Fire;
            }).has_value();
        const int cost = std::abs(turnBetween(facing, inwards)) + (blocked ? kFullTurn : 0);
        if (cost < leastCost) {
            leastCost = cost;
            best = facing;
        }
    }
    return best;
}

// A crowd kills so fast that, at a point for each, a team would reach any usual limit in seconds.
void scoreKill(Battle& battle, Seat killer)
{
    addScore(battle.players[killer].score, 1);
    const int team = battle.teamOf(killer);
    if (battle.mode == Mode::Teams &&
        ++battle.spareKills[team] >= battle.seatsTaken() / kPlayersPerTeamKill) {
        battle.spareKills[team] = 0;
        addScore(battle.teamScores[team], 1);
    }
}

void takeHealth(Step& step, Seat seat, int damage)
{
    Battle& battle = step.battle;
    Player& player = battle.players[seat];
    player.health = std::max(0, player.health - damage);
    player.revealedFor = kRevealTicks;
    if (player.alive())
        return;
    const Seat killer = player.blameFor > 0 ? player.attacker : kNoSeat;
    if (killer != kNoSeat)
        scoreKill(battle, killer);
    addScore(player.deaths, 1);
    player.velocity = {};
    player.respawnIn = respawnTicks(battle, step.arena);
    report(step.events, EventKind::Died, seat, player.life, {player.position, player.facing, 0, killer});
    dropFlag(step, seat);
}

} // namespace

bool spawn(Step& step, Seat seat)
{
    Battle& battle = step.battle;
    const Arena& arena = step.arena;
    const Vec2i start = startOf(battle, arena, seat);
    const std::optional<Vec2i> cell = nearestCell(start, kSpawnReachCells, [&](Vec2i candidate) {
        return step.terrainAt(candidate) < Terrain::Fire &&
               arena.zones.islandAt(candidate) == arena.zones.islandAt(start) &&
               std::ranges::none_of(battle.players, [&](const Player& other) {
                   return other.alive() &&
                          within(other.position, centreOf(candidate), 2 * arena.physique.radius);
               });
    });
    if (!cell)
        return false;
    Player& player = battle.players[seat];
    player = {.position = centreOf(*cell),
              .facing = openingFacing(step, *cell),
              .health = arena.physique.health,
              .occupant = player.occupant,
              .life = static_cast<Serial>(player.life + 1),
              .shotsFired = player.shotsFired,
              .burns = player.burns,
              .score = player.score,
              .deaths = player.deaths,
              .bornAt = battle.tick,
              .shieldFor = battle.countingDown() ? 0 : arena.physique.shieldTicks};
    report(step.events, EventKind::Spawned, seat, player.life, {player.position, player.facing});
    return true;
}

void hurt(Step& step, Seat victim, int damage, const Shot& shot)
{
    Player& player = step.battle.players[victim];
    const bool shielded = player.shieldFor > 0;
    report(step.events, shielded ? EventKind::HitShield : EventKind::Hit, shot.owner,
           shot.serial * kMaxSeats + victim,
           {shot.position, angleOf(shot.velocity), shielded ? 0 : damage, victim});
    if (shielded)
        return;
    if (shot.owner != victim) {
        player.attacker = shot.owner;
        player.blameFor = kBlameTicks;
    }
    takeHealth(step, victim, damage);
}

void burn(Step& step, Seat seat)
{
    Player& player = step.battle.players[seat];
    if (player.burnIn > 0 || player.shieldFor > 0 || step.terrainAt(cellOf(player.position)) != Terrain::Fire)
        return;
    player.burnIn = step.arena.physique.burnTicks;
    report(step.events, EventKind::Burned, seat, ++player.burns, {player.position, player.facing, 1});
    takeHealth(step, seat, 1);
}

void addScore(int& score, int points)
{
    score = std::min(kMaxScore, score + points);
}

} // namespace fracas::topdown
