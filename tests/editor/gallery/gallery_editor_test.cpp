// The editor of Quickdraw's levels: every edit reaches the file and the preview, and nothing else is lost.
#include "editor/gallery/booth_pane.h"
#include "editor/gallery/booth_preview.h"
#include "editor/gallery/booth_properties.h"
#include "editor/gallery/shelves.h"
#include "editor/gallery/wave_chart.h"
#include "game/engine/content/files.h"
#include "game/titles/gallery/rules/contest.h"
#include "tests/support/soak.h"

#include <QListWidget>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace fracas;
using namespace fracas::editor;
using namespace fracas::gallery;

namespace {

using Type = BoothItem::Type;

const QByteArray kHandWritten =
    "\xef\xbb\xbf// Ann's level\r\nFORMAT=1\r\nQuota=2 // for Tom\r\nweather=rain\r\n\r\n"
    "// The old barrel\r\nprop=barrel\r\n\tX=300 // left\r\n\tdents=3\r\n\r\n"
    "Target=Hen\r\n\r\ntarget=cow\r\n\r\nwave=HEN\r\nwave=cow\r\nwave=hen\r\ncount=3";

struct Bench {
    explicit Bench(const QByteArray& text = kHandWritten)
    {
        if (!writeFile(path, text) || !document.open(path))
            qFatal("the level cannot be opened");
    }

    void show()
    {
        pane = galleryKind().makePane(document);
        pane->resize(960, 800);
        pane->show();
        preview = pane->findChild<BoothPreview*>();
        preview->setAnimated(false);
        QVERIFY(QTest::qWaitForWindowExposed(pane.get()));
    }
    QPoint onPreview(Point place) const
    {
        const Point pixel = preview->stage().place(place);
        return {qRound(pixel.x), qRound(pixel.y)};
    }
    Properties properties(BoothItem item)
    {
        return propertiesOf(document, item, [this](const std::string& name) { heard = name; });
    }
    void set(BoothItem item, const QString& label, const QVariant& value)
    {
        const Properties all = properties(item);
        const auto property =
            std::ranges::find_if(all, [&](const Property& each) { return each.label == label && each.set; });
        QVERIFY2(property != all.end(), qPrintable(label));
        property->set(value);
    }
    QString makePicture(const QString& name, QSize size, Qt::GlobalColor colour = Qt::magenta) const
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(colour);
        image.save(elsewhere.filePath(name));
        return elsewhere.filePath(name);
    }
    const Booth& booth() const { return document.booth(); }

    QTemporaryDir folder, elsewhere;
    QString path = folder.filePath("mine.gallery");
    BoothDocument document;
    std::unique_ptr<Pane> pane;
    BoothPreview* preview = nullptr;
    std::string heard;
};

void drag(QWidget* widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    for (const QPoint place : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, place, widget->mapToGlobal(place), Qt::NoButton, Qt::LeftButton,
                         {});
        QCoreApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

// Some value that it does not have.
QVariant otherValue(const Property& property)
{
    if (property.type == Property::Type::Number)
        return property.value.toDouble() + (property.value.toDouble() < property.max ? 1 : -1);
    if (property.type == Property::Type::Choice)
        return property.choices.back() == property.value ? property.choices.front() : property.choices.back();
    return "été";
}

void editAtRandom(BoothDocument& document, Random& random)
{
    const BoothItem item{static_cast<Type>(random.between(1, 3)), random.below(4)};
    const int choice = random.below(8);
    if (!document.has(item))
        random.percent(50) ? document.addTarget("frog", 60 * random.below(9)) : document.addProp("cloud");
    else if (choice < 4)
        document.remove(item);
    else if (choice == 4)
        document.duplicate(item);
    else if (item.type == Type::Prop)
        document.moveProp(item.index, {random.between(-999, 1999), random.below(999)});
    else if (item.type == Type::Wave)
        document.retimeWave(item.index, random.between(-99, 999), random.below(9));
    else
        document.renameTarget(item.index, QString::number(random.below(9)));
}

} // namespace

class GalleryEditorTest : public QObject {
    Q_OBJECT

private slots:
    void theTemplateAndEveryBuiltInLevelPlayAsTheyAre()
    {
        const Kind kind = galleryKind();
        BoothDocument document;
        QVERIFY(document.adopt(kind.templates[0].content(), {}, "New"));
        QVERIFY(document.check().empty() && document.prepareToPlay());
        QCOMPARE(kind.builtIn.size(), 8U);
        for (const BuiltInFile& file : kind.builtIn)
            QVERIFY(document.open(file.path) && document.check().empty() && document.prepareToPlay());
    }

    void commentsAndUnknownKeysSurviveSaving()
    {
        Bench bench;
        bench.set({}, "Quota", 4.0);
        bench.set({Type::Prop, 0}, "Across", 555.0);
        QVERIFY(bench.document.save(bench.path));
        QCOMPARE(readFile(bench.path).value(),
                 QByteArray(kHandWritten).replace("Quota=2", "Quota=4").replace("300", "555"));
    }

    void everyFieldSurvivesSavingAndChangesTheLevel()
    {
        for (const Type type : {Type::Level, Type::Prop, Type::Target, Type::Wave}) {
            Bench bench;
            std::map<std::size_t, QVariant> wanted;
            for (std::size_t i = 0; i < bench.properties({type}).size(); ++i) {
                if (const Property property = bench.properties({type})[i]; property.set) {
                    property.set(wanted[i] = otherValue(property));
                    QVERIFY2(bench.document.isModified(), qPrintable(property.label));
                    QVERIFY(bench.document.save(bench.path));
                }
            }
            QVERIFY(wanted.size() >= 5 && bench.document.open(bench.path));
            for (const auto& [i, value] : wanted)
                QCOMPARE(bench.properties({type})[i].value, value);
            // Each went under a key that the game knows: only `weather` and `dents` are ignored.
            QCOMPARE(readBooth(bench.document.view()).report.warnings.size(), 2U);
        }
    }

    void aSoundIsPlayedWhenItIsChosen()
    {
        Bench bench;
        bench.set({Type::Target, 0}, "On being hit", "burp");
        QCOMPARE(bench.heard, "burp");
        QCOMPARE(bench.booth().kinds[0].sound, "burp");
    }

    void aTargetsWavesFollowItsNameAndGoWithIt()
    {
        Bench bench;
        bench.document.renameTarget(0, "Cow");
        QVERIFY(!bench.document.isModified());
        bench.document.renameTarget(0, "Gertrude");
        QCOMPARE(bench.booth().kinds[0].drawing.name, "hen");
        QCOMPARE(describeWave(bench.booth(), bench.booth().waves[2]), "3 × gertrude, flutter");
        QVERIFY(bench.document.prepareToPlay());
        bench.document.remove({Type::Target, 0});
        QCOMPARE(bench.booth().waves.size(), 1U);
        QCOMPARE(describeWave(bench.booth(), bench.booth().waves[0]), "5 × cow, flutter");
    }

    void undoingAndRedoingManyEditsGivesIdenticalFiles()
    {
        Bench bench;
        bench.show();
        Random random(1);
        for (int i = 0; i < test::seedCount(200, 1000); ++i) {
            editAtRandom(bench.document, random);
            // Only what concerns the whole, such as the quota, may have gone wrong.
            QVERIFY(readBooth(bench.document.view()).report.errors.size() <= 1);
        }
        const QByteArray edited = bench.document.text();
        QUndoStack& history = bench.document.history();
        QVERIFY(history.count() > 150);
        history.setIndex(0);
        QCOMPARE(bench.document.text(), kHandWritten);
        history.setIndex(history.count());
        QCOMPARE(bench.document.text(), edited);
    }

    void aClickInTheLibraryAddsToTheLevelAndThePreview()
    {
        Bench bench;
        bench.show();
        for (QListWidget* shelf : bench.pane->docks()[0].widget->findChildren<QListWidget*>())
            QTest::mouseClick(shelf->viewport(), Qt::LeftButton, {},
                              shelf->visualItemRect(shelf->item(2)).center());
        const Booth& shown = boothOf(bench.preview->world());
        QCOMPARE(std::tie(shown.backdrop.name, shown.music), std::tuple("fairground", "gallery-fairground"));
        QCOMPARE(shown.props.back().drawing.name, "bush");
        QCOMPARE(shown.kinds[shown.waves.back().kind].name, "duck");
        QVERIFY(bench.document.prepareToPlay());
    }

    void aPropIsDraggedInOneStepAndAnUndoMeanwhileIsSafe()
    {
        Bench bench;
        bench.show();
        drag(bench.preview, bench.onPreview({300, 560}), bench.onPreview({700, 500}));
        QVERIFY(within({bench.booth().props[0].x, bench.booth().props[0].y}, {700, 580}, 3));
        QCOMPARE(bench.document.history().count(), 1);
        QCOMPARE(bench.pane->properties()[0].label, "Prop");

        bench.document.addProp("crate", Vec2i{200, 300});
        QTest::mousePress(bench.preview, Qt::LeftButton, {}, bench.onPreview({200, 250}));
        bench.document.history().undo();
        QTest::mouseMove(bench.preview, bench.onPreview({220, 250}));
        QTest::mouseRelease(bench.preview, Qt::LeftButton);
        QCOMPARE(bench.booth().props.size(), 1U);
        QCOMPARE(bench.pane->properties()[0].label, "Level");
    }

    void aWaveIsMovedAndLengthenedOnTheChartWhichAlsoSeeks()
    {
        Bench bench;
        bench.show();
        auto* chart = bench.pane->findChild<WaveChart*>();
        const auto seconds = [&](int count) {
            return QPoint(qRound(chart->xOf(60 * count) - chart->xOf(0)), 0);
        };
        const QPoint middle = chart->barOf(0).center().toPoint();
        drag(chart, middle, middle + seconds(4));
        QCOMPARE(bench.booth().waves[0].start, 240);
        const QPoint end(qRound(chart->barOf(0).right()) - 1, middle.y());
        drag(chart, end, end + seconds(6));
        QCOMPARE(bench.booth().waves[0].count, 8);
        QCOMPARE(bench.document.history().count(), 2);

        QTest::mouseClick(chart, Qt::LeftButton, {}, {qRound(chart->xOf(600)), 5});
        QVERIFY(std::abs(contestOf(bench.preview->world()).tick - kCountdownTicks - 600) < 3);
        QVERIFY(!contestOf(bench.preview->world()).targets.empty());
    }

    void anItemIsCopiedToAnotherLevelWithItsComments()
    {
        Bench from;
        from.show();
        from.pane->reveal({.line = 9});
        from.pane->perform(EditCommand::Cut);
        QVERIFY(from.booth().props.empty());
        Bench to(galleryKind().templates[0].content());
        to.show();
        to.pane->perform(EditCommand::Paste);
        QCOMPARE(to.booth().props.back().x, 300);
        QVERIFY(to.document.text().contains("// left\n\tdents=3\n"));
        QVERIFY(!to.document.paste("hello") && !to.document.paste(""));
    }

    void anImportedPictureShowsAndFollowsTheLevelToAnotherFolder()
    {
        Bench bench;
        bench.show();
        QVERIFY(bench.pane->takeFile(bench.makePicture("Sky.png", {800, 450})));
        QVERIFY(bench.pane->takeFile(bench.makePicture("tom.png", {50, 60})));
        QVERIFY(!bench.pane->takeFile(bench.path));
        QCOMPARE(bench.booth().kinds.back().name, "tom");
        QCOMPARE(bench.preview->grabFramebuffer().pixelColor(bench.onPreview({640, 100})),
                 QColor(Qt::magenta));

        const QTemporaryDir other;
        QVERIFY(bench.document.save(other.filePath("moved.gallery")));
        QVERIFY(QFile::exists(other.filePath("Sky.png")) && bench.document.prepareToPlay());
    }

    void aBadOrClashingImportSaysSoAndChangesNothing()
    {
        Bench bench;
        bench.show();
        bench.pane->takeFile(bench.makePicture("tom.png", {8, 8}));
        const QByteArray text = bench.document.text();
        const QByteArray first = readFile(bench.folder.filePath("tom.png")).value();
        const QSignalSpy notices(bench.pane.get(), &Pane::noticed);
        bench.pane->takeFile(bench.makePicture("tom.png", {8, 8}, Qt::blue));
        QVERIFY(writeFile(bench.elsewhere.filePath("junk.png"), "junk"));
        bench.pane->takeFile(bench.elsewhere.filePath("junk.png"));
        QCOMPARE(notices.size(), 2);
        QCOMPARE(bench.document.text(), text);
        QCOMPARE(readFile(bench.folder.filePath("tom.png")).value(), first);
    }

    void anyTextCanBeShownAndItsProblemsHaveLines()
    {
        Bench bench;
        bench.show();
        bench.preview->setBotShooting(true);
        for (const char* text :
             {"", "format = 1", "format = 1\nwave = yak", "format = 1\ntarget = a.png\nwave = b\nprop"}) {
            bench.document.replaceText("Type", text);
            bench.preview->seek(20 * kTicksPerSecond);
            QVERIFY(!bench.pane->grab().isNull());
            const Problem problem = bench.document.check().at(0);
            QVERIFY(problem.line > 0);
            bench.pane->reveal(problem);
            QVERIFY(!bench.pane->properties().empty());
        }
    }
};

QTEST_MAIN(GalleryEditorTest)
#include "gallery_editor_test.moc"
