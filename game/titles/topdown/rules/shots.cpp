#include "game/titles/topdown/rules/shots.h"

#include "game/titles/topdown/rules/cell_search.h"
#include "game/titles/topdown/rules/lives.h"

namespace fracas::topdown {
namespace {

constexpr int kShotRadius = kTile / 12;
// A shot ends so far short of a barrier, so that its blast starts on the shooter's side.
constexpr int kBarrierGap = 16;

// How far along a line of this length it first comes within `radius` of a point.
std::optional<int> distanceToCircle(Vec2i line, int length, Vec2i point, int radius)
{
    const std::int64_t along = dot(point, line) / std::max(1, length);
    if (dot(point, point) < squared(radius))
        return along >= 0 ? std::optional(0) : std::nullopt;
    const std::int64_t depthSquared = squared(radius) - (dot(point, point) - squared(along));
    if (along < 0 || depthSquared < 0)
        return std::nullopt;
    const auto distance = static_cast<int>(along - isqrt(depthSquared));
    return distance <= length ? std::optional(distance) : std::nullopt;
}

// The first enemy on the way to `end`, which is then moved back to where they are met.
Seat firstTarget(const Step& step, const Shot& shot, Vec2i& end)
{
    const int radius = step.arena.physique.radius + kShotRadius;
    const Vec2i line = end - shot.position;
    const int reach = radius + std::max(std::abs(line.x), std::abs(line.y));
    Seat first = kNoSeat;
    int nearest = INT32_MAX;
    for (const Seat seat : step.crowd.around(shot.position, reach + shot.rewind * kMaxPlayerSpeed)) {
        if (!step.battle.enemies(seat, shot.owner))
            continue;
        const std::optional<Vec2i> seen = positionBefore(step.battle, seat, shot.rewind);
        if (!seen || !within(*seen, shot.position, 2 * reach))
            continue;
        const std::optional<int> distance =
            distanceToCircle(line, lengthOf(line), *seen - shot.position, radius);
        if (distance && *distance < nearest) {
            nearest = *distance;
            first = seat;
        }
    }
    if (first != kNoSeat)
        end = shot.position + withLength(line, nearest);
    return first;
}

// As much of a line as stays in the viewer's sight.
Vec2i cutToView(const Physique& physique, Vec2i viewer, Vec2i from, Vec2i line)
{
    if (!inView(physique, viewer, from))
        return {};
    for (const auto axis : {&Vec2i::x, &Vec2i::y}) {
        const int outwards = line.*axis < 0 ? viewer.*axis - from.*axis : from.*axis - viewer.*axis;
        const int room = physique.viewTiles.*axis * kTile / 2 - outwards;
        if (std::abs(line.*axis) > room)
            line = scaled(line, room, std::abs(line.*axis));
    }
    return line;
}

} // namespace

bool pullTrigger(Player& player, bool down)
{
    if (down && !player.fireHeld)
        player.fireWantedFor = kFireBufferTicks;
    player.fireHeld = down;
    return down || player.fireWantedFor > 0;
}

void fire(Step& step, Seat seat, const Launch& launch)
{
    Player& player = step.battle.players[seat];
    if (step.battle.shots.size() >= Shot::kMaxCount)
        return;
    player.fireWantedFor = 0;
    player.reloadIn = launch.reloadTicks;
    player.shieldFor = 0;
    player.revealedFor = kRevealTicks;
    step.battle.shots.push_back({player.position, polar(launch.angle, launch.speed), seat,
                                 ++player.shotsFired, static_cast<std::uint8_t>(launch.weapon),
                                 static_cast<std::uint8_t>(std::clamp(launch.rewind, 0, kMaxViewDelay)), 0,
                                 launch.lifetime, launch.target});
    report(step.events, EventKind::Fired, seat, player.shotsFired,
           {player.position, launch.angle, launch.weapon});
}

std::optional<Impact> fly(const Step& step, Shot& shot, const Ballistics& flight)
{
    const Physique& physique = step.arena.physique;
    const Vec2i from = shot.position;
    // The way from the shooter's middle to the muzzle is swept too, so that nothing is fired through a wall.
    const Vec2i whole =
        shot.velocity + (shot.age == 0 ? withLength(shot.velocity, physique.radius) : Vec2i{});
    const Vec2i line = flight.keepsToView
                           ? cutToView(physique, step.battle.players[shot.owner].position, from, whole)
                           : whole;
    Vec2i end = from + line;
    std::optional<Impact> impact;
    if (++shot.age >= shot.lifetime || line != whole)
        impact = Impact{Impact::Ground};
    if (const auto barrier =
            firstObstacle(from, end, [&](Vec2i cell) { return step.terrainAt(cell) >= flight.stoppedBy; })) {
        const Vec2i way = barrier->point - from;
        end = from + withLength(way, std::max(0, lengthOf(way) - kBarrierGap));
        impact = Impact{Impact::Barrier, kNoSeat, barrier->cell};
    }
    if (const Seat target = end == from ? kNoSeat : firstTarget(step, shot, end); target != kNoSeat)
        impact = Impact{Impact::Target, target};
    shot.position = end;
    return impact;
}

void strike(Step& step, const Shot& shot, const Impact& impact, int damage, int damageToBrick)
{
    if (impact.kind == Impact::Target)
        hurt(step, impact.seat, damage, shot);
    else if (impact.kind == Impact::Barrier)
        damageBrick(step, impact.cell, damageToBrick, shot);
}

void damageBrick(Step& step, Vec2i cell, int damage, const Shot& shot)
{
    if (step.terrainAt(cell) != Terrain::Brick)
        return;
    std::vector<DamagedBrick>& bricks = step.battle.bricks;
    const int index = step.arena.grid.indexOf(cell);
    auto brick = std::ranges::lower_bound(bricks, index, {}, &DamagedBrick::cell);
    if (brick == bricks.end() || brick->cell != index) {
        if (bricks.size() == kMaxDamagedBricks)
            return;
        brick = bricks.insert(brick, {index, 0});
    }
    brick->damage = std::min(kBrickStrength, brick->damage + damage);
    if (brick->damage == kBrickStrength)
        report(step.events, EventKind::BrickBroken, shot.owner, index,
               {centreOf(cell), angleOf(shot.velocity)});
}

void reportMiss(Step& step, const Shot& shot, const Impact& impact)
{
    if (impact.kind == Impact::Barrier)
        reportShot(step, EventKind::HitWall, shot);
    else if (impact.kind == Impact::Ground)
        reportShot(step,
                   step.terrainAt(cellOf(shot.position)) == Terrain::Water ? EventKind::Splashed
                                                                           : EventKind::HitGround,
                   shot);
}

void reportShot(Step& step, EventKind kind, const Shot& shot)
{
    report(step.events, kind, shot.owner, shot.serial, {shot.position, angleOf(shot.velocity), shot.weapon});
}

} // namespace fracas::topdown
