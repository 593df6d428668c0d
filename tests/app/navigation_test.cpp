// The window's pages without a mouse: by pad alone, by keys alone, and for a screen reader.
#include "app/navigation/focus_walk.h"
#include "app/navigation/pad_keyboard.h"
#include "app/play/play_view.h"
#include "app/shell/language.h"
#include "app/shell/page.h"
#include "game/titles/view_table.h"
#include "server/panel/focus_ring.h"
#include "tests/app/app.h"
#include "tests/app/virtual_pad.h"
#include "tests/support/access.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>
#include <QSurfaceFormat>

using namespace fracas;
using namespace fracas::test;

namespace {

using Way = UiInput::Kind;

constexpr std::array kWays{Way::Up, Way::Down, Way::Left, Way::Right};
constexpr int kA = SDL_CONTROLLER_BUTTON_A, kB = SDL_CONTROLLER_BUTTON_B, kX = SDL_CONTROLLER_BUTTON_X;
constexpr int kStart = SDL_CONTROLLER_BUTTON_START;
constexpr int kUp = SDL_CONTROLLER_BUTTON_DPAD_UP, kDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr int kLeft = SDL_CONTROLLER_BUTTON_DPAD_LEFT, kRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;

// The shortest way to every control that directions reach, as somebody would see it.
QHash<const QWidget*, QList<Way>> routesFrom(const QWidget& start, const QWidget& scope)
{
    QHash<const QWidget*, QList<Way>> routes{{&start, {}}};
    for (QList<const QWidget*> open{&start}; !open.isEmpty();) {
        const QWidget* from = open.takeFirst();
        for (const Way way : kWays) {
            const bool slides = from->inherits("QSlider") && way >= Way::Left;
            const QWidget* to = slides ? nullptr : neighbourOf(*from, way, scope);
            if (to && !routes.contains(to)) {
                routes.insert(to, routes[from] + QList{way});
                open << to;
            }
        }
    }
    return routes;
}

// Besides the faults of any window: the controls that the arrows miss, and those from which they never get
// back.
QString faultsOf(App& app)
{
    if (!activate(app.window))
        return "not active";
    QStringList faults = accessFaults(app.window);
    const QWidget* entrance = app.shown<Page>()->entrance();
    const auto routes = routesFrom(*entrance, app.window);
    for (const QWidget* control : controlsOf(app.window)) {
        const bool shows = !control->visibleRegion().isEmpty();
        if (!routes.contains(control) || (shows && !routesFrom(*control, app.window).contains(entrance)))
            faults << "the arrows miss " + describe(*control);
    }
    return faults.join("; ");
}

struct Couchman : App {
    Couchman() : App("Ada") {}

    [[nodiscard]] bool begin()
    {
        if (!activate(window))
            return false;
        services.pads.poll();
        pad.emplace();
        return QTest::qWaitFor([this] { return ringIsOnFocus(); });
    }

    bool ringIsOnFocus()
    {
        const QWidget* ring = shown<FocusRing>();
        const QWidget* focus = window.focusWidget();
        return ring && ring->geometry().center() == focus->mapTo(&window, focus->rect().center());
    }
    QString focused() const { return window.focusWidget()->accessibleName(); }
    bool isOn(const QString& page) const { return window.windowTitle() == page + " - Fracas"; }

    void hold(int button, bool down)
    {
        const QSignalSpy seen(&services.pads, &Pads::controlChanged);
        pad->setButton(button, down);
        QTRY_VERIFY(!seen.isEmpty());
    }
    void tap(std::initializer_list<int> buttons)
    {
        for (const int button : buttons) {
            hold(button, true);
            hold(button, false);
        }
    }
    [[nodiscard]] bool goTo(const QString& name)
    {
        const QWidget* keyboard = shown<PadKeyboard>();
        for (int step = 0; step < 40 && focused() != name; ++step) {
            const auto routes = routesFrom(*window.focusWidget(), keyboard ? *keyboard : window);
            const auto goal = std::find_if(routes.keyBegin(), routes.keyEnd(), [&](const QWidget* control) {
                return control->accessibleName() == name;
            });
            tap({goal == routes.keyEnd() ? kDown : kUp + static_cast<int>(routes[*goal].front())});
        }
        return focused() == name;
    }
    [[nodiscard]] bool choose(const QString& name)
    {
        const bool reached = goTo(name);
        if (reached)
            tap({kA});
        return reached;
    }

    std::optional<VirtualPad> pad;
};

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { QSurfaceFormat::setDefaultFormat(PlayView::surfaceFormat(false)); }

private slots:
    void initTestCase() { installLanguage({}); }
    void init() { QSettings(QSettings::IniFormat, QSettings::UserScope, "fracas", "settings").clear(); }

    void aPadAloneLeadsToAMatchItsResultsAndBack()
    {
        Couchman player;
        QVERIFY(player.begin());
        QVERIFY(player.choose("Host Infantry 401 on the network"));
        QTRY_VERIFY(player.isOn("Lobby"));
        QVERIFY(player.choose("Start the match"));
        QTRY_VERIFY(player.isOn("Match"));
        QCOMPARE(player.services.padInHand, 0);
        player.tap({kStart, kUp, kUp, kA}); // End the match
        QTRY_VERIFY(player.isOn("Results"));

        player.tap({kLeft, kA, kB, kB}); // still steering and firing
        QVERIFY(player.isOn("Results"));
        QTRY_COMPARE(player.focused(), "Rematch");
        player.tap({kB});
        QCOMPARE(player.focused(), "Leave");
        player.tap({kB});
        QVERIFY(player.isOn("Launcher"));

        QVERIFY(player.choose("Replays") && player.isOn("Replays"));
        QCOMPARE(faultsOf(player), QString());
        QVERIFY(player.goTo("Keep"));
        player.tap({kLeft, kA});
        QTRY_VERIFY(player.isOn("Replay"));
        player.tap({kB});
        QTRY_VERIFY(player.isOn("Replays"));
    }

    void aPadChangesBoxesNumbersAndSlidersButNotInPassing()
    {
        Couchman player;
        QVERIFY(player.begin() && player.goTo("Skill of the bots"));
        player.tap({kDown});
        QCOMPARE(player.services.preferences.botSkill(), Occupant::EasyBot);
        QVERIFY(player.choose("Skill of the bots"));
        player.tap({kDown, kDown, kA});
        QCOMPARE(player.services.preferences.botSkill(), Occupant::HardBot);

        QVERIFY(player.choose("Settings") && player.goTo("Effects"));
        player.tap({kLeft, kLeft, kRight});
        QCOMPARE(player.services.preferences.get(preference::kEffectsVolume), 80);
        player.hold(kLeft, true);
        QTRY_VERIFY(player.services.preferences.get(preference::kEffectsVolume) < 60);
        player.hold(kLeft, false);
        player.tap({kB});

        QVERIFY(player.choose("Host Survival of the Fittest on the network"));
        QTRY_VERIFY(player.isOn("Lobby"));
        QVERIFY(player.choose("Seats"));
        const int seats = player.shown<QSpinBox>("Seats")->value();
        player.tap({kLeft});
        QTRY_VERIFY(player.says(QString("of %1 seats").arg(seats - 1)));
        player.tap({kB, kUp});
        QVERIFY(player.isOn("Lobby") && player.focused() != "Seats");
        QTRY_VERIFY(player.ringIsOnFocus());
    }

    void theStickMovesOnceForEachPush()
    {
        Couchman player;
        QVERIFY(player.begin());
        for (const auto& [x, y] : {std::pair{0, 30000}, {21000, 17000}, {0, 22000}, {0, 0}}) {
            SDL_JoystickSetVirtualAxis(player.pad->joystick, SDL_CONTROLLER_AXIS_LEFTX,
                                       static_cast<Sint16>(x));
            SDL_JoystickSetVirtualAxis(player.pad->joystick, SDL_CONTROLLER_AXIS_LEFTY,
                                       static_cast<Sint16>(y));
            QVERIFY(QSignalSpy(&player.services.pads, &Pads::controlChanged).wait());
        }
        QCOMPARE(player.focused(), "Play Light Cycles 3D against bots");
    }

    void aPadTypesOnKeysOfTheScreen()
    {
        Couchman player;
        QVERIFY(player.begin() && player.choose("Your name"));
        player.tap({kX});
        QVERIFY(player.choose("Capitals") && player.choose("K") && player.choose("7"));
        player.tap({kStart});
        QCOMPARE(player.services.preferences.name(), "AdK7");
        QVERIFY(player.focused() == "Your name" && !player.shown<PadKeyboard>());
    }

    void aPadRebindsAndClearsItsOwnControls()
    {
        Couchman player;
        QVERIFY(player.begin() && player.choose("Controls") && player.choose("Drive, pad control 1"));
        const Bindings bindings(*findView("tanks"), player.services.preferences);
        QCOMPARE(bindings.controls(0, Device::Pad).front(), "-lefty");
        player.tap({kB});
        QVERIFY(player.isOn("Controls"));
        QCOMPARE(bindings.controls(0, Device::Pad).front(), "b");
        player.tap({kX});
        QVERIFY(!bindings.controls(0, Device::Pad).contains("b"));
        QVERIFY(player.choose("Drive, key 1"));
        player.tap({kB, kB}); // it gives up waiting for a key, and then leaves
        QVERIFY(player.isOn("Launcher"));
    }

    void whatIsPressedForAnotherWindowIsLeftAlone()
    {
        Couchman player;
        QVERIFY(player.begin());
        QWidget other;
        QVERIFY(activate(other));
        QTest::qWait(50);
        player.pad->setButton(kA, true);
        QTest::qWait(150);
        QVERIFY(activate(player.window));
        QTest::qWait(150);
        QVERIFY(player.isOn("Launcher"));
        player.hold(kA, false);
        player.tap({kA});
        QTRY_VERIFY(player.isOn("Match"));
    }

    void withoutAPadTheLauncherSeldomLooksForOne()
    {
        App app("Ada");
        QVERIFY(activate(app.window));
        app.services.pads.poll();
        QTest::qWait(400);
        struct Counter : QObject {
            bool eventFilter(QObject*, QEvent* event) override
            {
                timers += event->type() == QEvent::Timer ? 1 : 0;
                return false;
            }
            int timers = 0;
        } counter;
        qApp->installEventFilter(&counter);
        QTest::qWait(1000);
        QVERIFY2(counter.timers < 8, qPrintable(QString::number(counter.timers)));
        const VirtualPad pad;
        QTRY_VERIFY(app.shown<FocusRing>());
    }

    void theArrowsPassOverABoxUnlessTabLedToIt()
    {
        App app("Ada");
        QVERIFY(activate(app.window));
        pressKeys({Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(app.window.focusWidget()->accessibleName(), "Host Light Cycles 3D on the network");
        pressKeys({Qt::Key_Return});
        QTRY_VERIFY(app.says("PLAYERS"));
        const QList<QComboBox*> boxes = app.shown<Page>()->findChildren<QComboBox*>();
        QComboBox* box = *std::ranges::find(boxes, "Level", &QWidget::accessibleName);
        box->setFocus(Qt::OtherFocusReason);
        const int index = box->currentIndex();
        pressKeys({Qt::Key_Down});
        QVERIFY(!box->hasFocus() && box->currentIndex() == index);
        box->setFocus(Qt::TabFocusReason);
        pressKeys({Qt::Key_Down});
        QVERIFY(box->hasFocus() && box->currentIndex() == index + 1);
    }

    void everyControlOfThePagesRoundTheLauncherHasANameAndCanBeReached()
    {
        App host("Bo");
        host.director.host(tanks(), {}, {.password = "sesame"});
        App app("Ada");
        app.services.couch.add({});
        app.director.showLauncher();
        QTRY_VERIFY(app.says("Bo's game"));
        QCOMPARE(faultsOf(app), QString());
        for (const char* page : {"2 players", "Replays", "Controls", "Settings"}) {
            QVERIFY(app.press(page));
            QCOMPARE(faultsOf(app), QString());
            QVERIFY(app.press("Back"));
        }
        app.join();
        QTRY_VERIFY(app.says("needs a password"));
        QCOMPARE(faultsOf(app), QString());
    }

    void everyControlOfEveryGamesRoomHasANameAndCanBeReached()
    {
        for (const Rules* game : allGames()) {
            App guest("Bo");
            App host("Ada");
            host.director.host(*game, {.bots = 2}, {});
            QTRY_VERIFY(host.says("PLAYERS"));
            guest.join();
            QTRY_VERIFY(guest.says("Waiting for the host"));
            QCOMPARE(faultsOf(host), QString());
            QCOMPARE(faultsOf(guest), QString());
            QVERIFY(host.press("Server panel"));
            QCOMPARE(faultsOf(host), QString());
            QVERIFY(host.press("Start") && guest.window.close());
            QTRY_VERIFY(!host.window.showsPage());
            QVERIFY(activate(host.window));
            pressKeys({Qt::Key_Escape, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return});
            QTRY_VERIFY(host.says("RANKING"));
            QCOMPARE(faultsOf(host), QString());
        }
    }

    void everyControlOfAPartyHasANameAndCanBeReached()
    {
        App host("Ada");
        host.director.hostParty({.games = {"tanks", "cycles"}, .vote = true, .breakSeconds = 60}, {});
        for (const char* onward : {"Start the party", "Close the vote", "Start now"}) {
            QTRY_VERIFY(host.shown<QPushButton>(onward));
            QCOMPARE(faultsOf(host), QString());
            QVERIFY(host.press(onward));
        }
        QTRY_VERIFY(!host.window.showsPage());
        pressKeys({Qt::Key_Escape, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return}); // Go to the podium
        QTRY_VERIFY(host.shown<QPushButton>("Another party"));
        QCOMPARE(faultsOf(host), QString());
    }

    void theChecksFindANamelessControlAndOneThatTabMisses()
    {
        QWidget window;
        auto* mousy = new QPushButton("Mouse only");
        mousy->setFocusPolicy(Qt::ClickFocus);
        window.setLayout(makeRow({new QLineEdit, mousy, new QPushButton("Sound")}));
        QVERIFY(activate(window));
        QCOMPARE(accessFaults(window).size(), 2);
    }
};

QTEST_MAIN(NavigationTest)
#include "navigation_test.moc"
