// The real window at 1280x720, and the drawing of a busy frame by itself.
#include "game/engine/content/files.h"
#include "tests/bench/programs/parts.h"
#include "tests/bench/programs/peers.h"

#include <QJsonDocument>

namespace fracas::bench {
namespace {

using Peers = QMap<QString, WindowCost>;

struct Sample {
    QString name;
    QStringList options;
    double seconds = 12;
};

QList<Sample> samplesOf(const Game& game, Inputs& inputs)
{
    // Hard bots at the top speed fill the cube in half a minute.
    const QStringList quick{"--skill", "hard", "--set", "step_ms=200"};
    if (game.id == "cycles")
        return {{"a round that fills the cube", quick + QStringList{"--seed", "2"}, 31},
                {"16 in 64 cubed", quick + QStringList{"--level", "void", "--bots", "15"}, 20}};
    if (game.id == "dogfight")
        return {{"75 ships", {"--level", "armada"}, 20}};
    if (game.id == "gallery")
        return {{"8 players", {"--bots", "7"}}};
    return {{"8 players", {"--bots", "7"}},
            {"64 on a generated map", {"--bots", "63", "--level", inputs.playableMap(game.id, 128, 64)}, 8}};
}

QStringList playCommand(const Game& game, double seconds, const QString& stats)
{
    return test::program("fracas", QStringList{"--play", game.id, "--autopilot", "--size", "1280x720",
                                               "--stats", stats, "--quit-after", QString::number(seconds)} +
                                       game.endless);
}

// The first start fills the driver's cache of shaders, as it does for the peers.
double startMs(const Game& game, const Monitor& monitor, const QString& stats)
{
    std::vector<double> times;
    for (int start = 0; start < 4; ++start) {
        timeCommand(playCommand(game, start == 0 ? 2 : 1, stats), 1, {monitor.variable()});
        times.push_back(
            QJsonDocument::fromJson(readFile(stats).value())["first_play_frame_ms"].toDouble(HUGE_VAL));
    }
    return median({times.begin() + 1, times.end()});
}

void measureGame(Report& report, Inputs& inputs, const Game& game, const Peers& peers)
{
    const Monitor monitor;
    const QString stats = inputs.path("stats.json");
    const PeerFigures starts = figuresOf(peers, &WindowCost::startMs);
    report.add({game.id + ": from the command to the match",
                startMs(game, monitor, stats),
                "ms",
                shareOf(starts, "Teeworlds", 0.5),
                {},
                starts});
    for (const Sample& sample : samplesOf(game, inputs)) {
        const double begun = nowMs();
        const Process window(playCommand(game, 120, stats) + sample.options, {monitor.variable()});
        monitor.msUntilPlaying(begun);
        const WindowCost cost = measureWindow(monitor, window, sample.seconds);
        const QString name = game.id + ", " + sample.name + ": ";
        report.add({name + "frames", cost.fps, "a second", {}, 60, figuresOf(peers, &WindowCost::fps)});
        report.add({name + "slowest second", cost.slowestSecond, "frames", {}, 60});
        report.add({name + "p99", cost.p99Ms, "ms", 25, {}, figuresOf(peers, &WindowCost::p99Ms)});
        report.add({name + "CPU a frame",
                    cost.cpuMsPerFrame,
                    "ms",
                    {},
                    {},
                    figuresOf(peers, &WindowCost::cpuMsPerFrame)});
        report.add({name + "memory", cost.mib, "MiB", 200, {}, figuresOf(peers, &WindowCost::mib)});
    }
}

void measureFrames(Report& report, const Game& game, const Peers& peers)
{
    const QString rival = game.id == "cycles" || game.id == "dogfight" ? "BZFlag" : "Teeworlds";
    PeerFigures cpu = figuresOf(peers, &WindowCost::cpuMsPerFrame);
    cpu.removeIf([&](const PeerFigures::iterator& peer) { return peer.key() != rival; });
    const auto results =
        runMicroBenchmark("render_bench", "^frame/" + game.id + ".*[^p]$|^frame/" + game.id + ".*720p");
    for (const auto& [name, result] : results.asKeyValueRange())
        report.add(
            {name.section('/', 1), result["cpu_time"].toDouble(), "ms", shareOf(cpu, rival, 0.5), {}, cpu});
}

} // namespace

void measureWindows(Report& report, Inputs& inputs)
{
    report.heading("The window at 1280x720, frames not capped");
    const Peers peers = measurePeerWindows(15);
    for (const Game& game : games())
        measureGame(report, inputs, game, peers);
    report.heading("A busy frame into a framebuffer: the CPU of all threads, for the view and the renderer");
    for (const Game& game : games())
        measureFrames(report, game, peers);
}

} // namespace fracas::bench
