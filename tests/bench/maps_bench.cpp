// Loading, saving and packing maps. With a folder as its argument it writes the large maps there instead, for
// timing `fracas-tool convert` against `tiled --export-map`.
#include "game/engine/content/levels.h"
#include "game/engine/content/tiled/tiled_file.h"
#include "tests/engine/content/map_fixtures.h"

#include <QFile>
#include <benchmark/benchmark.h>
#include <random>

namespace {

using namespace fracas;

// Three layers of 1024x1024: ground of mixed tiles, and two that are ever more sparse.
QByteArray largeMap(const QByteArray& encoding)
{
    std::mt19937 random(1);
    QByteArray text =
        R"(<map orientation="orthogonal" width="1024" height="1024" tilewidth="2" tileheight="2">)"
        R"(<tileset firstgid="1" name="s" tilewidth="2" tileheight="2"><image source="sheet.png"/></tileset>)";
    for (const unsigned oneIn : {1, 4, 16}) {
        QList<quint32> gids(1 << 20);
        std::ranges::generate(gids, [&] { return random() % oneIn == 0 ? 1 + random() % 48 : 0; });
        text += R"(<layer name="a" width="1024" height="1024"><data encoding=)";
        if (encoding == "csv") {
            text += R"("csv">)";
            for (qsizetype cell = 0; cell < gids.size(); ++cell)
                text.append(cell % 1024 == 0 ? "\n" : "").append(QByteArray::number(gids[cell])).append(',');
            text.chop(1);
        } else {
            text += R"("base64" compression=")" + encoding + R"(">)" + fixtures::toBase64(gids, encoding);
        }
        text += "</data></layer>\n";
    }
    return text + "</map>\n";
}

Result<> convert(const QString& in, const QString& out)
{
    return tiled::loadFile(in).and_then([&](const tiled::TiledFile& file) { return saveFile(file, out); });
}

void loadAndSave(benchmark::State& state, const char* encoding, const QString& ending)
{
    const fixtures::Folder folder;
    const QString in = folder.path("in." + ending);
    Result<> outcome = convert(folder.write("source.tmx", largeMap(encoding)), in);
    while (state.KeepRunning()) {
        outcome = outcome.and_then([&] { return convert(in, folder.path("out." + ending)); });
        if (!outcome)
            state.SkipWithError(outcome.error().text().c_str());
    }
}
BENCHMARK_CAPTURE(loadAndSave, csv, "csv", "tmx")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadAndSave, zlib, "zlib", "tmx")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadAndSave, json, "csv", "tmj")->Unit(benchmark::kMillisecond);

void packBuiltIn(benchmark::State& state, const char* game, const char* id)
{
    const GameInfo info{.id = game, .levels = {{id}}};
    while (state.KeepRunning()) {
        if (const Result<PackedLevel> level = packBuiltInLevel(info, id); !level)
            state.SkipWithError(level.error().text().c_str());
    }
}
BENCHMARK_CAPTURE(packBuiltIn, crossroads, "tanks", "crossroads")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(packBuiltIn, frontier, "infantry", "frontier")->Unit(benchmark::kMillisecond);

} // namespace

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    if (argc < 2)
        return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
    const fixtures::Folder folder;
    bool written = true;
    for (const QString& path : {folder.path("sheet.png"), folder.write("csv.tmx", largeMap("csv")),
                                folder.write("zlib.tmx", largeMap("zlib"))})
        written &= QFile::copy(path, argv[1] + path.mid(path.lastIndexOf('/')));
    return written ? 0 : 1;
}
