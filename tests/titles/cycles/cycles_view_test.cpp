// What a player of light cycles sees and hears, and that a bad link does not show in it.
#include "game/engine/audio/sound_bank.h"
#include "game/engine/content/levels.h"
#include "game/titles/cycles/rules/cycles.h"
#include "game/titles/cycles/view/moment.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"
#include "tests/support/soak.h"
#include "tests/support/virtual_match.h"
#include "tests/titles/view/rehearsal.h"

#include <QTest>
#include <glm/gtc/quaternion.hpp>
#include <set>

using namespace fracas;
using namespace fracas::cycles;
using namespace fracas::test;

namespace {

constexpr int kPeople = 3;
constexpr int kSeats = 6;

// Plays through the real view, by what its screen shows, and mostly turns in the very last frame.
struct Watcher {
    Watcher(VirtualMatch& match, const VirtualClient::Options& options, const ContentPack& pack)
        : seat(options.seat), view(findView("cycles")->create(pack).value()), random(seat)
    {
        VirtualClient& client = match.join(options);
        client.input = [this](const World&, Tick) {
            const InputBits input = view->read(controls);
            controls.actions.assign(kTurns.size(), 0);
            return input;
        };
        client.onFrame = [this, &match](const Timeline& timeline) {
            scene.clear();
            view->present(timeline, {seat, looks, {}, &controls, 1280, 720}, scene);
            const Race& race = raceOf(timeline.at(timeline.confirmed));
            const double cells =
                (match.now() - std::exchange(frameAt, match.now())) * kTicksPerSecond / race.terms.stepTicks;
            for (Seat each = 0; each < kSeats; ++each)
                watch(timeline, each, cells);
            checkTurns(race);
            if (race.started() && !race.lastStep && race.riders[seat].riding())
                steer(race, arenaOf(timeline.at(timeline.confirmed)));
        };
    }

    void watch(const Timeline& timeline, Seat each, double cells)
    {
        Track& track = tracks[each];
        const Track before = track;
        track.follow(timeline, each, each == seat);
        const Race& race = raceOf(timeline.at(timeline.confirmed));
        const int settledBefore = std::exchange(settledMoves[each], race.riders[each].moves);
        if (before.progress() == 0 || !race.started())
            return;
        const Vec3 moved = track.position() - before.position();
        const bool backward = glm::dot(moved, vectorOf(before.heading())) < -1e-4F;
        const double speed = (std::abs(moved.x) + std::abs(moved.y) + std::abs(moved.z)) / cells;
        QVERIFY(track.progress() >= before.progress());
        // Only something solid, or the end of the round, may stop a rider.
        const bool blocked =
            track.nextIndex() > race.riders[each].moves &&
            arenaOf(timeline.at(timeline.confirmed)).isSet(race.taken, track.cell(track.nextIndex()));
        const bool moving = !track.halted() && !blocked;
        // When several packets in a row are lost, the others are guessed on to the edge of their cell, and
        // wait there.
        const bool jerks = backward || (moving && std::abs(speed - 1) > 0.05);
        if (each != seat && before.progress() > settledBefore && jerks) {
            stalls += frameAt - std::exchange(stalledAt, frameAt) > 0.2 ? 1 : 0;
            return;
        }
        backwardFrames += backward ? 1 : 0;
        if (!moving)
            return;
        ++movingFrames;
        worstSpeedError = std::max(worstSpeedError, std::abs(speed - 1));
    }

    void steer(const Race& race, const Arena& arena)
    {
        const Track& track = tracks[seat];
        const int index = track.nextIndex();
        const double ticksLeft = (index - track.progress()) * race.terms.stepTicks;
        if (ticksLeft > 1.2 || std::exchange(steeredAt, race.firstStep + index) == race.firstStep + index)
            return;
        const auto target = [&](Turn turn) { return track.cell(index) + track.facing().toward(turn); };
        if (!arena.isSet(race.taken, target(Turn::Straight)) && random.percent(50))
            return;
        for (int i = 0, first = random.below(4); i < 4; ++i) {
            if (const int key = (first + i) % 4; !arena.isSet(race.taken, target(kTurns[key]))) {
                controls.actions[key] = 1;
                return intended.push_back({race.firstStep, index, target(kTurns[key])});
            }
        }
    }

    void checkTurns(const Race& race)
    {
        const Rider& rider = race.riders[seat];
        std::erase_if(intended, [&](const Intention& turn) {
            const bool settled = turn.firstStep == race.firstStep && rider.moves > turn.index;
            turns += settled ? 1 : 0;
            missedTurns += settled && tracks[seat].cell(turn.index + 1) != turn.target ? 1 : 0;
            return settled || turn.firstStep != race.firstStep;
        });
    }

    struct Intention {
        int firstStep = 0;
        int index = 0;
        Vec3i target;
    };

    Seat seat;
    std::unique_ptr<GameView> view;
    Random random;
    std::vector<SeatLook> looks{kSeats};
    Controls controls{std::vector<float>(kTurns.size())};
    Scene scene;
    std::array<Track, kSeats> tracks;
    std::array<int, kSeats> settledMoves{};
    std::vector<Intention> intended;
    double frameAt = 0, stalledAt = 0, worstSpeedError = 0;
    int stalls = 0, steeredAt = 0, movingFrames = 0, backwardFrames = 0, turns = 0, missedTurns = 0;
};

RehearsalPlan byHand(int seats = 1, Tick lag = 0)
{
    return {.game = "cycles", .seats = seats, .byHand = true, .lag = lag};
}

void hold(Rehearsal& match, Action action, int ticks = 1)
{
    match.controls.actions[static_cast<std::size_t>(action)] = 1;
    match.advance(ticks);
    match.controls.actions[static_cast<std::size_t>(action)] = 0;
}

Pose cameraOf(const Rehearsal& match)
{
    return match.scene.spaces.front()->camera.pose;
}

float angleBetween(Rotation a, Rotation b)
{
    return 2 * std::acos(std::min(1.0F, std::abs(glm::dot(a, b))));
}

bool says(const Rehearsal& match, std::string_view text)
{
    return std::ranges::any_of(match.scene.hud, [&](const Drawable& drawable) {
        const auto* label = std::get_if<Label>(&drawable);
        return label && std::ranges::count(label->spans, text, &Span::text) > 0;
    });
}

void rideTo(Rehearsal& match, double cells)
{
    const Race& race = raceOf(match.world());
    match.advance(race.startTick() + static_cast<Tick>(cells * race.terms.stepTicks) - race.tick);
}

} // namespace

class CyclesViewTest : public QObject {
    Q_OBJECT

private slots:
    void aBadLinkNeitherJerksARiderNorLosesATurn_data()
    {
        QTest::addColumn<double>("clockRate");
        QTest::addColumn<int>("stepMs");
        QTest::newRow("fast clock") << 1.01 << 400;
        QTest::newRow("slow clock") << 0.99 << 400;
        QTest::newRow("short steps") << 1.01 << 250;
    }

    void aBadLinkNeitherJerksARiderNorLosesATurn()
    {
        QFETCH(double, clockRate);
        QFETCH(int, stepMs);
        const Rules& game = *findGame(allGames(), "cycles");
        const ContentPack pack = packBuiltInLevel(game.info(), "cube").value().pack;
        MatchSettings settings = defaultSettings(game.info());
        QVERIFY(applySetting(game.info(), settings, "step_ms=" + std::to_string(stepMs)));
        int stalls = 0;
        for (int seed = 1; seed <= seedCount(2, 20); ++seed) {
            VirtualMatch match(game, game.load(pack).value(), settings, seed);
            std::list<Watcher> watchers;
            for (Seat seat = 0; seat < kSeats; ++seat) {
                if (seat < kPeople)
                    watchers.emplace_back(match, VirtualClient::Options{seat, {150, 50, 5}, clockRate}, pack);
                else
                    match.host().change({seat, Occupant::EasyBot});
            }
            match.run(120);
            for (const Watcher& watcher : watchers) {
                qInfo("%d of %d turns missed; speed off by at most %.1f%% in %d frames", watcher.missedTurns,
                      watcher.turns, 100 * watcher.worstSpeedError, watcher.movingFrames);
                QVERIFY(watcher.turns > seedCount(20, 10) && watcher.movingFrames > 10'000);
                QCOMPARE(watcher.backwardFrames, 0);
                QCOMPARE(watcher.missedTurns, 0);
                QVERIFY(watcher.worstSpeedError < 0.05);
                stalls += watcher.stalls;
            }
        }
        qInfo("%d stalls", stalls);
        QVERIFY(stalls <= seedCount(0, 6)); // in the soak, once in 20 minutes of watching
    }

    void aTurnShowsInTheNextFrameAndIsSwept()
    {
        Rehearsal match(byHand(1, 12));
        rideTo(match, 2.2);
        const Pose start = cameraOf(match);
        hold(match, Action::Right);
        QVERIFY(cameraOf(match).rotation != start.rotation);
        for (int frame = 0; frame < 70; ++frame) {
            const Pose before = cameraOf(match);
            match.advance();
            QVERIFY(angleBetween(before.rotation, cameraOf(match).rotation) < 0.2F);
            QVERIFY(glm::distance(before.position, cameraOf(match).position) < 0.05F);
        }
        const Facing expected = arenaOf(match.world()).starts[0].facing.turned(Turn::Right);
        QVERIFY(angleBetween(cameraOf(match).rotation, rotationOf(expected)) < 0.01F);
        QCOMPARE(cameraOf(match).position.x, 3.5F);
    }

    void theWallIsCountedDownAndTheCrashWaitsForTheServer()
    {
        Rehearsal match(byHand(1, 20));
        rideTo(match, 5.5);
        QVERIFY(says(match, "3 ahead"));
        rideTo(match, 8.5);
        QVERIFY(says(match, "TURN!"));
        rideTo(match, 10);
        QVERIFY(!raceOf(match.world()).riders[0].riding() && !says(match, "You hit the wall"));
        QVERIFY(cameraOf(match).position.x < 10);
        rideTo(match, 10.3);
        QVERIFY(says(match, "You hit the wall"));
    }

    void theChaseCameraRidesBehindAndAbove()
    {
        Rehearsal match(byHand());
        rideTo(match, 3);
        hold(match, Action::Camera);
        rideTo(match, 6);
        QVERIFY(cameraOf(match).position.x < 5.5F && cameraOf(match).position.z < 5);
    }

    void aSpectatorCirclesOrFliesWithSixDegreesOfFreedom()
    {
        Rehearsal match({.game = "cycles", .seats = 6});
        match.context.seat = kNoSeat;
        match.advance(120);
        const Vec3 first = cameraOf(match).position - 5.0F;
        match.advance(120);
        const Vec3 second = cameraOf(match).position - 5.0F;
        QVERIFY(glm::distance(first, second) > 2 &&
                std::abs(glm::length(first) - glm::length(second)) < 0.01F);

        hold(match, Action::Camera);
        match.advance(60);
        const std::array actions{Action::SlideRight, Action::Rise, Action::Back,
                                 Action::Up,         Action::Left, Action::RollLeft};
        for (int i = 0; i < 6; ++i) {
            const Pose before = cameraOf(match);
            hold(match, actions[i], 12);
            match.advance(120);
            const Rotation inverse = glm::conjugate(before.rotation);
            const Vec3 change = i < 3 ? inverse * (cameraOf(match).position - before.position)
                                      : glm::eulerAngles(inverse * cameraOf(match).rotation);
            QVERIFY(change[i % 3] > 0.2F && change[i % 3] > 0.99F * glm::length(change));
        }
    }

    void aWormsPipeIsAsLongAsTheWorm()
    {
        Rehearsal match({.game = "cycles", .seats = 2, .settings = {"mode=worms"}});
        match.advance(30 * kTicksPerSecond);
        const World* world = &match.world();
        const Tick tick = raceOf(*world).tick;
        Track track;
        track.follow({{&world, 1}, tick, tick, static_cast<double>(tick), static_cast<double>(tick)}, 0,
                     true);
        QVERIFY(track.tail() > 10);
        QVERIFY(std::abs(track.tip() - track.tail() -
                         static_cast<double>(raceOf(*world).riders[0].trail.size())) <= 1);
    }

    void everySoundThatIsAskedForExists()
    {
        std::set<std::string> names;
        for (const char* mode : {"mode=trails", "mode=worms"}) {
            Rehearsal match({.game = "cycles", .seats = 6, .settings = {mode, "step_ms=200"}});
            for (int frame = 0; frame < 60 * kTicksPerSecond; ++frame) {
                match.advance();
                for (const SoundCue& cue : match.scene.sound.cues)
                    names.insert(cue.name);
                for (const SoundLoop& loop : match.scene.sound.loops)
                    names.insert(loop.cue.name);
            }
            QVERIFY(SoundBank().song(match.scene.sound.music));
        }
        for (const char* name : {"cycle-hum", "cycle-turn", "cycle-crash", "cycle-eat", "count-go"})
            QVERIFY2(names.contains(name), name);
        names.insert({"cycle-order", "cycle-warning", "round-won", "round-over"});
        for (const std::string& name : names)
            QVERIFY2(SoundBank().effect(name), name.c_str());
    }
};

QTEST_GUILESS_MAIN(CyclesViewTest)
#include "cycles_view_test.moc"
