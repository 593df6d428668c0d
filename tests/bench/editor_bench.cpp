// Editing a map of three layers of 1024x1024. Each edit is timed with the frame that shows it, drawn into
// 1280x720 pixels.
#include "editor/map/generator.h"
#include "editor/map/tools.h"
#include "tests/editor/map/field.h"
#include "tests/engine/render/offscreen.h"

#include <QGuiApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace {

using namespace fracas;
using namespace fracas::editor;

constexpr int kSide = 1024;
constexpr QSize kPixels(1280, 720);

// Grass, with stripes of mud and of water.
struct Large : test::Field {
    explicit Large(float cellSize) : Field({kSide, kSide})
    {
        for (const char* name : {"mud", "water"}) {
            use(name);
            for (int x = name[0] == 'm' ? 8 : 20; x < kSide; x += 40)
                drag(Tool::Rectangle, {x, 8}, {x + 5, kSide - 9});
        }
        scene.field = {
            map.world(), {0, 0, kPixels.width(), kPixels.height()}, {kSide / 2.0F, kSide / 2.0F}, cellSize};
        draw();
    }

    void draw() { screen.draw(scene, kPixels); }

    Offscreen screen;
    Scene scene;
};

// The argument is the pixels of a cell.
void stroke(benchmark::State& state)
{
    Large large(static_cast<float>(state.range()));
    for (int round = 0; state.KeepRunning(); ++round) {
        large.use(round % 2 == 0 ? "water" : "mud");
        large.drag(Tool::Brush, {500, 505}, {520, 517});
        large.draw();
    }
}

void undoStroke(benchmark::State& state)
{
    Large large(static_cast<float>(state.range()));
    large.drag(Tool::Brush, {500, 505}, {520, 517});
    for (QUndoStack& history = large.map.history(); state.KeepRunning(); large.draw())
        history.canRedo() ? history.redo() : history.undo();
}

// Every cell changes each time.
void fill(benchmark::State& state, bool withTerrain)
{
    Large large(static_cast<float>(state.range()));
    large.tools.setLayer(0);
    for (int round = 0; state.KeepRunning(); ++round) {
        if (withTerrain)
            large.use(round % 2 == 0 ? "water" : "mud");
        else
            large.tools.useStamp({{1, 1}, {{{}, {round % 2 == 0 ? 449U : 450U}}}});
        large.click(Tool::Fill, {0, 0}, withTerrain && round == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        large.draw();
    }
}

void openAndSave(benchmark::State& state)
{
    const QTemporaryDir folder;
    Result<> outcome = Large(1).map.save(folder.filePath("in.tmx"));
    while (state.KeepRunning() && outcome) {
        MapDocument map;
        outcome = map.open(folder.filePath("in.tmx")).and_then([&] {
            return map.save(folder.filePath("out.tmx"));
        });
    }
    if (!outcome)
        state.SkipWithError(outcome.error().text().c_str());
}

// The editor's part of F5, for a map of that side.
void prepareToPlay(benchmark::State& state)
{
    const test::Field field({static_cast<int>(state.range()), static_cast<int>(state.range())});
    while (state.KeepRunning())
        benchmark::DoNotOptimize(field.map.prepareToPlay());
}

void timed(benchmark::internal::Benchmark* run)
{
    run->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->Iterations(20);
}

BENCHMARK(stroke)->Arg(1)->Arg(32)->Apply(timed);
BENCHMARK(undoStroke)->Arg(1)->Arg(32)->Apply(timed);
BENCHMARK_CAPTURE(fill, tile, false)->Arg(1)->Arg(32)->Apply(timed);
BENCHMARK_CAPTURE(fill, terrain, true)->Arg(1)->Arg(32)->Apply(timed);
BENCHMARK(openAndSave)->Apply(timed);
BENCHMARK(prepareToPlay)->Arg(64)->Arg(kSide)->Apply(timed);

} // namespace

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application(argc, argv);
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
