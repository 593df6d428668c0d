#include "game/titles/cycles/rules/cycles.h"

#include "game/engine/core/phrase.h"
#include "game/engine/core/text_format.h"
#include "game/titles/cycles/rules/round.h"

#include <utility>

namespace fracas {
namespace {

using namespace cycles;

enum Setting : std::uint8_t { ModeSetting, Rounds, ScoreLimit, TimeLimit, StepMilliseconds, Clones };

void changeSeat(Race& race, const Arena& arena, const SeatChange& change)
{
    Player& player = race.players[change.seat];
    Rider& rider = race.riders[change.seat];
    const bool stays = change.handover && change.occupant != Occupant::Empty;
    if (!stays)
        player = {.presses = player.presses};
    player.occupant = change.occupant;
    player.bot = {Random(race.random.next())};
    rider.leader = kNoSeat;
    if (!race.started()) {
        lineUp(race, arena);
    } else if (!stays && rider.status != Status::Waiting) {
        rider.status = Status::Out;
        rider.cause = Cause::Left;
    }
}

// A turn that has missed its step is taken at the next. One that follows another is kept for the step after,
// and a third is dropped.
bool order(Player& player, Turn turn, int stepName, int nextStep)
{
    int named = (stepName + kStepNames - nextStep % kStepNames) % kStepNames;
    if (named > 1)
        named = 0;
    int place = named;
    for (int i = named; i < std::ssize(player.orders); ++i)
        place = player.orders[i] == Turn::Straight ? place : i + 1;
    if (place > named + 1)
        return false;
    player.orders[place] = turn;
    return true;
}

void takeInput(Race& race, Seat seat, const Cycles::Input& input, Events& events)
{
    Player& player = race.players[seat];
    const int before = std::exchange(player.keys, 0);
    for (std::size_t i = 0; i < kTurns.size(); ++i) {
        player.keys |= input.keys[i] ? 1 << i : 0;
        if (!input.keys[i] || (before >> i & 1) != 0)
            continue;
        ++player.presses;
        if (order(player, kTurns[i], input.step, race.nextStep()) && player.occupant == Occupant::Person &&
            race.riders[seat].riding())
            events.push_back({.kind = static_cast<int>(EventKind::Ordered),
                              .seat = seat,
                              .serial = player.presses,
                              .value = static_cast<int>(kTurns[i])});
    }
}

void takeInputs(Race& race, const Arena& arena, const Frame<Cycles::Input>& frame, Events& events)
{
    // A clone whose person is out rides on as the bot that it was.
    for (Rider& rider : race.riders) {
        if (rider.leader != kNoSeat && !race.riders[rider.leader].riding())
            rider.leader = kNoSeat;
    }
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        Player& player = race.players[seat];
        if (player.occupant == Occupant::Person)
            takeInput(race, seat, frame.inputs[seat], events);
        else if (isBot(player.occupant) && race.riders[seat].leader == kNoSeat)
            takeInput(race, seat, Cycles::think(race, arena, seat, player.bot), events);
    }
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        if (const Seat leader = race.riders[seat].leader; leader != kNoSeat)
            race.players[seat].orders = race.players[leader].orders;
    }
}

void countDown(const Race& race, Events& events)
{
    const Tick left = race.startTick() - race.tick;
    // The first count comes a tick late, as the first round's would otherwise come before the first tick.
    const bool due = left == kCountdownTicks - 1 || (left < kCountdownTicks && left % kTicksPerSecond == 0);
    if (left >= 0 && due)
        events.push_back({.kind = static_cast<int>(EventKind::Countdown),
                          .serial = race.tick,
                          .value = (left + 1) / kTicksPerSecond});
}

// Also marks its cells.
bool riderFits(const Race& race, const Arena& arena, const Rider& rider, CellRows& taken)
{
    if (!rider.facing.valid() || rider.leader >= race.seats() || rider.culprit >= race.seats() ||
        !rider.trail.valid() || rider.trail.size() > rider.moves ||
        rider.moves > std::max(0, race.nextStep() - race.firstStep))
        return false;
    bool clear = true;
    Vec3i last;
    rider.forEachCell([&](Vec3i cell) {
        last = cell;
        clear = clear && !arena.isSet(taken, cell);
        if (clear && rider.status != Status::Waiting)
            arena.set(taken, cell, true);
    });
    // Others may ride through the start of an empty seat.
    return last == rider.head &&
           (rider.status == Status::Waiting ? rider.moves == 0 && arena.contains(last) : clear);
}

TextReport checkArena(std::string_view text, std::string_view)
{
    const Result<Arena> arena = readArena(text);
    if (!arena)
        return {.errors = {arena.error()}};
    const auto [x, y, z] = arena->size;
    return {.content = Fact::Record{{"size", Fact::List{x, y, z}}, {"open_cells", arena->openCells}},
            .summary = "an arena of " + std::to_string(x) + "x" + std::to_string(y) + "x" +
                       std::to_string(z) + " cells"};
}

} // namespace

const GameInfo& Cycles::info()
{
    static const TextFormat format{.kind = "arena", .ending = "arena", .read = checkArena};
    static const GameInfo info{
        .id = "cycles",
        .title = "Light Cycles 3D",
        .tagline = "Be the last one riding in a maze of glowing pipes.",
        .rulesVersion = 1,
        .dimensions = 3,
        .maxHealth = 1,
        .levelKind = LevelKind::Text,
        .levelEnding = "arena",
        .levels = {{"cube", "Cube", 6},
                   {"slab", "Slab", 6},
                   {"doughnut", "Doughnut", 6},
                   {"barbell", "Barbell", 6},
                   {"pillars", "Pillars", 6},
                   {"void", "The Void", 16}},
        .settings = {{.key = "mode", .label = "Mode", .choices = {{"trails", "Trails"}, {"worms", "Worms"}}},
                     {"rounds", "Rounds", 6, 0, 99, {}, "No limit"},
                     {"score_limit", "Wins needed", 0, 0, 99, {}, "No limit"},
                     {"time_limit", "Time limit", 0, 0, 7200, {}, "No limit", true},
                     {"step_ms", "Milliseconds a cell", 400, 200, 1000},
                     {"clones", "Clones", 0, 0, kMaxRiders - 1, {}, "None"}},
        .textFormats = {&format},
        .partySettings = {"rounds=0", "time_limit=180"}};
    return info;
}

Result<Cycles::Level> Cycles::load(const ContentPack& pack)
{
    const Bytes* text = pack.find(kTextLevelEntry);
    if (!text)
        return failure(Phrase::tr("the level is not an arena"));
    return readArena(std::string(text->begin(), text->end()));
}

// The more open cells there are in a column, the lighter it is. The starts are marked.
Overview Cycles::overview(const Level& level)
{
    Overview picture{level.size.x, level.size.y};
    forEachCell({}, {level.size.x - 1, level.size.y - 1, 0}, [&](Vec3i cell) {
        int open = 0;
        for (; cell.z < level.size.z; ++cell.z)
            open += level.at(cell) == Ground::Open ? 1 : 0;
        const auto light = static_cast<std::uint32_t>((20 + (cell.x + cell.y) % 2 * 5) * open / level.size.z);
        picture.argb.push_back(0xff14161f + light * 0x010203);
    });
    for (const Start& start : level.starts)
        picture.argb[start.cell.y * level.size.x + start.cell.x] = 0xff5f8fd0;
    return picture;
}

Cycles::State Cycles::start(const Level& level, const MatchSettings& settings, Seed seed)
{
    const std::vector<int>& values = settings.values;
    Race race{.terms = {static_cast<Mode>(values[ModeSetting]), values[Rounds], values[ScoreLimit],
                        values[TimeLimit], (values[StepMilliseconds] * kTicksPerSecond + 500) / 1000,
                        values[Clones]},
              .random = Random(seed),
              .players = std::vector<Player>(settings.seats),
              .riders = std::vector<Rider>(settings.seats)};
    beginRound(race, level);
    return race;
}

bool Cycles::fits(const State& state, const Level& level)
{
    const int latestStart = state.nextStep() + kCountdownTicks / state.terms.stepTicks + 1;
    if (state.players.empty() || state.riders.size() != state.players.size() ||
        state.seats() > capacity(level) || state.winner >= state.seats() || state.firstStep > latestStart ||
        state.lastStep.value_or(0) > state.nextStep())
        return false;
    CellRows taken = level.solid;
    return std::ranges::all_of(state.riders,
                               [&](const Rider& rider) { return riderFits(state, level, rider, taken); }) &&
           taken == state.taken &&
           std::ranges::none_of(state.food, [&](Vec3i cell) { return level.isSet(taken, cell); });
}

bool Cycles::eventFits(const Event& event, const State& state, const Level& level)
{
    const bool ofRider = kindOf(event) != EventKind::Countdown && kindOf(event) != EventKind::RoundOver;
    return event.kind >= 0 && event.kind <= static_cast<int>(EventKind::RoundOver) &&
           event.seat >= (ofRider ? 0 : kNoSeat) && event.seat < state.seats() && event.other >= kNoSeat &&
           event.other < state.seats() &&
           level.contains({event.position[0], event.position[1], event.position[2]});
}

void Cycles::step(State& state, const Level& level, const Frame<Input>& frame, Events& events)
{
    if (state.tick == kLastTick) {
        state.finished = true;
        return;
    }
    for (const SeatChange& change : frame.changes)
        changeSeat(state, level, change);
    takeInputs(state, level, frame, events);
    const int due = state.nextStep();
    if (++state.tick == state.settlingTick(due)) {
        settle(state, level, due, events);
        for (Player& player : state.players)
            player.orders = {player.orders[1], player.orders[2], Turn::Straight};
    }
    countDown(state, events);
}

Standings Cycles::standings(const State& state)
{
    const auto middle = [](int cell) { return static_cast<float>(cell) + 0.5F; };
    Standings standings{state.finished};
    for (Seat seat = 0; seat < state.seats(); ++seat) {
        const Player& player = state.players[seat];
        const Rider& rider = state.riders[seat];
        standings.seats.push_back(
            {.occupant = player.occupant,
             .position = {middle(rider.head.x), middle(rider.head.y), middle(rider.head.z)},
             .health = rider.riding() ? 1 : 0,
             .score = player.wins,
             .deaths = player.crashes});
    }
    return standings;
}

} // namespace fracas
