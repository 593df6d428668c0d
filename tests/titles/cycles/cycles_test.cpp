// The rules of light cycles, its arena files and its bots.
#include "game/engine/content/levels.h"
#include "game/titles/cycles/rules/cycles.h"
#include "tests/support/soak.h"

#include <QTest>
#include <deque>
#include <numeric>

using namespace fracas;
using namespace fracas::cycles;

namespace {

constexpr Occupant kPerson = Occupant::Person;
constexpr std::string_view kHeading = "format = 1\nsize = 9 9 9\n";

Arena builtIn(const std::string& id)
{
    return Cycles::load(packBuiltInLevel(Cycles::info(), id.c_str()).value().pack).value();
}

Arena smallCube(const std::string& lines)
{
    return readArena(std::string(kHeading) + lines).value();
}

struct Match {
    Match(Arena level, const std::vector<Occupant>& seats, const std::vector<std::string>& settings = {},
          Seed seed = 1)
        : arena(std::move(level)), frame{{}, std::vector<Cycles::Input>(seats.size())}
    {
        MatchSettings chosen = defaultSettings(Cycles::info());
        chosen.seats = static_cast<int>(seats.size());
        for (const std::string& setting : settings) {
            if (!applySetting(Cycles::info(), chosen, setting))
                qFatal("bad setting: %s", setting.c_str());
        }
        race = Cycles::start(arena, chosen, seed);
        for (Seat seat = 0; seat < chosen.seats; ++seat)
            frame.changes.push_back({seat, seats[seat]});
        tick();
    }

    void tick()
    {
        Cycles::step(race, arena, frame, events);
        frame.changes.clear();
        std::ranges::fill(frame.inputs, Cycles::Input{});
    }
    void runTo(Tick last)
    {
        while (race.tick < last)
            tick();
    }
    // Until this many steps of the round are settled.
    void ride(int steps) { runTo(race.settlingTick(race.firstStep + steps - 1)); }
    void press(Seat seat, Turn turn, int stepOfRound)
    {
        frame.inputs[seat] = Cycles::Input::ordering(turn, race.firstStep + stepOfRound);
        tick();
        tick();
    }
    Seat finishRound()
    {
        while (!race.lastStep)
            tick();
        return race.winner;
    }
    void nextRound()
    {
        finishRound();
        while (race.lastStep && !race.finished)
            tick();
    }
    const Rider& rider(Seat seat = 0) const { return race.riders[seat]; }

    Arena arena;
    Race race;
    Frame<Cycles::Input> frame;
    Events events;
};

int winsOfFirst(Occupant first, Occupant others, int rounds, const std::string& mode = "mode=trails")
{
    Match match(builtIn("cube"), {first, others, others, others, others, others}, {"rounds=0", mode});
    for (int round = 0; round < rounds; ++round)
        match.nextRound();
    return match.race.players[0].wins;
}

} // namespace

class CyclesTest : public QObject {
    Q_OBJECT

private slots:
    void aTrailGivesBackItsStepsInOrder()
    {
        Random random(1);
        Trail trail;
        std::deque<std::uint64_t> plain;
        for (int round = 0; round < 3000; ++round) {
            // It grows and shrinks by turns, down to nothing.
            if (plain.empty() || random.percent(round / 300 % 2 == 0 ? 70 : 25)) {
                trail.addLast(plain.emplace_back(random.below(6)));
            } else {
                QCOMPARE(trail.takeFirst(), plain.front());
                plain.pop_front();
            }
            std::deque<std::uint64_t> steps;
            trail.forEachStep([&](std::uint64_t step) { steps.push_back(step); });
            QVERIFY(trail.valid() && steps == plain);
            QCOMPARE(trail.size(), std::ssize(plain));
        }
    }

    void everyTurnOfEveryFacingFollowsTheRule()
    {
        int facings = 0;
        for (const Vec3i forward : kDirections) {
            for (const Vec3i up : kDirections) {
                const Facing facing{forward, up};
                if (!facing.valid())
                    continue;
                ++facings;
                const Vec3i right = cross(forward, up);
                QCOMPARE(facing.turned(Turn::Up), (Facing{up, -forward}));
                QCOMPARE(facing.turned(Turn::Down), (Facing{-up, forward}));
                QCOMPARE(facing.turned(Turn::Left), (Facing{-right, up}));
                QCOMPARE(facing.turned(Turn::Right), (Facing{right, up}));
                for (const Turn turn : kTurns)
                    QCOMPARE(facing.turned(turn).turned(turn).turned(turn).turned(turn), facing);
            }
        }
        QCOMPARE(facings, 24);
        QCOMPARE(Facing().right(), (Vec3i{0, 1, 0})); // heading east, south is to the right
    }

    void sixRidersWhoFlyStraightCrossTheCubeWithoutMeeting()
    {
        Match match(builtIn("cube"), std::vector(6, kPerson));
        QCOMPARE(match.finishRound(), kNoSeat);
        Vec3i headings;
        for (const Rider& rider : match.race.riders) {
            QCOMPARE(rider.moves, 9);
            QCOMPARE(rider.cause, Cause::Wall);
            headings = headings + rider.facing.forward;
        }
        QCOMPARE(headings, Vec3i{});
    }

    void aTurnCountsUntilItsStepIsSettledAndThenForTheNext()
    {
        for (const Tick late : {-10, 0, kGraceTicks, kGraceTicks + 1}) {
            Match match(smallCube("start = 0 4 4 east"), {kPerson});
            match.runTo(match.race.startTick() + 2 * match.race.terms.stepTicks + late - 1);
            match.press(0, Turn::Right, 2);
            match.ride(4);
            QCOMPARE(match.rider().head, late <= kGraceTicks ? (Vec3i{2, 6, 4}) : (Vec3i{3, 5, 4}));
        }
    }

    void aTurnMadeDuringTheGracePeriodWaitsForItsOwnStep()
    {
        Match match(smallCube("start = 0 4 4 east"), {kPerson});
        match.runTo(match.race.startTick() + 1);
        match.press(0, Turn::Up, 1);
        match.ride(2);
        QCOMPARE(match.rider().head, (Vec3i{1, 4, 3}));
    }

    void aSecondPressIsKeptAndAThirdIsDropped()
    {
        Match match(smallCube("start = 0 4 4 east"), {kPerson});
        match.ride(3);
        for (const Turn turn : {Turn::Left, Turn::Left, Turn::Up})
            match.press(0, turn, 3);
        match.ride(6);
        QCOMPARE(match.rider().head, (Vec3i{1, 3, 4}));
    }

    void aCrashNamesWhatWasHit_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<Cause>("cause");
        QTest::addColumn<Seat>("culprit");
        QTest::addColumn<Seat>("winner");
        QTest::newRow("wall") << "start = 0 0 0 east\nwall = box 3 4 4 to 3 4 4" << Cause::Wall << kNoSeat
                              << 1;
        QTest::newRow("obstacle") << "start = 0 0 0 east\nobstacle = box 3 4 4 to 3 4 4" << Cause::Obstacle
                                  << kNoSeat << 1;
        QTest::newRow("trail") << "start = 4 3 4 south" << Cause::Trail << 1 << 1;
        QTest::newRow("one cell") << "start = 8 4 4 west" << Cause::HeadOn << 1 << kNoSeat;
        QTest::newRow("swap") << "start = 7 4 4 west" << Cause::HeadOn << 1 << kNoSeat;
    }

    void aCrashNamesWhatWasHit()
    {
        QFETCH(QString, lines);
        Match match(smallCube("start = 0 4 4 east\n" + lines.toStdString()), {kPerson, kPerson});
        QTEST(match.finishRound(), "winner");
        QTEST(match.rider().cause, "cause");
        QTEST(match.rider().culprit, "culprit");
        QCOMPARE(match.rider(1).riding(), match.race.winner == 1);
    }

    void aTrailOutlastsItsRider()
    {
        Match match(smallCube("start = 6 4 4 east\nstart = 7 4 8 up\nstart = 0 0 0 east"),
                    std::vector(3, kPerson));
        QCOMPARE(match.finishRound(), 2);
        QVERIFY(match.rider(0).moves < match.rider(1).moves);
        QCOMPARE(match.rider(1).culprit, 0);
    }

    void ridingAloneLastsUntilTheCrash()
    {
        Match match(smallCube("start = 0 4 4 east"), {kPerson});
        for (int step = 2; step < 5; ++step) {
            match.ride(step);
            match.press(0, Turn::Down, step);
        }
        QCOMPARE(match.finishRound(), kNoSeat);
        QCOMPARE(match.rider().moves, 4);
        QCOMPARE(match.rider().culprit, 0);
    }

    void ridersChangeStartsUntilTheLastRound()
    {
        Match match(builtIn("cube"), std::vector(3, kPerson), {"rounds=3"});
        for (int round = 0; round < 3; ++round) {
            QVERIFY(!match.race.finished);
            QCOMPARE(match.rider().head, match.arena.starts[round].cell);
            match.nextRound();
        }
        QVERIFY(Cycles::standings(match.race).finished);
    }

    void winsOrTimeCanEndAMatch()
    {
        Match wins(builtIn("cube"), {Occupant::HardBot, kPerson}, {"rounds=0", "score_limit=2"});
        wins.runTo(60 * kTicksPerSecond);
        QVERIFY(wins.race.finished);
        QCOMPARE(wins.race.players[0].wins, 2);
        Match time(builtIn("cube"), std::vector(2, Occupant::HardBot), {"rounds=0", "time_limit=10"});
        time.runTo(18 * kTicksPerSecond);
        QVERIFY(time.race.finished);
    }

    void whoeverJoinsDuringARoundRidesInTheNext()
    {
        Match match(builtIn("cube"), {kPerson, Occupant::HardBot, Occupant::Empty, Occupant::HardBot});
        match.ride(2);
        match.frame.changes = {{2, kPerson}, {1, kPerson}, {3, kPerson, true}};
        match.ride(3);
        QVERIFY(!match.rider(2).riding() && !match.rider(1).riding());
        QVERIFY(match.rider(3).riding()); // handed over
        match.nextRound();
        QCOMPARE(std::ranges::count_if(match.race.riders, &Rider::riding), 4);
    }

    void aCloneRepeatsItsPersonsTurnsFromItsOwnPointOfView()
    {
        Match match(builtIn("cube"), {kPerson, Occupant::EasyBot, Occupant::EasyBot}, {"clones=1"});
        QCOMPARE(match.rider(1).leader, kNoSeat);
        match.ride(1);
        match.press(0, Turn::Up, 1);
        match.press(0, Turn::Left, 1);
        match.ride(3);
        QCOMPARE(match.rider(2).facing, match.arena.starts[2].facing.turned(Turn::Up).turned(Turn::Left));
    }

    void aWormFreesItsTailAndGrowsWithFood()
    {
        Match match(readArena("format=1\nsize=40 3 3\nstart=0 1 1 east").value(), {kPerson}, {"mode=worms"});
        const auto rideWithout = [&](int steps) {
            while (match.rider().moves < steps) {
                match.race.food.clear();
                match.tick();
            }
            return match.rider().head.x - match.rider().tail.x + 1;
        };
        QCOMPARE(rideWithout(10), kWormLength);
        QVERIFY(!match.arena.isSet(match.race.taken, {4, 1, 1}));
        match.race.food = {{11, 1, 1}};
        match.ride(11);
        QCOMPARE(rideWithout(25), kWormLength + kGrowthPerFood);
    }

    void theLongestWormTakesARoundThatRunsOutOfTime()
    {
        Match match(builtIn("pillars"), std::vector(2, Occupant::HardBot), {"mode=worms", "time_limit=30"},
                    3);
        const Seat winner = match.finishRound();
        QVERIFY(winner != kNoSeat && match.rider(1 - winner).riding());
        QVERIFY(match.rider(winner).length > match.rider(1 - winner).length);
    }

    void shapesAndSlicesReadAsPeopleSaveThem()
    {
        const Arena arena =
            readArena("\xef\xbb\xbf"
                      "Format=1\r\nSIZE = 3, 2, 2 // cells\r\nwall = ALL\r\n"
                      "open = Box 2 1 1 to 0 0 1\r\nslice = 0\r\n . O #\r\n##.\r\nstart = 0 0 0 Down\r\n")
                .value();
        QCOMPARE(arena.openCells, 8);
        QCOMPARE(arena.at({1, 0, 0}), Ground::Obstacle);
        QCOMPARE(arena.at({2, 0, 0}), Ground::Wall);
        QCOMPARE(arena.at({2, 1, 0}), Ground::Open);
        const Arena doughnut = builtIn("doughnut");
        QCOMPARE(doughnut.at({10, 10, 2}), Ground::Wall);
        QCOMPARE(doughnut.at({0, 0, 2}), Ground::Wall);
        QCOMPARE(doughnut.at({10, 0, 2}), Ground::Open);
    }

    void aBadArenaGivesLineAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const QString heading = QString::fromUtf8(kHeading);
        const auto row = [](const QString& text, int line, const char* cause) {
            QTest::newRow(cause) << text << line << cause;
        };
        row("", 1, "begins with");
        row("// new\nformat = 2", 2, "format must be 1");
        row("format = 1\nstart = 0 0 0 east", 2, "size = ");
        row("format = 1\nsize = 10 65 10", 2, "size's y must be a whole number from 1 to 64");
        row("format = 1\nsize = 10 10", 2, "three numbers");
        row(heading, 2, "has no start");
        row(heading + "colour = red", 3, "expected open, wall");
        row(heading + "wall = cone 0 0 0 to 1 1 1", 3, "box, ball or ring");
        row(heading + "wall = box 0 0 0 to 1 1 9", 3, "wall's z must be");
        row(heading + QString("wall = all\n").repeated(257), 259, "at most 256 shapes");
        row(heading + "slice = 0\n.........\nstart = 0 0 0 east", 4, "after 1 of its 9 rows");
        row(heading + "slice = 0\n........", 4, "has 8 cells");
        row(heading + "slice = 0\n....x....", 4, "a row is made of");
        row(heading + "start = 0 0 0 left", 3, "a direction is");
        row(heading + "start = 0 0 0 east west", 3, "overhead");
        row(heading + "start = 0 0 0 east\nwall = all", 3, "its cell is solid");
        row(heading + "start = 0 0 0 west", 3, "the cell ahead");
        row(heading + "start = 0 0 0 east\nstart = 2 0 0 west", 4, "that of line 3");
        row(heading + QString("start = 0 0 0 east\n").repeated(17), 19, "at most 16 starts");
    }

    void aBadArenaGivesLineAndCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Result<Arena> arena = readArena(text.toStdString());
        QVERIFY(!arena);
        QVERIFY2(QString::fromStdString(arena.error().message).contains(cause),
                 arena.error().message.c_str());
        QTEST(arena.error().line, "line");
    }

    void botsFinishARoundInEveryArena()
    {
        for (const LevelInfo& level : Cycles::info().levels) {
            for (const char* mode : {"mode=trails", "mode=worms"}) {
                const Arena arena = builtIn(level.id);
                QVERIFY(Cycles::capacity(arena) >= level.seats);
                Match match(arena, std::vector(arena.starts.size(), Occupant::NormalBot), {mode});
                match.finishRound();
                QVERIFY2(std::ranges::max_element(match.race.riders, {}, &Rider::moves)->moves > 40,
                         level.id.c_str());
                QVERIFY(Cycles::fits(match.race, arena));
            }
        }
    }

    void noStartInTheCubeHasAnEdge()
    {
        const Arena cube = builtIn("cube");
        const int rounds = test::seedCount(1000, 20'000);
        std::array<double, 6> wins{};
        for (int seed = 0; seed < rounds; ++seed) {
            Match match(cube, std::vector(6, Occupant::NormalBot), {"step_ms=200"}, seed);
            if (const Seat winner = match.finishRound(); winner != kNoSeat)
                ++wins[winner];
        }
        const double expected = std::accumulate(wins.begin(), wins.end(), 0.0) / 6;
        double chiSquared = 0;
        for (const double count : wins)
            chiSquared += (count - expected) * (count - expected) / expected;
        qInfo("wins %g %g %g %g %g %g, chi squared %.1f", wins[0], wins[1], wins[2], wins[3], wins[4],
              wins[5], chiSquared);
        QVERIFY(expected > rounds / 7.0);
        QVERIFY(chiSquared < 15.09); // what chance stays under 99 times in 100
    }

    void eachLevelOfBotBeatsThoseBelow()
    {
        constexpr int rounds = 200;
        const int hardOverEasy = winsOfFirst(Occupant::HardBot, Occupant::EasyBot, rounds);
        const int hardOverNormal = winsOfFirst(Occupant::HardBot, Occupant::NormalBot, rounds);
        const int normalOverEasy = winsOfFirst(Occupant::NormalBot, Occupant::EasyBot, rounds);
        const int hardWorm = winsOfFirst(Occupant::HardBot, Occupant::EasyBot, rounds, "mode=worms");
        qInfo("of %d rounds against five: hard over easy %d (as a worm %d), hard over normal %d, normal over "
              "easy %d",
              rounds, hardOverEasy, hardWorm, hardOverNormal, normalOverEasy);
        QVERIFY(hardOverEasy >= rounds * 4 / 5);
        QVERIFY(std::min({hardOverNormal, normalOverEasy, hardWorm}) > rounds / 3);
    }
};

QTEST_GUILESS_MAIN(CyclesTest)
#include "cycles_test.moc"
