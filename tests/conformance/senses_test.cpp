// What every game owes to eyes and ears: calm when it is asked for, no reliance on colour, a HUD that can be
// read at any scaling, and the same loudness as the others.
#include "game/engine/scene/space.h"
#include "game/titles/rules_table.h"
#include "tests/engine/audio/measures.h"
#include "tests/engine/render/offscreen.h"
#include "tests/titles/view/rehearsal.h"

#include <QTest>
#include <glm/gtc/quaternion.hpp>
#include <numbers>
#include <set>

using namespace fracas;

namespace {

constexpr Tick kSecond = kTicksPerSecond;
constexpr QSize kSmall(320, 180);
// Of each game's mix at the volumes that a new player has, in LUFS.
constexpr double kUsualLoudness = -20.8;

QImage grey(const QImage& picture)
{
    return picture.convertToFormat(QImage::Format_Grayscale8);
}

// The mean of the differences between two grey pictures' pixels, from 0 to 255.
double meanDifference(const QImage& a, const QImage& b)
{
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            sum += std::abs(a.constScanLine(y)[x] - b.constScanLine(y)[x]);
    }
    return sum / a.width() / a.height();
}

// The share of pixels that are lighter in `now` by a tenth of the range than both before and after.
double flashedShare(const QImage& before, const QImage& now, const QImage& after)
{
    int flashed = 0;
    for (int y = 0; y < now.height(); ++y) {
        for (int x = 0; x < now.width(); ++x)
            flashed +=
                now.constScanLine(y)[x] > 25 + std::max(before.constScanLine(y)[x], after.constScanLine(y)[x])
                    ? 1
                    : 0;
    }
    return 1.0 * flashed / now.width() / now.height();
}

// Where the camera is or looks; nothing in a game without one.
Vec3 gazeOf(const Scene& scene)
{
    return scene.spaces.empty() ? Vec3(scene.field.centre.x, scene.field.centre.y, 0)
                                : scene.spaces.front()->camera.pose.rotation * Vec3(0, 0, -1);
}

struct Unrest {
    std::vector<QImage> jolts; // the first picture of each
    double worstFlash = 0;
    double tremor = 0; // how far the camera moves while the match stands still
};

// At up to four moments at which the player is shaken, and four at which they are hit, each held while the
// view's effects play out.
Unrest unrestOf(const QString& game, bool reduced, Offscreen& screen)
{
    Rehearsal match({game});
    match.context.reduceFlashing = reduced;
    match.context.width = kSmall.width();
    match.context.height = kSmall.height();
    Unrest unrest;
    std::array jolts{0, 0};
    for (Tick tick = 0; tick < 90 * kSecond; ++tick) {
        const Scene before = match.scene;
        match.advance();
        if (match.scene.rumble < 0.4F || ++jolts[match.scene.rumble < 0.5F ? 0 : 1] > 4)
            continue;
        const QImage first = grey(screen.picture(before, kSmall));
        const QImage flash = grey(screen.picture(match.scene, kSmall));
        std::array<Vec3, 3> gaze{};
        for (int frame = 0; frame < 20; ++frame) {
            match.present();
            gaze = {gaze[1], gaze[2], gazeOf(match.scene)};
            unrest.tremor += frame < 2 ? 0 : glm::length(gaze[0] - 2.0F * gaze[1] + gaze[2]);
        }
        const double share = flashedShare(first, flash, grey(screen.picture(match.scene, kSmall)));
        unrest.jolts.push_back(flash);
        unrest.worstFlash = std::max(unrest.worstFlash, share);
    }
    return unrest;
}

template <class Thing>
std::vector<Thing> thingsOf(const Scene& scene)
{
    std::vector<Thing> things;
    for (const Canvas* canvas : {&scene.panel.canvas, &scene.hud}) {
        for (const Drawable& drawable : *canvas) {
            if (const auto* thing = std::get_if<Thing>(&drawable))
                things.push_back(*thing);
        }
    }
    return things;
}

// How often one pixel of a row differs much from the next, which a picture that has been enlarged never does.
int sharpEdges(const QImage& picture)
{
    int edges = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 1; x < picture.width(); ++x)
            edges += std::abs(picture.constScanLine(y)[x] - picture.constScanLine(y)[x - 1]) > 120 ? 1 : 0;
    }
    return edges;
}

Samples soundOf(const QString& game)
{
    Rehearsal match({game});
    Mixer mixer;
    mixer.setVolumes({0.85F, 0.85F});
    Samples sound;
    for (Tick tick = 0; tick < 40 * kSecond; ++tick) {
        match.advance();
        mixer.play(match.scene.sound);
        const Samples part = render(mixer, 1.0001 / kSecond);
        if (tick > 2 * kSecond) // the music has faded in
            sound.insert(sound.end(), part.begin(), part.end());
    }
    return sound;
}

void addGames()
{
    QTest::addColumn<QString>("game");
    for (const Rules* game : allGames())
        QTest::newRow(game->info().id.c_str()) << QString::fromStdString(game->info().id);
}

} // namespace

class SensesTest : public QObject {
    Q_OBJECT

    Offscreen m_screen;

private slots:
    void reducedFlashingCalmsEveryGame_data() { addGames(); }
    void reducedFlashingCalmsEveryGame()
    {
        QFETCH(QString, game);
        const Unrest usual = unrestOf(game, false, m_screen);
        const Unrest calm = unrestOf(game, true, m_screen);
        // Whatever merely moves makes as many pixels lighter as darker.
        double dimmed = 0;
        double lightened = 0;
        for (std::size_t jolt = 0; jolt < usual.jolts.size(); ++jolt) {
            dimmed += flashedShare(calm.jolts.at(jolt), usual.jolts[jolt], calm.jolts.at(jolt));
            lightened += flashedShare(usual.jolts[jolt], calm.jolts.at(jolt), usual.jolts[jolt]);
        }
        QVERIFY2(dimmed > 1.2 * lightened, qPrintable(QString("%1, %2").arg(dimmed).arg(lightened)));
        QVERIFY(calm.worstFlash < 0.1);
        QVERIFY(calm.tremor <= usual.tremor / 3);
    }

    void everyRivalThatIsListedHasAShapeOfTheirOwn_data() { addGames(); }
    void everyRivalThatIsListedHasAShapeOfTheirOwn()
    {
        QFETCH(QString, game);
        Rehearsal match({game});
        match.advance(5 * kSecond);
        std::set<std::vector<std::array<float, 2>>> shapes;
        for (const Badge& badge : thingsOf<Badge>(match.scene))
            shapes.insert(badgeOutline(badge.badge));
        std::set<std::string> names;
        for (const Label& label : thingsOf<Label>(match.scene)) {
            if (label.spans.size() == 1 &&
                std::ranges::count(match.looks, label.spans[0].text, &SeatLook::name) > 0)
                names.insert(label.spans[0].text);
        }
        QVERIFY(shapes.size() >= names.size());
    }

    // With one name and badge for all, nothing but the team can make two rows differ.
    void teamsDifferInAGreyPicture()
    {
        for (const char* game : {"tanks", "infantry"}) {
            Rehearsal match({.game = game, .seats = 2, .settings = {"mode=teams"}});
            std::ranges::fill(match.looks, SeatLook{"Ada", 4});
            match.advance();
            const QImage picture = grey(m_screen.picture(match.scene, {1280, 720}));
            QVERIFY(meanDifference(picture.copy(1005, 313, 28, 28), picture.copy(1005, 363, 28, 28)) > 25);
        }
    }

    void inSpaceFriendsAndFoesHaveDifferentMarks()
    {
        Rehearsal match({"dogfight"});
        std::set<std::string_view> marks;
        for (Tick tick = 0; tick < 30 * kSecond; ++tick) {
            match.advance();
            for (const Sprite& sprite : thingsOf<Sprite>(match.scene))
                marks.insert(sprite.art.name);
        }
        QVERIFY(marks.contains("dogfight/friend") && marks.contains("dogfight/foe"));
    }

    void atAnyScalingTheHudKeepsItsPlaceAndIsSharp_data() { addGames(); }
    void atAnyScalingTheHudKeepsItsPlaceAndIsSharp()
    {
        QFETCH(QString, game);
        Rehearsal match({game});
        match.advance(kSecond);
        Scene hud;
        for (const Label& label : thingsOf<Label>(match.scene)) {
            QVERIFY2(label.size >= 12, label.spans.front().text.c_str());
            hud.hud.emplace_back(label);
        }
        const QSize size(1280, 720);
        const auto coarse = [&](const QImage& picture) {
            return grey(picture.scaled(size / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        };
        const QImage plain = m_screen.picture(hud, size);
        for (const qreal ratio : {1.25, 1.5, 2.25}) {
            const QImage scaled = m_screen.picture(hud, size * ratio, ratio);
            QVERIFY(meanDifference(coarse(scaled), coarse(plain)) <
                    meanDifference(coarse(plain), coarse(m_screen.picture({}, size))) / 4);
            QVERIFY(sharpEdges(grey(scaled)) > ratio * sharpEdges(grey(plain)));
        }
    }

    void aFullSineOnOneSideMeasuresAsTheStandardSays()
    {
        Samples sine;
        for (int frame = 0; frame < mixRate; ++frame)
            sine.insert(sine.end(), {static_cast<std::int16_t>(
                                         32767 * std::sin(2 * std::numbers::pi * 997 * frame / mixRate)),
                                     0});
        QVERIFY(std::abs(loudness(sine) + 3.01) < 0.05);
    }

    void everyGameIsAsLoudAsTheOthersAndNeitherClipsNorFallsSilent_data() { addGames(); }
    void everyGameIsAsLoudAsTheOthersAndNeitherClipsNorFallsSilent()
    {
        QFETCH(QString, game);
        const Samples sound = soundOf(game);
        qInfo("%.1f LUFS, peak %.1f dB", loudness(sound), 20 * std::log10(peak(sound)));
        QVERIFY(peak(sound) < 0.9);
        for (std::size_t start = 0; start + mixRate / 5 < sound.size(); start += mixRate / 5)
            QVERIFY2(level(SampleView(sound).subspan(start, mixRate / 5)) > -60,
                     qPrintable(QString::number(start / 2.0 / mixRate)));
        QVERIFY(std::abs(loudness(sound) - kUsualLoudness) < 1.5);
    }
};

QTEST_MAIN(SensesTest)
#include "senses_test.moc"
