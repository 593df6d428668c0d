#include "game/titles/gallery/rules/gallery.h"

#include "game/engine/core/rules_of.h"
#include "game/titles/gallery/rules/booth_file.h"
#include "game/titles/gallery/rules/shots.h"
#include "game/titles/gallery/rules/waves.h"

namespace fracas {
namespace {

using namespace gallery;

enum Setting : std::uint8_t { ModeSetting, TimeLimit, ScoreLimit };

// Of an Overview, and of Standing::position.
constexpr int kPixelsPerCell = 10;

void changeSeat(Contest& contest, const Booth& booth, const SeatChange& change, const Input& input)
{
    Player& player = contest.players[change.seat];
    if (!change.handover || change.occupant == Occupant::Empty || !player.present()) {
        player = {.actions = player.actions};
        fillMagazine(contest, booth, change.seat);
        const int others = ~(1 << change.seat);
        contest.contenders &= others;
        for (Target& target : contest.targets) {
            target.winners &= others;
            target.shooters &= others;
        }
    }
    player.occupant = change.occupant;
    player.stamp = input.stamp; // whatever it is, it was no shot of this occupant's
    player.bot = {};
}

void enter(Contest& contest, Phase phase, Events& events)
{
    contest.phase = phase;
    contest.phaseAt = contest.tick;
    if (phase != Phase::Closing)
        contest.targets.clear();
    events.push_back({.kind = static_cast<int>(EventKind::Phase),
                      .serial = static_cast<int>(phase),
                      .onlyConfirmed = true,
                      .value = static_cast<int>(phase)});
}

bool isArcadeOver(const Contest& contest, const Booth& booth)
{
    bool shotsLeft = contest.attendance() == 0;
    for (Seat seat = 0; seat < contest.seats(); ++seat)
        shotsLeft = shotsLeft || (contest.players[seat].present() && contest.shotsLeft(booth, seat) != 0);
    const auto isLeft = [&](const Target& target) {
        return !target.hitAt && contest.tick < target.goneAt() && !booth.kinds[target.kind].forbidden;
    };
    return !shotsLeft || (contest.tick >= kCountdownTicks + booth.length() &&
                          std::ranges::none_of(contest.targets, isLeft));
}

bool isPlayOver(const Contest& contest, const Booth& booth)
{
    if (contest.mode == Mode::Arcade)
        return isArcadeOver(contest, booth);
    const auto hasEnough = [&](const Player& player) { return player.tally.score >= contest.scoreLimit; };
    return (contest.timeLimit > 0 && contest.tick >= kCountdownTicks + contest.timeLimit * kTicksPerSecond) ||
           (contest.mode == Mode::Versus && contest.scoreLimit > 0 &&
            std::ranges::any_of(contest.players, hasEnough));
}

int bestOf(const Contest& contest, int seats)
{
    int best = -1;
    int leaders = 0;
    for (Seat seat = 0; seat < contest.seats(); ++seat) {
        const Player& player = contest.players[seat];
        if (!player.present() || !includes(seats, seat) || player.tally.score < best)
            continue;
        leaders = (player.tally.score == best ? leaders : 0) | 1 << seat;
        best = player.tally.score;
    }
    return leaders;
}

bool isTie(int seats)
{
    return std::popcount(static_cast<unsigned>(seats)) > 1;
}

void decide(Contest& contest, const Booth& booth, Events& events)
{
    const bool tied = contest.mode == Mode::Versus && isTie(contest.leaders());
    contest.contenders = tied ? contest.leaders() : 0;
    for (Seat seat = 0; seat < contest.seats(); ++seat) {
        Player& player = contest.players[seat];
        if (tied)
            fillMagazine(contest, booth, seat);
        if (contest.cleared && player.present())
            add(player.tally.score, kSpareShotPoints * contest.shotsLeft(booth, seat).value_or(0));
    }
    enter(contest, tied ? Phase::SuddenDeath : Phase::Over, events);
}

void advancePhase(Contest& contest, const Booth& booth, Events& events)
{
    const Tick age = contest.tick - contest.phaseAt;
    if (contest.mode == Mode::Arcade && contest.totalWon() >= booth.quota)
        contest.cleared = true;
    if (contest.phase == Phase::Playing && isPlayOver(contest, booth)) {
        enter(contest, Phase::Closing, events);
    } else if (contest.phase == Phase::Closing && age >= kWindowTicks) {
        decide(contest, booth, events);
    } else if (contest.phase == Phase::SuddenDeath) {
        contest.contenders = bestOf(contest, contest.contenders);
        if (!isTie(contest.contenders) || age >= kSuddenDeathTicks)
            enter(contest, Phase::Over, events);
    }
}

void countDown(const Contest& contest, Events& events)
{
    const Tick left = kCountdownTicks - contest.tick;
    if (left >= 0 && (contest.tick == 1 || left % kTicksPerSecond == 0))
        events.push_back({.kind = static_cast<int>(EventKind::Countdown),
                          .serial = contest.tick,
                          .value = (left + 1) / kTicksPerSecond});
}

} // namespace

int Contest::totalWon() const
{
    int total = 0;
    for (const Player& player : players)
        add(total, player.tally.won);
    return total;
}

int Contest::leaders() const
{
    return bestOf(*this, kSeatSets.max);
}

bool Contest::hasWon(Seat seat) const
{
    return mode == Mode::Versus ? includes(leaders(), seat) : cleared || mode == Mode::Practice;
}

std::optional<int> Contest::shotsLeft(const Booth& booth, Seat seat) const
{
    if (mode != Mode::Arcade || booth.shots == 0)
        return std::nullopt;
    return std::max(0, booth.shots - players[seat].tally.shots);
}

const Contest& gallery::contestOf(const World& world)
{
    return WorldOf<Gallery>::from(world).state();
}

const Booth& gallery::boothOf(const World& world)
{
    return WorldOf<Gallery>::from(world).level();
}

const GameInfo& Gallery::info()
{
    static const GameInfo info{
        .id = "gallery",
        .title = "Quickdraw",
        .tagline = "Hit whatever flaps, hops or peeps. Spare Granny.",
        .rulesVersion = 1,
        .maxHealth = 1,
        .levelKind = LevelKind::Text,
        .levelEnding = boothFormat().ending,
        .levels = {{"farmyard", "Fowl Play", 4},
                   {"pond", "Sitting Ducks", 4},
                   {"fairground", "When Pigs Fly", 4},
                   {"saloon", "High Noon", 4},
                   {"harbour", "Chip Thieves", 4},
                   {"graveyard", "Boo Hill", 4},
                   {"glacier", "Cold Feet", 4},
                   {"moon", "One Giant Leap", 4}},
        .settings = {{.key = "mode",
                      .label = "Mode",
                      .choices = {{"versus", "Versus"}, {"arcade", "Arcade"}, {"practice", "Practice"}}},
                     {"time_limit", "Time limit", 90, 0, 7200, {}, "No limit", true},
                     {"score_limit", "Hits needed", 0, 0, 999, {}, "No limit"}},
        .textFormats = {&boothFormat()},
        .partySettings = {"mode=versus", "time_limit=90"}};
    return info;
}

Result<Gallery::Level> Gallery::load(const ContentPack& pack)
{
    return loadBooth(pack);
}

// The sky, and what gives cover.
Overview Gallery::overview(const Level& level)
{
    Overview picture{kStageWidth / kPixelsPerCell, kStageHeight / kPixelsPerCell};
    for (int y = kPixelsPerCell / 2; y < kStageHeight; y += kPixelsPerCell) {
        for (int x = kPixelsPerCell / 2; x < kStageWidth; x += kPixelsPerCell)
            picture.argb.push_back(level.covers({x, y}) ? 0xff47506b : 0xff1c2030);
    }
    return picture;
}

Gallery::State Gallery::start(const Level&, const MatchSettings& settings, Seed seed)
{
    return {.mode = static_cast<Mode>(settings.values[ModeSetting]),
            .scoreLimit = settings.values[ScoreLimit],
            .timeLimit = settings.values[TimeLimit],
            .seed = seed,
            .players = std::vector<Player>(settings.seats)};
}

bool Gallery::fits(const State& state, const Level& level)
{
    return !state.players.empty() && std::ranges::all_of(state.targets, [&](const Target& target) {
        return target.kind < std::ssize(level.kinds);
    });
}

bool Gallery::eventFits(const Event& event, const State& state, const Level&)
{
    const EventKind kind = kindOf(event);
    const bool ofPlayer = kind >= EventKind::Shot && kind <= EventKind::Scored;
    return event.kind >= 0 && event.kind <= static_cast<int>(EventKind::Phase) &&
           event.seat >= (ofPlayer ? 0 : kNoSeat) && event.seat < state.seats() && event.value >= 0 &&
           std::abs(std::int64_t{event.position[0]}) < 2 * kStageWidth &&
           std::abs(std::int64_t{event.position[1]}) < 2 * kStageWidth;
}

void Gallery::step(State& state, const Level& level, const Frame<Input>& frame, Events& events)
{
    if (state.tick == kLastTick)
        return;
    for (const SeatChange& change : frame.changes)
        changeSeat(state, level, change, frame.inputs[change.seat]);
    // Bots see what people saw: the state before the step.
    std::array<Input, kMaxPlayers> inputs;
    for (Seat seat = 0; seat < state.seats(); ++seat) {
        Player& player = state.players[seat];
        inputs[seat] = isBot(player.occupant) ? think(state, level, seat, player.bot) : frame.inputs[seat];
    }
    ++state.tick;
    spawnTargets(state, level);
    for (Seat seat = 0; seat < state.seats(); ++seat) {
        if (state.players[seat].present())
            takeInput(state, level, seat, inputs[seat], events);
    }
    settleTargets(state, level, events);
    advancePhase(state, level, events);
    countDown(state, events);
}

Standings Gallery::standings(const State& state)
{
    const auto cell = [](int pixels) { return static_cast<float>(pixels) / kPixelsPerCell; };
    Standings standings{state.finished()};
    for (const Player& player : state.players)
        standings.seats.push_back({.occupant = player.occupant,
                                   .position = {cell(player.aim.x), cell(player.aim.y)},
                                   .health = state.mode != Mode::Arcade || state.cleared ? 1 : 0,
                                   .score = player.tally.score,
                                   .deaths = player.tally.fouls});
    return standings;
}

} // namespace fracas
