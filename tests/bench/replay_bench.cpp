// For each game, with eight players and at its largest: a seek in a replay of 30 minutes, the size of a
// minute, and what recording costs the thread that plays and the one that writes.
#include "app/replay/replay_screen.h"
#include "app/shell/services.h"
#include "game/engine/replay/recorder.h"
#include "game/engine/scene/scene.h"
#include "game/titles/rules_table.h"
#include "tests/engine/replay/taping.h"

#include <QGuiApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <ctime>

namespace fracas {
namespace {

constexpr Tick kMinute = 60 * kTicksPerSecond;
constexpr int kMinutes = 30;

// Of the processor's time.
double millisecondsSince(std::clock_t start)
{
    return 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// From the click on the seek bar to the scene of the new place.
void seek(benchmark::State& state, const MatchPlan& plan)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("long.replay");
    const std::clock_t before = std::clock();
    test::tape(plan, path, kMinutes * kMinute);
    state.counters["writing_ms_per_s"] = millisecondsSince(before) / kMinutes / 60;
    state.counters["MB_per_minute"] = static_cast<double>(QFile(path).size()) / 1e6 / kMinutes;
    Services services;
    Scene scene;
    std::clock_t start = std::clock();
    const std::unique_ptr<ReplayScreen> screen = ReplayScreen::open(path, services).value();
    state.counters["open_ms"] = millisecondsSince(start);
    screen->run(ReplayCommand::Pause);
    for (int frame = 0; frame < 2; ++frame)
        screen->nextFrame(scene, {1280, 720}); // the second looks for pads
    Random random(1);
    double slowest = 0;
    for ([[maybe_unused]] const auto round : state) {
        start = std::clock();
        screen->seek(random.below(kMinutes * kMinute));
        scene.clear();
        screen->nextFrame(scene, {1280, 720});
        slowest = std::max(slowest, millisecondsSince(start));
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
    const QGuiApplication application(argc, argv);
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
