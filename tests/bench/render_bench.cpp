// What a frame costs: the view's work and the renderer's, in CPU time of all threads. Needs a display.
#include "tests/engine/render/offscreen.h"
#include "tests/titles/view/rehearsal.h"

#include <QGuiApplication>
#include <benchmark/benchmark.h>

using namespace fracas;

namespace {

constexpr int kFrames = 900;

// A spectator stays with the fighting, where a player would spend time dead or on the way.
void busyFrame(benchmark::State& state, const char* game, int seats, QSize pixels)
{
    Rehearsal match({.game = game, .seats = seats, .settings = {"score_limit=0"}});
    match.context.seat = kNoSeat;
    match.context.width = static_cast<float>(pixels.width());
    match.context.height = static_cast<float>(pixels.height());
    match.advance(15 * kTicksPerSecond);
    Offscreen screen;
    screen.draw(match.scene, pixels);
    std::size_t things = 0;
    for ([[maybe_unused]] auto frame : state) {
        match.advance();
        screen.draw(match.scene, pixels);
        things += match.scene.field.figures.size() + match.scene.field.sky.size() + match.scene.hud.size();
    }
    state.counters["things"] = {static_cast<double>(things), benchmark::Counter::kAvgIterations};
}

// From a context that has just been made: shaders, art, glyphs and tiles are all still to be prepared.
void firstFrame(benchmark::State& state, const char* game)
{
    Rehearsal match({.game = game, .seats = 4});
    match.advance();
    Offscreen screen;
    for ([[maybe_unused]] auto frame : state)
        screen.draw(match.scene, {1280, 720});
}

void measure(const char* name, int frames, auto function, auto... arguments)
{
    benchmark::RegisterBenchmark(name, function, arguments...)
        ->Iterations(frames)
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond);
}

} // namespace

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application(argc, argv);
    measure("firstFrame/tanks", 1, firstFrame, "tanks");
    measure("firstFrame/infantry", 1, firstFrame, "infantry");
    measure("frame/tanks/8/720p", kFrames, busyFrame, "tanks", 8, QSize(1280, 720));
    measure("frame/infantry/8/720p", kFrames, busyFrame, "infantry", 8, QSize(1280, 720));
    measure("frame/tanks/32/720p", kFrames, busyFrame, "tanks", 32, QSize(1280, 720));
    measure("frame/infantry/32/720p", kFrames, busyFrame, "infantry", 32, QSize(1280, 720));
    measure("frame/tanks/8/1080p", kFrames, busyFrame, "tanks", 8, QSize(1920, 1080));
    benchmark::RunSpecifiedBenchmarks();
}
