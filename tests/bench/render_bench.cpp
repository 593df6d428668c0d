// What a frame costs: the view's work and the renderer's, in CPU time of all threads. Needs a display.
#include "game/titles/cycles/view/track.h"
#include "tests/engine/render/offscreen.h"
#include "tests/titles/view/rehearsal.h"

#include <QGuiApplication>
#include <benchmark/benchmark.h>
#include <sys/resource.h>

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

void timeFrames(benchmark::State& state, Rehearsal& match)
{
    Offscreen screen;
    screen.draw(match.scene, {1280, 720});
    for ([[maybe_unused]] auto frame : state) {
        match.advance();
        screen.draw(match.scene, {1280, 720});
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

// Late in a round of hard bots, who fill the cube. It is timed from the cockpit, or circling the arena.
void cyclesFrame(benchmark::State& state, const char* level, int seats, int seconds, Seat seat)
{
    Rehearsal match({.game = "cycles", .level = level, .seats = seats, .seed = 2});
    match.context.seat = seat;
    match.advance(seconds * kTicksPerSecond);
    timeFrames(state, match);
    state.counters["trail_cells"] = 0;
    for (const cycles::Rider& rider : cycles::raceOf(match.world()).riders)
        state.counters["trail_cells"] += rider.moves;
}

// The first clash of 75 ships, from a cockpit in the thick of it or following the action.
void dogfightFrame(benchmark::State& state, Seat seat)
{
    Rehearsal match({.game = "dogfight", .level = "armada"});
    match.context.seat = seat;
    match.advance(8 * kTicksPerSecond);
    timeFrames(state, match);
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
    measure("firstFrame/gallery", 1, firstFrame, "gallery");
    measure("frame/gallery/4/720p", kFrames, busyFrame, "gallery", 4, QSize(1280, 720));
    measure("frame/gallery/16/720p", kFrames, busyFrame, "gallery", 16, QSize(1280, 720));
    measure("firstFrame/cycles", 1, firstFrame, "cycles");
    measure("frame/cycles/cube/cockpit", 300, cyclesFrame, "cube", 6, 52, 0);
    measure("frame/cycles/cube/outside", 300, cyclesFrame, "cube", 6, 52, kNoSeat);
    measure("frame/cycles/void/cockpit", 300, cyclesFrame, "void", 16, 300, 0);
    measure("frame/cycles/void/outside", 300, cyclesFrame, "void", 16, 300, kNoSeat);
    measure("firstFrame/dogfight", 1, firstFrame, "dogfight");
    measure("frame/dogfight/75/cockpit", 600, dogfightFrame, 0);
    measure("frame/dogfight/75/outside", 600, dogfightFrame, kNoSeat);
    benchmark::RunSpecifiedBenchmarks();
}
