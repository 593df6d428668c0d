// Maps and replays: loading, saving, editing and seeking.
#include "tests/bench/programs/parts.h"

#include <QStandardPaths>

namespace fracas::bench {
namespace {

Run convert(Report& report, Inputs& inputs, int side, const QByteArray& encoding)
{
    constexpr int times = 5;
    const QString in = inputs.noiseMap(side, encoding);
    const QString out = inputs.path("out.tmx");
    PeerFigures ms;
    PeerFigures mib;
    if (!QStandardPaths::findExecutable("tiled").isEmpty()) {
        const Run tiled =
            timeCommand({"tiled", "--export-map", "tmx", in, out}, times, {"QT_QPA_PLATFORM=offscreen"});
        ms["Tiled"] = tiled.ms;
        mib["Tiled"] = tiled.mib;
    }
    Run ours = timeCommand(test::program("fracas-tool", {"convert", in, out}), times);
    const QString name = QString("%1x%1, %2: ").arg(side).arg(encoding);
    const bool targeted = side == 1024;
    report.add({name + "time", ours.ms, "ms", targeted ? shareOf(ms, "Tiled", 0.5) : std::nullopt, {}, ms});
    report.add(
        {name + "memory", ours.mib, "MiB", targeted ? shareOf(mib, "Tiled", 0.5) : std::nullopt, {}, mib});
    return ours;
}

} // namespace

void measureMaps(Report& report, Inputs& inputs)
{
    report.heading(
        "Loading and saving three layers of random tiles: fracas-tool convert, and tiled --export-map");
    for (const QByteArray encoding : {"csv", "zlib"}) {
        convert(report, inputs, 32, encoding);
        const Run tenth = convert(report, inputs, 324, encoding);
        const Run whole = convert(report, inputs, 1024, encoding);
        report.addGrowth("ten times the area: time", tenth.ms, whole.ms, "ms", kLinear);
        report.addGrowth("ten times the area: memory", tenth.mib, whole.mib, "MiB", kLinear);
    }
    report.heading("Editing 1024x1024, with the frame that shows it, at so many pixels a cell");
    const auto edits = runMicroBenchmark("editor_bench", "troke|fill");
    for (const auto& [name, edit] : edits.asKeyValueRange())
        report.add({name, edit["real_time"].toDouble(), "ms", name.startsWith("fill") ? 50 : 1000.0 / 60});
}

void measureReplays(Report& report, Inputs&)
{
    report.heading("A replay of 30 minutes, with 8 bots and at the game's largest");
    for (const Game& game : games()) {
        const auto seeks = runMicroBenchmark("replay_bench", "seek/" + game.id);
        for (const auto& [key, seek] : seeks.asKeyValueRange()) {
            const QString name = key.section('/', 1) + ": ";
            report.add({name + "slowest of 100 seeks", seek["slowest_ms"].toDouble(), "ms", 100});
            report.add({name + "size", seek["MB_per_minute"].toDouble(), "MB/min"});
            report.add({name + "recording", seek["writing_ms_per_s"].toDouble(), "ms/s"});
        }
    }
}

} // namespace fracas::bench
