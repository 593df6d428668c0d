// Several people at one machine, and the window round a match: split screen, projector, a game's own screens.
#include "app/input/control_names.h"
#include "app/play/companions.h"
#include "app/play/match_screen.h"
#include "app/play/play_view.h"
#include "app/room/visit.h"
#include "app/shell/director.h"
#include "app/shell/main_window.h"
#include "app/shell/services.h"
#include "game/engine/scene/space.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"
#include "tests/support/property.h"

#include <QKeyEvent>
#include <QSurfaceFormat>
#include <QTest>

using namespace fracas;

namespace {

constexpr Box kWindow{0, 0, 1280, 720};

QRectF rectOf(Box box)
{
    return {box.x, box.y, box.width, box.height};
}

// Says which seat it is for, and whether that player holds the first action.
struct Spy : GameView {
    explicit Spy(QMap<Seat, bool>& seen) : held(seen) {}

    InputBits read(const Controls&) override { return 0; }
    void present(const Timeline&, const ViewContext& context, Scene&) override
    {
        held[context.seat] = context.controls->down(0);
    }

    QMap<Seat, bool>& held;
};

// A hosted match with `people` on the couch.
struct Sitting {
    bool seat(const char* game, int people, bool spied = false)
    {
        for (int player = 1; player < people; ++player)
            services.couch.add({});
        visit = Visit::host(planMatch(*findGame(allGames(), game), {}, 4).value(), {.minPlayers = 1},
                            {.name = "Ada"})
                    .value();
        if (!QTest::qWaitFor([this] { return visit->session().inMatch(); }))
            return false;
        companions = std::make_unique<Companions>(*visit, services.couch);
        ViewInfo view = *findView(game);
        if (spied)
            view.create = [this](const ContentPack&) -> Result<std::unique_ptr<GameView>> {
                return std::make_unique<Spy>(held);
            };
        screen = MatchScreen::create(*visit, services, view, {companions.get()}).value();
        return true;
    }

    // Of tanks, with a spy for each view.
    bool begin(int people)
    {
        return seat("tanks", people, true) &&
               QTest::qWaitFor([&] { return shown() == people && !held.contains(kNoSeat); });
    }

    const Scene& frame()
    {
        shown();
        return scene;
    }

    qsizetype shown()
    {
        held.clear();
        scene.clear();
        screen->nextFrame(scene, {kWindow.width, kWindow.height});
        return held.size();
    }

    void key(QEvent::Type type, const char* place)
    {
        QKeyEvent event(type, 0, {}, scanCodeOf(place).value(), 0, 0);
        screen->receive(event);
        shown();
    }

    Services services;
    std::unique_ptr<Visit> visit;
    std::unique_ptr<Companions> companions;
    QMap<Seat, bool> held;
    std::unique_ptr<MatchScreen> screen;
    Scene scene;
};

QString textOf(const Canvas& canvas)
{
    QString text;
    for (const Drawable& thing : canvas) {
        if (const auto* label = std::get_if<Label>(&thing)) {
            for (const Span& span : label->spans)
                text += QString::fromStdString(span.text) + u' ';
        }
    }
    return text;
}

} // namespace

class CouchTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { QSurfaceFormat::setDefaultFormat(PlayView::surfaceFormat(false)); }

    void nobodyEverSharesAPadOrAKey()
    {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& moves) {
            Couch couch;
            for (const int move : moves) {
                if (move % 4 == 0)
                    couch.add(move % 8 == 0 ? QList<int>{} : QList{0, 2});
                else if (move % 8 == 1)
                    couch.removeLast();
                else
                    couch.hand(move % couch.size(), move < 128 ? Grip{Device::Pad, move / 32}
                                                               : Grip{static_cast<Device>(move / 8 % 4)});
                for (int a = 0; a < couch.size(); ++a) {
                    RC_ASSERT(couch.players()[a].grip.pad >= 0);
                    for (int b = 0; b < a; ++b)
                        RC_ASSERT(!couch.players()[a].grip.overlaps(couch.players()[b].grip));
                }
            }
        }));
    }

    void aNewPlayerTakesAFreePadBeforeTheKeyboardIsHalved()
    {
        Couch couch;
        couch.add({3});
        QCOMPARE(couch.holderOfPad(3), 1);
        QCOMPARE(couch.holderOfPad(0), 0);
        QCOMPARE(couch.players()[0].grip.device, Device::Keys);
        couch.add({3});
        QCOMPARE(couch.players()[0].grip.device, Device::LeftKeys);
        QCOMPARE(couch.players()[2].grip.device, Device::RightKeys);
    }

    void eachHalfOfTheKeyboardWorksEveryActionOfEveryGame()
    {
        Preferences preferences;
        for (const Rules* game : allGames()) {
            const Bindings bindings(*findView(game->info().id), preferences);
            QSet<QString> taken;
            for (const Device half : {Device::LeftKeys, Device::RightKeys}) {
                for (std::size_t action = 0; action < bindings.actions().size(); ++action) {
                    const ActionInfo& info = bindings.actions()[action];
                    QStringList keys = bindings.controls(action, half);
                    keys.removeIf([](const QString& key) { return !scanCodeOf(key); });
                    QVERIFY2(keys.isEmpty() == info.keys.empty(), (game->info().id + " " + info.id).c_str());
                    for (const QString& key : keys) {
                        QVERIFY2(!taken.contains(key), qPrintable(key));
                        taken << key;
                    }
                }
            }
        }
    }

    void theLeftPlayerSteersWithLettersWhereTheRightHasArrows()
    {
        Preferences preferences;
        for (const Rules* game : allGames()) {
            const Bindings bindings(*findView(game->info().id), preferences);
            for (std::size_t action = 0; action < bindings.actions().size(); ++action)
                QCOMPARE(bindings.controls(action, Device::LeftKeys).contains("KeyW"),
                         bindings.controls(action, Device::RightKeys).contains("ArrowUp"));
        }
    }

    void thePartsOfASplitScreenAreAlikeAndApart()
    {
        for (int players = 2; players <= kMaxLocalPlayers; ++players) {
            std::vector<Box> boxes = splitBoxes(players, kWindow);
            QCOMPARE(std::ssize(boxes), players);
            for (const Box& box : boxes)
                QCOMPARE(rectOf(box).size(), QSizeF(639, players == 2 ? 720 : 359));
            if (players == 3)
                boxes.push_back(spareBox(players, kWindow));
            for (std::size_t a = 0; a < boxes.size(); ++a) {
                QVERIFY(rectOf(kWindow).contains(rectOf(boxes[a])));
                for (std::size_t b = 0; b < a; ++b)
                    QVERIFY(!rectOf(boxes[a]).intersects(rectOf(boxes[b])));
            }
        }
    }

    void inAHalfThePanelGoesUnderAFieldOfTheWholeWidth()
    {
        for (const char* game : {"tanks", "infantry", "cycles"}) {
            Sitting sitting;
            QVERIFY(sitting.seat(game, 2));
            QTRY_COMPARE(sitting.frame().insets.size(), 2U);
            const Scene& half = *sitting.scene.insets.back().scene;
            const Box field = half.spaces.empty() ? half.field.window : half.spaces.front()->window;
            QCOMPARE(qRound(field.width), 639);
            QCOMPARE(qRound(half.panel.box.y), qRound(field.bottom()));
        }
    }

    void theGallerysPlayersShareOnePictureWithASightEach()
    {
        Sitting sitting;
        QVERIFY(sitting.seat("gallery", 3));
        const auto sights = [&] {
            std::vector<Point> places;
            for (const Drawable& thing : sitting.frame().hud) {
                if (const auto* sprite = std::get_if<Sprite>(&thing);
                    sprite && sprite->art.name == "gallery/sight" && sprite->size.x == 64)
                    places.push_back(sprite->centre);
            }
            return places;
        };
        QTRY_COMPARE(sights().size(), 3U);
        QVERIFY(sitting.scene.insets.empty() && sitting.scene.panel.box == kWindow);
        const std::vector<Point> before = sights();
        sitting.key(QEvent::KeyPress, "ArrowRight");
        QTRY_VERIFY(sights()[1].x > before[1].x + 20);
        QVERIFY(sights()[0] == before[0] && sights()[2] == before[2]);
    }

    void aShotThatTwoPlayersHearIsPlayedOnce()
    {
        SharedSound sound;
        const auto played = [&](float seconds, std::initializer_list<int> players) {
            Soundscape shared;
            sound.beginFrame(seconds);
            for (const int player : players)
                sound.add(player, {.cues = {{"tank-fire"}}, .loops = {{7, {"tank-engine"}}}}, shared);
            return std::pair(shared.cues.size(), shared.loops.size());
        };
        using Counts = std::pair<std::size_t, std::size_t>;
        QCOMPARE(played(0, {0, 1}), Counts(1, 1));
        QCOMPARE(played(0.03F, {1}), Counts(0, 1));
        QCOMPARE(played(0.03F, {0}), Counts(1, 1));
        QCOMPARE(played(0.5F, {1}), Counts(1, 1));
    }

    void twoAtOneKeyboardHaveTheirOwnSeatsAndKeys()
    {
        Sitting sitting;
        QVERIFY(sitting.begin(2));
        const Seat left = sitting.visit->session().seat();
        const Seat right = sitting.companions->session(1)->seat();
        sitting.key(QEvent::KeyPress, "KeyW");
        QCOMPARE(sitting.held, (QMap<Seat, bool>{{left, true}, {right, false}}));
        sitting.key(QEvent::KeyRelease, "KeyW");
        sitting.key(QEvent::KeyPress, "ArrowUp");
        QCOMPARE(sitting.held, (QMap<Seat, bool>{{left, false}, {right, true}}));
    }

    void playersComeAndGoInTheMiddleOfAMatch()
    {
        Sitting sitting;
        QVERIFY(sitting.begin(4));
        QCOMPARE(sitting.scene.insets.size(), 4U);
        sitting.services.couch.removeLast();
        QCOMPARE(sitting.shown(), 3);
        QVERIFY(textOf(sitting.scene.hud).contains("Player 3"));
        sitting.visit->server()->kick(sitting.companions->session(1)->self());
        QTRY_COMPARE(sitting.shown(), 2);
        sitting.services.couch.add({});
        QTRY_COMPARE(sitting.shown(), 3);
    }

    void aSpectatorSeesTheStandingsAndHowToJoin()
    {
        Sitting sitting;
        QVERIFY(sitting.begin(1));
        const Address address{"127.0.0.1", sitting.visit->server()->port()};
        Visit visit({.address = address, .name = "Wall", .secret = randomDigest(), .role = Role::Spectator});
        QTRY_VERIFY(visit.session().inMatch());
        const auto screen = MatchScreen::create(visit, sitting.services, *findView("tanks"), {}).value();
        const auto text = [&] {
            Scene scene;
            screen->nextFrame(scene, {1280, 720});
            return textOf(scene.hud);
        };
        QTRY_VERIFY(text().contains("Ada"));
        QVERIFY(text().contains(address.text()));
    }

    void theLightGunsBorderIsUnbrokenOnEveryScreen_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(1280, 720), QSize(500, 900), QSize(1700, 400)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void theLightGunsBorderIsUnbrokenOnEveryScreen()
    {
        QFETCH(QSize, size);
        Services services;
        services.preferences.store(kGunBorderSetting, 1);
        const auto restore = qScopeGuard([&] { services.preferences.store(kGunBorderSetting, 0); });
        MainWindow window(services);
        Director director(window, services, false);
        window.resize(size);
        const auto isFramed = [&] {
            const QImage picture = window.picture();
            const QRect inside = picture.rect() - QMargins(8, 8, 8, 8);
            for (int y = 0; y < picture.height(); ++y) {
                for (int x = 0; x < picture.width(); ++x) {
                    if (!inside.contains(x, y) && picture.pixel(x, y) != kWhite)
                        return false;
                }
            }
            return picture.size() == size && picture.pixel(24, size.height() - 24) != kWhite;
        };
        director.showLauncher();
        QTRY_VERIFY(isFramed());
        director.host(*findGame(allGames(), "tanks"), {}, {.isPrivate = true, .minPlayers = 1});
        QTRY_VERIFY(!window.showsPage());
        QTRY_VERIFY(isFramed());
        QTest::keyClick(&window.playView(), Qt::Key_Escape); // the menu dims all else
        QVERIFY(isFramed());
    }
};

QTEST_MAIN(CouchTest)
#include "couch_test.moc"
