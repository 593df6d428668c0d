// The replay viewer under keys, a pad and the mouse, and the page that lists replays.
#include "app/replay/replay_screen.h"
#include "app/replay/replays_page.h"
#include "app/shell/services.h"
#include "game/engine/content/files.h"
#include "game/engine/scene/scene.h"
#include "game/titles/rules_table.h"
#include "tests/app/virtual_pad.h"
#include "tests/engine/replay/taping.h"

#include <QKeyEvent>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace fracas;
using namespace fracas::test;

namespace {

constexpr Tick kSecond = kTicksPerSecond;
constexpr Tick kLength = 60 * kSecond;
constexpr qreal kTrackY = 630;
constexpr qreal kMarkY = 612;
constexpr qreal kButtonY = 665;

// It starts paused.
struct Viewer {
    explicit Viewer(const QString& path) : screen(ReplayScreen::open(path, services).value())
    {
        press(Qt::Key_Space);
    }

    void frame()
    {
        scene.clear();
        screen->nextFrame(scene, {1280, 720});
    }
    void press(Qt::Key key)
    {
        QKeyEvent event(QEvent::KeyPress, key, {});
        screen->receive(event);
        frame();
    }
    void mouse(QEvent::Type type, QPointF place)
    {
        QMouseEvent event(type, place, place, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                          {});
        screen->receive(event);
        frame();
    }
    void click(QPointF place)
    {
        mouse(QEvent::MouseButtonPress, place);
        mouse(QEvent::MouseButtonRelease, place);
    }
    bool says(const std::string& text) const
    {
        return std::ranges::any_of(scene.hud, [&](const Drawable& drawable) {
            const auto* label = std::get_if<Label>(&drawable);
            return label && std::ranges::any_of(
                                label->spans, [&](const Span& span) { return span.text.starts_with(text); });
        });
    }

    Services services;
    std::unique_ptr<ReplayScreen> screen;
    Scene scene;
};

qreal placeOf(double tick)
{
    return 24 + 1232 * tick / kLength;
}

QList<QPushButton*> buttons(const QWidget& page, const QString& text)
{
    QList<QPushButton*> found = page.findChildren<QPushButton*>();
    found.removeIf([&](const QPushButton* button) {
        return !button->isVisibleTo(&page) || (button->text().trimmed() != text && button->toolTip() != text);
    });
    return found;
}

bool says(const QWidget& page, const QString& text)
{
    return std::ranges::any_of(page.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisibleTo(&page) && label->text().contains(text);
    });
}

} // namespace

class ReplayViewerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("tanks.replay");
    std::vector<replay::Mark> m_marks;

private slots:
    void initTestCase()
    {
        tape(botPlan(*findGame(allGames(), "tanks"), 4), m_path, kLength);
        m_marks = openReplay(m_path, allGames())->contents().marks;
        QVERIFY(m_marks.size() > 3);
    }

    void everyGameShowsEverySeatAtAnyTime()
    {
        for (const Rules* game : allGames()) {
            const QString path = m_folder.filePath("busy.replay");
            tape(botPlan(*game, 4), path, 20 * kSecond, true);
            Viewer viewer(path);
            for (const Qt::Key key :
                 {Qt::Key_Right, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Right,
                  Qt::Key_Tab, Qt::Key_Left, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Home}) {
                viewer.press(key);
                const Scene& scene = viewer.scene;
                QVERIFY2(scene.field.world || !scene.spaces.empty() || !scene.panel.canvas.empty(),
                         game->info().id.c_str());
                QVERIFY(!viewer.says("Cannot") && !viewer.says("Fracas has changed"));
            }
        }
    }

    void aReplayFollowsTheWishForLessFlashing()
    {
        for (const int reduced : {0, 1}) {
            Viewer viewer(m_path);
            viewer.services.preferences.set(preference::kReduceFlashing, reduced);

            int bursts = 0;
            for (const replay::Mark& mark : m_marks) {
                viewer.screen->seek(mark.tick + 1);
                viewer.frame();
                bursts +=
                    static_cast<int>(std::ranges::count_if(viewer.scene.field.sky, [](const Drawable& thing) {
                        const auto* sprite = std::get_if<Sprite>(&thing);
                        return sprite && sprite->art.name == "effects/burst";
                    }));
            }
            viewer.services.preferences.set(preference::kReduceFlashing, 0);
            QCOMPARE(bursts == 0, reduced == 1);
        }
    }

    void keysSeekStepAndChangeTheSpeed()
    {
        Viewer viewer(m_path);
        const ReplayScreen& screen = *viewer.screen;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Period,
                                  Qt::Key_Period, Qt::Key_Comma})
            viewer.press(key);
        QCOMPARE(screen.time(), 10 * kSecond + 1);
        QVERIFY(viewer.says("0:10") && viewer.says("/ 1:00"));
        for (int i = 0; i < 5; ++i)
            viewer.press(Qt::Key_Up);
        QCOMPARE(screen.speed(), 8);

        viewer.press(Qt::Key_Space);
        const double before = screen.time();
        QTest::qSleep(50);
        viewer.frame();
        QVERIFY(screen.time() - before >= 0.05 * 8 * kSecond);
        const QSignalSpy left(&screen, &ReplayScreen::left);
        viewer.press(Qt::Key_Escape);
        QCOMPARE(left.size(), 1);
    }

    void atTheEndItStopsAndThenStartsAgain()
    {
        Viewer viewer(m_path);
        viewer.click({1279, kTrackY});
        QCOMPARE(viewer.screen->time(), kLength);
        viewer.press(Qt::Key_Space);
        QVERIFY(!viewer.screen->isPaused() && viewer.screen->time() < kSecond);
    }

    void theNextKillIsOneOfThePlayerWhoIsWatched()
    {
        Viewer viewer(m_path);
        viewer.press(Qt::Key_PageDown);
        QCOMPARE(viewer.screen->time(), m_marks[0].tick - 3 * kSecond);
        viewer.press(Qt::Key_Home);
        viewer.press(Qt::Key_Backtab);
        QCOMPARE(viewer.screen->watched(), 3);
        viewer.press(Qt::Key_PageDown);
        const auto own = std::ranges::find_if(
            m_marks, [](const replay::Mark& mark) { return mark.scorer == 3 || mark.victim == 3; });
        QVERIFY(own != m_marks.end());
        QCOMPARE(viewer.screen->time(), own->tick - 3 * kSecond);
    }

    void theMouseScrubsAndAClickOnAKillShowsItsScorer()
    {
        Viewer viewer(m_path);
        viewer.mouse(QEvent::MouseButtonPress, {placeOf(900), kTrackY});
        QCOMPARE(viewer.screen->time(), 900);
        viewer.mouse(QEvent::MouseMove, {placeOf(2700), 100});
        viewer.mouse(QEvent::MouseButtonRelease, {placeOf(2700), 100});
        viewer.mouse(QEvent::MouseMove, {placeOf(100), kTrackY});
        QCOMPARE(viewer.screen->time(), 2700);

        viewer.click({placeOf(m_marks[0].tick), kMarkY});
        QCOMPARE(viewer.screen->time(), m_marks[0].tick - 3 * kSecond);
        QCOMPARE(viewer.screen->watched(), m_marks[0].scorer);
        viewer.click({770, kButtonY});
        QCOMPARE(viewer.screen->speed(), 0.5);
        viewer.click({640, kButtonY});
        QVERIFY(!viewer.screen->isPaused());
    }

    void aPadDoesTheSame()
    {
        Viewer viewer(m_path);
        viewer.frame();
        const VirtualPad pad;
        viewer.frame();
        for (const int button : {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN}) {
            for (const bool down : {true, false}) {
                pad.setButton(button, down);
                viewer.frame();
            }
        }
        QCOMPARE(viewer.screen->time(), 5 * kSecond);
        QCOMPARE(viewer.screen->watched(), 0);
        QCOMPARE(viewer.screen->speed(), 0.5);
        QVERIFY(viewer.says("LB"));
    }

    void thePageListsKeepsAndDeletes()
    {
        const replay::Shelf shelf(m_folder.filePath("shelf"));
        QVERIFY(says(ReplaysPage(shelf), "There is no replay yet"));
        QVERIFY(QDir().mkpath(shelf.folder()) && QFile::copy(m_path, shelf.folder() + "/a.replay"));
        QVERIFY(writeFile(shelf.folder() + "/<b>junk.replay", "junk"));
        ReplaysPage page(shelf);
        for (const char* text : {"Crossroads", "1:00", "4 bot", "Today", "<b>junk", "not a replay"})
            QVERIFY2(says(page, text), text);

        const int sound = buttons(page, "Watch")[0]->isEnabled() ? 0 : 1;
        QVERIFY(!buttons(page, "Watch")[1 - sound]->isEnabled());
        buttons(page, "Keep")[sound]->click();
        const QSignalSpy asked(&page, &ReplaysPage::watchAsked);
        buttons(page, "Watch")[sound]->click();
        QCOMPARE(asked.at(0).at(0), shelf.folder() + "/kept/a.replay");

        QPushButton* remove = buttons(page, "Delete")[1 - sound];
        remove->click();
        QCOMPARE(shelf.list().size(), 2);
        remove->click();
        QCOMPARE(shelf.list(), QStringList(shelf.folder() + "/kept/a.replay"));
        QVERIFY(!says(page, "junk"));
    }

    void aLongListIsReadOnlyAsFarAsItIsShown()
    {
        const replay::Shelf shelf(m_folder.filePath("long"));
        QVERIFY(QDir().mkpath(shelf.folder()));
        for (int i = 0; i < 30; ++i)
            QVERIFY(QFile::copy(m_path, shelf.folder() + QString("/%1.replay").arg(i)));
        ReplaysPage page(shelf);
        QCOMPARE(buttons(page, "Watch").size(), 25);
        buttons(page, "Show older replays").at(0)->click();
        QCOMPARE(buttons(page, "Watch").size(), 30);
        buttons(page, "Kept").at(0)->click();
        QVERIFY(buttons(page, "Watch").isEmpty() && says(page, "not kept any"));
    }
};

QTEST_MAIN(ReplayViewerTest)
#include "replay_viewer_test.moc"
