// What a player of Quickdraw sees and hears, and that what is drawn is what a click hits.
#include "game/engine/audio/sound_bank.h"
#include "game/engine/render/art_library.h"
#include "game/titles/gallery/rules/catalogue.h"
#include "game/titles/gallery/view/gallery_view.h"
#include "game/titles/gallery/view/pictures.h"
#include "tests/engine/render/offscreen.h"
#include "tests/titles/gallery/range.h"
#include "tests/titles/view/rehearsal.h"

#include <QTemporaryDir>
#include <QTest>
#include <set>

using namespace fracas;
using namespace fracas::gallery;
using namespace fracas::test;

namespace {

struct Stand : Rehearsal {
    explicit Stand(const QString& level = {}, Tick lag = 0)
        : Rehearsal({.game = "gallery",
                     .level = level,
                     .seats = 1,
                     .settings = {"mode=arcade"},
                     .byHand = true,
                     .lag = lag})
    {
    }

    GalleryView& gallery() { return static_cast<GalleryView&>(*view); }
    const Player& player() { return contestOf(world()).players[0]; }
    void hold(GalleryAction action, float value = 1) { controls.actions[static_cast<int>(action)] = value; }
    void click(Point place)
    {
        controls.pointer = {place.x, place.y};
        hold(GalleryAction::Fire);
        advance();
        hold(GalleryAction::Fire, 0);
    }
    // The middle of the first, once it is well in view.
    Point awaitTarget()
    {
        while (gallery().targetBoxes().empty())
            advance();
        advance(40);
        return gallery().targetBoxes().at(0).centre();
    }
    const Sprite* find(std::string_view art) const
    {
        for (const Drawable& drawable : scene.hud) {
            if (const auto* sprite = std::get_if<Sprite>(&drawable); sprite && sprite->art.name == art)
                return sprite;
        }
        return nullptr;
    }
    bool says(std::string_view text) const
    {
        return std::ranges::any_of(scene.hud, [&](const Drawable& drawable) {
            const auto* label = std::get_if<Label>(&drawable);
            return label && label->spans[0].text == text;
        });
    }
    // What a click would do, without its being done.
    Event tryClick(Point place)
    {
        controls.pointer = {place.x, place.y};
        view->read(controls);
        hold(GalleryAction::Fire);
        Events events;
        world().clone()->step({{}, {view->read(controls)}}, events);
        hold(GalleryAction::Fire, 0);
        return events.empty() ? Event{} : events.front();
    }
};

bool isHit(const Event& event)
{
    return kindOf(event) == EventKind::Shot && static_cast<Verdict>(event.value) == Verdict::Hit;
}

QImage pixelsOf(const Sprite& sprite)
{
    return rasteriseArt(std::string(sprite.art.name) + ".svg", QSizeF(sprite.size.x, sprite.size.y).toSize(),
                        kWhite, sprite.frame, sprite.art.frames);
}

void forEachPixel(const QImage& image, const std::function<void(Vec2i, int alpha)>& visit)
{
    QVERIFY(!image.isNull());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            visit({x, y}, qAlpha(image.pixel(x, y)));
    }
}

} // namespace

class GalleryViewTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOnAnyDrawnPixelOfATargetHits_data()
    {
        QTest::addColumn<QSize>("window");
        QTest::addColumn<double>("ratio");
        for (const int percent : {100, 125, 150, 175, 200, 225}) {
            for (const QSize window : {QSize(853, 480), QSize(401, 700), QSize(1100, 303)})
                QTest::addRow("%dx%d at %d%%", window.width(), window.height(), percent)
                    << window << percent / 100.0;
        }
    }

    void aClickOnAnyDrawnPixelOfATargetHits()
    {
        QFETCH(QSize, window);
        QFETCH(double, ratio);
        Stand stand;
        stand.context.width = static_cast<float>(window.width());
        stand.context.height = static_cast<float>(window.height());
        stand.gallery().setOptions({.crosshair = false});
        const Point middle = stand.awaitTarget();
        // The target's pixels are those that change when it is left out. While the atlas grows, others can
        // too.
        m_screen.draw(stand.scene, window * ratio, ratio);
        const QImage with = m_screen.picture(stand.scene, window * ratio, ratio);
        Scene bare = stand.scene;
        bare.hud.erase(std::ranges::find(bare.hud, Drawable(*stand.find("gallery/cast/hen"))));
        const QImage without = m_screen.picture(bare, window * ratio, ratio);
        int clicks = 0;
        int hits = 0;
        forEachPixel(with, [&](Vec2i at, int) {
            if (with.pixel(at.x, at.y) == without.pixel(at.x, at.y))
                return;
            ++clicks;
            hits += isHit(stand.tryClick((pointOf(at) + Point{0.5F, 0.5F}) * static_cast<float>(1 / ratio)))
                        ? 1
                        : 0;
        });
        QVERIFY(clicks > 500);
        QCOMPARE(hits, clicks);
        QVERIFY(!isHit(stand.tryClick(middle - Point{0, stand.gallery().targetBoxes()[0].height * 0.7F})));

        const Box stage = stand.gallery().stageBox();
        QCOMPARE(stand.tryClick({stage.x + 0.01F, stage.y + 0.01F}).position, (std::array{0, 0, 0}));
        QCOMPARE(stand.tryClick({stage.right() - 0.01F, stage.bottom() - 0.01F}).position,
                 (std::array{1279, 719, 0}));
    }

    void everyCharacterFliesWithinReachOfAShot()
    {
        for (const Character& character : characters()) {
            const Booth booth =
                boothOfText("format = 1\ntarget = it\nsize = 240\nforbidden = no\npicture = " +
                            std::string(character.name) + "\nwave = it\npath = pop");
            ShootingRange range(booth, {Occupant::Person});
            const Vec2i middle = range.awaitTarget().spot;
            Vec2i furthest;
            Sprite sprite = targetSprite(booth.kinds[0], Look::Flying, 0, {});
            for (sprite.frame = 0; sprite.frame < 3; ++sprite.frame) {
                forEachPixel(pixelsOf(sprite), [&](Vec2i at, int alpha) {
                    if (const Vec2i away = at - Vec2i{120, 120};
                        alpha > 0 && dot(away, away) > dot(furthest, furthest))
                        furthest = away;
                });
            }
            QVERIFY(lengthOf(furthest) > 90);
            range.shootAt(0, middle + Vec2i{lengthOf(furthest), 0});
            QVERIFY2(range.lastVerdict() == Verdict::Hit, character.name.data());
        }
    }

    void whatStopsAShotIsDrawnSolid()
    {
        for (const Furnishing& furnishing : furnishings()) {
            const Prop prop{
                {std::string(furnishing.name)}, &furnishing, furnishing.size.x / 2, furnishing.size.y};
            int drawn = 0;
            int covered = 0;
            int unseen = 0;
            forEachPixel(pixelsOf(propSprite(prop, 0)), [&](Vec2i at, int alpha) {
                drawn += alpha == 255 ? 1 : 0;
                covered += prop.covers(at) ? 1 : 0;
                unseen += prop.covers(at) && alpha < 250 ? 1 : 0;
            });
            QVERIFY2(unseen == 0, furnishing.name.data());
            QVERIFY2(furnishing.solid.empty() || covered > drawn * 3 / 4, furnishing.name.data());
        }
        for (const std::string_view scenery : sceneries()) {
            const Sprite strip = foregroundSprite({std::string(scenery)});
            int unseen = 0;
            forEachPixel(pixelsOf(strip), [&](Vec2i at, int alpha) {
                unseen +=
                    strip.centre.y - strip.size.y / 2 + static_cast<float>(at.y) >= kGround && alpha < 250
                        ? 1
                        : 0;
            });
            QVERIFY2(unseen == 0, scenery.data());
        }
    }

    void theCrosshairAndAHitShowInTheNextFrameButThePointsWhenConfirmed()
    {
        Stand stand({}, 9);
        const Point hen = stand.awaitTarget();
        stand.controls.pointer = {333, 222};
        stand.present();
        QCOMPARE(stand.find(kSight.name)->centre, (Point{333, 222}));
        stand.click(hen);
        QCOMPARE(stand.find("gallery/cast/hen")->frame, 3);
        QVERIFY(stand.find("gallery/feather") && !stand.says("+100"));
        for (const char* sound : {"gallery-shot", "cluck"})
            QCOMPARE(std::ranges::count(stand.scene.sound.cues, sound, &SoundCue::name), 1);
        stand.advance(25);
        QVERIFY(stand.says("+100"));
        QCOMPARE(stand.find("gallery/cast/hen")->frame, 4);
    }

    void keysAndSticksAimAndAStillMouseDoesNotUndoIt()
    {
        const auto travel = [](float push, int frames) {
            Stand stand;
            stand.controls.pointer = {100, 300};
            stand.hold(GalleryAction::Right, push);
            stand.advance(frames);
            stand.hold(GalleryAction::Right, 0);
            stand.advance(kCountdownTicks);
            return stand.tryClick({100, 300}).position[0] - 100;
        };
        QVERIFY(travel(1, 3) > 10 && travel(1, 3) < 30);
        QVERIFY(travel(1, 60) > 900);
        QVERIFY(travel(0.3F, 60) > 40 && travel(0.3F, 60) < 120);
        QCOMPARE(travel(1, 200), kStageWidth - 1 - 100);
    }

    void aHeldTriggerFiresOnceAndAShotOffTheStageReloads()
    {
        Stand stand;
        stand.advance(kCountdownTicks);
        stand.hold(GalleryAction::Fire);
        stand.advance(20);
        stand.hold(GalleryAction::Fire, 0);
        for (int i = 0; i < 5; ++i) {
            stand.advance();
            stand.click({5, 5});
        }
        QVERIFY(stand.says("RELOAD!"));
        stand.advance();
        stand.click({-3, 300});
        QCOMPARE(stand.player().tally.shots, 6);
        QCOMPARE(stand.player().shells, 6);
    }

    void anotherGunCanFireAtAnEarlierFrame()
    {
        Stand stand("pond");
        const Point duck = stand.awaitTarget();
        const Tick shown = stand.gallery().shownTick();
        stand.gallery().fireAt(std::nullopt, shown);
        stand.gallery().fireAt(duck, shown - Input::kStampTicks);
        stand.advance(kWindowTicks - 1);
        QCOMPARE(stand.player().tally.hits, 0);
        stand.gallery().fireAt(duck, shown);
        stand.advance();
        QCOMPARE(stand.player().tally.shots, 3);
        QCOMPARE(contestOf(stand.world()).targets[0].hitAt, shown);
    }

    void reducedFlashingHasNoFlash()
    {
        for (const bool reduced : {false, true}) {
            Stand stand;
            stand.context.reduceFlashing = reduced;
            stand.click(stand.awaitTarget());
            QCOMPARE(stand.find("effects/burst") == nullptr, reduced);
        }
    }

    void somebodysOwnPicturesAreDrawn()
    {
        const QTemporaryDir folder;
        for (const auto& [name, colour] :
             {std::pair("sky.png", Qt::blue), std::pair("it.png", Qt::magenta)}) {
            QImage image(64, 32, QImage::Format_RGB32);
            image.fill(colour);
            QVERIFY(image.save(folder.filePath(name)));
        }
        QFile level(folder.filePath("mine.gallery"));
        QVERIFY(level.open(QFile::WriteOnly));
        level.write("format = 1\nbackdrop = sky.png\ntarget = it\npicture = it.png\nwave = it\npath = dive");
        level.close();
        Stand stand(level.fileName());
        stand.gallery().setOptions({.crosshair = false});
        const Point it = stand.awaitTarget();
        const QImage picture = m_screen.picture(stand.scene, {1280, 720});
        QCOMPARE(picture.pixelColor(qRound(it.x), qRound(it.y)), QColor(Qt::magenta));
        QCOMPARE(picture.pixelColor(qRound(it.x), qRound(it.y) + 50), QColor(Qt::blue));
    }

    void everyDrawingAndSoundThatIsAskedForExists()
    {
        std::set<std::string> drawings;
        std::set<std::string> sounds{"gallery-empty", "sudden-death", "level-clear", "level-failed"};
        const auto gather = [&](const Canvas& canvas) {
            for (const Drawable& drawable : canvas) {
                if (const auto* sprite = std::get_if<Sprite>(&drawable))
                    drawings.emplace(sprite->art.name);
            }
        };
        for (const LevelInfo& level : Gallery::info().levels) {
            Rehearsal match({"gallery", level.id.c_str(), 3, {"time_limit=30"}});
            while (!match.world().standings().finished) {
                match.advance();
                gather(match.scene.hud);
                gather(match.scene.panel.canvas);
                for (const SoundCue& cue : match.scene.sound.cues)
                    sounds.insert(cue.name);
            }
            QVERIFY(SoundBank().song(boothOf(match.world()).music));
        }
        QVERIFY(drawings.size() > 60 && sounds.size() > 25);
        for (const std::string& name : drawings)
            QVERIFY2(!rasteriseArt(name + ".svg", {8, 8}, kWhite, 0, 1).isNull(), name.c_str());
        for (const std::string& name : sounds)
            QVERIFY2(SoundBank().effect(name), name.c_str());
    }

private:
    Offscreen m_screen;
};

QTEST_MAIN(GalleryViewTest)
#include "gallery_view_test.moc"
