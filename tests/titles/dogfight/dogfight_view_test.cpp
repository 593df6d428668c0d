// What a pilot sees, hears and feels, and how their controls become inputs.
#include "game/engine/audio/sound_bank.h"
#include "game/titles/dogfight/rules/dogfight.h"
#include "game/titles/dogfight/rules/events.h"
#include "game/titles/dogfight/view/flight_controls.h"
#include "game/titles/dogfight/view/panels.h"
#include "tests/titles/view/rehearsal.h"

#include <QTest>
#include <glm/gtc/quaternion.hpp>
#include <set>

using namespace fracas;
using namespace fracas::dogfight;

namespace {

// The first mission, with everybody but the player and one enemy put far behind.
struct Cockpit : Rehearsal {
    explicit Cockpit(Tick lag = 0) : Rehearsal({.game = "dogfight", .seats = 1, .byHand = true, .lag = lag})
    {
        advance(2 + lag);
        own = battle().players[0].ship;
        enemy = static_cast<ShipId>(std::ranges::find(mission().ships, 1, &Berth::team) -
                                    mission().ships.begin());
        for (ShipId id = 0; id < mission().shipCount(); ++id)
            battle().ships[id].position = {40 * id, 0, -2000};
        ship().position = Vec3{0};
        ship().rotation = {1, 0, 0, 0};
        ship().target = enemy;
        put({0, 0, 200});
    }

    Battle& battle() { return const_cast<Battle&>(battleOf(world())); }
    const Mission& mission() { return missionOf(world()); }
    Ship& ship() { return battle().ships[own]; }
    const Space& space() const { return *scene.spaces.at(0); }
    void set(auto action, float value) { controls.actions[static_cast<std::size_t>(action)] = value; }
    void happen(const Happening& happening) { present(std::array{eventOf(happening)}); }

    // Then lets the corrections fade.
    void put(Vec3 enemyPlace)
    {
        battle().ships[enemy].position = enemyPlace;
        const float frameSeconds = std::exchange(context.elapsedSeconds, 5.0F);
        present();
        context.elapsedSeconds = frameSeconds;
    }

    std::vector<Span> spans() const
    {
        std::vector<Span> all;
        for (const Drawable& drawable : scene.hud) {
            if (const auto* label = std::get_if<Label>(&drawable))
                all.insert(all.end(), label->spans.begin(), label->spans.end());
        }
        return all;
    }

    bool says(const QString& text) const
    {
        return std::ranges::any_of(
            spans(), [&](const Span& span) { return QString::fromStdString(span.text).contains(text); });
    }

    std::vector<Point> marks(std::string_view art, Argb colour) const
    {
        std::vector<Point> places;
        for (const Drawable& drawable : scene.hud) {
            const auto* sprite = std::get_if<Sprite>(&drawable);
            if (sprite && sprite->art.name.ends_with(art) && (sprite->tint | 0xff000000) == colour)
                places.push_back(sprite->centre);
        }
        return places;
    }

    // Further off than the holograms, or those alone.
    std::vector<Placement> shells(bool holograms = false) const
    {
        std::vector<Placement> places;
        for (const Flock& flock : space().flocks) {
            std::ranges::copy_if(flock.places, std::back_inserter(places), [&](const Placement& place) {
                return flock.finish == Finish::Shell && (glm::length(place.pose.position) < 3) == holograms;
            });
        }
        return places;
    }

    ShipId own = kNoShip;
    ShipId enemy = kNoShip;
};

Controls released()
{
    return {std::vector<float>(flightActions().size())};
}

} // namespace

class DogfightViewTest : public QObject {
    Q_OBJECT
private slots:
    void theDefaultKeysAreThoseOfTheManual()
    {
        const std::vector<ActionInfo> actions = flightActions();
        QCOMPARE(actions.size(), kCameraAction + 1);
        using enum Button;
        for (const auto& [button, key, pad] : {std::tuple{PitchUp, "ArrowUp", "+lefty"},
                                               {TurnRight, "ArrowRight", "+leftx"},
                                               {Faster, "Space", "x"},
                                               {Slower, "ShiftLeft", "y"},
                                               {RollRight, "ControlLeft", "+rightx"},
                                               {RollLeft, "AltLeft", "-rightx"},
                                               {Button::Laser, "Numpad0", "a"},
                                               {Button::Ball, "NumpadDecimal", "b"},
                                               {NextWing, "KeyW", "leftstick"},
                                               {NextShip, "KeyE", "rightstick"},
                                               {Jump, "KeyJ", "dpdown"},
                                               {OrderBreak, "Digit3", "dpright"}}) {
            QCOMPARE(actions[static_cast<std::size_t>(button)].keys.front(), key);
            QCOMPARE(actions[static_cast<std::size_t>(button)].pad.front(), pad);
        }
    }

    void aKeyIsAButtonAndAStickPartOfTheWayIsNot()
    {
        Controls controls = released();
        controls.actions[static_cast<std::size_t>(Button::TurnLeft)] = 0.6F;
        controls.actions[static_cast<std::size_t>(Button::PitchUp)] = 1;
        const Input input = FlightControls().read(controls);
        QVERIFY(input[Button::PitchUp] && input.stick[0] == 0 && !input[Button::TurnLeft]);
        QVERIFY(std::abs(deflectionOf(input.stick[1]) + 0.6F) < 0.15F);
    }

    void theMouseSteersFromWhenItMovesUntilAKeyDoes()
    {
        FlightControls flight;
        Controls controls = released();
        const auto settled = [&] {
            for (Tick tick = 0; tick < StickFilter::kHoldTicks; ++tick)
                flight.read(controls);
            return flight.read(controls).stick;
        };
        controls.pointer = {100, 600}; // where a menu's button was
        QCOMPARE(settled(), StickSteps{});
        controls.pointer = {900, 100};
        QVERIFY(deflectionOf(settled()[0]) == 1 && deflectionOf(settled()[1]) == 1);
        controls.pointer = {643, 358};
        QCOMPARE(settled(), StickSteps{});
        controls.pointer = {900, 100};
        controls.actions[0] = 1;
        flight.read(controls);
        controls.actions[0] = 0;
        QCOMPARE(settled(), StickSteps{});
    }

    void aTurnShowsInTheNextFrameOnASlowLink()
    {
        Rehearsal match({.game = "dogfight", .seats = 1, .byHand = true, .lag = 12});
        match.advance(20);
        const Camera before = match.scene.spaces[0]->camera;
        match.controls.actions[static_cast<std::size_t>(Button::TurnRight)] = 1;
        match.advance();
        QVERIFY((glm::conjugate(before.pose.rotation) * match.scene.spaces[0]->camera.pose.rotation *
                 Vec3{0, 0, -1})
                    .x > 0);
    }

    void aCorrectionFadesInsteadOfJumping()
    {
        Cockpit cockpit;
        cockpit.ship().position.x += 10;
        cockpit.present();
        QVERIFY(cockpit.space().camera.pose.position.x < 1.5F);
        for (int frame = 0; frame < 60; ++frame)
            cockpit.present();
        QVERIFY(std::abs(cockpit.space().camera.pose.position.x - 10) < 0.05F);
    }

    void aLossShowsOnlyOnceItIsConfirmed()
    {
        Cockpit cockpit(10);
        cockpit.battle().ships[cockpit.enemy].status = Status::Lost;
        cockpit.present();
        QCOMPARE(cockpit.marks("corner", kTargetColour).size(), 4U);
        const_cast<Battle&>(battleOf(cockpit.world(10))).ships[cockpit.enemy].status = Status::Lost;
        cockpit.present();
        QVERIFY(cockpit.marks("corner", kTargetColour).empty());
    }

    void aShipInFrontHasBracketsAndOneBehindADotTowardsIt()
    {
        Cockpit cockpit;
        cockpit.put({-30, 20, 200});
        Point sum;
        for (const Point corner : cockpit.marks("corner", kTargetColour))
            sum = sum + corner * 0.25F;
        const Point seen = cockpit.space().camera.project({-30, 20, 200}, cockpit.space().window).value();
        QVERIFY(seen.x > 700 && seen.y < 320 && std::hypot(sum.x - seen.x, sum.y - seen.y) < 0.5F);
        QVERIFY(cockpit.marks("foe", kTargetColour).empty());
        QCOMPARE(cockpit.marks("friend", radarColour(cockpit.mission().races[0])).size(), 2U);

        cockpit.put({30, -30, -200});
        QVERIFY(cockpit.marks("corner", kTargetColour).empty());
        const Point dot = cockpit.marks("foe", kTargetColour).at(0);
        QVERIFY(dot.x < 500 && dot.y > 500);
    }

    void theCompassShowsItsWideEndWhenTheTargetIsDeadAhead()
    {
        Cockpit cockpit;
        const auto pointsAway = [&] {
            const Pose cone = cockpit.shells(true).at(1).pose;
            return glm::dot(forwardOf(cone.rotation), glm::normalize(cone.position));
        };
        QVERIFY(pointsAway() > 0.999F);
        cockpit.put({0, 0, -200});
        QVERIFY(pointsAway() < -0.999F);
        cockpit.put({0, 200, 0});
        QVERIFY(forwardOf(cockpit.shells(true).at(1).pose.rotation).y > 0.9F);
    }

    void theLeadMarkerLiesAheadOfACrossingTarget()
    {
        Cockpit cockpit;
        cockpit.battle().ships[cockpit.enemy].rotation = lookingAlong({-1, 0, 0});
        cockpit.battle().ships[cockpit.enemy].speed = 30;
        cockpit.put({0, 0, 200});
        QVERIFY(cockpit.marks("lead", kTargetColour).at(0).x > 680);
    }

    void thePanelsShowTheShipAndItsTarget()
    {
        Cockpit cockpit;
        cockpit.ship().hull = 77;
        cockpit.ship().rates = {11, -22, 33};
        cockpit.battle().ships[cockpit.enemy].power = 41;
        cockpit.present();
        for (const QString& text : QStringList{
                 callSign(cockpit.own, cockpit.mission()), "IN COMMAND", "77", "11°/s", "-22°/s", "33°/s",
                 callSign(cockpit.enemy, cockpit.mission()), "Eclavdra", "E-Fighter (Thorn)", "41", "198"})
            QVERIFY2(cockpit.says(text), qPrintable(text));
        for (int axis = 0; axis < 3; ++axis) {
            Vec3 turn{0};
            turn[axis] = 3;
            QVERIFY(glm::distance(attitudeOf(turnedBy({1, 0, 0, 0}, turn)), turn) < 0.02F);
        }
    }

    void aCollisionFlashesAllTextRedOrHoldsItRed()
    {
        for (const bool reduced : {false, true}) {
            Cockpit cockpit;
            cockpit.context.reduceFlashing = reduced;
            cockpit.ship().collidedAt = cockpit.battle().tick;
            std::set<bool> seen;
            for (int frame = 0; frame < 30; ++frame) {
                cockpit.present();
                seen.insert(std::ranges::all_of(cockpit.spans(),
                                                [](const Span& span) { return span.colour == 0xffff3020; }));
            }
            QVERIFY(seen.contains(true) && seen.contains(false) != reduced);
        }
    }

    void theOwnBeamLeavesFromBelowTheEyeAndIsHeardAndFelt()
    {
        Cockpit cockpit;
        cockpit.ship().target = kNoShip;
        cockpit.put({0, 0, -900});
        cockpit.set(Button::Laser, 1);
        cockpit.advance();
        const auto beam = std::ranges::find(cockpit.space().beams, 1.0F, &Beam::core);
        QVERIFY(beam != cockpit.space().beams.end());
        const auto onScreen = [&](Vec3 place) {
            return cockpit.space().camera.project(place, cockpit.space().window).value();
        };
        QVERIFY(onScreen(beam->from).y > 720 && std::abs(onScreen(beam->to).y - 360) < 1);
        QVERIFY(cockpit.scene.rumble > 0);
        QVERIFY(std::ranges::any_of(cockpit.scene.sound.loops, [](const SoundLoop& loop) {
            return loop.cue.name == "laser-human-fighter";
        }));
    }

    void aKillIsTwoDomesAndARingAndIsHeardFromItsSide()
    {
        Cockpit cockpit;
        cockpit.put({-3000, 0, 0});
        cockpit.happen({EventKind::Destroyed, cockpit.enemy, kNoShip, 0, {-3000, 0, 0}});
        const SoundCue cue = cockpit.scene.sound.cues.at(0);
        QVERIFY(cue.name == "ship-explode" && cue.pan > 0.8F && cue.gain > 0.1F && cue.gain < 0.3F);
        for (int frame = 0; frame < 20; ++frame)
            cockpit.present();
        const std::vector<Placement> shells = cockpit.shells();
        QCOMPARE(shells.size(), 3U);
        QVERIFY(std::abs(shells[0].pose.position.y - shells[1].pose.position.y) > 1);
        QVERIFY(glm::distance((shells[0].pose.position + shells[1].pose.position) / 2.0F,
                              shells[2].pose.position) < 0.01F);
        cockpit.put({});
        cockpit.present();
        QVERIFY(cockpit.shells().empty());
    }

    void thePlayerIsWarnedOfTheBoundary()
    {
        Cockpit cockpit;
        QVERIFY(!cockpit.says("BOUNDARY"));
        cockpit.ship().position.z = 3900;
        cockpit.ship().speed = 30;
        cockpit.present();
        QVERIFY(cockpit.says("BOUNDARY IN 100"));
        QCOMPARE(cockpit.scene.sound.cues.at(0).name, "boundary-alarm");
    }

    void lettersCanBeReadInAQuarterOfTheWindow()
    {
        Cockpit cockpit;
        cockpit.context.width = 640;
        cockpit.context.height = 360;
        cockpit.present();
        for (const Drawable& drawable : cockpit.scene.hud) {
            if (const auto* label = std::get_if<Label>(&drawable))
                QVERIFY(label->size >= 10 && label->box.right() <= 640 && label->box.bottom() <= 360);
        }
    }

    void aSpectatorStaysWithTheFightAndEverySoundExists()
    {
        Rehearsal match({.game = "dogfight", .level = "armada"});
        match.context.seat = kNoSeat;
        std::set<std::string> sounds;
        int framesWithAShip = 0;
        constexpr int frames = 40 * kTicksPerSecond;
        for (int frame = 0; frame < frames; ++frame) {
            match.advance();
            const Space& space = *match.scene.spaces.at(0);
            framesWithAShip += std::ranges::any_of(battleOf(match.world()).ships, [&](const Ship& ship) {
                const Vec3 seen = space.camera.seen(ship.position);
                return glm::length(seen) < 150 && -seen.z > 2 * std::hypot(seen.x, seen.y);
            });
            for (const SoundCue& cue : match.scene.sound.cues)
                sounds.insert(cue.name);
            for (const SoundLoop& loop : match.scene.sound.loops)
                sounds.insert(loop.cue.name);
        }
        QVERIFY(framesWithAShip > 0.95 * frames);
        QVERIFY(sounds.size() >= 9);
        SoundBank bank;
        for (const std::string& name : sounds)
            QVERIFY2(bank.effect(name), name.c_str());
        QVERIFY(bank.song(match.scene.sound.music));
    }
};

QTEST_GUILESS_MAIN(DogfightViewTest)
#include "dogfight_view_test.moc"
