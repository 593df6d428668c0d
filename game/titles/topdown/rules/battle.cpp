#include "game/titles/topdown/rules/battle.h"

namespace fracas::topdown {
namespace {

// Closer than this, somebody among trees is seen all the same.
constexpr int kSpottingDistance = 5 * kTile / 2;
// A large team that came back at once would be an endless guard on its flag.
constexpr Tick kFlagRespawnTicksPerPlayer = 7;

} // namespace

Tick respawnTicks(const Battle& battle, const Arena& arena)
{
    const bool flags = battle.mode == Mode::CaptureTheFlag;
    return arena.physique.respawnTicks + (flags ? battle.seatsTaken() * kFlagRespawnTicksPerPlayer : 0);
}

int brickDamage(const Battle& battle, int cellIndex)
{
    const auto brick = std::ranges::lower_bound(battle.bricks, cellIndex, {}, &DamagedBrick::cell);
    return brick != battle.bricks.end() && brick->cell == cellIndex ? brick->damage : 0;
}

bool isHidden(const Battle& battle, const Arena& arena, Seat seat, Seat viewer)
{
    const Player& player = battle.players[seat];
    return terrainAt(battle, arena, cellOf(player.position)) == Terrain::Trees && viewer != kNoSeat &&
           battle.enemies(seat, viewer) && player.revealedFor == 0 && !battle.carriesFlag(seat) &&
           !within(player.position, battle.players[viewer].position, kSpottingDistance);
}

std::optional<Vec2i> positionBefore(const Battle& battle, Seat seat, Tick ticksAgo)
{
    const Player& player = battle.players[seat];
    const Tick then = battle.tick - ticksAgo;
    if (!player.alive() || then < player.bornAt)
        return std::nullopt;
    if (ticksAgo == 0)
        return player.position;
    const Trail& trail = battle.trails[seat];
    const int slot = then % kMaxViewDelay;
    return player.position + Vec2i{static_cast<std::int16_t>(trail.x[slot] - player.position.x),
                                   static_cast<std::int16_t>(trail.y[slot] - player.position.y)};
}

} // namespace fracas::topdown
