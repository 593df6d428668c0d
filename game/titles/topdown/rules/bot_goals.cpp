#include "game/titles/topdown/rules/bot.h"

namespace fracas::topdown {
namespace {

constexpr int kGuardReach = 10 * kTile;
// A team of three or fewer spares nobody to guard its flag.
constexpr int kFirstGuard = 3;
// So many go after a flag that is taken. With more, a large team's could never be captured.
constexpr int kRescuers = 2;
// Rescuers alone would never get past the escort of a team this large.
constexpr int kCrowd = 8;
constexpr int kPatrolCells = 4;
constexpr Tick kFlankTicks = 35 * kTicksPerSecond;

bool hasHaunt(const Bot& bot)
{
    return bot.memory.hauntFor > 0 && !within(bot.self.position, centreOf(bot.memory.haunt), 3 * kTile / 2);
}

void setHaunt(Bot& bot, Vec2i cell, int seconds)
{
    bot.memory.haunt = cell;
    bot.memory.hauntFor = seconds * kTicksPerSecond;
}

// Somewhere safe near a cell, or failing that the cell itself.
Vec2i cellNear(Bot& bot, Vec2i centre, int spread)
{
    Random& random = bot.memory.random;
    for (int attempt = 0; attempt < 6; ++attempt) {
        const Vec2i cell = centre + Vec2i{random.between(-spread, spread), random.between(-spread, spread)};
        if (bot.arena.isSafeGround(cell))
            return cell;
    }
    return centre;
}

Goal patrol(Bot& bot, Vec2i centre, Purpose purpose)
{
    if (!hasHaunt(bot) || !within(bot.memory.haunt, centre, 2 * kPatrolCells))
        setHaunt(bot, cellNear(bot, centre, kPatrolCells), 10);
    return {bot.memory.haunt, purpose};
}

// With nobody to be seen it looks where it last saw somebody, and then anywhere.
Goal hunt(Bot& bot, Seat enemy)
{
    if (enemy != kNoSeat)
        setHaunt(bot, cellOf(bot.battle.players[enemy].position), 10);
    else if (!hasHaunt(bot))
        setHaunt(bot, bot.arena.randomFieldCell(bot.memory.random, bot.battle.seats()), 15);
    return {bot.memory.haunt};
}

int teamSize(const Battle& battle, int team)
{
    int size = 0;
    for (Seat seat = team; seat < battle.seats(); seat += kTeams)
        size += battle.players[seat].occupant != Occupant::Empty ? 1 : 0;
    return size;
}

bool amongNearest(const Bot& bot, Vec2i position, int count)
{
    const std::int64_t own = distanceSquared(bot.self.position, position);
    for (Seat seat = bot.seat % kTeams; seat < bot.battle.seats(); seat += kTeams) {
        const Player& other = bot.battle.players[seat];
        count -= other.alive() && distanceSquared(other.position, position) < own ? 1 : 0;
    }
    return count > 0;
}

Goal bringFlagHome(Bot& bot)
{
    const int team = bot.battle.teamOf(bot.seat);
    const Flag& ours = bot.battle.flags[team];
    if (ours.carrier == kNoSeat)
        return {cellOf(ours.position), Purpose::Hurry};
    // Two carriers that both waited for a friend to act could wait for ever.
    if (teamSize(bot.battle, team) <= 2)
        return {cellOf(ours.position)};
    const Vec2i home = bot.arena.flagHomes[team];
    return patrol(bot, home,
                  within(bot.self.position, centreOf(home), kGuardReach) ? Purpose::Errand : Purpose::Hurry);
}

// Half way to the enemy's flag, and off to a side. A team keeps to one flank for a while, so that it arrives
// in strength, and the two teams do not always meet in the middle.
void chooseFlank(Bot& bot)
{
    const int team = bot.battle.teamOf(bot.seat);
    const Vec2i home = bot.arena.flagHomes[team];
    const Vec2i line = bot.arena.flagHomes[1 - team] - home;
    Random plan(Seed{bot.battle.tactics} << 32 |
                static_cast<Seed>(bot.battle.tick / kFlankTicks * kTeams + team));
    const Vec2i flank =
        cellNear(bot, home + line / 2 + scaled({-line.y, line.x}, plan.between(-40, 40), 100), 3);
    if (bot.arena.isSafeGround(flank))
        setHaunt(bot, flank, 40);
}

// For a flag that is in the enemy's base, it goes by the flank.
Goal raid(Bot& bot, Vec2i position, bool inBase)
{
    const Vec2i flag = cellOf(position);
    const Vec2i here = cellOf(bot.self.position);
    if (bot.memory.health == 0)
        chooseFlank(bot);
    if (within(here, bot.memory.haunt, 6) ||
        distanceSquared(here, flag) < distanceSquared(bot.memory.haunt, flag))
        bot.memory.hauntFor = 0;
    if (bot.memory.hauntFor > 0 && inBase)
        return {bot.memory.haunt, Purpose::Errand};
    return {flag, within(here, flag, 5) ? Purpose::Hurry : Purpose::Errand};
}

Goal playFlag(Bot& bot, Seat enemy)
{
    const Battle& battle = bot.battle;
    const int team = battle.teamOf(bot.seat);
    const Flag& ours = battle.flags[team];
    const Flag& theirs = battle.flags[1 - team];
    if (battle.carriesFlag(bot.seat))
        return bringFlagHome(bot);
    const bool guard = bot.seat / kTeams % bot.arena.physique.botsPerGuard == kFirstGuard;
    const bool atTheirFlag =
        theirs.carrier == kNoSeat && distanceSquared(bot.self.position, theirs.position) <
                                         distanceSquared(bot.self.position, ours.position);
    if (!guard && ours.carrier != kNoSeat && theirs.carrier != kNoSeat && teamSize(battle, team) >= kCrowd)
        return {raid(bot, ours.position, true).cell, Purpose::Errand};
    if (!ours.atHome() && !atTheirFlag &&
        (guard || amongNearest(bot, ours.position, theirs.carrier == kNoSeat ? kRescuers : 2 * kRescuers)))
        return {cellOf(ours.position), ours.carrier == kNoSeat ? Purpose::Errand : Purpose::Hunt};
    if (guard) {
        const bool intruder =
            enemy != kNoSeat && within(battle.players[enemy].position, ours.position, kGuardReach);
        return intruder ? hunt(bot, enemy) : patrol(bot, bot.arena.flagHomes[team], Purpose::Hunt);
    }
    if (theirs.carrier == kNoSeat)
        return raid(bot, theirs.position, theirs.atHome());
    const bool escorting = enemy != kNoSeat && within(bot.self.position, theirs.position, kGuardReach);
    return escorting ? hunt(bot, enemy) : Goal{cellOf(theirs.position)};
}

} // namespace

Goal chooseGoal(Bot& bot, Seat nearestEnemy, const std::optional<Goal>& errand)
{
    if (bot.battle.mode != Mode::CaptureTheFlag)
        return errand ? *errand : hunt(bot, nearestEnemy);
    const Goal duty = playFlag(bot, nearestEnemy);
    const bool onTheWay =
        errand && duty.purpose != Purpose::Hurry && within(errand->cell, cellOf(bot.self.position), 8);
    return onTheWay ? *errand : duty;
}

} // namespace fracas::topdown
