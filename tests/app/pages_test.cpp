// The window's pages and its match screen, against a real server in the same process.
#include "app/input/control_names.h"
#include "app/launcher/game_card.h"
#include "app/launcher/launcher_page.h"
#include "app/play/match_screen.h"
#include "app/play/play_view.h"
#include "app/room/level_picture.h"
#include "app/room/lobby_page.h"
#include "app/room/party_page.h"
#include "app/room/visit.h"
#include "app/shell/language.h"
#include "game/engine/content/levels.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"
#include "server/panel/player_table.h"
#include "server/ranking.h"
#include "tests/app/app.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace fracas;
using namespace fracas::test;

namespace {

constexpr const char* kMarkup = "<b>x</b>&y";

// Every label is plain text, and no tooltip has markup of a player's.
void checkWidgets(const QWidget& page)
{
    for (const QLabel* label : page.findChildren<QLabel*>())
        QVERIFY2(label->text().isEmpty() || label->textFormat() == Qt::PlainText, qPrintable(label->text()));
    for (const QWidget* widget : page.findChildren<QWidget*>())
        QVERIFY(!widget->toolTip().contains(kMarkup));
}

RoomInfo finishedWith(const std::vector<int>& scores, const std::vector<int>& teamScores)
{
    RoomInfo room;
    room.results.teamScores = teamScores;
    for (Seat seat = 0; seat < std::ssize(scores); ++seat) {
        room.finishers.push_back({.id = seat + 1, .seat = seat});
        room.results.seats.push_back(
            {.team = teamScores.empty() ? kNoTeam : seat % 2, .score = scores[seat]});
    }
    return room;
}

// A private match and its screen, worked by hand.
struct Match {
    bool begin()
    {
        const MatchPlan plan = planMatch(tanks(), {}, 1).value();
        visit = Visit::host(plan, {.isPrivate = true, .minPlayers = 1}, {.name = "Ada"}).value();
        if (!QTest::qWaitFor([this] { return visit->session().inMatch(); }))
            return false;
        info.create = [this](const ContentPack&) -> Result<std::unique_ptr<GameView>> {
            auto view = std::make_unique<Spy>();
            spy = view.get();
            return view;
        };
        screen = MatchScreen::create(*visit, services, info, {}).value();
        return true;
    }

    void key(QEvent::Type type, const char* place, int code, const QString& text = {}, bool repeat = false)
    {
        QKeyEvent event(type, code, {}, scanCodeOf(place).value(), 0, 0, text, repeat);
        screen->receive(event);
    }

    bool firing()
    {
        Scene scene;
        screen->nextFrame(scene, {1280, 720});
        return spy->firing;
    }

    struct Spy : GameView {
        InputBits read(const Controls&) override { return 0; }
        void present(const Timeline&, const ViewContext& context, Scene&) override
        {
            firing = context.controls->down(0);
        }
        bool firing = false;
    };

    ViewInfo info{"test", {{"fire", "Fire", {"KeyW"}}}};
    Services services;
    std::unique_ptr<Visit> visit;
    std::unique_ptr<MatchScreen> screen;
    Spy* spy = nullptr;
};

} // namespace

class PagesTest : public QObject {
    Q_OBJECT
public:
    static void initMain() { QSurfaceFormat::setDefaultFormat(PlayView::surfaceFormat(false)); }

private slots:
    void initTestCase() { installLanguage({}); }
    void init() { QSettings(QSettings::IniFormat, QSettings::UserScope, "fracas", "settings").clear(); }

    void markupStaysTextOnEveryPage()
    {
        App host(kMarkup);
        App guest("Bo");
        QVERIFY(host.press("Host Survival of the Fittest on the network"));
        QTRY_VERIFY(guest.says(kMarkup));
        checkWidgets(guest.window);
        for (const char* page : {"Controls", "Settings"}) {
            QVERIFY(guest.press(page));
            checkWidgets(guest.window);
            QVERIFY(guest.press("Back"));
        }

        QVERIFY(guest.press(QString("Join %1's game").arg(kMarkup)));
        QTRY_VERIFY(guest.says("Waiting for the host"));
        QTest::keyClicks(host.shown<QLineEdit>("Say something"), "<i>hi\r");
        QTRY_COMPARE(guest.shown<QPlainTextEdit>()->toPlainText(), QString(kMarkup) + ": <i>hi");
        checkWidgets(host.window);

        QVERIFY(host.press("Server panel"));
        QTRY_COMPARE(host.shown<PlayerTable>()->findItems(kMarkup, Qt::MatchExactly).size(), 1);
        QVERIFY(host.shown<QPlainTextEdit>()->toPlainText().contains(QString(kMarkup) + " joined"));
        checkWidgets(host.window);
    }

    void aSpectatorsScreenSaysHowToJoinBetweenMatchesToo()
    {
        const QString poster = "Start Fracas and pick Ada's game or type 127.0.0.1";
        for (const QString card : {"Infantry 401", "Party night"}) {
            App host("Ada");
            App projector("Bo");
            QVERIFY(host.press("Host " + card + " on the network"));
            QTRY_VERIFY(host.shown<RoomPage>());
            projector.director.join({"127.0.0.1"}, Role::Spectator, {});
            QTRY_VERIFY(projector.says(poster));
            QVERIFY(!host.says("Start Fracas"));
            if (card == "Party night") {
                QVERIFY(projector.press("Play"));
                QTRY_VERIFY(!projector.says("Start Fracas"));
            }
        }
    }

    void theLobbyPicturesAGalleryLevelWithItsOwnScenery()
    {
        const Rules& game = *findGame(allGames(), "gallery");
        const auto skyOf = [&](const char* id) {
            const ContentPack pack = packBuiltInLevel(game.info(), id)->pack;
            return pictureOf(*game.load(pack).value(), pack, findView("gallery")).image.pixelColor(380, 4);
        };
        QVERIFY(skyOf(game.info().levels.front().id.c_str()).lightness() > 150);
        QVERIFY(skyOf("moon").lightness() < 60);
    }

    void aRefusedGuestIsAskedForThePasswordAndThenOfferedToWatch()
    {
        App host("Ada");
        App guest("Bo");
        host.director.host(tanks(), {.seats = 1}, {});
        QTRY_VERIFY(host.says("1 of 1 seat"));
        QVERIFY(!host.says("1 of 1 seat(s)") && !host.says("1 of 1 seats"));
        QTest::keyClicks(host.shown<QLineEdit>("Password"), "sesame");

        guest.join();
        QTRY_VERIFY(guest.says("needs a password"));
        QTest::keyClicks(guest.shown<QLineEdit>("Password"), "open\r");
        QTRY_VERIFY(guest.says("password is wrong"));
        QTest::keyClicks(guest.shown<QLineEdit>("Password"), "sesame\r");
        QVERIFY(guest.press("Watch"));
        QTRY_VERIFY(guest.says("Spectators"));

        QVERIFY(host.press("Remove Bo"));
        QTRY_VERIFY(guest.says("The host has removed you"));
        QVERIFY(guest.shown<LauncherPage>());
    }

    void anHeirIsShownThePasswordOnlyIfItIsStillTheOneThatTheyTyped()
    {
        for (const auto& [changedTo, shown, placeholder] : {std::tuple{"old", "old", "No password"},
                                                            {"new", "", "The former host's password"},
                                                            {"", "", "No password"}}) {
            std::optional<App> host(std::in_place, "Ada");
            App heir("Bo");
            host->director.host(tanks(), {}, {.password = "old"});
            QTRY_VERIFY(host->shown<LobbyPage>());
            heir.director.join({"127.0.0.1"}, Role::Player, "old");
            QTRY_VERIFY(heir.shown<LobbyPage>());
            emit host->shown<QLineEdit>("Password")->textEdited(changedTo);
            host.reset();
            QTRY_VERIFY(heir.shown<QLineEdit>("Password"));
            QCOMPARE(heir.shown<QLineEdit>("Password")->text(), shown);
            QCOMPARE(heir.shown<QLineEdit>("Password")->placeholderText(), placeholder);
        }
    }

    void theHostsSettingsReachTheGuestWhoCanChangeTeam()
    {
        App host("Ada");
        App guest("Bo");
        host.director.host(tanks(), {}, {});
        QTRY_VERIFY(host.shown<LobbyPage>());
        guest.join();
        QTRY_VERIFY(guest.shown<LobbyPage>());
        QVERIFY(!guest.shown<QPushButton>("Sit here"));

        const QString mode = QString::fromStdString(tanks().info().settings.front().label);
        const auto modeBox = [&](App& app) {
            const QList<QComboBox*> boxes = app.window.findChildren<QComboBox*>();
            return *std::ranges::find(boxes, mode, &QWidget::accessibleName);
        };
        QTest::keyClick(modeBox(host), Qt::Key_Down);
        QTRY_VERIFY(guest.says("Blue team"));
        QCOMPARE(modeBox(guest)->currentIndex(), 1);
        QVERIFY(!modeBox(guest)->isEnabled());
        QCOMPARE(guest.allShown<QPushButton>("Sit here").size(), 1);
        QVERIFY(guest.press("Sit here"));
        // With both on the red team, the two blue seats are open to them.
        QTRY_COMPARE(guest.allShown<QPushButton>("Sit here").size(), 2);
    }

    void theHostCanChangeTheGameInTheLobby()
    {
        App host("Ada");
        App guest("Bo");
        host.director.host(tanks(), {}, {});
        QTRY_VERIFY(host.shown<LobbyPage>());
        guest.join();
        QTRY_VERIFY(guest.shown<LobbyPage>());
        const QList<QComboBox*> boxes = host.window.findChildren<QComboBox*>();
        QTest::keyClick(*std::ranges::find(boxes, "Game", &QWidget::accessibleName), Qt::Key_Down);
        const QString title = QString::fromStdString(allGames()[1]->info().title);
        QTRY_VERIFY(host.says(title) && guest.says(title));
    }

    void aPartyIsSetUpVotedOnAndHandedOverWithNamesAsText()
    {
        std::optional<App> host(std::in_place, "Ada");
        App guest(kMarkup);
        host->director.hostParty({.games = {"tanks"}, .vote = true, .breakSeconds = 60}, {});
        QTRY_VERIFY(host->shown<PartyPage>());
        guest.join();
        QTRY_VERIFY(guest.says("Waiting for the host to start the party"));
        const QString cycles = QString::fromStdString(findGame(allGames(), "cycles")->info().title);
        host->shown<QAbstractButton>(cycles)->click();
        checkWidgets(host->window);
        QVERIFY(host->press("Start the party"));
        QTRY_VERIFY(guest.says("Vote for round 1"));
        checkWidgets(guest.window);

        host.reset();
        QTRY_VERIFY(guest.shown<QPushButton>("Close the vote"));
        QTRY_VERIFY(guest.shown<QPlainTextEdit>()->toPlainText().contains("Connected again"));
        guest.shown<QAbstractButton>(cycles)->click();
        QTRY_VERIFY_WITH_TIMEOUT(guest.says("Up next"), 15000);
        QVERIFY(guest.shown<QAbstractButton>(cycles));
        QVERIFY(guest.press("Start now"));
        QTRY_VERIFY_WITH_TIMEOUT(!guest.window.showsPage(), 15000);
        QKeyEvent panel(QEvent::KeyPress, Qt::Key_F2, {}, scanCodeOf("F2").value(), 0, 0);
        QCoreApplication::sendEvent(&guest.window.playView(), &panel);
        QVERIFY(guest.press("End the round"));
        QTRY_VERIFY(guest.says("You win the party!") && guest.shown<QPushButton>("Save the results…"));
        checkWidgets(guest.window);
    }

    void aBrokenMapIsReportedWithItsLineAndTheLauncherGoesOn()
    {
        const QTemporaryDir folder;
        QFile map(folder.filePath("broken.tmx"));
        QVERIFY(map.open(QIODevice::WriteOnly));
        map.write("<?xml version=\"1.0\"?>\n<map orientation=\"hexagonal\" width=\"9\" height=\"9\"/>\n");
        map.close();
        App app("Ada");
        app.director.host(tanks(), {.level = map.fileName()}, {});
        QVERIFY(app.says("broken.tmx:2: "));
        QVERIFY(app.press("Host Survival of the Fittest on the network"));
        QTRY_VERIFY(app.shown<LobbyPage>());
        QTRY_VERIFY(!app.says("broken.tmx"));
    }

    void fiveGamesAndThePartyFitTheLauncher()
    {
        const std::array games{&tanks(), &tanks(), &tanks(), &tanks(), &tanks()};
        App app("Ada");
        const auto* page = app.window.showPage<LauncherPage>("", games, app.services.preferences, 1);
        QCoreApplication::processEvents();
        QRegion covered;
        for (const GameCard* card : page->findChildren<GameCard*>()) {
            const QRect box(card->mapTo(page, QPoint()), card->size());
            QVERIFY(page->rect().contains(box) && !covered.intersects(box));
            QVERIFY(box.width() >= 350 && box.height() >= 170);
            covered += box;
        }
        QCOMPARE(page->findChildren<GameCard*>().size(), 6);
    }

    void aBoxOfTheControlsPageTakesTheNextKeyUnlessItIsReserved()
    {
        App app("Ada");
        QVERIFY(app.press("Controls"));
        const Bindings bindings(*findView("tanks"), app.services.preferences);
        const QString box = QString::fromStdString(bindings.actions().front().label) + ", key 1";
        for (const char* place : {"Tab", "F3", "Escape"}) {
            QVERIFY(app.press(box));
            QKeyEvent key(QEvent::KeyPress, Qt::Key_Tab, {}, scanCodeOf(place).value(), 0, 0);
            QCoreApplication::sendEvent(app.shown<QPushButton>(box), &key);
            QCOMPARE(bindings.controls(0, Device::Keys).front(), "Tab");
            QCOMPARE(app.shown<QPushButton>(box)->text(), "Tab");
        }
        QVERIFY(app.says("F3 is taken"));
    }

    void aKeyActsByItsPlaceIgnoresRepeatsAndIsReleasedWithTheFocus()
    {
        Match match;
        QVERIFY(match.begin());
        match.key(QEvent::KeyPress, "KeyW", Qt::Key_Z, "z");
        QVERIFY(match.firing());
        match.key(QEvent::KeyRelease, "KeyW", Qt::Key_Z, "z", true);
        QVERIFY(match.firing());
        QFocusEvent lost(QEvent::FocusOut);
        match.screen->receive(lost);
        QVERIFY(!match.firing());
        match.key(QEvent::KeyPress, "KeyW", Qt::Key_Z, "z", true);
        QVERIFY(!match.firing());
    }

    void chatTakesTheKeysAndTypesInTheLocalScript()
    {
        Match match;
        QVERIFY(match.begin());
        match.key(QEvent::KeyPress, "KeyT", 0x0415, "е");
        for (const char* typed : {"ц", "🙂"})
            match.key(QEvent::KeyPress, "KeyW", 0x0426, typed);
        QVERIFY(!match.firing());
        match.key(QEvent::KeyPress, "Backspace", Qt::Key_Backspace, "\b");
        match.key(QEvent::KeyPress, "Enter", Qt::Key_Return, "\r");
        QTRY_COMPARE(match.visit->chat().value(0).text, "ц");
        QVERIFY(!match.screen->isTyping());
    }

    void theMenuPausesAPrivateMatch()
    {
        Match match;
        QVERIFY(match.begin());
        match.key(QEvent::KeyPress, "Escape", Qt::Key_Escape);
        QTRY_VERIFY(match.visit->session().room().paused);
        match.key(QEvent::KeyPress, "Enter", Qt::Key_Return);
        QTRY_VERIFY(!match.visit->session().room().paused);
    }

    void anOpenMenuFollowsTheLanguage()
    {
        Match match;
        QVERIFY(match.begin());
        match.key(QEvent::KeyPress, "Escape", Qt::Key_Escape);
        installLanguage("de");
        const auto restore = qScopeGuard([] { installLanguage({}); });
        Scene scene;
        match.screen->nextFrame(scene, {1280, 720});
        QVERIFY(std::ranges::any_of(scene.hud, [](const Drawable& drawable) {
            const auto* label = std::get_if<Label>(&drawable);
            return label && label->spans.front().text == "Einstellungen";
        }));
    }

    void equalScoresShareAPlaceAndAtTheTopAreADraw()
    {
        const Ranking won(finishedWith({2, 5, 2, 0}, {}));
        std::vector<int> places;
        std::ranges::transform(won.finishers, std::back_inserter(places), &Finisher::place);
        QCOMPARE(places, (std::vector{1, 2, 2, 4}));
        QCOMPARE(won.winner, 2);
        QVERIFY(!won.hasWon(99));
        QVERIFY(!Ranking(finishedWith({5, 5, 1}, {})).winner);
    }

    void withTeamsTheBestPlayerCanLose()
    {
        const Ranking ranking(finishedWith({9, 1, 0, 1}, {1, 3}));
        QCOMPARE(ranking.winningTeam, 1);
        QCOMPARE(ranking.hasWon(1), false);
        QCOMPARE(ranking.hasWon(2), true);
        QVERIFY(!Ranking(finishedWith({9, 1}, {2, 2})).winningTeam);
    }
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
