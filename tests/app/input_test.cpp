// From keys, mouse and pads to a game's actions, and the bindings between them.
#include "app/input/control_labels.h"
#include "app/input/control_names.h"
#include "app/input/pads.h"
#include "app/input/player_input.h"
#include "app/settings/preferences.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"
#include "tests/app/virtual_pad.h"

#include <QProcess>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>
#include <rapidcheck.h>

using namespace fracas;
using test::VirtualPad;

namespace {

enum Action : std::uint8_t { Fire, Left };

ViewInfo twoActions()
{
    return {
        "test",
        {{"fire", "Fire", {"Space", "MouseLeft"}, {"a"}}, {"left", "Left", {"KeyA"}, {"-leftx", "dpleft"}}}};
}

QSettings storedSettings()
{
    return {QSettings::IniFormat, QSettings::UserScope, "fracas", "settings"};
}

struct Player {
    Player()
    {
        QObject::connect(&pads, &Pads::controlChanged, [this](int pad, const QString& control, float value) {
            input.setPadControl(pad, control, value);
        });
        pads.poll();
    }

    float tick(Action action)
    {
        pads.poll();
        return input.sampleForTick(0).value(action);
    }

    // The number of the pad, as a tap on it shows.
    int numberOf(const VirtualPad& pad)
    {
        pads.poll();
        for (const bool down : {true, false}) {
            pad.setButton(SDL_CONTROLLER_BUTTON_A, down);
            pads.poll();
        }
        return input.padInUse().value_or(-1);
    }

    Preferences preferences;
    ViewInfo view = twoActions();
    Bindings bindings{view, preferences};
    PlayerInput input{bindings};
    Pads pads;
};

} // namespace

class InputTest : public QObject {
    Q_OBJECT
private slots:
    void init() { storedSettings().clear(); }

    void aSensorsFlickerIsSeenAtOnceAndNeverQueued()
    {
        InputLatch latch(1);
        latch.makeSensor(0);
        const auto sampleAfter = [&](std::initializer_list<float> changes) {
            for (const float value : changes)
                latch.set(0, value);
            std::vector<float> values;
            latch.sample(values);
            return values[0];
        };
        QCOMPARE(sampleAfter({1, 0, 1, 0}), 1);
        QCOMPARE(sampleAfter({1, 0}), 1);
        QCOMPARE(sampleAfter({}), 0);
        QCOMPARE(sampleAfter({1}), 1);
        QCOMPARE(sampleAfter({}), 1);
        QCOMPARE(sampleAfter({0}), 0);
    }

    void everyPressAndReleaseIsSeenByATick()
    {
        QVERIFY(rc::check([](const std::vector<unsigned>& edgesBetweenTicks) {
            InputLatch latch(1);
            std::vector<float> values{0};
            int made = 0;
            int seen = 0;
            const auto tick = [&] {
                const float former = values[0];
                latch.sample(values);
                seen += values[0] != former ? 1 : 0;
            };
            for (const unsigned edges : edgesBetweenTicks) {
                for (unsigned edge = 0; edge < edges % 4 && made - seen < InputLatch::kMaxPendingEdges;
                     ++edge)
                    latch.set(0, static_cast<float>(++made % 2));
                tick();
            }
            for (int rest = 0; rest < InputLatch::kMaxPendingEdges; ++rest)
                tick();
            RC_ASSERT(seen == made);
        }));
    }

    void aFloodOfTapsEndsSoonAndInTheRightState()
    {
        InputLatch latch(1);
        for (int edge = 1; edge <= 1001; ++edge)
            latch.set(0, static_cast<float>(edge % 2));
        std::vector<float> values;
        for (int tick = 0; tick < InputLatch::kMaxPendingEdges; ++tick)
            latch.sample(values);
        for (int tick = 0; tick < 2; ++tick) {
            latch.sample(values);
            QCOMPARE(values[0], 1);
        }
    }

    void aFrameDoesNotUseUpATapThatNoTickHasSeen()
    {
        Player player;
        player.input.setKey("Space", true);
        player.input.setKey("Space", false);
        QVERIFY(player.input.sampleForFrame().down(Fire));
        QVERIFY(!player.input.sampleForFrame().down(Fire));
        QCOMPARE(player.tick(Fire), 1);
        QCOMPARE(player.tick(Fire), 0);
    }

    void anActionIsHeldUntilItsLastControlIsReleased()
    {
        Player player;
        player.input.setKey("Space", true);
        player.input.setKey("MouseLeft", true);
        player.input.setKey("Space", false);
        QCOMPARE(player.tick(Fire), 1);
        QCOMPARE(player.tick(Fire), 1);
        player.input.releaseAll();
        QCOMPARE(player.tick(Fire), 0);
    }

    void aNudgedMouseDoesNotTakeTheAim()
    {
        Player player;
        player.input.movePointer({100, 100});
        player.input.movePointer({103, 101});
        QVERIFY(!player.input.sampleForTick(0).pointer);
        player.input.movePointer({200, 150});
        QVERIFY(player.input.sampleForTick(0).pointer == (std::array<float, 2>{200, 150}));
        player.input.setPadControl(0, "a", 1);
        QVERIFY(!player.input.sampleForTick(0).pointer);
    }

    void aClickAimsWhereItWasMadeThoughTheMouseMovesOn()
    {
        Player player;
        player.input.movePointer({100, 100});
        player.input.setKey("MouseLeft", true);
        player.input.movePointer({200, 150});
        QVERIFY(player.input.sampleForFrame().pointer == (std::array<float, 2>{200, 150}));
        QVERIFY(player.input.sampleForTick(0).pointer == (std::array<float, 2>{100, 100}));
        QVERIFY(player.input.sampleForTick(0).pointer == (std::array<float, 2>{200, 150}));
    }

    void aBindingIsTakenFromItsFormerActionAndOutlastsTheRun()
    {
        Player().bindings.bind(Left, Device::Keys, 0, "Space");
        Player later;
        QCOMPARE(later.bindings.controls(Left, Device::Keys), QStringList{"Space"});
        QCOMPARE(later.bindings.controls(Fire, Device::Keys), QStringList{"MouseLeft"});
        later.input.setKey("Space", true);
        QCOMPARE(later.tick(Left), 1);
        QCOMPARE(later.tick(Fire), 0);
    }

    void aClearedBindingStaysClearUntilAReset()
    {
        Player().bindings.bind(Left, Device::Keys, 0, {});
        QVERIFY(Player().bindings.controls(Left, Device::Keys).isEmpty());
        Player().bindings.reset();
        QCOMPARE(Player().bindings.controls(Left, Device::Keys), QStringList{"KeyA"});
    }

    void settingsOfALaterFormatAreLeftAlone()
    {
        storedSettings().setValue("formatVersion", Preferences::kFormatVersion + 1);
        storedSettings().setValue("sound/music", 3);
        Preferences preferences;
        QCOMPARE(preferences.get(preference::kMusicVolume), preference::kMusicVolume.initial);
        preferences.set(preference::kMusicVolume, 10);
        QCOMPARE(storedSettings().value("sound/music").toInt(), 3);
    }

    void aDamagedSettingReadsAsItsDefault()
    {
        storedSettings().setValue("bots/skill", 9);
        storedSettings().setValue("sound/music", "loud");
        QCOMPARE(Preferences().botSkill(), Occupant::EasyBot);
        QCOMPARE(Preferences().get(preference::kMusicVolume), preference::kMusicVolume.initial);
    }

    void everyDefaultBindingNamesAControlThatAGameMayUse()
    {
        for (const Rules* game : allGames()) {
            for (const ActionInfo& action : findView(game->info().id)->actions) {
                for (const std::string& key : action.keys) {
                    const QString name = QString::fromStdString(key);
                    QVERIFY2(scanCodeOf(name) || name.startsWith("Mouse") || name.startsWith("Wheel"),
                             key.c_str());
                    QVERIFY2(!isReserved(name), key.c_str());
                }
                for (const std::string& pad : action.pad) {
                    QVERIFY2(SDL_GameControllerGetButtonFromString(pad.c_str()) >= 0 ||
                                 SDL_GameControllerGetAxisFromString(pad.c_str()) >= 0 ||
                                 pad.ends_with("twist"),
                             pad.c_str());
                    QVERIFY2(!isReserved(QString::fromStdString(pad)), pad.c_str());
                }
            }
        }
    }

    void keysAreNamedByTheirPlace()
    {
        for (const auto& [code, name] : {std::pair{25U, "KeyW"},
                                         {50U, "ShiftLeft"},
                                         {62U, "ShiftRight"},
                                         {65U, "Space"},
                                         {87U, "Numpad1"},
                                         {95U, "F11"},
                                         {104U, "NumpadEnter"},
                                         {111U, "ArrowUp"},
                                         {116U, "ArrowDown"},
                                         {135U, "ContextMenu"}})
            QCOMPARE(keyName(code), name);
        for (quint32 code = 0; code < 300; ++code)
            QCOMPARE(scanCodeOf(keyName(code)), code);
    }

    void keysAreLabelledAsTheLayoutHasThem_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("labels");
        QTest::newRow("AZERTY") << "fr"
                                << "Z Q M 1 Space";
        QTest::newRow("Russian") << "ru"
                                 << "Ц Ф Ж 1 Space";
        QTest::newRow("QWERTY") << "us"
                                << "W A ; 1 Space";
    }

    void keysAreLabelledAsTheLayoutHasThem()
    {
        QFETCH(QString, layout);
        QCOMPARE(QProcess::execute("setxkbmap", {layout}), 0);
        QStringList labels;
        for (const char* key : {"KeyW", "KeyA", "Semicolon", "Digit1", "Space"})
            labels << ControlLabels().of(key);
        QTEST(labels.join(' '), "labels");
    }

    void aPadPulledOutWhileFiringLetsGoAndWorksWhenPluggedBack()
    {
        Player player;
        std::optional<VirtualPad> pad(std::in_place);
        QCOMPARE(player.tick(Fire), 0);
        pad->setButton(SDL_CONTROLLER_BUTTON_A, true);
        QCOMPARE(player.tick(Fire), 1);
        pad.reset();
        QCOMPARE(player.tick(Fire), 0);
        QVERIFY(player.pads.connected().isEmpty());

        pad.emplace();
        QCOMPARE(player.tick(Fire), 0);
        pad->setButton(SDL_CONTROLLER_BUTTON_A, true);
        QCOMPARE(player.tick(Fire), 1);
        QCOMPARE(player.input.padInUse(), 0);
    }

    void twoIdenticalPadsDoNotSwap()
    {
        Player player;
        std::optional<VirtualPad> first(std::in_place);
        VirtualPad second;
        QCOMPARE(player.numberOf(*first), 0);
        first.reset();
        QCOMPARE(player.numberOf(second), 1);
        first.emplace();
        QCOMPARE(player.numberOf(*first), 0);
        QCOMPARE(player.numberOf(second), 1);

        player.pads.rumble(0, 1);
        QCOMPARE(first->rumbled, 0xffff);
        QCOMPARE(second.rumbled, 0);
    }

    void aJoysticksThirdAxisIsItsTwist()
    {
        Player player;
        const VirtualPad stick(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
        player.pads.poll();
        QStringList moved;
        connect(&player.pads, &Pads::controlChanged, [&](int, const QString& control) { moved << control; });
        for (const int position : {-10000, -30000}) {
            SDL_JoystickSetVirtualAxis(stick.joystick, 2, static_cast<Sint16>(position));
            player.pads.poll();
        }
        QVERIFY(moved.contains("-twist"));
    }

    void aStickIsAnalogueOutsideItsDeadZone()
    {
        Player player;
        const VirtualPad pad;
        player.tick(Left);
        const auto pushedTo = [&](Sint16 position) {
            SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_LEFTX, position);
            return player.tick(Left);
        };
        QCOMPARE(pushedTo(-3000), 0);
        QCOMPARE(qRound(pushedTo(-13107) * 100), 25);
        QCOMPARE(pushedTo(-32768), 1);
        QCOMPARE(pushedTo(32767), 0);
    }

    void aJoystickWithoutALayoutWorksWithTheDefaults()
    {
        Player player;
        const VirtualPad stick(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
        player.tick(Left);
        SDL_JoystickSetVirtualHat(stick.joystick, 0, SDL_HAT_LEFTUP);
        QCOMPARE(player.tick(Left), 1);
        stick.setButton(0, true);
        QCOMPARE(player.tick(Fire), 1);

        const QSignalSpy changes(&player.pads, &Pads::controlChanged);
        stick.setButton(9, true);
        player.pads.poll();
        QCOMPARE(changes.value(0).value(1), "button9");
    }
};

QTEST_MAIN(InputTest)
#include "input_test.moc"
