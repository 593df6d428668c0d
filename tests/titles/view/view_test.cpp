// What the top-down views show, play and send.
#include "game/engine/audio/sound_bank.h"
#include "game/engine/core/rules_of.h"
#include "game/engine/render/art_library.h"
#include "game/titles/infantry/rules/infantry.h"
#include "game/titles/tanks/rules/tanks.h"
#include "game/titles/view_table.h"
#include "tests/titles/view/rehearsal.h"

#include <QTest>
#include <set>

using namespace fracas;
using namespace fracas::topdown;

namespace {

constexpr Tick kLag = 9;
constexpr Tick kUnderWay = kCountdownTicks + 2 * kLag;

void hold(Rehearsal& match, std::string_view game, std::string_view action, float value = 1)
{
    const std::vector<ActionInfo>& actions = findView(game)->actions;
    match.controls.actions.at(std::ranges::find(actions, action, &ActionInfo::id) - actions.begin()) = value;
}

// Rewrites the newest states, as a rollback does.
void rewrite(Rehearsal& match, Tick ticks, const std::function<void(Battle&)>& change)
{
    for (Tick ago = 0; ago < ticks; ++ago) {
        Tanks::State state = WorldOf<Tanks>::from(match.world(ago)).state();
        change(state.battle);
        match.world(ago).assign(WorldOf<Tanks>(nullptr, state));
    }
    match.present();
}

template <class Thing>
std::vector<Thing> all(const Scene& scene)
{
    std::vector<Thing> things;
    for (const Canvas* canvas : {&scene.field.figures, &scene.field.sky, &scene.panel.canvas, &scene.hud}) {
        for (const Drawable& drawable : *canvas) {
            if (const auto* thing = std::get_if<Thing>(&drawable))
                things.push_back(*thing);
        }
    }
    return things;
}

bool showsTank(const Scene& scene, Seat seat)
{
    return std::ranges::any_of(all<Sprite>(scene), [&](const Sprite& sprite) {
        return sprite.art.name == "tanks/hull" && sprite.paint == badgeColour(seat);
    });
}

bool says(const Scene& scene, std::string_view text)
{
    return std::ranges::any_of(all<Label>(scene), [&](const Label& label) {
        return std::ranges::count(label.spans, text, &Span::text) > 0;
    });
}

struct Names {
    std::set<std::string> art, effects, music;

    void gather(const Scene& scene)
    {
        for (const Sprite& sprite : all<Sprite>(scene)) {
            QVERIFY(sprite.frame >= 0 && sprite.frame < sprite.art.frames);
            art.emplace(sprite.art.name);
        }
        for (const Label& label : all<Label>(scene)) {
            for (const Span& span : label.spans)
                art.emplace(span.icon.name);
        }
        art.erase("");
        for (const SoundCue& cue : scene.sound.cues)
            effects.insert(cue.name);
        for (const SoundLoop& loop : scene.sound.loops)
            effects.insert(loop.cue.name);
        music.insert(scene.sound.music);
    }
};

} // namespace

class ViewTest : public QObject {
    Q_OBJECT

    static void bothGames()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("tanks") << "tanks";
        QTest::newRow("infantry") << "infantry";
    }

private slots:
    void yourOwnActionShowsInTheNextFrame_data() { bothGames(); }
    void yourOwnActionShowsInTheNextFrame()
    {
        QFETCH(QString, game);
        Rehearsal match({.game = game, .seats = 1, .byHand = true, .lag = kLag});
        match.advance(kUnderWay);
        const Point before = match.scene.field.centre;
        hold(match, game.toStdString(), game == "tanks" ? "forward" : "up");
        match.advance();
        QVERIFY(match.scene.field.centre != before);
        hold(match, game.toStdString(), "fire");
        match.advance();
        QCOMPARE(match.scene.sound.cues.at(0).name, game == "tanks" ? "tank-fire" : "gun-fire");
        QVERIFY(match.scene.rumble > 0);
    }

    void everyWindowShowsTheSameArea_data() { bothGames(); }
    void everyWindowShowsTheSameArea()
    {
        QFETCH(QString, game);
        Rehearsal match({game});
        for (const QSizeF size :
             {QSizeF(1280, 720), QSizeF(3440, 1440), QSizeF(800, 1200), QSizeF(641, 479)}) {
            match.context.width = static_cast<float>(size.width());
            match.context.height = static_cast<float>(size.height());
            match.advance();
            const Playfield& field = match.scene.field;
            const Box panel = match.scene.panel.box;
            QCOMPARE(field.window.width / field.cellSize, game == "tanks" ? 24.0F : 32.0F);
            QCOMPARE(field.window.height / field.cellSize, game == "tanks" ? 18.0F : 24.0F);
            QCOMPARE(size.width() > size.height() ? 3 * panel.width : panel.width, field.window.width);
            QVERIFY(field.window.x > -0.01F && field.window.y > -0.01F);
            QVERIFY(panel.right() < size.width() + 0.01 && panel.bottom() < size.height() + 0.01);
        }
    }

    void aDeathIsNotShownBeforeItIsConfirmed()
    {
        Rehearsal match({.game = "tanks", .seats = 2, .byHand = true, .lag = kLag});
        match.advance(kUnderWay);
        const auto kill = [](Battle& battle) {
            battle.players[0].health = 0;
            battle.players[0].respawnIn = 100;
            battle.players[1].score = 77;
        };
        rewrite(match, kLag, kill);
        QVERIFY(showsTank(match.scene, 0) && !says(match.scene, "You are down") && !says(match.scene, "77"));
        rewrite(match, kLag + 1, kill);
        QVERIFY(!showsTank(match.scene, 0) && says(match.scene, "You are down") && says(match.scene, "77"));
    }

    void aCorrectionFadesOutButARespawnJumps()
    {
        Rehearsal match({.game = "tanks", .seats = 1, .byHand = true, .lag = kLag});
        match.advance(kUnderWay);
        const float start = match.scene.field.centre.x;
        rewrite(match, kLag, [](Battle& battle) { battle.players[0].position.x += kTile; });
        QVERIFY(match.scene.field.centre.x > start && match.scene.field.centre.x < start + 0.3F);
        for (int frame = 0; frame < 30; ++frame)
            match.present();
        QVERIFY(std::abs(match.scene.field.centre.x - (start + 1)) < 0.01F);
        rewrite(match, 1, [](Battle& battle) {
            battle.players[0].position.x += kTile;
            ++battle.players[0].life;
        });
        QCOMPARE(match.scene.field.centre.x, start + 2);
    }

    void treesHideAnEnemyUntilItFires()
    {
        Rehearsal match({.game = "tanks", .seats = 2, .byHand = true});
        match.advance(kUnderWay);
        const TerrainGrid& grid = WorldOf<Tanks>::from(match.world()).level().grid;
        int wood = 0;
        while (grid.at(grid.cellAt(wood)) != Terrain::Trees)
            ++wood;
        for (const Tick revealedFor : {0, 30}) {
            for (int frame = 0; frame < 20; ++frame) {
                rewrite(match, 2, [&](Battle& battle) {
                    battle.players[1].position = centreOf(grid.cellAt(wood));
                    battle.players[0].position = battle.players[1].position + Vec2i{5 * kTile, 0};
                    battle.players[1].revealedFor = revealedFor;
                });
            }
            QCOMPARE(showsTank(match.scene, 1), revealedFor > 0);
        }
    }

    void aBrokenBrickLeavesAGap()
    {
        Rehearsal match({.game = "tanks", .seats = 1, .byHand = true});
        match.advance(kUnderWay);
        const TerrainGrid& grid = WorldOf<Tanks>::from(match.world()).level().grid;
        int cell = 0;
        while (grid.at(grid.cellAt(cell)) != Terrain::Brick)
            ++cell;
        rewrite(match, 1, [&](Battle& battle) { battle.bricks = {{cell, kBrickStrength - 1}}; });
        QVERIFY(match.scene.field.gaps.empty());
        rewrite(match, 1, [&](Battle& battle) { battle.bricks = {{cell, kBrickStrength}}; });
        const TileMap& map = match.scene.field.world->map;
        QVERIFY(std::ranges::any_of(match.scene.field.gaps, [&](const Gap& gap) {
            return gap.cell == cell &&
                   map.kinds[fracas::kindOf(map.layers[gap.layer].cells[cell])].terrain == "brick";
        }));
    }

    void eachShotSoundsOnceFromItsSide()
    {
        Rehearsal match({.game = "tanks", .seats = 2, .byHand = true, .lag = kLag});
        match.advance(kUnderWay);
        rewrite(match, 2 * kLag, [](Battle& battle) {
            battle.players[1].position = battle.players[0].position + Vec2i{8 * kTile, 0};
            ++battle.players[1].life;
        });
        Events fired;
        report(fired, EventKind::Fired, 1, 1);
        match.present(fired);
        QCOMPARE(match.scene.sound.cues.size(), 1);
        QVERIFY(match.scene.sound.cues[0].pan > 0.3F && match.scene.sound.cues[0].gain < 0.8F);
        match.present();
        QVERIFY(match.scene.sound.cues.empty());
    }

    void everyDrawingAndSoundThatIsAskedForExists_data() { bothGames(); }
    void everyDrawingAndSoundThatIsAskedForExists()
    {
        QFETCH(QString, game);
        Rehearsal match({.game = game, .seats = 12, .settings = {"mode=ctf", "time_limit=60"}, .lag = 3});
        Names names;
        while (!match.world().standings().finished) {
            hold(match, game.toStdString(), game == "tanks" ? "fire" : "next-track",
                 match.shown.empty() ? 0 : 1);
            match.advance();
            names.gather(match.scene);
        }
        const Point camera = match.scene.field.centre * kTile;
        for (int kind = 0; kind <= static_cast<int>(EventKind::Finished); ++kind) {
            const bool flag = kind >= static_cast<int>(EventKind::FlagTaken) &&
                              kind < static_cast<int>(EventKind::DropAppeared);
            const bool drop = kind >= static_cast<int>(EventKind::DropAppeared);
            for (int value = drop ? 1 : 0; value < (flag ? 2 : drop ? 6 : 4); ++value) {
                const Event event{
                    kind, 0, 0, false, 1, value, {static_cast<int>(camera.x), static_cast<int>(camera.y), 0}};
                match.present({&event, 1});
                names.gather(match.scene);
            }
        }
        match.advance(10);
        names.gather(match.scene);

        QVERIFY(names.art.size() > 25 && names.effects.size() > 18);
        QCOMPARE(names.music.size(), game == "tanks" ? 1 : 3);
        SoundBank bank;
        for (const std::string& name : names.art)
            QVERIFY2(!rasteriseArt(name + ".svg", {8, 8}).isNull(), name.c_str());
        for (const std::string& name : names.effects)
            QVERIFY2(bank.effect(name), name.c_str());
        for (const std::string& name : names.music)
            QVERIFY2(bank.song(name), name.c_str());
    }

    void theViewDelayAndExactAimTravelOnlyWithAShot()
    {
        Rehearsal match({.game = "infantry", .seats = 1, .byHand = true});
        match.advance(kUnderWay);
        const auto read = [&] { return unpackInput<Infantry::Input>(match.view->read(match.controls)); };
        const Point centre = match.scene.field.window.centre();
        match.controls.pointer = {centre.x + 200, centre.y + 30};
        const Infantry::Input resting = read();
        // Across the line between two facings.
        match.controls.pointer = {centre.x + 200, centre.y + 50};
        match.controls.viewDelay = 7;
        QVERIFY(read() == resting);
        hold(match, "infantry", "fire");
        QCOMPARE(read().viewDelay, 7);
        QCOMPARE(read().aim, 20); // 14 degrees
    }

    void pastEightPlayersThePanelShowsTheLeadersAndYou()
    {
        Rehearsal match({.game = "tanks", .level = "badlands", .seats = 20});
        match.advance();
        rewrite(match, 1, [](Battle& battle) {
            for (Seat seat = 0; seat < battle.seats(); ++seat)
                battle.players[seat].score = seat;
        });
        std::vector<int> rows;
        for (const Drawable& drawable : match.scene.panel.canvas) {
            if (const auto* badge = std::get_if<Badge>(&drawable))
                rows.push_back(badge->badge);
        }
        QCOMPARE(rows, std::vector({19, 18, 17, 16, 15, 14, 13, 0}));
    }

    void aSpectatorCanSwitchPlayer()
    {
        Rehearsal match({.game = "tanks", .seats = 3});
        match.context.seat = kNoSeat;
        match.advance(5);
        hold(match, "tanks", "left");
        match.advance(100);
        const Standing watched = match.world().standings().seats[2];
        QVERIFY(std::abs(match.scene.field.centre.x - watched.position[0]) < 0.05F);
        QVERIFY(std::abs(match.scene.field.centre.y - watched.position[1]) < 0.05F);
    }

    void reducedFlashingHasNoShakeAndNoFlash()
    {
        for (const bool reduced : {false, true}) {
            Rehearsal match({.game = "tanks", .seats = 2, .byHand = true});
            match.advance(kUnderWay);
            match.context.reduceFlashing = reduced;
            const Point still = match.scene.field.centre;
            Events events;
            report(events, EventKind::Hit, 1, 1, {.value = 1, .other = 0});
            report(events, EventKind::Died, 0, 1, {.other = 1});
            match.present(events);
            match.present();
            QCOMPARE(match.scene.field.centre == still, reduced);
            QCOMPARE(std::ranges::none_of(all<Sprite>(match.scene), &Sprite::glows), reduced);
        }
    }
};

QTEST_MAIN(ViewTest)
#include "view_test.moc"
