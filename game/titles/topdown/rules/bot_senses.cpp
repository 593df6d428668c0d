#include "game/titles/topdown/rules/bot.h"

#include "game/titles/topdown/rules/cell_search.h"
#include "game/titles/topdown/rules/shots.h"

namespace fracas::topdown {
namespace {

struct Sighting {
    std::int64_t rank = INT64_MAX; // the lower, the better a target
    Seat seat = kNoSeat;
};

std::int64_t rankOf(const Bot& bot, Seat enemy)
{
    const Player& player = bot.battle.players[enemy];
    const std::int64_t distance = distanceSquared(player.position, bot.self.position);
    const int favour = (enemy == bot.memory.target ? 3 : 1) * (bot.battle.carriesFlag(enemy) ? 8 : 1);
    return distance * (player.shieldFor > 0 ? 8 : 1) / favour;
}

void rollAimError(Bot& bot)
{
    bot.memory.aimError = bot.memory.random.between(-bot.skill.aimError, bot.skill.aimError);
}

void chooseTarget(Bot& bot, std::span<const Sighting> sightings)
{
    BotMemory& memory = bot.memory;
    const Seat previous = memory.line == Line::Blocked ? kNoSeat : memory.target;
    memory.target = sightings[0].seat;
    memory.line = Line::Blocked;
    for (const Sighting& sighting : sightings) {
        if (sighting.seat == kNoSeat || memory.line == Line::Clear)
            break;
        const Line line = lineBetween(bot, bot.self.position, bot.battle.players[sighting.seat].position);
        if (line < memory.line) {
            memory.line = line;
            memory.target = sighting.seat;
        }
    }
    if (memory.target != previous && memory.line != Line::Blocked) {
        memory.reactIn = bot.skill.reactionTicks / (previous == kNoSeat ? 1 : 2);
        rollAimError(bot);
    }
}

} // namespace

Seat lookRound(Bot& bot)
{
    const Battle& battle = bot.battle;
    std::array<Sighting, 3> best;
    Sighting nearest;
    for (Seat seat = 0; seat < battle.seats(); ++seat) {
        const Player& other = battle.players[seat];
        if (!other.alive() || !battle.enemies(seat, bot.seat))
            continue;
        const std::int64_t distance = distanceSquared(other.position, bot.self.position);
        const bool onScreen = inView(bot.arena.physique, bot.self.position, other.position);
        if ((!onScreen && distance >= nearest.rank) || isHidden(battle, bot.arena, seat, bot.seat))
            continue;
        if (distance < nearest.rank)
            nearest = {distance, seat};
        if (!onScreen)
            continue;
        Sighting sighting{rankOf(bot, seat), seat};
        for (Sighting& kept : best) {
            if (sighting.rank < kept.rank)
                std::swap(sighting, kept);
        }
    }
    chooseTarget(bot, best);
    return nearest.seat;
}

Line lineBetween(const Bot& bot, Vec2i from, Vec2i to)
{
    int bricks = 0;
    bool cover = false;
    const auto wall = firstObstacle(from, to, [&](Vec2i cell) {
        const Terrain terrain = bot.terrainAt(cell);
        bricks += terrain == Terrain::Brick ? 1 : 0;
        cover = cover || terrain == Terrain::Cover;
        return terrain == Terrain::Wall || bricks > (cover ? 0 : 1);
    });
    return wall ? Line::Blocked : cover ? Line::OverCover : bricks > 0 ? Line::ThroughBrick : Line::Clear;
}

Angle aimAtTarget(const Bot& bot, int shotSpeed)
{
    const Player& target = bot.battle.players[bot.memory.target];
    const Vec2i now = target.position - bot.self.position;
    Vec2i then = now;
    for (int pass = 0; pass < 2 && target.velocity != Vec2i{}; ++pass) {
        const int flight = std::clamp(lengthOf(then) - bot.arena.physique.radius, 0, 20 * kTile);
        then = now + scaled(target.velocity, flight * bot.skill.leadPercent, shotSpeed * 100);
    }
    return wrapped(angleOf(then) + bot.memory.aimError);
}

void noteShot(Bot& bot, Tick reloadTicks)
{
    bot.memory.holdFireFor =
        reloadTicks + bot.memory.random.between(bot.skill.pauseTicks / 3, bot.skill.pauseTicks);
    rollAimError(bot);
}

} // namespace fracas::topdown
