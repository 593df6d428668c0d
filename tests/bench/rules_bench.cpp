// The time of one step of the rules with bots in every seat, and of loading a level.
#include "game/engine/content/levels.h"
#include "game/titles/rules_table.h"
#include "tests/titles/rules/bot_match.h"

#include <benchmark/benchmark.h>
#include <chrono>

namespace fracas {
namespace {

constexpr Tick kWarmUpTicks = 20 * kTicksPerSecond;
constexpr Tick kMeasuredTicks = 120 * kTicksPerSecond;

ContentPack packOf(const Rules& game, const char* level)
{
    return packBuiltInLevel(game.info(), level).value().pack;
}

struct Match {
    std::unique_ptr<World> world;
    Frame<InputBits> frame;
    Events events;

    Match(const char* gameId, const char* level, int seats, const std::string& mode)
    {
        const Rules& game = *findGame(allGames(), gameId);
        const MatchSettings settings =
            settingsWith(game.info(), seats, {"mode=" + mode, "score_limit=0", "time_limit=0"});
        world = game.load(packOf(game, level)).value()->start(settings, 1);
        frame = frameThatSeats(std::vector(seats, Occupant::NormalBot));
        for (Tick tick = 0; tick < kWarmUpTicks; ++tick)
            step();
    }

    void step()
    {
        world->step(frame, events);
        frame.changes.clear();
        events.clear();
    }
};

// The same ticks are played three times and each counts at its fastest, which leaves out the system's
// hiccups.
double slowestStepMicroseconds(Match& match)
{
    const std::unique_ptr<World> start = match.world->clone();
    std::vector<double> times(kMeasuredTicks, 1e9);
    for (int pass = 0; pass < 3; ++pass) {
        match.world->assign(*start);
        for (double& time : times) {
            const auto before = std::chrono::steady_clock::now();
            match.step();
            time = std::min(
                time,
                std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - before).count());
        }
    }
    return std::ranges::max(times);
}

void step(benchmark::State& state, const char* game, const char* level, int seats, const char* mode)
{
    Match match(game, level, seats, mode);
    while (state.KeepRunning())
        match.step();
    state.counters["slowest_us"] = slowestStepMicroseconds(match);
    state.counters["saved_bytes"] = static_cast<double>(match.world->save().size());
}

void copyState(benchmark::State& state, const char* game, const char* level, int seats, const char* mode)
{
    const Match match(game, level, seats, mode);
    const std::unique_ptr<World> copy = match.world->clone();
    while (state.KeepRunning())
        copy->assign(*match.world);
}

void load(benchmark::State& state, const char* gameId, const char* level)
{
    const Rules& game = *findGame(allGames(), gameId);
    const ContentPack pack = packOf(game, level);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(game.load(pack));
}

void overAMatch(benchmark::internal::Benchmark* steps)
{
    steps->Iterations(kMeasuredTicks)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(step, tanks_8, "tanks", "two-forts", 8, "ffa")->Apply(overAMatch);
BENCHMARK_CAPTURE(step, tanks_8_flags, "tanks", "two-forts", 8, "ctf")->Apply(overAMatch);
BENCHMARK_CAPTURE(step, tanks_64, "tanks", "badlands", 64, "ffa")->Apply(overAMatch);
BENCHMARK_CAPTURE(step, soldiers_8, "infantry", "river-line", 8, "ffa")->Apply(overAMatch);
BENCHMARK_CAPTURE(step, soldiers_64, "infantry", "frontier", 64, "ffa")->Apply(overAMatch);
BENCHMARK_CAPTURE(step, soldiers_64_flags, "infantry", "frontier", 64, "ctf")->Apply(overAMatch);
// As a skirmish, in which lost ships come back.
BENCHMARK_CAPTURE(step, ships_75, "dogfight", "armada", 8, "skirmish")->Apply(overAMatch);
BENCHMARK_CAPTURE(copyState, soldiers_64, "infantry", "frontier", 64, "ffa")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(copyState, ships_75, "dogfight", "armada", 8, "skirmish")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(load, badlands, "tanks", "badlands")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace fracas

BENCHMARK_MAIN();
