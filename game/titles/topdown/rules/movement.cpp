#include "game/titles/topdown/rules/movement.h"

namespace fracas::topdown {
namespace {

// Of a flag or a drop. With it, a player in the middle of a cell touches anything in that cell.
constexpr int kThingRadius = 2 * kTile / 5;
// Makes up for rounding, so that a body that is pushed clear really is.
constexpr int kSkin = 2;

// A body is narrower than a cell, so it can only touch the three cells round its cell's nearest corner.
Vec2i pushedOutOfBarriers(const Step& step, Vec2i position)
{
    const int radius = step.arena.physique.radius;
    const Vec2i cell = cellOf(position);
    const Vec2i side{position.x < centreOf(cell).x ? -1 : 1, position.y < centreOf(cell).y ? -1 : 1};
    const Vec2i corner = centreOf(cell) + side * (kTile / 2);
    const auto blocked = [&](Vec2i offset) { return stopsMovers(step.terrainAt(cell + offset)); };
    if (std::abs(corner.x - position.x) < radius && blocked({side.x, 0}))
        position.x = corner.x - side.x * radius;
    if (std::abs(corner.y - position.y) < radius && blocked({0, side.y}))
        position.y = corner.y - side.y * radius;
    if (within(position, corner, radius) && blocked(side))
        position = corner + withLength(position - corner, radius + kSkin);
    return position;
}

Vec2i slide(const Step& step, Seat seat, Vec2i wish)
{
    const std::vector<Player>& players = step.battle.players;
    const int width = 2 * step.arena.physique.radius;
    const Vec2i from = players[seat].position;
    const SeatSet neighbours = step.crowd.around(from, width + kMaxPlayerSpeed);
    Vec2i to = from + wish;
    const auto overlaps = [&](Seat other) {
        return other != seat && players[other].alive() && within(to, players[other].position, width);
    };
    for (const Seat other : neighbours) {
        if (overlaps(other))
            to = players[other].position + withLength(to - players[other].position, width + kSkin);
    }
    to = pushedOutOfBarriers(step, to);
    // Wedged between two things, each of which pushes it into the other.
    for (const Seat other : neighbours) {
        if (overlaps(other))
            return from;
    }
    return within(to, from, kMaxPlayerSpeed) && !stopsMovers(step.terrainAt(cellOf(to))) ? to : from;
}

} // namespace

void movePlayer(Step& step, Seat seat, Angle heading, int speed)
{
    Player& player = step.battle.players[seat];
    player.velocity = {};
    if (speed == 0)
        return;
    const int percent = speedPercent(step.terrainAt(cellOf(player.position)));
    const Vec2i to = slide(step, seat, polar(heading, speed * percent / 100));
    player.velocity = to - player.position;
    player.position = to;
}

Seat firstToTouch(const Step& step, Vec2i position, int team)
{
    const Battle& battle = step.battle;
    const int reach = step.arena.physique.radius + kThingRadius;
    Seat first = kNoSeat;
    std::pair<std::int64_t, int> best{squared(reach), 0};
    for (const Seat seat : step.crowd.around(position, reach)) {
        const Player& player = battle.players[seat];
        if (!player.alive() || (team != kNoTeam && battle.teamOf(seat) != team))
            continue;
        const std::pair claim{distanceSquared(player.position, position),
                              (seat + battle.tick) % battle.seats()};
        if (claim < best) {
            best = claim;
            first = seat;
        }
    }
    return first;
}

} // namespace fracas::topdown
