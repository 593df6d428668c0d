// Quickdraw in the real window, with a real pointer.
#include "game/engine/content/files.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/session.h"
#include "game/titles/gallery/rules/paths.h"
#include "game/titles/gallery/ui/high_scores.h"
#include "game/titles/rules_table.h"
#include "tests/support/window.h"

#include <QGuiApplication>
#include <QJsonObject>
#include <QPixmap>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QTest>

using namespace fracas;
using namespace fracas::gallery;
using namespace fracas::test;

namespace {

// In a window of the stage's size.
constexpr QPoint kArcadeSign(640, 340);
constexpr QPoint kFindSign(640, 560);
constexpr QPoint kLeftOfTwo(495, 642);
constexpr QPoint kRightOfTwo(785, 642);
constexpr QPoint kOnlySign(640, 642);
// Until the screens listen again after a match.
constexpr int kResultsMs = 1500;

bool openGallery(Window& window)
{
    if (!window.shows("Launcher"))
        return false;
    QStringList keys{"key"};
    for (std::size_t card = 0; allGames()[card]->info().id != "gallery"; ++card)
        keys << "Tab"
             << "Tab";
    window.send(keys << "Return");
    const bool opened = window.shows("Quickdraw");
    QTest::qWait(kResultsMs); // for the first frame
    return opened;
}

// A private match is not announced, but it is the only thing that listens in this network.
quint16 listeningPort()
{
    QFile table("/proc/net/tcp");
    const QByteArray text = table.open(QIODevice::ReadOnly) ? table.readAll() : QByteArray();
    return QRegularExpression(":(\\w{4}) 0{8}:0000 0A").match(text).captured(1).toUShort(nullptr, 16);
}

// The test's eyes: a spectator, who knows where the targets are.
class Spotter {
public:
    Spotter()
        : m_session(allGames(), {.address = {"127.0.0.1", listeningPort()},
                                 .name = "Spotter",
                                 .secret = randomDigest(),
                                 .role = Role::Spectator})
    {
    }

    // False once the match is over.
    bool look()
    {
        QTest::qWait(30);
        if (!m_session.inMatch())
            return !m_world;
        const Timeline timeline = m_session.advance();
        m_world = timeline.at(timeline.confirmed).clone();
        return contest().phase != gallery::Phase::Over;
    }

    bool waitFor(const std::function<bool()>& condition)
    {
        return eventually([&] { return look() && m_world && condition(); });
    }

    // One that is in the open, and will stay there for a moment.
    std::optional<QPoint> quarry() const
    {
        if (!m_world)
            return std::nullopt;
        const Booth& booth = boothOf(*m_world);
        for (const Target& target : contest().targets) {
            const std::optional<Pose> pose = poseOf(booth, target, contest().tick + 4);
            const std::optional<Pose> later = poseOf(booth, target, contest().tick + 12);
            if (!target.hitAt && !booth.kinds[target.kind].forbidden && pose && later &&
                isExposed(booth, *pose) && isExposed(booth, *later))
                return QPoint(pose->place.x, pose->place.y);
        }
        return std::nullopt;
    }

    const Contest& contest() const { return contestOf(*m_world); }
    const Player& player() const { return contest().players[0]; }

private:
    Session m_session;
    std::unique_ptr<World> m_world;
};

QSettings storedSettings()
{
    return {QSettings::IniFormat, QSettings::UserScope, "fracas", "settings"};
}

bool isFramedInWhite(const Window& window)
{
    const QImage picture = QGuiApplication::primaryScreen()->grabWindow(window.id().toULong()).toImage();
    const QRect inside = picture.rect().adjusted(8, 8, -8, -8);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (!inside.contains(x, y) && picture.pixelColor(x, y) != Qt::white)
                return false;
        }
    }
    return !picture.isNull() && picture.pixelColor(picture.width() / 2, picture.height() - 40) != Qt::white;
}

} // namespace

class GalleryWindowTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { QVERIFY(m_windowManager.waitUntilReady()); }
    void cleanup() { storedSettings().clear(); }

    void arcadesFirstLevelIsClearedWithTheMouse()
    {
        Window window({"--name", "Ada", "--size", "1280x720"});
        QVERIFY(openGallery(window));
        window.click(kArcadeSign);
        window.click(kLeftOfTwo); // Start
        QVERIFY(window.shows("Match"));

        Spotter spotter;
        for (const QDeadlineTimer limit(120000); spotter.look() && !limit.hasExpired();) {
            const std::optional<QPoint> quarry = spotter.quarry();
            if (!quarry || spotter.contest().tick < spotter.player().loadedAt)
                continue;
            window.click(*quarry, spotter.player().shells > 0 ? 1 : 3);
            QTest::qWait(200); // for the shot to be confirmed
        }
        const Tally tally = spotter.player().tally;
        qInfo() << tally.hits << "hits with" << tally.shots << "shots";
        QCOMPARE(spotter.contest().mode, Mode::Arcade);
        QVERIFY(spotter.contest().cleared);

        QVERIFY(window.shows("Quickdraw"));
        QTest::qWait(kResultsMs);
        window.click(kOnlySign);   // Next level
        window.click(kRightOfTwo); // Retire
        window.click(kLeftOfTwo);  // Done
        QVERIFY(eventually([] { return QFile::exists(highScorePath()); }));
        const HighScore entry = readHighScores(highScorePath()).entries.at(0);
        QCOMPARE(entry.name, "Ada");
        QCOMPARE(entry.score, tally.score);
    }

    void findAnOpponentMeetsAnotherWindow()
    {
        Window first({"--name", "Ada", "--size", "640x360"});
        QVERIFY(openGallery(first));
        first.click(kFindSign / 2);
        Window second({"--name", "Bo", "--size", "640x360"});
        QVERIFY(openGallery(second));
        second.click(kFindSign / 2);
        QVERIFY(first.shows("Match") && second.shows("Match"));
        const QJsonValue server = Process(program("fracas-tool", {"discover", "--json"})).json()[0];
        QCOMPARE(server["game"], "gallery");
        QCOMPARE(server["players"], 2);
        QCOMPARE(Process(program("fracas-tool", {"pair", "--json", "--seconds", "1"})).json()["opponent"],
                 QJsonValue());
    }

    void theBorderIsUnbrokenOnEveryScreen_data()
    {
        QTest::addColumn<QString>("size");
        QTest::newRow("wide") << "1500x620";
        QTest::newRow("tall") << "1000x960";
    }

    void theBorderIsUnbrokenOnEveryScreen()
    {
        QFETCH(QString, size);
        Window window({"--size", size});
        QVERIFY(openGallery(window));
        QVERIFY(!isFramedInWhite(window));
        const auto framedAfter = [&](const QString& keys, const QString& page) {
            window.send(("key " + keys).split(' '));
            QTest::qWait(300);
            return window.shows(page) && eventually([&] { return isFramedInWhite(window); });
        };
        QVERIFY(framedAfter("Down Right Return Right Return", "Quickdraw")); // Light gun, Pointer gun
        QVERIFY(framedAfter("Escape Return", "Quickdraw"));
        QVERIFY(framedAfter("Return", "Match"));
        QVERIFY(framedAfter("Escape", "Match"));
        QVERIFY(framedAfter("Down Return", "Controls"));
    }

    void aCalibratedPointerGunWorksInAMatchThatWasJoined()
    {
        storedSettings().setValue("gallery/gun", "pointer");
        storedSettings().setValue("gallery/gunOffsetX", 0.25);
        Process server(program("fracas-server", {"--game", "gallery", "--min-players", "1"}));
        QVERIFY(eventually(listeningPort));
        Window window({"--join", "127.0.0.1", "--size", "640x360"});
        QVERIFY(window.shows("Match"));
        Spotter spotter;
        QVERIFY(spotter.waitFor([&] { return spotter.contest().tick > kCountdownTicks; }));
        const int magazine = spotter.player().shells;

        window.click({100, 50});
        QVERIFY(spotter.waitFor([&] { return spotter.player().shells == magazine - 1; }));
        QVERIFY((spotter.player().aim == Vec2i{200 + kStageWidth / 4, 100}));
        window.click({0, 200});
        QVERIFY(spotter.waitFor([&] { return spotter.player().shells == magazine; }));
        QCOMPARE(spotter.player().tally.shots, 1);
    }

private:
    WindowManager m_windowManager;
};

QTEST_MAIN(GalleryWindowTest)
#include "gallery_window_test.moc"
