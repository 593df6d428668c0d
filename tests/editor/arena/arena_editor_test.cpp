// The arena editor: what its tools do to the cells and to the text, and its pane under a real mouse.
#include "editor/arena/arena_edits.h"
#include "editor/arena/arena_kind.h"
#include "editor/arena/arena_properties.h"
#include "editor/arena/arena_view.h"
#include "editor/arena/slice_view.h"
#include "editor/document/bot_trial.h"
#include "game/engine/content/files.h"
#include "game/engine/core/random.h"

#include <QTemporaryDir>
#include <QTest>

using namespace fracas;
using namespace fracas::cycles;
using namespace fracas::editor;

namespace {

constexpr const char* kByHand = "\xef\xbb\xbf// My arena\r\n"
                                "Format=1\r\n"
                                "SIZE = 5, 3, 4 // small\r\n"
                                "  Wall = BOX 0 0 3 to 4 2 3 // the floor\r\n"
                                "slice = 1\r\n"
                                ".....\r\n"
                                "..O.. // the post\r\n"
                                ".....\r\n"
                                "start = 0 0 0 east // mine\r\n"
                                "start = 4 2 0 west down";

struct Desk {
    explicit Desk(const QByteArray& text = arenaKind().templates[0].content())
    {
        document.adopt(text, {}, "Test");
        bench.emplace(document);
    }

    void stroke(ArenaTool tool, Vec3i from, Vec3i to, bool erasing = false)
    {
        bench->setTool(tool);
        bench->setSlice(from.z);
        bench->press(from.x, from.y, erasing);
        bench->drag(to.x, to.y, false);
        bench->setSlice(to.z);
        bench->release();
    }
    void click(ArenaTool tool, Vec3i cell, bool erasing = false) { stroke(tool, cell, cell, erasing); }

    void set(const QString& label, const QVariant& value)
    {
        const Properties properties = arenaProperties(*bench);
        const auto property = std::ranges::find(properties, label, &Property::label);
        QVERIFY2(property != properties.end(), qPrintable(label));
        property->set(value);
    }

    Ground at(Vec3i cell) const { return document.arena().at(cell); }
    QString problems() const
    {
        QStringList messages;
        for (const Problem& problem : document.check())
            messages << problem.message;
        return messages.join('\n');
    }

    ArenaDocument document;
    std::optional<Workbench> bench;
};

void editAtRandom(Desk& desk, Random& random)
{
    const Vec3i size = desk.document.arena().size;
    const auto cell = [&] { return Vec3i{random.below(size.x), random.below(size.y), random.below(size.z)}; };
    desk.bench->setGround(static_cast<Ground>(random.below(3)));
    desk.bench->setMirrored(random.percent(30));
    if (random.percent(4)) {
        desk.bench->select({});
        desk.set(QStringList{"West to east", "North to south", "Height"}[random.below(3)],
                 random.between(2, 9));
    } else if (random.percent(10)) {
        desk.bench->turnStart();
        desk.bench->removeSelected();
    } else {
        desk.stroke(static_cast<ArenaTool>(random.below(6)), cell(), cell(), random.percent(20));
    }
}

} // namespace

class ArenaEditorTest : public QObject {
    Q_OBJECT

private slots:
    void theTemplateAndTheBuiltInArenasHaveNoProblem()
    {
        QCOMPARE(Desk().problems(), "");
        QVERIFY(Desk().document.prepareToPlay());
        for (const BuiltInFile& file : arenaKind().builtIn) {
            Desk desk;
            QVERIFY(desk.document.open(file.path));
            QCOMPARE(desk.problems(), "");
        }
    }

    void aQuickStrokeLeavesNoGapAndIsOneStep()
    {
        Desk desk;
        const QByteArray before = desk.document.text();
        desk.stroke(ArenaTool::Brush, {2, 2, 1}, {11, 2, 1});
        for (int x = 0; x < 14; ++x)
            QCOMPARE(desk.at({x, 2, 1}), x >= 2 && x <= 11 ? Ground::Obstacle : Ground::Open);
        QCOMPARE(desk.document.arena().openCells, 14 * 14 * 7 - 10);
        desk.document.history().undo();
        QCOMPARE(desk.document.text(), before);
    }

    void paintingAHandWrittenSliceChangesOneLetter()
    {
        Desk desk(kByHand);
        desk.bench->setGround(Ground::Wall);
        desk.click(ArenaTool::Brush, {3, 1, 1});
        QCOMPARE(desk.document.text(), QByteArray(kByHand).replace("..O..", "..O#."));
    }

    void changingAShapeOrAStartKeepsItsComment()
    {
        Desk desk(kByHand);
        desk.bench->select({ArenaSelection::Kind::Shape, 0});
        desk.set("Made of", "Obstacle");
        desk.set("Slice", 2);
        desk.bench->select({ArenaSelection::Kind::Start, 0});
        desk.set("Heading", "South");
        desk.set("Overhead", "West");
        QCOMPARE(desk.document.text(), QByteArray(kByHand)
                                           .replace("Wall = BOX 0 0 3", "obstacle = box 0 0 2")
                                           .replace("0 0 0 east", "0 0 0 south west"));
        desk.set("Number", 2);
        QCOMPARE(desk.document.arena().starts[1].facing.forward, (Vec3i{0, 1, 0}));
    }

    void fillStopsAtOtherGroundAndAtItsSlice()
    {
        Desk desk;
        desk.stroke(ArenaTool::Brush, {2, 0, 0}, {2, 13, 0});
        desk.bench->setGround(Ground::Wall);
        desk.click(ArenaTool::Fill, {0, 0, 0});
        QCOMPARE(desk.at({1, 13, 0}), Ground::Wall);
        QCOMPARE(desk.document.arena().openCells, 14 * 14 * 7 - 3 * 14);
    }

    void shapesAreOneLineEachAndTheBrushGoesOverThem()
    {
        Desk desk;
        desk.stroke(ArenaTool::Box, {3, 3, 5}, {1, 1, 6});
        desk.stroke(ArenaTool::Sphere, {5, 5, 3}, {9, 9, 3});
        desk.stroke(ArenaTool::Ring, {3, 3, 0}, {10, 10, 0}, true);
        QVERIFY2(desk.document.text().contains("obstacle = box 1 1 5 to 3 3 6\n"
                                               "obstacle = ball 5 5 1 to 9 9 5\n"
                                               "open = ring 3 3 0 to 10 10 1\n"),
                 desk.document.text());
        QCOMPARE(desk.at({7, 7, 3}), Ground::Obstacle);
        QCOMPARE(desk.at({5, 5, 5}), Ground::Open);
        desk.click(ArenaTool::Brush, {7, 7, 3}, true);
        desk.stroke(ArenaTool::Box, {0, 0, 3}, {1, 0, 3});
        desk.click(ArenaTool::Brush, {0, 0, 3}, true);
        QCOMPARE((std::array{desk.at({7, 7, 3}), desk.at({7, 6, 3}), desk.at({0, 0, 3}), desk.at({1, 0, 3})}),
                 (std::array{Ground::Open, Ground::Obstacle, Ground::Open, Ground::Obstacle}));
        QCOMPARE(desk.document.text().count("slice = 3"), 1);
    }

    void thereIsNoEndToShapes()
    {
        Desk desk;
        for (int i = 0; i < 300; ++i)
            desk.click(ArenaTool::Box, {i % 14, i / 14 % 14, i / 196});
        QCOMPARE(desk.problems(), "");
        QCOMPARE(desk.document.arena().openCells, 14 * 14 * 7 - 300);
    }

    void mirroredWorkLooksTheSameFromTheOtherSide()
    {
        Desk desk;
        desk.bench->setMirrored(true);
        desk.stroke(ArenaTool::Brush, {1, 1, 2}, {6, 3, 2});
        desk.stroke(ArenaTool::Sphere, {0, 7, 1}, {4, 12, 5});
        desk.click(ArenaTool::Start, {1, 0, 0});
        QVERIFY(desk.document.arena().openCells < 14 * 14 * 7 - 100);
        forEachCell({}, {13, 13, 6}, [&](Vec3i cell) {
            QCOMPARE(desk.at(cell), desk.at({13 - cell.x, 13 - cell.y, cell.z}));
        });
        QVERIFY(desk.document.text().endsWith("start = 1 0 0 south\nstart = 12 13 0 north\n"));
    }

    void startsAreAddedMovedAndDeletedUpToTheLimit()
    {
        Desk desk;
        desk.stroke(ArenaTool::Start, {0, 4, 3}, {1, 5, 2});
        QCOMPARE(desk.document.arena().starts[0].cell, (Vec3i{1, 5, 2}));
        QCOMPARE(desk.document.history().count(), 1);
        desk.click(ArenaTool::Start, {1, 5, 2}, true);
        QCOMPARE(desk.document.arena().starts.size(), 3);
        for (int y = 0; y < 14; ++y)
            desk.click(ArenaTool::Start, {0, y, 0});
        QVERIFY(desk.document.isReadable());
        QCOMPARE(desk.document.arena().starts.size(), kMaxRiders);
    }

    void resizingKeepsTheCellsThatRemainAndTheComments()
    {
        Desk desk(kByHand);
        const Arena before = desk.document.arena();
        desk.set("West to east", 4);
        desk.set("North to south", 6);
        QCOMPARE(desk.document.arena().size, (Vec3i{4, 6, 4}));
        forEachCell({}, {3, 5, 3}, [&](Vec3i cell) {
            QCOMPARE(desk.at(cell), cell.y < 3 ? before.at(cell) : Ground::Open);
        });
        QCOMPARE(desk.document.arena().starts[1].cell, (Vec3i{3, 2, 0}));
        for (const char* comment : {"My arena", "small", "the floor", "the post", "mine"})
            QVERIFY2(desk.document.text().contains(comment), comment);
        QCOMPARE(desk.document.text().count('\n'), desk.document.text().count("\r\n"));
    }

    void everyBadStartIsAProblemThatLeadsToIt()
    {
        Desk desk;
        desk.click(ArenaTool::Brush, {0, 4, 3});
        desk.click(ArenaTool::Brush, {11, 9, 3});
        desk.stroke(ArenaTool::Box, {0, 5, 0}, {13, 5, 6});
        QCOMPARE(desk.problems(), "Start 1: there is no room for this start: its cell is solid\n"
                                  "Start 2: it crashes after one cell unless its rider turns at once\n"
                                  "Start 3: it is walled off from the first start");
        QVERIFY(!desk.document.prepareToPlay());
        const std::unique_ptr<Pane> pane = arenaKind().makePane(desk.document);
        QVERIFY(pane->reveal(desk.document.check()[2]));
        QCOMPARE(pane->properties()[0].label, "Start 3");
    }

    void aTextThatCannotBeReadIsLeftAlone()
    {
        Desk desk;
        const QByteArray broken = desk.document.text() + "pillar = 3\n";
        desk.document.replaceText("Type", broken);
        desk.stroke(ArenaTool::Brush, {1, 1, 1}, {3, 3, 1});
        QCOMPARE(desk.document.text(), broken);
        QCOMPARE(desk.document.check().at(0).line, 8);

        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("bad.arena"), broken));
        const Result<> opened = ArenaDocument().open(folder.filePath("bad.arena"));
        QVERIFY(!opened && opened.error().line == 8 && opened.error().file.ends_with("bad.arena"));
    }

    void undoDuringADragIsSafe()
    {
        Desk desk;
        desk.set("West to east", 30);
        desk.bench->setTool(ArenaTool::Box);
        desk.bench->press(25, 5, false);
        desk.document.history().undo();
        desk.bench->drag(28, 8, false);
        desk.bench->release();
        QCOMPARE(desk.document.text(), Desk().document.text());
    }

    void aThousandEditsStayReadableAndUndoAndRedoToTheSameBytes()
    {
        Desk desk(kByHand);
        Random random(3);
        while (desk.document.history().count() < 1000) {
            editAtRandom(desk, random);
            QVERIFY2(desk.document.isReadable(), desk.document.text());
        }
        const QByteArray edited = desk.document.text();
        desk.document.history().setIndex(0);
        QCOMPARE(desk.document.text(), kByHand);
        desk.document.history().setIndex(desk.document.history().count());
        QCOMPARE(desk.document.text(), edited);

        const QTemporaryDir folder;
        ArenaDocument reopened;
        QVERIFY(desk.document.save(folder.filePath("a.arena")) && reopened.open(folder.filePath("a.arena")));
        QCOMPARE(reopened.arena().solid, desk.document.arena().solid);
    }

    void theMousePaintsASliceAndBothViewsShowItAndTheBotsCrashes()
    {
        Desk desk;
        const std::unique_ptr<Pane> pane = arenaKind().makePane(desk.document);
        pane->resize(1000, 500);
        pane->show();
        QVERIFY(QTest::qWaitForWindowExposed(pane.get()));
        auto* slice = pane->findChild<SliceView*>();
        auto* space = pane->findChild<ArenaView*>();
        const QImage empty = space->grabFramebuffer();
        const QPoint post = slice->boxOf(7, 7).center().toPoint();
        QTest::mousePress(slice, Qt::LeftButton, {}, slice->boxOf(5, 7).center().toPoint());
        QTest::mouseMove(slice, slice->boxOf(8, 7).center().toPoint());
        QTest::mouseRelease(slice, Qt::LeftButton, {}, slice->boxOf(8, 7).center().toPoint());
        QCOMPARE(desk.at({7, 7, 3}), Ground::Obstacle);
        QCOMPARE(slice->grab().toImage().pixelColor(post), colourOf(Ground::Obstacle));
        const QPoint inSpace = space->pixelOfCell({7, 7, 3})->toPoint();
        QVERIFY(space->grabFramebuffer().pixel(inSpace) != empty.pixel(inSpace));

        QTest::mouseClick(space, Qt::LeftButton, {}, space->pixelOfCell({13, 9, 3})->toPoint());
        QCOMPARE(pane->properties()[0].label, "Start 2");

        BotTrial trial;
        QVERIFY(trial.start(desk.document.prepareToPlay().value(), 2));
        QTRY_VERIFY_WITH_TIMEOUT(!trial.isRunning(), 60000);
        QCOMPARE(trial.report().wins.size(), 4);
        const QImage calm = space->grabFramebuffer();
        pane->showTrial(trial.report());
        QVERIFY(space->grabFramebuffer() != calm);
    }
};

QTEST_MAIN(ArenaEditorTest)
#include "arena_editor_test.moc"
