// Both kinds of light gun, simulated: in a match, in the menus, and being calibrated.
#include "game/titles/gallery/rules/contest.h"
#include "game/titles/gallery/rules/paths.h"
#include "game/titles/gallery/ui/gun_view.h"
#include "game/titles/gallery/view/pictures.h"
#include "tests/support/property.h"
#include "tests/titles/gallery_ui/fixtures.h"
#include "tests/titles/view/rehearsal.h"

using namespace fracas;
using namespace fracas::gallery;
using namespace fracas::test;
using enum UiInput::Kind;

namespace {

constexpr Point kSmallView{400, 300};

QRectF rectOf(Box box)
{
    return {box.x, box.y, box.width, box.height};
}

float distance(Point from, Point to)
{
    return std::hypot(to.x - from.x, to.y - from.y);
}

// A match with a gun, halted when three targets or more stand apart.
struct GunRange {
    explicit GunRange(const GunSettings& settings, Point size = kSmallView)
        : match({.game = "gallery",
                 .level = "harbour",
                 .seats = 1,
                 .settings = {"mode=versus"},
                 .byHand = true}),
          viewSize(size)
    {
        std::unique_ptr<GalleryView> own = makeGalleryView();
        view = own.get();
        match.view = std::make_unique<GunView>(std::move(own), settings);
        match.context.width = size.x;
        match.context.height = size.y;
        while (!isBusy() && contest().phase == Phase::Playing)
            match.advance();
    }

    bool isBusy() const
    {
        const std::vector<Box> boxes = view->targetBoxes();
        return boxes.size() >= 3 && std::ranges::all_of(boxes, [&](Box box) {
                   const auto touches = [&](Box other) { return rectOf(box).intersects(rectOf(other)); };
                   return std::ranges::count_if(boxes, touches) == 1;
               });
    }

    const Contest& contest() { return contestOf(match.world()); }
    const Player& player() { return contest().players[0]; }

    // The gun has been looking at the scenery for a while. Gives the number of frames that were dark.
    int fire(Photodiode& gun)
    {
        for (int frame = 0; frame <= kMostDisplayDelay; ++frame)
            gun.watch(match.scene, viewSize);
        gun.pull();
        int dark = 0;
        for (int frame = 0; frame < 16; ++frame) {
            match.controls = gun.controls();
            match.advance();
            gun.watch(match.scene, viewSize);
            dark += gun.lastFrame.pixel(0, 0) == qRgb(0, 0, 0) ? 1 : 0;
        }
        return dark;
    }

    void click(Point place, GalleryAction button = GalleryAction::Fire)
    {
        match.controls.pointer = {place.x, place.y};
        for (const float value : {1.0F, 0.0F}) {
            match.controls.actions[static_cast<std::size_t>(button)] = value;
            match.advance();
        }
    }

    // Where the targets that have been hit were at the tick of that.
    std::vector<std::pair<Tick, Point>> hits()
    {
        std::vector<std::pair<Tick, Point>> found;
        for (const Target& target : contest().targets) {
            if (!target.hitAt)
                continue;
            const Vec2i place = poseOf(boothOf(match.world()), target, *target.hitAt)->place;
            found.emplace_back(*target.hitAt, Stage::fitting(viewSize.x, viewSize.y).place(pointOf(place)));
        }
        return found;
    }

    Rehearsal match;
    Point viewSize;
    GalleryView* view = nullptr;
};

// What a gun that is out of true reports when it is aimed at a place.
Point misreport(Point place, Point viewSize)
{
    return {place.x * 0.8F + viewSize.x * 0.16F, place.y * 1.1F - viewSize.y * 0.12F};
}

Point markOn(const Visitor& visitor)
{
    Point mark;
    for (const Drawable& drawable : visitor.scene.hud) {
        if (const auto* sprite = std::get_if<Sprite>(&drawable); sprite && sprite->art.name.ends_with("disc"))
            mark = sprite->centre;
    }
    return mark;
}

} // namespace

class LightGunTest : public QObject {
    Q_OBJECT
private slots:
    void aPhotodiodeHitsTheTargetThatItPointsAt_data()
    {
        QTest::addColumn<int>("delay");
        for (int delay = 0; delay <= 5; ++delay)
            QTest::addRow("%d frames", delay) << delay;
    }

    void aPhotodiodeHitsTheTargetThatItPointsAt()
    {
        QFETCH(int, delay);
        for (std::size_t index = 0; index < 3; ++index) {
            GunRange range({.kind = GunKind::Photodiode, .displayDelay = delay});
            QVERIFY(range.isBusy());
            const Box box = range.view->targetBoxes()[index];
            const Tick before = range.view->shownTick();
            Photodiode gun(m_screen, delay);
            gun.aim = box.centre() + Point{box.width, -box.height} * 0.2F;
            range.fire(gun);
            QCOMPARE(range.player().tally.shots, 1);
            const auto hits = range.hits();
            QCOMPARE(hits.size(), 1U);
            QCOMPARE(hits[0].first, before);
            QCOMPARE_LT(distance(hits[0].second, box.centre()), 2);
        }
    }

    void theFlashesAreOneBlackFrameAndThenABoxForEachTarget()
    {
        const std::vector<Box> targets{{10, 10, 20, 20}, {100, 50, 40, 30}};
        FlashSequence flashes(targets, 2);
        for (const std::optional<Box>& white : {std::optional<Box>(), {targets[0]}, {targets[1]}}) {
            QVERIFY(!flashes.advance(false));
            Scene scene = GunRange({}).match.scene;
            flashes.draw(scene, kSmallView);
            scene.addNote(NotePlace::BottomLeft, "Somebody chats");
            const QImage frame = m_screen.picture(scene, {400, 300});
            for (int y = 0; y < frame.height(); ++y) {
                for (int x = 0; x < frame.width(); ++x)
                    QCOMPARE(qGray(frame.pixel(x, y)),
                             white && rectOf(*white).contains(x + 0.5, y + 0.5) ? 255 : 0);
            }
        }
    }

    void aLampScoresNothing_data() { aPhotodiodeHitsTheTargetThatItPointsAt_data(); }

    void aLampScoresNothing()
    {
        QFETCH(int, delay);
        for (const Photodiode::Lamp lamp : {Photodiode::Lamp::Steady, Photodiode::Lamp::Flickering}) {
            GunRange range({.kind = GunKind::Photodiode, .displayDelay = delay});
            Photodiode gun(m_screen, delay);
            gun.aim = range.view->targetBoxes()[0].centre();
            gun.lamp = lamp;
            range.fire(gun);
            QCOMPARE(range.player().tally.shots, 1);
            QCOMPARE(range.player().tally.hits, 0);
        }
    }

    void missesEmptyAPhotodiodeGunAndThenItsTriggerReloadsWithoutAFlash()
    {
        GunRange range({.kind = GunKind::Photodiode, .displayDelay = 1});
        Photodiode gun(m_screen, 1);
        gun.aim = {200, 2};
        const int magazine = range.player().shells;
        for (int shot = 0; shot < magazine; ++shot)
            QVERIFY(range.fire(gun) > 0);
        QCOMPARE(range.player().shells, 0);
        QCOMPARE(range.player().tally.hits, 0);
        QCOMPARE(range.fire(gun), 0);
        QCOMPARE(range.player().shells, magazine);
    }

    void theScreenFlashesOnlyForAPhotodiodeGun()
    {
        for (const GunKind kind : {GunKind::None, GunKind::Pointer}) {
            GunRange range({kind});
            Photodiode gun(m_screen, 0);
            QCOMPARE(range.fire(gun), 0);
            QCOMPARE(range.player().tally.shots, 1);
        }
        GunRange range({GunKind::Photodiode});
        range.click(range.view->targetBoxes()[0].centre());
        QCOMPARE(range.player().tally.hits, 1); // a mouse is still a mouse
    }

    void withFlashingReducedNotEvenAPhotodiodeGunFlashes()
    {
        GunRange range({GunKind::Photodiode});
        range.match.context.reduceFlashing = true;
        Photodiode gun(m_screen, 0);
        QCOMPARE(range.fire(gun), 0);
    }

    void calibrationFindsTheDelayAndThenTheGunWorksTheMenu_data()
    {
        aPhotodiodeHitsTheTargetThatItPointsAt_data();
        QTest::newRow("the slowest") << kMostDisplayDelay;
    }

    void calibrationFindsTheDelayAndThenTheGunWorksTheMenu()
    {
        QFETCH(int, delay);
        Photodiode gun(m_screen, delay);
        Visitor visitor({256, 144});
        QVERIFY(visitor.shoot("Light gun") && visitor.shoot("Photodiode gun"));
        QCOMPARE(GunSettings::load(visitor.host).kind, GunKind::None);
        calibrate(visitor, gun, {128, 66});
        QVERIFY((GunSettings::load(visitor.host) ==
                 GunSettings{.kind = GunKind::Photodiode, .displayDelay = delay}));

        for (const auto& [sign, next] : {std::pair{"Back", "Arcade"}, {"High scores", "Play Arcade"}}) {
            gun.aim = *visitor.find(sign);
            visitor.pullTrigger();
            visitor.wait(delay + 12);
            QVERIFY2(visitor.sees(next), sign);
        }
    }

    void aCalibrationThatFailsSaysWhyAndChoosesNothing()
    {
        for (const auto& [lamp, says] : {std::pair{Photodiode::Lamp::None, "It never saw the box"},
                                         {Photodiode::Lamp::Flickering, "It saw light on a black screen"}}) {
            Photodiode gun(m_screen, 2);
            gun.lamp = lamp;
            Visitor visitor({256, 144});
            QVERIFY(visitor.shoot("Light gun") && visitor.shoot("Photodiode gun"));
            calibrate(visitor, gun, {5, 5});
            QVERIFY2(visitor.sees(says), says);
            QCOMPARE(GunSettings::load(visitor.host).kind, GunKind::None);
        }
    }

    void aDelayThatKeepsChangingIsRefused()
    {
        const auto measure = [](std::vector<int> delays) {
            DelayMeter meter({0, 0, 1, 1});
            for (int whiteFrames = 0;;) {
                const bool light = whiteFrames > delays.back();
                if (const std::optional<DelayMeter::Reading> reading = meter.advance(light))
                    return *reading;
                if (light)
                    delays.pop_back();
                Scene scene;
                meter.draw(scene, {1, 1});
                whiteFrames = scene.hud.size() > 1 ? whiteFrames + 1 : 0;
            }
        };
        QCOMPARE(measure({3, 3, 4, 3, 3}).value_or(-1), 3);
        QVERIFY(measure({3, 4, 4, 3, 3}) == tl::unexpected(DelayMeter::Fault::Unsteady));
    }

    void aCalibratedPointerGunHitsAtAnyShapeOfWindow()
    {
        Visitor visitor;
        QVERIFY(visitor.shoot("Light gun") && visitor.shoot("Pointer gun"));
        QCOMPARE(visitor.host.setting(kGunBorderSetting), 1);
        visitor.click(visitor.find("Calibrate").value_or(Point{}));
        visitor.click({0, 0}); // off the screen, which says nothing about the aim
        for (int shot = 0; shot < 4; ++shot)
            visitor.click(misreport(markOn(visitor), visitor.viewSize));
        QVERIFY(visitor.sees("Calibrated"));
        visitor.click(misreport(*visitor.find("Back"), visitor.viewSize));
        QVERIFY(visitor.sees("Arcade"));

        for (const Point size : {Point{1280, 720}, Point{800, 600}, Point{2560, 1080}}) {
            GunRange range(GunSettings::load(visitor.host), size);
            const Point target = range.view->targetBoxes()[1].centre();
            range.click(misreport(target, size));
            QCOMPARE(range.player().tally.hits, 1);
            QCOMPARE_LT(distance(Stage::fitting(size.x, size.y).place(pointOf(range.player().aim)), target),
                        3);
        }
    }

    void wildShotsDoNotCalibrate()
    {
        Visitor visitor;
        QVERIFY(visitor.shoot("Light gun") && visitor.shoot("Pointer gun"));
        visitor.click(visitor.find("Calibrate").value_or(Point{}));
        for (const float slip : {0.0F, 0.0F, 200.0F, 0.0F})
            visitor.click(markOn(visitor) - Point{slip, 0});
        QVERIFY(visitor.sees("Those shots did not agree"));
        QVERIFY(GunSettings::load(visitor.host).correction == AimCorrection{});
    }

    void anyOffsetAndScaleAreUndone()
    {
        VERIFY_PROPERTY([] {
            const auto share = [](int least, int most) {
                return static_cast<float>(*rc::gen::inRange(least, most)) / 100;
            };
            const Point size{1000, 600};
            const AimCorrection error{{share(-20, 20), share(-20, 20)}, {share(60, 160), share(60, 160)}};
            std::vector<Sighting> sightings;
            for (const Point mark : {Point{200, 100}, Point{800, 100}, Point{800, 500}, Point{200, 500}})
                sightings.push_back({mark, error.apply(mark, size)});
            const Point place{share(0, 100) * size.x, share(0, 100) * size.y};
            const std::optional<AimCorrection> correction = AimCorrection::fitting(sightings, size);
            RC_ASSERT(correction.has_value());
            RC_ASSERT(distance(correction->apply(error.apply(place, size), size), place) < 0.1F);
        });
    }

    void aShotOffTheScreenOrTheSecondButtonReloadsAndNeverFires_data()
    {
        QTest::addColumn<QPointF>("place");
        QTest::addColumn<bool>("second");
        QTest::newRow("parked in the corner") << QPointF(0, 0) << false;
        QTest::newRow("parked at the far edge") << QPointF(1279, 300) << false;
        QTest::newRow("on the border") << QPointF(600, -9) << false;
        QTest::newRow("second button") << QPointF(600, 300) << true;
    }

    void aShotOffTheScreenOrTheSecondButtonReloadsAndNeverFires()
    {
        QFETCH(QPointF, place);
        QFETCH(bool, second);
        // This correction takes every edge to somewhere on the stage.
        GunRange range({.kind = GunKind::Pointer, .correction = {{0.1F, 0.1F}, {0.8F, 0.8F}}}, {1280, 720});
        const int magazine = range.player().shells;
        range.click({640, 700});
        QCOMPARE(range.player().shells, magazine - 1);
        range.click({static_cast<float>(place.x()), static_cast<float>(place.y())},
                    second ? GalleryAction::Reload : GalleryAction::Fire);
        QCOMPARE(range.player().shells, magazine);
        QCOMPARE(range.player().tally.shots, 1);
    }

    void settingsThatMakeNoSenseAreIgnored()
    {
        FakeHost host;
        host.settings = {{"gallery/gun", "bazooka"},
                         {"gallery/gunScaleX", "0"},
                         {"gallery/gunScaleY", "nan"},
                         {"gallery/gunOffsetX", "left"},
                         {"gallery/gunDelay", "-1"}};
        QVERIFY(GunSettings::load(host) == GunSettings{});
    }

private:
    static void calibrate(Visitor& visitor, Photodiode& gun, Point aim)
    {
        visitor.gun = &gun;
        gun.aim = aim;
        visitor.pullTrigger();
        for (int frame = 0; frame < 200 && !visitor.sees("Calibrated") && !visitor.sees("It "); ++frame)
            visitor.wait();
    }

    Offscreen m_screen;
};

QTEST_MAIN(LightGunTest)
#include "light_gun_test.moc"
