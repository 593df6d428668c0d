// Maps on their way through the editor, to Tiled and back.
#include "editor/map/map_dialogs.h"
#include "editor/map/tilesets.h"
#include "game/engine/render/tile_painter.h"
#include "tests/editor/map/field.h"
#include "tests/engine/content/map_fixtures.h"

#include <QDirIterator>
#include <QProcess>
#include <QTest>

using namespace fracas;
using namespace fracas::editor;
using namespace fracas::fixtures;
using fracas::test::Field;

class MapFilesTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    // With objects and image layers.
    QImage tiledsPicture(const QString& map)
    {
        const QString png = m_folder.path("theirs.png");
        return QProcess::execute("tmxrasterizer", {"-platform", "offscreen", map, png}) == 0 ? QImage(png)
                                                                                             : QImage();
    }

    void compareAfterSaving(const QString& path)
    {
        const QImage before = tiledsPicture(path);
        QVERIFY(!before.isNull());
        MapDocument map;
        const Result<> opened = map.open(path);
        QVERIFY2(opened, opened.error().text().c_str());
        // Through a snapshot as well, as after a recovery.
        MapDocument recovered;
        QVERIFY(recovered.recover(map.snapshot(), map.origin(), {}, {}));
        QDir().mkpath(m_folder.path("elsewhere"));
        for (const auto& [document, name] :
             {std::pair{&map, "elsewhere/a.tmx"}, {&recovered, "elsewhere/b.tmj"}}) {
            QVERIFY(document->save(m_folder.path(name)));
            QCOMPARE(tiledsPicture(m_folder.path(name)), before);
        }
    }

private slots:
    void tiledDrawsEachOrthogonalSampleTheSameAfterSaving()
    {
        if (qEnvironmentVariableIsEmpty("FRACAS_SAMPLES"))
            QSKIP("FRACAS_SAMPLES is not set");
        int compared = 0;
        for (QDirIterator maps(qEnvironmentVariable("FRACAS_SAMPLES"), {"*.tmx", "*.tmj"}, QDir::Files,
                               QDirIterator::Subdirectories);
             maps.hasNext();) {
            if (!contentsOf(maps.next()).contains("orthogonal"))
                continue;
            compareAfterSaving(maps.filePath());
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(maps.filePath()));
            ++compared;
        }
        QVERIFY(compared >= 12);
    }

    void allEightFlipsOfTilesAndObjectsSurviveSaving()
    {
        QByteArray objects = "<objectgroup name=\"o\">";
        for (quint32 flips = 0; flips < 8; ++flips)
            objects += QString(R"(<object id="%1" gid="%2" x="%3" y="8" width="8" height="8"/>)")
                           .arg(flips + 1)
                           .arg(flips << 29 | 3)
                           .arg(flips * 8)
                           .toUtf8();
        for (const bool infinite : {false, true}) {
            compareAfterSaving(m_folder.write(
                "flips.tmx",
                flipsMap("zlib", infinite, false).replace("</map>", objects + "</objectgroup></map>")));
            for (quint32 flips = 0; flips < 8; ++flips)
                QVERIFY(contentsOf(m_folder.path("elsewhere/a.tmx"))
                            .contains("gid=\"" + QByteArray::number(flips << 29 | 3) + '"'));
        }
    }

    void whatFracasDoesNotUseSurvivesEditing()
    {
        const QString path = writeRichMap(m_folder);
        compareAfterSaving(path);
        QVERIFY(tiled::saveFile(tiled::loadFile(path).value(), m_folder.path("plain.tmx")));
        MapDocument map;
        QVERIFY(map.open(path));
        const quint32 gid = map.gidAt(0, 1, 1);
        const QRect bounds = map.bounds();
        map.paint({}, [&](CellWriter& cells) { cells.set(0, 1, 1, 2); });
        QVERIFY(resizeTo(map, bounds.adjusted(0, 0, 3, 2)) && resizeTo(map, bounds));
        map.paint({}, [&](CellWriter& cells) { cells.set(0, 1, 1, gid); });
        QVERIFY(map.save(m_folder.path("edited.tmx")));
        QCOMPARE(contentsOf(m_folder.path("edited.tmx")), contentsOf(m_folder.path("plain.tmx")));
    }

    void theGamesDrawImageLayersAndTileObjectsAsTiledDoes()
    {
        const QByteArray body = csvLayer("1,2,3,4") + R"(
            <imagelayer name="walls" offsetx="-19" offsety="3"><image source="sheet.png"/></imagelayer>
            <objectgroup name="o"><object gid="2147483653" x="1" y="9" width="8" height="8"/>
            <object gid="6" x="5" y="11" width="8" height="8"/></objectgroup>)" +
                                csvLayer("0,0,0,7");
        const QString path = m_folder.write("pictures.tmx", smallMap(body));
        const PackedLevel level = packLevel(mapGames()[0]->info(), path).value();
        const auto world = std::make_shared<TileWorld>(unpackTileWorld(level.pack).value());
        // Tiled's picture has room for the image layer's offset.
        QCOMPARE(
            TilePainter(world, 8).paint({0, 0, 2, 2}, {}, 0).ground.convertToFormat(QImage::Format_RGB32),
            tiledsPicture(path).copy(19, 0, 16, 16).convertToFormat(QImage::Format_RGB32));
        QCOMPARE(topdown::TerrainGrid(world->map).at({0, 1}), Terrain::Ground);
    }

    void layersOfOneNameStayApartWhenASelectionMoves()
    {
        Field field;
        QVERIFY(field.map.open(m_folder.write(
            "twins.tmx", smallMap(csvLayer("1,1,1,1") + csvLayer("2,0,0,0") + csvLayer("3,0,0,0")))));
        field.tools.select(Region(QRect(0, 0, 1, 1)));
        field.drag(Tool::Move, {0, 0}, {1, 1});
        for (const int layer : {0, 1, 2})
            QCOMPARE(field.map.gidAt(layer, 1, 1), layer + 1);
    }

    void anInfiniteMapStaysInfiniteAndGrows()
    {
        const QString path = m_folder.write("endless.tmx", flipsMap("csv", true, false));
        MapDocument map;
        QVERIFY(map.open(path) && resizeTo(map, map.bounds().adjusted(-5, 0, 0, 0)));
        map.paint({}, [](CellWriter& cells) { cells.set(1, 0, 0, 4); });
        QVERIFY(map.save(path) && map.open(path));
        QVERIFY(contentsOf(path).contains(R"(<chunk x="-32" y="16" width="16" height="16">)"));
        QCOMPARE(map.gidAt(1, 11, 0), 4);
        QCOMPARE(tiledsPicture(path).width(), 32 * 8);
    }

    void aNewMapPlaysTheSameAfterTiledHasSavedIt()
    {
        const Folder folder;
        Field field;
        QVERIFY(generate(field.map, {}, Gesture::None) && setTerrain(field.map, {420}, "mud"));
        QVERIFY(field.map.save(folder.path("new.tmx")));
        QCOMPARE(QProcess::execute("tiled", {"-platform", "offscreen", "--export-map", "tmx",
                                             folder.path("new.tmx"), folder.path("theirs.tmx")}),
                 0);
        MapDocument back;
        QVERIFY(back.open(folder.path("theirs.tmx")));
        QCOMPARE(back.library().materials().size(), field.map.library().materials().size());
        QCOMPARE(back.things().size(), field.map.things().size());
        QCOMPARE(terrainWordOf(back, 420), "mud");
        QVERIFY(back.world()->map.sheets[0].builtIn);
        for (int layer = 0; layer < field.map.tileLayerCount(); ++layer)
            QVERIFY(back.world()->map.layers[layer].cells == field.map.world()->map.layers[layer].cells);
    }

    void anImportedSheetIsCutScaledAndGivenTerrains()
    {
        QImage sheet(21, 11, QImage::Format_RGB32);
        sheet.fill(Qt::magenta);
        Region(QRect(11, 1, 8, 4)).forEach([&](int x, int y) { sheet.setPixel(x, y, 0xff00ff00); });
        const Folder folder;
        Field field;
        const quint32 first = field.map.library().nextGid();
        QVERIFY(!importSheet(field.map, folder.write("tiny.png", sheet), {{32, 32}}));
        QVERIFY(importSheet(field.map, folder.path("tiny.png"), {{8, 8}, 1, 2, 0xffff00ff}));
        QCOMPARE(field.map.library().nextGid(), first + 2);
        QVERIFY(setTerrain(field.map, {first + 1}, "cover"));
        field.use("cover");
        field.click(Tool::Brush, {1, 1});
        QCOMPARE(field.extentOf(Terrain::Cover).first, QRect(1, 1, 1, 1));
        QVERIFY(field.map.save(folder.path("own.tmx")));
        const QImage picture = tiledsPicture(folder.path("own.tmx"));
        QCOMPARE(picture.pixel(63, 47), 0xff00ff00);
        QVERIFY(picture.pixel(63, 48) != 0xff00ff00 && picture.pixel(63, 48) != 0xffff00ff);
    }

    void aPcxSheetIsImportedAsTiledCanReadIt()
    {
        if (qEnvironmentVariableIsEmpty("FRACAS_SAMPLES"))
            QSKIP("FRACAS_SAMPLES is not set");
        const QString pcx = qEnvironmentVariable("FRACAS_SAMPLES") + "/images/gmarbles.pcx";
        Field field;
        const quint32 first = field.map.library().nextGid();
        QVERIFY(importSheet(field.map, pcx, {{32, 32}}));
        field.map.paint({}, [&](CellWriter& cells) { cells.set(0, 0, 0, first); });
        QVERIFY(field.map.save(m_folder.path("marbles.tmx")));
        QCOMPARE(tiledsPicture(m_folder.path("marbles.tmx"))
                     .copy(0, 0, 32, 32)
                     .convertToFormat(QImage::Format_RGB32),
                 loadSheet(pcx)->copy(0, 0, 32, 32).convertToFormat(QImage::Format_RGB32));
    }

    void tiledsOwnTerrainsArePaintedWithTheirTransitions()
    {
        if (qEnvironmentVariableIsEmpty("FRACAS_SAMPLES"))
            QSKIP("FRACAS_SAMPLES is not set");
        Field field;
        QVERIFY(field.map.open(qEnvironmentVariable("FRACAS_SAMPLES") + "/maps/tiled/desert.tmx"));
        field.use("Desert");
        field.click(Tool::Fill, {0, 0}, Qt::ShiftModifier);
        field.use("Brick");
        field.drag(Tool::Rectangle, {2, 2}, {4, 4});
        QCOMPARE(field.map.tileLayerCount(), 1);
        // The sheet has that patch in its top left corner.
        Region(QRect(0, 0, 3, 3)).forEach([&](int x, int y) {
            QCOMPARE(field.map.gidAt(0, 2 + x, 2 + y), 1 + x + 8 * y);
        });
    }

    void everyBuiltInMapOpensAsACopyWithoutProblems()
    {
        for (const Rules* game : mapGames()) {
            for (const LevelInfo& level : game->info().levels) {
                MapDocument map;
                QVERIFY(map.open(
                    QString::fromStdString(":/levels/" + game->info().id + '/' + level.id + ".tmx")));
                QVERIFY(map.path().isEmpty() && &map.game() == game && map.check().empty());
                QVERIFY(map.prepareToPlay()->level.hash ==
                        packBuiltInLevel(game->info(), level.id.c_str())->hash);
            }
        }
    }

    void aBadMapIsRefusedOrReportedAndNeverHarmsTheOpenOne()
    {
        Field field;
        for (const BadMap& bad : badMaps()) {
            const QByteArray before = field.map.snapshot();
            const QString path = m_folder.write(bad.text.startsWith('{') ? "bad.tmj" : "bad.tmx", bad.text);
            if (const Result<> opened = field.map.open(path); opened) {
                QVERIFY2(field.map.check().at(0).message.contains(bad.cause), bad.cause);
            } else {
                QVERIFY2(!opened.error().file.empty() && opened.error().line == bad.line,
                         opened.error().text().c_str());
                QCOMPARE(field.map.snapshot(), before);
            }
        }
    }
};

QTEST_GUILESS_MAIN(MapFilesTest)
#include "map_files_test.moc"
