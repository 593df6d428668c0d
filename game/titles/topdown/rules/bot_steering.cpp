#include "game/titles/topdown/rules/bot.h"

#include "game/titles/topdown/rules/cell_search.h"
#include "game/titles/topdown/rules/shots.h"

namespace fracas::topdown {
namespace {

constexpr int kLookAhead = 5 * kTile;
constexpr int kArrival = 2 * kTile / 5;
constexpr int kLingerDistance = 2 * kTile;
constexpr int kEscapeDistance = 3 * kTile;
constexpr Tick kLingerTicks = 90;
constexpr Tick kJamTicks = 14;
constexpr Tick kEscapeTicks = 36;
constexpr Tick kDodgeHorizon = 40;

// Whether the whole width of the body gets there without touching a barrier or fire, or wading needlessly.
bool canCutAcross(const Bot& bot, Vec2i cell)
{
    const bool wading =
        bot.terrainAt(cell) == Terrain::Mud || bot.terrainAt(cellOf(bot.self.position)) == Terrain::Mud;
    const auto stops = [&](Vec2i other) {
        const Terrain terrain = bot.terrainAt(other);
        return terrain >= Terrain::Fire || (terrain == Terrain::Mud && !wading);
    };
    const Vec2i line = centreOf(cell) - bot.self.position;
    const Vec2i side = withLength({-line.y, line.x}, bot.arena.physique.radius * 7 / 8);
    return !stops(cell) && !firstObstacle(bot.self.position + side, centreOf(cell) + side, stops) &&
           !firstObstacle(bot.self.position - side, centreOf(cell) - side, stops);
}

bool hasStrayed(const Bot& bot)
{
    const Vec2i waypoint = bot.memory.route.waypoint;
    return !within(bot.self.position, centreOf(waypoint), 2 * kLookAhead) ||
           firstObstacle(bot.self.position, centreOf(waypoint), [&](Vec2i cell) {
               return cell != waypoint && bot.terrainAt(cell) >= Terrain::Fire;
           });
}

void begin(Bot& bot, Manoeuvre manoeuvre, Angle heading, Tick ticks)
{
    bot.memory.manoeuvre = manoeuvre;
    bot.memory.manoeuvreHeading = wrapped(heading);
    bot.memory.manoeuvreFor = ticks;
}

// How far it could go, up to kEscapeDistance, before it met a barrier, fire or one of those who are at
// `others`.
int roomTowards(const Bot& bot, Angle heading, std::span<const Vec2i> others)
{
    const int radius = bot.arena.physique.radius;
    const Vec2i line = polar(heading, kEscapeDistance);
    int room = kEscapeDistance;
    for (const Angle side : {-kQuarterTurn, kQuarterTurn}) {
        const Vec2i from = bot.self.position + polar(heading + side, radius * 2 / 3);
        if (const auto obstacle = firstObstacle(
                from, from + line, [&](Vec2i cell) { return bot.terrainAt(cell) >= Terrain::Fire; }))
            room = std::min(room, lengthOf(obstacle->point - from));
    }
    for (const Vec2i other : others) {
        const auto ahead = static_cast<int>(dot(other, line) / kEscapeDistance);
        if (ahead > 0 && std::abs(cross(other, line)) / kEscapeDistance < 2 * radius)
            room = std::min(room, ahead - radius);
    }
    return room;
}

// Makes for the most room, with a liking for its right, so that two who meet head on pass each other.
void getFree(Bot& bot, Tick ticks)
{
    std::vector<Vec2i> others;
    for (const Player& other : bot.battle.players) {
        if (other.alive() && within(other.position, bot.self.position, kEscapeDistance))
            others.push_back(other.position - bot.self.position);
    }
    Random& random = bot.memory.random;
    std::pair<int, Angle> best{INT32_MIN, 0};
    for (Angle turn = 0; turn < kFullTurn; turn += kFullTurn / 16) {
        const Angle heading = bot.memory.heading + turn;
        const int liking = random.below(kTile / 2) + (turn > 0 && turn <= kQuarterTurn ? kTile / 4 : 0);
        best = std::max(best, {roomTowards(bot, heading, others) + liking, heading});
    }
    begin(bot, Manoeuvre::GetFree, best.second, random.between(ticks, 3 * ticks / 2));
    bot.memory.jammed = 0;
}

void dodge(Bot& bot)
{
    for (const Shot& shot : bot.battle.shots) {
        const Vec2i offset = bot.self.position - shot.position;
        // The choice goes with the shot, or looking again and again would make every bot dodge them all.
        if (!within(offset, {}, 12 * kTile) || !bot.battle.enemies(shot.owner, bot.seat) ||
            shot.age < bot.skill.reactionTicks / 3 ||
            (shot.serial * 37 + bot.seat * 11) % 100 >= bot.skill.wilePercent)
            continue;
        const Vec2i closing = shot.velocity - bot.self.velocity;
        const std::int64_t ticks = dot(offset, closing) / std::max<std::int64_t>(1, dot(closing, closing));
        if (ticks < 6 || ticks > std::min(kDodgeHorizon, shot.lifetime - shot.age))
            continue;
        const Vec2i miss = offset - closing * static_cast<int>(ticks);
        if (!within(miss, {}, bot.arena.physique.radius * 3 / 2) ||
            lineBetween(bot, shot.position, bot.self.position) > Line::OverCover)
            continue;
        const Angle side = cross(shot.velocity, offset) < 0 ? -kQuarterTurn : kQuarterTurn;
        for (const Angle heading : {angleOf(shot.velocity) + side, angleOf(shot.velocity) - side}) {
            if (wayIsOpen(bot, heading, kTile))
                return begin(bot, Manoeuvre::Dodge, heading, std::min(24, static_cast<Tick>(ticks)));
        }
    }
}

// Ducks behind something, or among trees, from an enemy who is shielded or is getting the better of it.
void takeCover(Bot& bot)
{
    BotMemory& memory = bot.memory;
    const Player* enemy = bot.target();
    if (!enemy || memory.line != Line::Clear || memory.coverIn > 0 || memory.purpose == Purpose::Hurry)
        return;
    const bool losing = bot.self.health < memory.health && bot.self.health * 2 <= enemy->health;
    if (!losing && enemy->shieldFor <= bot.self.shieldFor)
        return;
    memory.coverIn = 4 * kTicksPerSecond;
    if (!memory.random.percent(bot.skill.wilePercent))
        return;
    const Angle first = memory.random.below(8) * kEighthTurn;
    for (const int tiles : {2, 3}) {
        for (Angle heading = first; heading < first + kFullTurn; heading += kEighthTurn) {
            const Vec2i place = bot.self.position + polar(heading, tiles * kTile);
            if (wayIsOpen(bot, heading, tiles * kTile) &&
                (bot.terrainAt(cellOf(place)) == Terrain::Trees ||
                 lineBetween(bot, enemy->position, place) != Line::Clear))
                return begin(bot, Manoeuvre::TakeCover, heading, tiles * 16);
        }
    }
}

} // namespace

void updateRoute(Bot& bot, Vec2i goal)
{
    Route& route = bot.memory.route;
    const Vec2i here = cellOf(bot.self.position);
    // The further off a goal is, the more it may move before the way to it changes.
    const bool goalMoved = openCost(route.goal, goal) * 3 > openCost(here, goal);
    const int whim = bot.self.life * kMaxSeats + bot.seat;
    if (goalMoved || hasStrayed(bot))
        route = findRoute(bot.battle, bot.arena, bot.battle.teamOf(bot.seat), here, goal, whim);
    else if (route.stepsLeft == 0 && route.waypoint != goal)
        route = findRoute(bot.battle, bot.arena, bot.battle.teamOf(bot.seat), route.waypoint, goal, whim);
    if (route.stepsLeft > 0 && route.waypoint == here && bot.terrainAt(route.following()) == Terrain::Fire)
        route.advance();
    while (route.stepsLeft > 0 && within(bot.self.position, centreOf(route.waypoint), kLookAhead) &&
           canCutAcross(bot, route.following()))
        route.advance();
}

Steering followRoute(Bot& bot)
{
    Route& route = bot.memory.route;
    if (within(bot.self.position, centreOf(route.waypoint), kArrival)) {
        if (route.stepsLeft == 0)
            return {};
        route.advance();
    }
    return {angleOf(centreOf(route.waypoint) - bot.self.position),
            bot.terrainAt(route.waypoint) == Terrain::Brick};
}

bool wayIsOpen(const Bot& bot, Angle heading, int distance)
{
    return !firstObstacle(bot.self.position, bot.self.position + polar(heading, distance),
                          [&](Vec2i cell) { return bot.terrainAt(cell) >= Terrain::Fire; });
}

void considerManoeuvres(Bot& bot)
{
    BotMemory& memory = bot.memory;
    if (memory.manoeuvre != Manoeuvre::None)
        return;
    if (memory.lingered >= kLingerTicks)
        return getFree(bot, kEscapeTicks);
    if (bot.skill.wilePercent > 0)
        dodge(bot);
    if (memory.manoeuvre == Manoeuvre::None)
        takeCover(bot);
}

void noteEffort(Bot& bot, bool moving)
{
    BotMemory& memory = bot.memory;
    if (within(bot.self.position, memory.anchor, kLingerDistance)) {
        memory.lingered = std::min(memory.lingered + 1, kLingerTicks);
    } else {
        memory.anchor = bot.self.position;
        memory.lingered = 0;
    }
    memory.jammed = moving && within(bot.self.velocity, {}, 22) ? memory.jammed + 1 : 0;
    if (memory.jammed >= kJamTicks)
        getFree(bot, memory.lingered >= kLingerTicks ? kEscapeTicks : kEscapeTicks / 2);
}

} // namespace fracas::topdown
