#include "game/titles/topdown/rules/match_flow.h"

#include "game/titles/topdown/rules/flags.h"
#include "game/titles/topdown/rules/lives.h"
#include "game/titles/topdown/rules/shots.h"

namespace fracas::topdown {
namespace {

constexpr int kDefaultTimeLimitSeconds = 600;
constexpr int kDefaultScoreLimit = 3 * kCapturePoints;

// Whoever takes the seat next inherits nothing: no points, no shots in flight and no credit for a hit.
void vacate(Step& step, Seat seat)
{
    Battle& battle = step.battle;
    dropFlag(step, seat);
    std::erase_if(battle.shots, [&](const Shot& shot) { return shot.owner == seat; });
    for (Player& other : battle.players) {
        if (other.attacker == seat)
            other.attacker = kNoSeat;
    }
    Player& player = battle.players[seat];
    player = {.position = player.position,
              .life = player.life,
              .shotsFired = player.shotsFired,
              .burns = player.burns};
}

void changeSeat(Step& step, const SeatChange& change, BotMemory& memory)
{
    if (!change.handover || change.occupant == Occupant::Empty)
        vacate(step, change.seat);
    step.battle.players[change.seat].occupant = change.occupant;
    memory = {Random(step.battle.random.next())};
}

void announceTime(Step& step)
{
    const Battle& battle = step.battle;
    if (battle.countingDown()) {
        const int count = (kCountdownTicks - battle.tick + kTicksPerSecond - 1) / kTicksPerSecond;
        if (battle.tick == 1 || battle.tick % kTicksPerSecond == 0)
            report(step.events, EventKind::Countdown, kNoSeat, count, {.value = count});
    } else if (battle.timeLimitSeconds > 0 && battle.ticksLeft() % kTicksPerSecond == 0) {
        const int seconds = battle.ticksLeft() / kTicksPerSecond;
        if (seconds == 60 || seconds == 30 || (seconds >= 1 && seconds <= 10))
            report(step.events, EventKind::TimeWarning, kNoSeat, seconds, {.value = seconds});
    }
}

bool limitReached(const Battle& battle)
{
    if (battle.tick >= kLastTick || (battle.timeLimitSeconds > 0 && battle.ticksLeft() <= 0))
        return true;
    if (battle.scoreLimit == 0)
        return false;
    if (battle.mode != Mode::FreeForAll)
        return std::ranges::max(battle.teamScores) >= battle.scoreLimit;
    return std::ranges::any_of(battle.players,
                               [&](const Player& player) { return player.score >= battle.scoreLimit; });
}

bool flagFits(const Battle& battle, int team)
{
    const Seat carrier = battle.flags[team].carrier;
    return carrier == kNoSeat || (battle.mode == Mode::CaptureTheFlag && carrier < battle.seats() &&
                                  battle.teamOf(carrier) != team && battle.players[carrier].alive());
}

bool bricksFit(const Battle& battle, const TerrainGrid& grid)
{
    return battle.bricks.size() <= kMaxDamagedBricks &&
           std::ranges::adjacent_find(battle.bricks, std::greater_equal(), &DamagedBrick::cell) ==
               battle.bricks.end() &&
           std::ranges::all_of(battle.bricks, [&](const DamagedBrick& brick) {
               return grid.at(grid.cellAt(brick.cell)) == Terrain::Brick;
           });
}

} // namespace

std::vector<SettingInfo> battleSettings()
{
    return {
        {"mode", "Mode", 0, 0, 2, {{"ffa", "Free-for-all"}, {"teams", "Teams"}, {"ctf", "Capture the flag"}}},
        {"score_limit", "Score limit", kDefaultScoreLimit, 0, kMaxScoreLimit, {}, "No limit"},
        {"time_limit",
         "Time limit",
         kDefaultTimeLimitSeconds,
         0,
         kMaxTimeLimitSeconds,
         {},
         "No limit",
         true}};
}

Battle startBattle(const Arena& arena, const MatchSettings& settings, Seed seed)
{
    Battle battle{.mode = static_cast<Mode>(settings.values[ModeSetting]),
                  .scoreLimit = settings.values[ScoreLimitSetting],
                  .timeLimitSeconds = settings.values[TimeLimitSetting],
                  .random = Random(seed)};
    battle.tactics = static_cast<Serial>(battle.random.next());
    for (Seat seat = 0; seat < settings.seats; ++seat)
        battle.players.push_back({centreOf(startOf(battle, arena, seat))});
    battle.trails.resize(settings.seats);
    for (int team = 0; team < kTeams; ++team)
        battle.flags[team].position = centreOf(arena.flagHomes[team]);
    return battle;
}

bool battleFits(const Battle& battle, const Arena& arena, std::span<const BotMemory> bots)
{
    const int seats = battle.seats();
    const auto onMap = [&](const auto& thing) { return arena.grid.contains(cellOf(thing.position)); };
    const auto playerFits = [&](const Player& player) {
        return onMap(player) && player.health <= arena.physique.health && player.attacker < seats &&
               (player.occupant != Occupant::Empty || !player.alive());
    };
    const auto shotFits = [&](const Shot& shot) {
        return onMap(shot) && shot.owner < seats && shot.target < seats && shot.age < shot.lifetime;
    };
    return seats <= arena.capacity() && std::ssize(battle.trails) == seats && std::ssize(bots) == seats &&
           (battle.tick < kLastTick || battle.finished) && std::ranges::all_of(battle.players, playerFits) &&
           std::ranges::all_of(battle.shots, shotFits) && std::ranges::all_of(battle.flags, onMap) &&
           flagFits(battle, 0) && flagFits(battle, 1) && bricksFit(battle, arena.grid) &&
           std::ranges::all_of(bots, [&](const BotMemory& bot) { return bot.fits(battle, arena); });
}

bool eventFitsBattle(const Event& event, const Battle& battle, int weapons, int drops)
{
    const auto between = [](int value, std::int64_t low, std::int64_t high) {
        return value >= low && value <= high;
    };
    const int lastSeat = battle.seats() - 1;
    if (!between(event.kind, 0, static_cast<int>(EventKind::Finished)) ||
        !between(event.seat, kNoSeat, lastSeat) || !between(event.other, kNoSeat, lastSeat) ||
        !between(event.position[0], -kTile, kPositionRange.max + kTile) ||
        !between(event.position[1], -kTile, kPositionRange.max + kTile))
        return false;
    const bool seated = event.seat != kNoSeat;
    switch (kindOf(event)) {
    case EventKind::Hit:
    case EventKind::HitShield:
        return seated && event.other != kNoSeat && between(event.value, 0, UINT8_MAX);
    case EventKind::Burned:
        return seated;
    case EventKind::Countdown:
    case EventKind::TimeWarning:
    case EventKind::Finished:
        return true;
    case EventKind::FlagTaken:
    case EventKind::FlagDropped:
    case EventKind::FlagReturned:
    case EventKind::FlagCaptured:
        return between(event.value, 0, kTeams - 1);
    case EventKind::DropAppeared:
        return between(event.value, 1, drops);
    case EventKind::PickedUp:
        return seated && between(event.value, 1, drops);
    default:
        return seated && between(event.value, 0, weapons - 1);
    }
}

Standings standingsOf(const Battle& battle)
{
    Standings standings{battle.finished};
    standings.seats.reserve(battle.players.size());
    for (Seat seat = 0; seat < battle.seats(); ++seat) {
        const Player& player = battle.players[seat];
        const auto tiles = [](int units) { return static_cast<float>(units) / kTile; };
        standings.seats.push_back({player.occupant,
                                   battle.teamOf(seat),
                                   {tiles(player.position.x), tiles(player.position.y)},
                                   player.health,
                                   player.score,
                                   player.deaths});
    }
    if (battle.mode != Mode::FreeForAll)
        standings.teamScores.assign(battle.teamScores.begin(), battle.teamScores.end());
    return standings;
}

SeatSet beginTick(Step& step, std::span<const SeatChange> changes, std::span<BotMemory> bots)
{
    Battle& battle = step.battle;
    const int slot = battle.tick++ % kMaxViewDelay;
    for (const SeatChange& change : changes)
        changeSeat(step, change, bots[change.seat]);
    announceTime(step);
    SeatSet spawned;
    for (Seat seat = 0; seat < battle.seats(); ++seat) {
        Player& player = battle.players[seat];
        if (player.occupant == Occupant::Empty)
            continue;
        battle.trails[seat].x[slot] = static_cast<std::uint16_t>(player.position.x);
        battle.trails[seat].y[slot] = static_cast<std::uint16_t>(player.position.y);
        for (Tick* timer : {&player.respawnIn, &player.shieldFor, &player.reloadIn, &player.fireWantedFor,
                            &player.revealedFor, &player.burnIn, &player.blameFor})
            countDown(*timer);
        if (!player.alive() && player.respawnIn == 0 && spawn(step, seat))
            spawned.add(seat);
        if (player.alive())
            step.crowd.add(seat, player.position);
    }
    return spawned;
}

void endTick(Step& step)
{
    Battle& battle = step.battle;
    for (Seat seat = 0; seat < battle.seats(); ++seat) {
        if (battle.players[seat].alive())
            burn(step, seat);
    }
    if (battle.mode == Mode::CaptureTheFlag && !battle.countingDown())
        stepFlags(step);
    if (!limitReached(battle))
        return;
    battle.finished = true;
    battle.shots.clear();
    for (Player& player : battle.players)
        player.velocity = {};
    report(step.events, EventKind::Finished, kNoSeat, 0);
}

} // namespace fracas::topdown
