// For each game, with eight players and at its largest: a seek in a replay of 30 minutes, the size of a
// minute, and what recording costs the thread that plays and the one that writes.
#include "game/engine/replay/recorder.h"
#include "game/titles/rules_table.h"
#include "tests/engine/replay/taping.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <ctime>

namespace fracas {
namespace {

constexpr Tick kMinute = 60 * kTicksPerSecond;
constexpr int kMinutes = 30;

void seek(benchmark::State& state, const MatchPlan& plan)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("long.replay");
    const std::clock_t before = std::clock();
    test::tape(plan, path, kMinutes * kMinute);
    state.counters["writing_ms_per_s"] =
        1e3 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / kMinutes / 60;
    state.counters["MB_per_minute"] = static_cast<double>(QFile(path).size()) / 1e6 / kMinutes;
    QElapsedTimer timer;
    timer.start();
    const std::unique_ptr<replay::Playback> playback = test::openReplay(path, allGames());
    state.counters["open_ms"] = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    Random random(1);
    double slowest = 0;
    for ([[maybe_unused]] const auto round : state) {
        timer.start();
        if (!playback->seek(random.below(kMinutes * kMinute)))
            state.SkipWithError("the seek failed");
        slowest = std::max(slowest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    state.counters["slowest_ms"] = slowest;
}

void recordTick(benchmark::State& state, const MatchPlan& plan)
{
    const QTemporaryDir folder;
    replay::Recorder recorder(replay::Shelf(folder.path()), test::subjectOf(plan));
    recorder.restart(*plan.level->level->start(plan.settings, 1), 0);
    const Frame<InputBits> frame{{}, std::vector<InputBits>(plan.settings.seats)};
    for ([[maybe_unused]] const auto round : state)
        recorder.step(frame);
}

} // namespace
} // namespace fracas

int main(int argc, char** argv)
{
    using namespace fracas;
    benchmark::Initialize(&argc, argv);
    for (const Rules* game : allGames()) {
        const std::string& id = game->info().id;
        for (const auto& [name, plan] :
             {std::pair{id + "/8", test::botPlan(*game, 8)}, {id + "/largest", test::largestPlan(*game)}})
            benchmark::RegisterBenchmark(("seek/" + name).c_str(), seek, plan)
                ->Iterations(100)
                ->Unit(benchmark::kMillisecond);
        benchmark::RegisterBenchmark(("record_tick/" + id).c_str(), recordTick, test::largestPlan(*game))
            ->Iterations(3600);
    }
    benchmark::RunSpecifiedBenchmarks();
}
