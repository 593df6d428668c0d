#include "game/engine/content/files.h"
#include "game/engine/content/images.h"
#include "game/engine/content/levels.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/content/tiled/flatten.h"
#include "tests/engine/content/map_fixtures.h"

#include <QStandardPaths>
#include <QTest>
#include <QtEndian>
#include <rapidcheck.h>
#include <zlib.h>

using namespace fracas;
using namespace fracas::fixtures;

namespace {

const GameInfo kGame{.id = "tanks", .levels = {{"crossroads", "Crossroads", 4}}};

Result<TileMap> playedMap(const QString& path)
{
    return packLevel(kGame, path).and_then([](const PackedLevel& level) {
        return unpackTileMap(level.pack);
    });
}

template <class T>
QString problem(const Result<T>& result)
{
    return result ? QString() : QString::fromStdString(result.error().text());
}

QString boxOf(const MapObject& object)
{
    QString text = QString("%1 %2,%3 %4x%5")
                       .arg(object.type.c_str())
                       .arg(object.x)
                       .arg(object.y)
                       .arg(object.width)
                       .arg(object.height);
    for (const MapProperty& property : object.properties)
        text += QString::fromStdString(" " + property.name + "=" + property.value);
    return text;
}

// A real PNG whose header claims another size.
QByteArray pngClaiming(const Folder& folder, quint32 side)
{
    QByteArray png = contentsOf(folder.path("sheet.png"));
    qToBigEndian(side, png.data() + 16);
    qToBigEndian(side, png.data() + 20);
    qToBigEndian<quint32>(crc32(0, reinterpret_cast<const Bytef*>(png.data()) + 12, 17), png.data() + 29);
    return png;
}

ContentPack packOf(std::uint8_t filler)
{
    return {{{"data", Bytes(1000, filler)}}};
}

} // namespace

#define VERIFY_OK(result) QCOMPARE(problem(result), QString())
#define VERIFY_SAYS(result, words) QVERIFY2(problem(result).contains(words), qPrintable(problem(result)))

class ContentTest : public QObject {
    Q_OBJECT

    Folder m_folder;

private slots:
    void initTestCase() { QStandardPaths::setTestModeEnabled(qEnvironmentVariableIsEmpty("XDG_CACHE_HOME")); }

    // First, because the module stays once it is loaded.
    void builtInLevelsNeedNoImageDecoders()
    {
        const Result<PackedLevel> level = packBuiltInLevel(kGame, "CrossRoads");
        VERIFY_OK(level);
        QCOMPARE(level->id, "crossroads");
        QVERIFY(std::ranges::all_of(unpackTileMap(level->pack)->sheets, &TileSheet::builtIn));
        const QByteArray libraries = contentsOf("/proc/self/maps");
        QVERIFY(libraries.contains("Qt6Core") && !libraries.contains("SDL2"));
    }

    void anIdFromAHostNeverNamesAFile()
    {
        VERIFY_SAYS(packBuiltInLevel(kGame, writeRichMap(m_folder)), "are crossroads");
        VERIFY_SAYS(packBuiltInLevel(kGame, "../tanks/crossroads"), "there is no level");
    }

    void aBuiltInMapPacksTheSameFromTheSourceTreeAndAlone()
    {
        const QString source =
            qEnvironmentVariable("FRACAS_SOURCE") + "/resources/levels/tanks/crossroads.tmx";
        for (const QString& path : {source, m_folder.write("mail/copy.tmx", contentsOf(source))}) {
            const Result<PackedLevel> level = packLevel(kGame, path);
            VERIFY_OK(level);
            QVERIFY(level->id.empty());
            QCOMPARE(level->hash, packBuiltInLevel(kGame, "crossroads")->hash);
        }
    }

    void aSheetIsBuiltInOnlyWhileItIsUnchanged()
    {
        const std::string name = playedMap("crossroads")->sheets[0].name;
        QByteArray svg = contentsOf(qEnvironmentVariable("FRACAS_SOURCE") + "/resources/art/" + name.c_str());
        const QString map = m_folder.write(
            "svg.tmx",
            smallMap(csvLayer("1,1,1,1")).replace("\"sheet.png\"", "'my.svg' width='64' height='32'"));
        m_folder.write("my.svg", svg.replace('\n', "\r\n"));
        QCOMPARE(playedMap(map)->sheets[0].name, name);
        m_folder.write("my.svg", svg + "<!-- mine -->");
        VERIFY_OK(playedMap(map));
        QVERIFY(!playedMap(map)->sheets[0].builtIn);
    }

    void theHashDependsOnContentAndNotOnTheFolder()
    {
        const Folder other;
        const PackHash hash = packLevel(kGame, writeRichMap(m_folder))->hash;
        QCOMPARE(packLevel(kGame, writeRichMap(other))->hash, hash);
        other.write("sets/pebble.png", noise(5, 3).mirrored());
        QVERIFY(packLevel(kGame, other.path("rich.tmx"))->hash != hash);
    }

    void groupsPassTheirLookToTheirLayers()
    {
        const Result<TileMap> map = playedMap(writeRichMap(m_folder));
        VERIFY_OK(map);
        const TileLayer& layer = map->layers.at(1);
        QCOMPARE(layer.name, "upper/large");
        QCOMPARE(layer.opacity, 0.375F);
        QCOMPARE(layer.tintArgb, 0xff808040);
        QCOMPARE(map->layers.at(3).tintArgb, 0x80ffffff);
        QCOMPARE(QPoint(layer.offsetX, layer.offsetY), QPoint(4, -2));
        QVERIFY(layer.visible && !map->layers.at(3).visible);
    }

    void tilesKeepTheirTerrainShapeAndAnimation()
    {
        const TileMap map = playedMap(writeRichMap(m_folder)).value();
        const TileKind& water = map.kinds[kindOf(map.layers[0].cells[1])];
        QCOMPARE(water.terrain, "water");
        QCOMPARE(water.animation.size(), 2);
        QCOMPARE(water.animation[1].milliseconds, 250);
        const TileKind& first = map.kinds[water.animation[0].kind];
        QCOMPARE(QPoint(first.x, first.y), QPoint(11, 11));
        QVERIFY(!water.hasCollisionShape && map.kinds[kindOf(map.layers[0].cells[2])].hasCollisionShape);
    }

    void objectsBecomeBoxesFilledInFromTilesAndTemplates()
    {
        const TileMap map = playedMap(writeRichMap(m_folder)).value();
        QStringList boxes;
        std::ranges::transform(map.objects, std::back_inserter(boxes), boxOf);
        QCOMPARE(boxes, QStringList({"flag 11,6 8x4", "drop 15,14 10x8", "spawn 11,14 8x8 team=red",
                                     "spawn 23,2 6x6 team=blue facing=north", "sign 7,-2 4x8"}));
    }

    void objectsMoveWithTheCornerOfAnInfiniteMap()
    {
        QByteArray objects = "<objectgroup>";
        for (quint32 flips = 0; flips < 8; ++flips)
            objects +=
                "<object name='spawn' x='-120' y='144' gid='" + QByteArray::number(flips << 29 | 1) + "'/>";
        const Result<TileMap> map = playedMap(m_folder.write(
            "a.tmx", flipsMap("csv", true, false).replace("</map>", objects + "</objectgroup></map>")));
        VERIFY_OK(map);
        QCOMPARE(map->objects.size(), 8);
        for (const MapObject& object : map->objects)
            QCOMPARE(boxOf(object), "spawn 8,8 8x8");
    }

    void jsonFromBeforeTiled12IsRead()
    {
        const Result<TileMap> map = playedMap(m_folder.write(
            "old.JSON",
            "\xef\xbb\xbf"
            "{\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8,"
            "\"properties\":{}, "
            "\"tilesets\":[{\"firstgid\":1,\"tilewidth\":8,\"tileheight\":8,\"image\":\".\\\\sheet.png\","
            "\"tiles\":{\"2\":{\"terrain\":[0,-1,0,0]}}, \"tileproperties\":{\"2\":{\"terrain\":\"mud\"}}}],"
            "\"layers\":[{\"type\":\"tilelayer\",\"width\":1,\"height\":1,\"data\":[3]}]}"));
        VERIFY_OK(map);
        QCOMPARE(map->kinds.at(0).terrain, "mud");
    }

    void aBadMapNamesItsLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        int number = 0;
        for (const BadMap& map : badMaps())
            QTest::addRow("%d %s", ++number, map.cause) << map.text << map.line << map.cause;
    }

    void aBadMapNamesItsLineAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const QString path = m_folder.write(text.startsWith('{') ? "bad.tmj" : "bad.tmx", text);
        const Result<TileMap> map = playedMap(path);
        VERIFY_SAYS(map, QString("%1:%2: ").arg(path).arg(line));
        VERIFY_SAYS(map, cause);
    }

    void layersCannotAddUpToMoreThanAPack()
    {
        const QByteArray layer =
            "<layer width='2048' height='2048'><data encoding='base64' compression='zstd'>" +
            toBase64(QList<quint32>(1 << 22), "zstd") + "</data></layer>";
        VERIFY_SAYS(playedMap(m_folder.write("huge.tmx", smallMap(layer.repeated(100)))), "cells in all");
    }

    void aDamagedFileIsRefusedOrElsePlayable()
    {
        const QString json = m_folder.path("rich.tmj");
        VERIFY_OK(tiled::saveFile(tiled::loadFile(writeRichMap(m_folder)).value(), json));
        QVERIFY(rc::check([&] {
            const QString original = *rc::gen::arbitrary<bool>() ? json : m_folder.path("rich.tmx");
            QByteArray text = contentsOf(original);
            const auto place = *rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, text.size()));
            text.replace(
                text.indexOf('1', place), 1,
                *rc::gen::element<const char*>("", "0", "-1", "1e9", "99999999999", "nan", "\"", "<"));
            const Result<PackedLevel> level =
                packLevel(kGame, m_folder.write("damaged." + endingOf(original), text));
            const bool sound = level ? unpackTileMap(level->pack).has_value() : level.error().line > 0;
            RC_ASSERT(sound);
        }));
    }

    void aHugeImageIsRefusedByItsHeader()
    {
        VERIFY_SAYS(loadImage(m_folder.write("huge.png", pngClaiming(m_folder, 20000))), "too large");
        VERIFY_SAYS(loadImage(m_folder.write("wide.png", noise(8193, 1))), "too large");
        VERIFY_SAYS(loadImage(m_folder.write("huge.svg", "<svg width='20000' height='20000'/>")),
                    "too large");
        VERIFY_SAYS(loadImage(m_folder.write("short.png", pngClaiming(m_folder, 100))), "damaged");
    }

    void aPaletteKeepsItsTransparency()
    {
        QImage indexed(2, 1, QImage::Format_Indexed8);
        indexed.setColorTable({qRgba(1, 2, 3, 255), qRgba(0, 0, 0, 0)});
        indexed.setPixel(0, 0, 0);
        indexed.setPixel(1, 0, 1);
        QCOMPARE(loadImage(m_folder.write("indexed.png", indexed))->rgba, Bytes({1, 2, 3, 255, 0, 0, 0, 0}));
    }

    void pcxIsReadInEveryLayout()
    {
        // Two pixels by one, with the bytes 0 to 47 for a palette.
        const auto decode = [](char bits, char planes, const char* row) {
            QByteArray file = QByteArray::fromHex("0a0501000000000001000000").leftJustified(128, 0);
            std::iota(file.begin() + 16, file.begin() + 64, 0);
            file[3] = bits;
            file[65] = planes;
            file[66] = 2;
            const Result<Image> image = decodeImage(file + QByteArray::fromHex(row), "x.pcx");
            return image ? QString(QByteArrayView(image->rgba).toByteArray().toHex()) : problem(image);
        };
        QCOMPARE(decode(1, 1, "4000"), "000102ff030405ff");
        QCOMPARE(decode(1, 4, "8000400000004000"), "030405ff1e1f20ff");
        QCOMPARE(decode(2, 1, "9000"), "060708ff030405ff");
        QCOMPARE(decode(4, 1, "2f00"), "060708ff2d2e2fff");
        QCOMPARE(decode(8, 1, "07c1f0"), "070707fff0f0f0ff");
        QCOMPARE(decode(8, 3, "01c3020304"), "010203ff020204ff");
        QCOMPARE(decode(8, 4, "c6090080"), "0909090009090980");
        QCOMPARE(decode(8, 3, "01c3"), "x.pcx: the PCX file is cut short");
        QVERIFY(decode(4, 2, "c400").endsWith("not supported"));
    }

    void aPackExpandsOnlyToItsHash()
    {
        const PackHash hash = hashPack(packOf(1));
        Bytes compressed = compressPack(packOf(1));
        QCOMPARE(*expandPack(compressed, hash).value().find("data"), Bytes(1000, 1));
        VERIFY_SAYS(expandPack(compressPack(packOf(2)), hash), "hash");
        compressed.pop_back();
        VERIFY_SAYS(expandPack(compressed, hash), "damaged");
        VERIFY_SAYS(expandPack({}, hash), "damaged");
        VERIFY_SAYS(expandPack(compressPack({{{"data", Bytes(kMaxPackBytes)}}}), hash),
                    "larger than the limit");
    }

    void theCacheDropsWhatWasUsedLongestAgo()
    {
        const auto isCached = [](std::uint8_t filler) {
            return findCachedPack(hashPack(packOf(filler))).has_value();
        };
        const auto cache = [](std::uint8_t filler) {
            const Bytes compressed = compressPack(packOf(filler));
            QTest::qSleep(20); // a file's time is only so fine
            cachePack(compressed, hashPack(packOf(filler)), 2 * std::ssize(compressed));
            QTest::qSleep(20);
        };
        cache(1);
        cache(2);
        QVERIFY(isCached(1));
        cache(3);
        QVERIFY(isCached(1) && !isCached(2) && isCached(3));
        cachePack(compressPack(packOf(5)), hashPack(packOf(4)));
        QVERIFY(!isCached(4));
    }
};

QTEST_GUILESS_MAIN(ContentTest)
#include "content_test.moc"
