// The map editor's tools, judged by what the rules and the renderer make of their work.
#include "editor/document/bot_trial.h"
#include "editor/map/map_dialogs.h"
#include "editor/map/things.h"
#include "editor/map/tilesets.h"
#include "tests/editor/map/field.h"
#include "tests/engine/content/map_fixtures.h"
#include "tests/engine/render/offscreen.h"
#include "tests/support/soak.h"

#include <QTest>

using namespace fracas;
using namespace fracas::editor;
using fracas::test::Field;
using Options = MapTools::Options;

namespace {

// Every tile of a terrain agrees with its neighbours about the corners and edges that they share.
bool edgesFit(const MapDocument& map)
{
    const TileLibrary& library = map.library();
    bool fit = true;
    for (int layer = 1; layer < map.tileLayerCount(); ++layer) {
        const auto slot = [&](int x, int y, int number) {
            return library.wangIdOf(map.gidAt(layer, x, y)) >> 8 * number & 0xff;
        };
        Region(map.bounds().adjusted(0, 0, -1, -1)).forEach([&](int x, int y) {
            for (const auto& [own, right] : {std::pair{1, 7}, {2, 6}, {3, 5}})
                fit = fit && slot(x, y, own) == slot(x + 1, y, right);
            for (const auto& [own, below] : {std::pair{3, 1}, {4, 0}, {5, 7}})
                fit = fit && slot(x, y, own) == slot(x, y + 1, below);
        });
    }
    return fit;
}

bool isSymmetric(const topdown::TerrainGrid& grid, Symmetry symmetry)
{
    const QSize size(grid.width(), grid.height());
    bool same = true;
    for (const Reflection mirror : reflectionsOf(symmetry)) {
        Region(QRect({}, size)).forEach([&](int x, int y) {
            const QPoint image = mirror.of(QPoint(x, y), size);
            same = same && grid.at({x, y}) == grid.at({image.x(), image.y()});
        });
    }
    return same;
}

QPoint anyCell(Random& random, const MapDocument& map)
{
    return {random.between(-2, map.size().width() + 1), random.between(-2, map.size().height() + 1)};
}

void editAtRandom(Field& field, Random& random)
{
    MapDocument& map = field.map;
    const int choice = random.below(100);
    const QPoint from = anyCell(random, map), to = anyCell(random, map);
    const auto turn = static_cast<Turn>(random.below(4));
    if (choice < 12 && !map.library().materials().empty())
        field.tools.useMaterial(random.below(static_cast<int>(map.library().materials().size())));
    else if (choice < 16)
        field.set([&](Options& o) {
            o = {random.between(1, 5), static_cast<Symmetry>(random.below(5)), random.percent(70),
                 random.percent(30), random.percent(20)};
        });
    else if (choice < 18)
        field.tools.setLayer(random.below(static_cast<int>(map.layers().size())));
    else if (choice < 21)
        field.tools.turn(turn);
    else if (choice < 24)
        field.tools.remove();
    else if (choice < 30)
        field.tools.escape();
    else if (choice < 31)
        resizeTo(map,
                 {QPoint(from.x() % 3, from.y() % 3), QSize{random.between(12, 30), random.between(12, 30)}});
    else if (choice < 32)
        setTerrain(map, {static_cast<quint32>(random.between(400, 440))}, random.percent(50) ? "mud" : "");
    else if (choice < 34)
        map.history().undo();
    else
        field.drag(static_cast<Tool>(random.below(static_cast<int>(Tool::Drop) + 1)), from, to);
}

Scene sceneOf(std::shared_ptr<const TileWorld> world, float cellSize)
{
    Scene scene;
    scene.field = {std::move(world), {0, 0, 300, 260}, {12, 10}, cellSize};
    return scene;
}

} // namespace

class MapToolsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsPaintedIsWhatIsPlayed()
    {
        for (const auto& [name, terrain] : {std::pair{"water", Terrain::Water},
                                            {"rock", Terrain::Wall},
                                            {"stone wall", Terrain::Wall},
                                            {"bricks", Terrain::Brick},
                                            {"trees", Terrain::Trees},
                                            {"road", Terrain::Road}}) {
            Field field;
            field.use(name);
            field.drag(Tool::Rectangle, {3, 4}, {8, 7});
            QCOMPARE(field.extentOf(terrain), std::pair(QRect(3, 4, 6, 4), 24));
            QCOMPARE(field.map.history().count(), 1);
            field.use("grass");
            field.drag(Tool::Rectangle, {3, 4}, {5, 7});
            QCOMPARE(field.extentOf(terrain), std::pair(QRect(6, 4, 3, 4), 12));
            field.drag(Tool::Eraser, {7, 0}, {7, 19});
            field.drag(Tool::Eraser, {6, 0}, {6, 19});
            field.drag(Tool::Eraser, {8, 0}, {8, 19});
            QCOMPARE(field.extentOf(terrain).second, 0);
        }
    }

    void edgesFitAfterAnyStrokes()
    {
        for (const int game : {0, 1}) {
            Field field({24, 20}, game);
            Random random(7);
            for (int stroke = 0; stroke < 150; ++stroke) {
                field.tools.useMaterial(
                    random.below(static_cast<int>(field.map.library().materials().size())));
                field.set([&](Options& options) { options.size = random.between(1, 4); });
                const QPoint from = anyCell(random, field.map);
                field.drag(static_cast<Tool>(random.below(static_cast<int>(Tool::Eraser) + 1)), from,
                           anyCell(random, field.map));
                QVERIFY2(edgesFit(field.map), qPrintable(field.map.history().undoText()));
            }
        }
    }

    void aQuickDiagonalWallHasNoGapAndIsOneStep()
    {
        Field field({12, 12});
        field.use("stone wall");
        field.drag(Tool::Brush, {0, 11}, {11, 0});
        QCOMPARE(field.map.history().count(), 1);
        field.use("mud");
        field.click(Tool::Fill, {1, 1});
        QCOMPARE(field.grid().at({3, 3}), Terrain::Mud);
        QCOMPARE(field.grid().at({9, 9}), Terrain::Ground);
    }

    void aHollowRectangleIsARoom()
    {
        Field field;
        field.use("stone wall");
        field.set([](Options& options) { options.hollow = true; });
        field.drag(Tool::Rectangle, {9, 9}, {4, 5});
        QCOMPARE(field.extentOf(Terrain::Wall), std::pair(QRect(4, 5, 6, 5), 18));
    }

    void mirroredWorkIsTheSameOnEverySide()
    {
        for (const Symmetry symmetry :
             {Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::FourWays, Symmetry::HalfTurn}) {
            Field field({25, 20});
            field.set([&](Options& options) { options.symmetry = symmetry; });
            field.use("water");
            field.drag(Tool::Brush, {2, 3}, {13, 9});
            field.drag(Tool::Brush, {1, 2}, {4, 6}, {}, Qt::RightButton);
            field.click(Tool::Brush, {4, 15});
            field.use("stone wall");
            field.drag(Tool::Line, {8, 1}, {10, 4});
            QVERIFY(field.extentOf(Terrain::Water).second > 40 && isSymmetric(field.grid(), symmetry));
            field.click(Tool::Start, {1, 8});
            field.click(Tool::Flag, {0, 0});
            const auto& things = field.map.things();
            QCOMPARE(std::ranges::count(things, kStartType, &MapThing::type),
                     std::ssize(reflectionsOf(symmetry)));
            QCOMPARE(std::ranges::count(things, "red", &MapThing::team), 1);
            QCOMPARE(std::ranges::count(things, "blue", &MapThing::team), 1);
        }
    }

    void aTurnedStampLooksLikeItsPictureTurned()
    {
        Offscreen screen;
        const auto picture = [&](const std::vector<Turn>& turns) {
            Field field({24, 20});
            field.tools.useStamp(
                {{3, 2}, {{{}, {449, 450, 451, 465, 466 | kFlipVertical, 467 | kFlipDiagonal}}}});
            for (const Turn turn : turns)
                field.tools.turn(turn);
            const QSize size = field.tools.stamp().size;
            field.drag(Tool::Rectangle, {12, 10}, QPoint(11 + size.width(), 9 + size.height()));
            return screen.picture(sceneOf(field.map.world(), 32), {300, 260})
                .copy({QPoint(150, 130), size * 32});
        };
        const QImage plain = picture({});
        QCOMPARE(picture({Turn::FlipAcross}), plain.mirrored(true, false));
        QCOMPARE(picture({Turn::FlipDown}), plain.mirrored(false, true));
        QCOMPARE(picture({Turn::Right}), plain.transformed(QTransform().rotate(90)));
        QCOMPARE(picture({Turn::FlipAcross, Turn::Left}),
                 plain.mirrored(true, false).transformed(QTransform().rotate(-90)));
    }

    void aSelectionConfinesPaintAndCanBeMovedTurnedAndPasted()
    {
        Field field;
        field.drag(Tool::Select, {2, 2}, {7, 3});
        field.drag(Tool::Select, {7, 2}, {7, 3}, Qt::ControlModifier);
        field.use("bricks");
        field.click(Tool::Fill, {3, 3});
        QCOMPARE(field.extentOf(Terrain::Brick), std::pair(QRect(2, 2, 5, 2), 10));
        field.drag(Tool::Move, {3, 3}, {8, 9});
        QCOMPARE(field.extentOf(Terrain::Brick), std::pair(QRect(7, 8, 5, 2), 10));
        QVERIFY(field.map.gidAt(0, 3, 3) != 0);
        field.tools.turn(Turn::Right);
        QCOMPARE(field.extentOf(Terrain::Brick), std::pair(QRect(8, 7, 2, 5), 10));
        field.tools.copy();
        field.tools.remove();
        QCOMPARE(field.extentOf(Terrain::Brick).second, 0);
        field.tools.paste();
        field.click(Tool::Brush, {15, 12});
        QCOMPARE(field.extentOf(Terrain::Brick), std::pair(QRect(15, 10, 2, 5), 10));

        // There the bricks' tileset begins at another number.
        Field other;
        const std::vector<Theme> themes = themesOf(other.map.game());
        QVERIFY(generate(other.map, {.theme = &themes[1], .water = 0, .rock = 0, .trees = 0, .walls = 0},
                         Gesture::None));
        other.tools.setLayer(static_cast<int>(other.map.layers().size()) - 2);
        other.tools.paste();
        other.click(Tool::Brush, {15, 12});
        QCOMPARE(other.extentOf(Terrain::Brick).second, 10);
    }

    void thePickerTakesATerrainAndTheWandItsArea()
    {
        Field field;
        field.use("water");
        field.drag(Tool::Rectangle, {3, 4}, {8, 7});
        field.use("trees");
        field.click(Tool::Picker, {3, 4});
        QCOMPARE(field.tools.material()->name, "water");
        field.click(Tool::Wand, {5, 5});
        QCOMPARE(field.tools.selection().bounds(), QRect(3, 4, 6, 4));
    }

    void startsAndDropsThatCannotBeReachedAreReported()
    {
        Field field({24, 20}, 1);
        field.use("palisade");
        field.set([](Options& options) { options.hollow = true; });
        field.drag(Tool::Rectangle, {2, 2}, {8, 8});
        for (const QPoint cell : {QPoint(15, 3), {15, 15}, {5, 5}, {2, 2}})
            field.click(Tool::Start, cell);
        field.drag(Tool::Drop, {3, 3}, {4, 7});
        field.drag(Tool::Drop, {12, 8}, {14, 9});
        const std::vector<Problem> problems = field.map.check();
        QCOMPARE(problems.size(), 3);
        QVERIFY(problems[0].message.contains("start at 5, 5 cannot be reached"));
        QVERIFY(problems[1].message.contains("not on safe ground"));
        QCOMPARE(problems[2].place, QRectF(3, 3, 2, 5));
        field.click(Tool::Eraser, {8, 5});
        field.drag(Tool::Objects, {2, 2}, {20, 2});
        QVERIFY(field.map.check().empty());
        QCOMPARE(field.map.prepareToPlay()->settings.seats, 4);
    }

    void resizingKeepsCellsAndObjectsTogether()
    {
        Field field;
        field.use("bricks");
        field.click(Tool::Brush, {5, 5});
        field.click(Tool::Start, {6, 5});
        QVERIFY(resizeTo(field.map, {-3, 2, 40, 10}));
        QCOMPARE(field.extentOf(Terrain::Brick).first, QRect(8, 3, 1, 1));
        QCOMPARE(field.map.things()[0].box, QRectF(9, 3, 1, 1));
        QVERIFY(field.map.gidAt(0, 39, 9) != 0);
    }

    void everyGeneratedMapIsFairAndAllOfItsStartsConnect()
    {
        Random random(3);
        for (const Rules* game : mapGames()) {
            for (const Theme& theme : themesOf(*game)) {
                for (int round = 0; round < test::seedCount(5, 100); ++round) {
                    Field field({1, 1});
                    const auto amount = [&] { return random.between(0, 2) * 50; };
                    const Recipe recipe{&theme,
                                        {random.between(16, 60), random.between(16, 60)},
                                        static_cast<Symmetry>(round % 5),
                                        random.between(2, 12),
                                        amount(),
                                        amount(),
                                        amount(),
                                        amount(),
                                        random.below(9999)};
                    QVERIFY(generate(field.map, recipe, field.map.newGesture()));
                    QCOMPARE(field.map.history().count(), 1);
                    QCOMPARE(&field.map.game(), game);
                    const std::vector<Problem> problems = field.map.check();
                    QVERIFY2(problems.empty(),
                             qPrintable(theme.title + (problems.empty() ? "" : problems[0].message)));
                    QVERIFY2(isSymmetric(field.grid(), recipe.symmetry), qPrintable(theme.title));
                }
            }
        }
    }

    void aThousandMixedEditsUndoAndRedoToTheSameFiles()
    {
        const fixtures::Folder folder;
        Field field;
        const auto saved = [&] {
            return field.map.save(folder.path("a.tmx")) ? fixtures::contentsOf(folder.path("a.tmx"))
                                                        : QByteArray();
        };
        const QByteArray first = saved();
        QUndoStack& history = field.map.history();
        for (Random random(11); history.index() < 1000;)
            editAtRandom(field, random);
        const QByteArray last = saved();
        QVERIFY(!first.isEmpty() && !last.isEmpty() && first != last);
        history.setIndex(0);
        QCOMPARE(saved(), first);
        history.setIndex(history.count());
        QCOMPARE(saved(), last);
    }

    void undoDuringAnyDragIsSafeAndEndsIt()
    {
        for (int tool = 0; tool <= static_cast<int>(Tool::Drop); ++tool) {
            Field field;
            const QByteArray bare = field.map.snapshot();
            field.click(Tool::Start, {5, 5});
            field.drag(Tool::Select, {3, 3}, {12, 12});
            field.use("water");
            field.tools.setTool(static_cast<Tool>(tool));
            field.tools.press({5.5, 5.5}, Qt::LeftButton);
            field.tools.move({8.5, 9.5});
            field.map.history().setIndex(0);
            field.tools.move({11.5, 4.5});
            field.tools.release();
            QCOMPARE(field.map.snapshot(), bare);
        }
    }

    // The view repaints only what an edit touches, so it could drift from the map.
    void thePictureKeepsUpWithEditsPreviewsAndUndo()
    {
        Offscreen kept;
        for (const float cellSize : {2.0F, 12.0F}) {
            Field field;
            Random random(5);
            for (int edit = 0; edit < 120; ++edit) {
                editAtRandom(field, random);
                field.tools.move(anyCell(random, field.map));
                kept.draw(sceneOf(field.map.world(), cellSize), {300, 260});
            }
            field.tools.leave();
            const QImage shown = kept.picture(sceneOf(field.map.world(), cellSize), {300, 260});
            MapDocument fresh;
            QVERIFY(fresh.adopt(field.map.snapshot(), {}, {}));
            QCOMPARE(shown, kept.picture(sceneOf(fresh.world(), cellSize), {300, 260}));
        }
    }

    void botsShowWhoWinsAndWhereTheyDieAndCanBeStopped()
    {
        Field field({16, 12});
        field.click(Tool::Start, {2, 6});
        field.click(Tool::Start, {13, 6});
        const Playable playable = field.map.prepareToPlay({{"score_limit", 2}}).value();
        BotTrial trial;
        QVERIFY(trial.start(playable));
        QTRY_VERIFY_WITH_TIMEOUT(!trial.isRunning(), 120000);
        const TrialReport report = trial.report();
        QCOMPARE(report.wins.size(), 2);
        QCOMPARE(report.wins[0] + report.wins[1] + report.draws, kTrialMatches);
        QVERIFY(report.wins[0] > 10 && report.wins[1] > 10 && report.deaths.size() >= 2 * kTrialMatches);
        for (const auto& [x, y, z] : report.deaths)
            QVERIFY(QRectF(field.map.bounds()).contains(x, y));

        QVERIFY(trial.start(field.map.prepareToPlay({{"mode", 1}, {"score_limit", 2}}).value(), 100000));
        QTRY_VERIFY(trial.report().played > 0);
        trial.cancel();
        const int played = trial.report().played;
        QTest::qWait(50);
        QVERIFY(!trial.isRunning() && trial.report().byTeam && trial.report().played == played);
    }
};

QTEST_MAIN(MapToolsTest)
#include "map_tools_test.moc"
