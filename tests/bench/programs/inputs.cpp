#include "tests/bench/programs/inputs.h"

#include "editor/map/generator.h"
#include "game/engine/content/files.h"
#include "game/titles/rules_table.h"
#include "tests/engine/content/map_fixtures.h"

#include <filesystem>

namespace fracas::bench {
namespace {

void require(const Result<>& outcome)
{
    if (!outcome)
        bench::require(false, QString::fromStdString(outcome.error().text()));
}

QByteArray layer(int side, const QList<quint32>& gids, const QByteArray& encoding)
{
    QByteArray text = QString(R"(<layer name="a" width="%1" height="%1"><data encoding=)").arg(side).toUtf8();
    if (encoding == "csv") {
        text += R"("csv">)";
        for (qsizetype cell = 0; cell < gids.size(); ++cell)
            text.append(cell % side == 0 ? "\n" : "").append(QByteArray::number(gids[cell])).append(',');
        text.chop(1);
    } else {
        text += R"("base64" compression=")" + encoding + R"(">)" + fixtures::toBase64(gids, encoding);
    }
    return text + "</data></layer>\n";
}

QByteArray map(int side, const QByteArray& body)
{
    return QString(
               R"(<map version="1.8" orientation="orthogonal" width="%1" height="%1" tilewidth="32" tileheight="32">)")
               .arg(side)
               .toUtf8() +
           body + "</map>\n";
}

} // namespace

QList<Game> games()
{
    const QStringList limits{"--set", "score_limit=0", "--set", "time_limit=0"};
    QList<Game> all{{"tanks", "badlands", 64, limits},
                    {"infantry", "frontier", 64, limits},
                    {"cycles", "void", 16, limits + QStringList{"--set", "rounds=0"}},
                    {"gallery", "moon", 16, limits},
                    {"dogfight", "armada", 16, limits + QStringList{"--set", "mode=skirmish"}}};
    const QStringList named = qEnvironmentVariable("GAMES").split(' ', Qt::SkipEmptyParts);
    all.removeIf([&](const Game& game) { return !named.isEmpty() && !named.contains(game.id); });
    return all;
}

QString Inputs::write(const QString& name, const QByteArray& text) const
{
    require(writeFile(path(name), text));
    return path(name);
}

QString Inputs::playableMap(const QString& game, int side, int starts)
{
    const std::vector<editor::Theme> themes = editor::themesOf(*findGame(allGames(), game.toStdString()));
    const editor::Recipe recipe{.theme = &themes.front(),
                                .size = {side, side},
                                .starts = starts,
                                .seed = m_random.bounded(1, 1'000'000)};
    QString file = path(QString("%1-%2.tmx").arg(game).arg(side));
    editor::MapDocument document;
    require(document.adopt(blankMap(themes.front(), {16, 16}), {}, "map")
                .and_then([&] { return generate(document, recipe, editor::Gesture::None); })
                .and_then([&] { return document.save(file); }));
    return file;
}

QByteArray Inputs::noiseTileset(const QString& name, QSize pixels, int tileSide)
{
    QImage sheet(pixels, QImage::Format_RGB32);
    m_random.fillRange(reinterpret_cast<quint32*>(sheet.bits()), pixels.width() * pixels.height());
    bench::require(sheet.convertToFormat(QImage::Format_RGB888).save(path(name), "png", 100),
                   "cannot save " + name);
    return QString(
               R"(<tileset firstgid="1" name="noise" tilewidth="%1" tileheight="%1"><image source="%2"/></tileset>)")
        .arg(tileSide)
        .arg(name)
        .toUtf8();
}

QString Inputs::noiseMap(int side, const QByteArray& encoding)
{
    const QString name = QString("noise-%1-%2").arg(side).arg(encoding);
    QByteArray body = noiseTileset(name + ".png", {256, 192}, 32);
    for (const int oneIn : {1, 4, 16}) {
        QList<quint32> gids(side * side);
        std::ranges::generate(gids,
                              [&] { return m_random.bounded(oneIn) == 0 ? m_random.bounded(1, 49) : 0; });
        body += layer(side, gids, encoding);
    }
    return write(name + ".tmx", map(side, body));
}

QString Inputs::heavyMap(int mib)
{
    constexpr int side = 128;
    const QSize pixels(2048, mib * 128);
    const QString name = "heavy-" + QString::number(mib);
    QList<quint32> gids(side * side);
    std::ranges::generate(gids,
                          [&] { return 1 + m_random.bounded(pixels.width() * pixels.height() / 1024); });
    return write(name + ".tmx",
                 map(side, noiseTileset(name + ".png", pixels, 32) + layer(side, gids, "zlib") +
                               R"(<objectgroup name="objects"><object id="1" type="spawn" x="320" y="320"/>)"
                               R"(<object id="2" type="spawn" x="960" y="960"/></objectgroup>)"));
}

QString Inputs::arena(int side)
{
    QString text = QString("format = 1\nsize = %1 %1 %1\n").arg(side);
    for (int block = 0; block < side * side * side / 1100; ++block) {
        const auto place = [&] { return m_random.bounded(3, side - 4); };
        const auto [x, y, z] = std::array{place(), place(), place()};
        text += QString("obstacle = box %1 %2 %3 to %4 %5 %6\n")
                    .arg(x)
                    .arg(y)
                    .arg(z)
                    .arg(x + 1)
                    .arg(y + 1)
                    .arg(z + 1);
    }
    for (int start = 1; start <= 4; ++start)
        text += QString("start = 0 %1 %2 east\nstart = %3 %2 %1 west\n")
                    .arg(start * side / 5)
                    .arg(side / 2)
                    .arg(side - 1);
    return write(QString("random-%1.arena").arg(side), text.toUtf8());
}

QString Inputs::builtIn(const QString& name)
{
    if (!QFile::exists(path("resources")))
        std::filesystem::copy(qEnvironmentVariable("FRACAS_SOURCE").toStdString() + "/resources",
                              path("resources").toStdString(), std::filesystem::copy_options::recursive);
    return path("resources/" + name);
}

} // namespace fracas::bench
