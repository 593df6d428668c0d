// The rules of Quickdraw: guns, who scores, and how each mode ends.
#include "tests/support/property.h"
#include "tests/titles/gallery/range.h"

using namespace fracas;
using namespace fracas::gallery;
using namespace fracas::test;

namespace {

const std::vector kOne{Occupant::Person};
const std::vector kTwo{Occupant::Person, Occupant::Person};
const std::vector kThree{Occupant::Person, Occupant::Person, Occupant::Person};

// Twenty-four targets, one at a time.
Booth hens(const std::string& heading = {}, const std::string& path = "pop", const std::string& more = {})
{
    return boothOfText("format = 1\n" + heading + "\ntarget = hen\nwave = hen\npath = " + path +
                       "\ncount = 24\nevery = 8\n" + more);
}

Booth hensAndACow()
{
    return hens({}, "pop",
                "start = 0\ntarget = cow\npoints = 30\nwave = cow\npath = pop\nstart = 200\ncount = 1");
}

void reachSuddenDeath(ShootingRange& range)
{
    QVERIFY(range.runUntil([&] { return range.contest.phase == Phase::SuddenDeath; }));
}

} // namespace

class GalleryTest : public QObject {
    Q_OBJECT

private slots:
    void aStampNamesItsTickAndDiffersFromTheLast()
    {
        VERIFY_PROPERTY([] {
            Input input{.stamp = *rc::gen::inRange(0, 127)};
            const int before = input.stamp;
            const Tick shown = *rc::gen::inRange(0, 1 << 20);
            input.fire({}, shown);
            RC_ASSERT(input.stamp != before && input.stamp > 0 && input.stamp <= Input::kStamps.max);
            RC_ASSERT(input.shownTick(shown + *rc::gen::inRange(0, Input::kStampTicks)) == shown);
        });
    }

    void aShotIsJudgedAtTheTickThatWasOnScreen()
    {
        ShootingRange range(hens({}, "dive"), kOne);
        const Target hen = range.awaitTarget(80);
        const Tick shown = range.contest.tick + 1 - kWindowTicks;
        range.shootAt(0, range.placeOf(hen, shown));
        QCOMPARE(range.lastVerdict(), Verdict::Miss);
        range.aim(0, hen, shown + 1);
        range.run(1);
        QCOMPARE(range.lastVerdict(), Verdict::Hit);
    }

    void aShotOlderThanTheWindowMisses()
    {
        ShootingRange range(hens(), kOne);
        const Target hen = range.awaitTarget(60);
        range.aim(0, hen, range.contest.tick - kWindowTicks);
        range.run(1);
        QCOMPARE(range.lastVerdict(), Verdict::Miss);
    }

    void aTargetThatHasJustGoneCanStillBeHitAsItWasSeen()
    {
        ShootingRange range(hens(), kTwo);
        const Target hen = range.awaitTarget(0);
        range.run(hen.life + 20);
        range.aim(0, hen, hen.goneAt() - 1);
        range.run(kWindowTicks);
        QCOMPARE(range.tally().score, 1);
    }

    void theEarliestTickScoresWhicheverShotArrivesFirst()
    {
        VERIFY_PROPERTY([] {
            ShootingRange range(hens(), kTwo);
            const Target hen = range.awaitTarget();
            const Tick first = range.contest.tick;
            const std::array shown{first + *rc::gen::inRange(0, 6), first + *rc::gen::inRange(0, 6)};
            const auto delay = rc::gen::resize(100, rc::gen::inRange(1, kWindowTicks + 1));
            const std::array arrival{shown[0] + *delay, shown[1] + *delay};
            for (int i = 0; i < 2 * kWindowTicks; ++i) {
                for (const Seat seat : {0, 1}) {
                    if (arrival[seat] == range.contest.tick + 1)
                        range.aim(seat, hen, shown[seat]);
                }
                range.run(1);
            }
            RC_ASSERT(range.tally(0).score == (shown[0] <= shown[1] ? 1 : 0));
            RC_ASSERT(range.tally(1).score == (shown[1] <= shown[0] ? 1 : 0));
        });
    }

    void thePointWaitsForTheWindowUnlessYouPlayAlone()
    {
        ShootingRange pair(hens(), kTwo);
        pair.hit(0, pair.awaitTarget());
        pair.run(kWindowTicks - 2);
        QCOMPARE(pair.tally().score, 0);
        pair.run(1);
        QCOMPARE(pair.tally().score, 1);

        ShootingRange alone(hens(), kOne);
        alone.hit(0, alone.awaitTarget());
        QCOMPARE(alone.tally().score, 1);
    }

    void beingBeatenCostsNeitherAccuracyNorStreak()
    {
        ShootingRange range(hens(), kTwo);
        const Target hen = range.awaitTarget();
        range.hit(0, hen);
        range.hit(1, hen);
        QCOMPARE(range.lastVerdict(), Verdict::Beaten);
        QCOMPARE(range.tally(1).accuracyPercent(), 100);
        QCOMPARE(range.tally(1).streak, 1);
        range.hit(0, hen);
        QCOMPARE(range.lastVerdict(), Verdict::Miss);
    }

    void propsAndTheForegroundStopShots()
    {
        ShootingRange range(hens({}, "march", "prop = crate\nwidth = 640\ny = 700"), kOne);
        const Target hen = range.awaitTarget();
        QVERIFY(
            range.runUntil([&] { return std::abs(range.placeOf(hen, range.contest.tick).x - 640) < 20; }));
        range.hit(0, hen);
        QCOMPARE(range.lastVerdict(), Verdict::Ricochet);
        range.shootAt(0, {20, kGround});
        QCOMPARE(range.lastVerdict(), Verdict::Ricochet);
        range.booth.props[0].motion = Motion::Bob;
        range.hit(0, hen);
        QCOMPARE(range.lastVerdict(), Verdict::Hit);
    }

    void nobodyShootsInTheCountdown()
    {
        ShootingRange range(hens(), kOne);
        range.shootAt(0, ShootingRange::kEmptySky);
        QCOMPARE(range.tally().shots, 0);
        range.run(kCountdownTicks);
        QCOMPARE(range.count(EventKind::Countdown), 4);
    }

    void anEmptyGunClicksUntilItIsReloadedWhichTakesTime()
    {
        ShootingRange range(hens("magazine = 2"), kOne);
        range.run(kCountdownTicks);
        range.reload(0);
        QCOMPARE(range.count(EventKind::Reload), 0);
        for (int i = 0; i < 3; ++i)
            range.shootAt(0, ShootingRange::kEmptySky);
        QCOMPARE(range.tally().shots, 2);
        QCOMPARE(range.count(EventKind::Click), 1);
        range.reload(0);
        range.run(kReloadTicks - 2);
        range.shootAt(0, ShootingRange::kEmptySky);
        QCOMPARE(range.tally().shots, 2);
        range.shootAt(0, ShootingRange::kEmptySky);
        QCOMPARE(range.tally().shots, 3);
    }

    void anInputThatComesBackAfterSilenceOrAHandoverFiresNothing()
    {
        ShootingRange range(hens(), kOne);
        range.run(kCountdownTicks);
        range.shootAt(0, ShootingRange::kEmptySky);
        const Input held = std::exchange(range.frame.inputs[0], {});
        range.run(5);
        range.frame.inputs[0] = held;
        range.run(5);
        QCOMPARE(range.tally().shots, 1);

        range.frame.changes = {{0, Occupant::HardBot, true}};
        QVERIFY(range.runUntil([&] { return range.tally().shots == 2; }));
        range.frame.changes = {{0, Occupant::Person, true}};
        range.run(5);
        QCOMPARE(range.tally().shots, 2);
    }

    void aStreakMultipliesPointsAndRefillsTheGunUntilAMiss()
    {
        ShootingRange range(hens(), kOne, {"mode=arcade"});
        for (int i = 0; i < 21; ++i)
            range.hit(0, range.awaitTarget());
        QCOMPARE(range.tally().score, 4 * 100 + 5 * 200 + 5 * 300 + 7 * 400);
        QCOMPARE(range.count(EventKind::Streak), 4);
        range.shootAt(0, ShootingRange::kEmptySky);
        QCOMPARE(range.tally().multiplier(), 1);
        QCOMPARE(range.tally().bestStreak, 21);
    }

    void aForbiddenTargetCostsOnceAndBreaksTheStreak_data()
    {
        QTest::addColumn<QByteArray>("mode");
        QTest::addColumn<int>("score");
        QTest::newRow("Arcade") << QByteArray("mode=arcade") << 200 - 30;
        QTest::newRow("Versus") << QByteArray("mode=versus") << 2 - 1;
    }

    void aForbiddenTargetCostsOnceAndBreaksTheStreak()
    {
        QFETCH(QByteArray, mode);
        QFETCH(int, score);
        ShootingRange range(hensAndACow(), kOne, {mode.constData(), "time_limit=0"});
        range.booth.waves[0].count = 2;
        range.hit(0, range.awaitTarget());
        range.hit(0, range.awaitTarget());
        const Target cow = range.awaitTarget();
        range.hit(0, cow);
        range.hit(0, cow);
        QCOMPARE(range.lastVerdict(), Verdict::Foul);
        QCOMPARE(range.tally().score, score);
        QCOMPARE(range.tally().streak, 0);
        QCOMPARE(range.tally().won, 2);
    }

    void practiceCannotBeLostAndMeasuresAccuracyAndReaction()
    {
        ShootingRange range(hensAndACow(), kOne, {"mode=practice", "time_limit=60"});
        range.hit(0, range.awaitTarget(12));
        range.hit(0, range.awaitTarget(18));
        for (int i = 0; i < 18; ++i)
            range.shootAt(0, ShootingRange::kEmptySky);
        QCOMPARE(range.tally().accuracyPercent(), 10);
        QCOMPARE(range.tally().meanReactionMs(), 250);
        QCOMPARE(range.tally().bestReactionTicks, 12);
        for (int i = 0; i < 30; ++i) {
            const Target target = range.awaitTarget();
            QVERIFY(target.path == Path::Pop && !range.booth.kinds[target.kind].forbidden);
        }
        QVERIFY(range.runToEnd());
        QVERIFY(range.count(EventKind::Escaped) >= 30);
        QCOMPARE(range.contest.tick, kCountdownTicks + 60 * kTicksPerSecond + kWindowTicks + kOutroTicks);
        QCOMPARE(Gallery::standings(range.contest).seats[0].health, 1);
    }

    void arcadeIsClearedByItsQuotaAndPaysForSpareShots()
    {
        for (const int hits : {2, 3}) {
            ShootingRange range(hens("quota = 3\nshots = 10"), kOne, {"mode=arcade", "time_limit=10"});
            for (int i = 0; i < hits; ++i)
                range.hit(0, range.awaitTarget());
            QVERIFY(range.runToEnd());
            QCOMPARE(range.contest.spawned, 24);
            const Standing standing = Gallery::standings(range.contest).seats[0];
            QCOMPARE(standing.health, hits == 3 ? 1 : 0);
            QCOMPARE(standing.score, hits == 3 ? 300 + 7 * kSpareShotPoints : 200);
        }
    }

    void arcadeEndsWithTheLastShot()
    {
        ShootingRange range(hens("shots = 3\nmagazine = 2"), kOne, {"mode=arcade"});
        range.run(kCountdownTicks);
        range.shootAt(0, ShootingRange::kEmptySky);
        range.shootAt(0, ShootingRange::kEmptySky);
        range.reload(0);
        QCOMPARE(range.contest.players[0].shells, 1);
        range.run(kReloadTicks);
        range.shootAt(0, ShootingRange::kEmptySky);
        range.run(kWindowTicks + kOutroTicks);
        QVERIFY(range.contest.finished() && !range.contest.cleared);
    }

    void arcadesPlayersShareTheQuota()
    {
        ShootingRange range(hens("quota = 2"), kTwo, {"mode=arcade"});
        range.hit(0, range.awaitTarget());
        range.hit(1, range.awaitTarget());
        range.run(kWindowTicks);
        QVERIFY(range.contest.cleared);
    }

    void versusCountsAShotFiredBeforeTheBellThatArrivesAfterIt()
    {
        ShootingRange range(boothOfText("format=1\ntarget=hen\nwave=hen\npath=pop\ncount=99\nevery=0.5"),
                            kTwo, {"time_limit=5"});
        QVERIFY(range.runUntil([&] { return range.contest.phase == Phase::Closing; }));
        const Tick bell = range.contest.tick;
        const Target hen = range.contest.targets.back();
        range.run(kWindowTicks - 3);
        range.aim(0, hen, bell);
        range.aim(1, hen, bell - 1);
        QVERIFY(range.runToEnd());
        QCOMPARE(range.contest.leaders(), 0b10);
        QCOMPARE(range.tally(0).shots, 0);
    }

    void versusEndsAtItsScoreLimit()
    {
        ShootingRange range(hens(), kTwo, {"score_limit=2"});
        range.hit(1, range.awaitTarget());
        range.hit(1, range.awaitTarget());
        range.run(2 * kWindowTicks + kOutroTicks);
        QVERIFY(range.contest.finished());
    }

    void aTieGoesToSuddenDeathAmongTheLeadersUntilOneIsQuicker()
    {
        ShootingRange range(hens(), kThree, {"time_limit=20"});
        range.hit(0, range.awaitTarget());
        range.hit(2, range.awaitTarget());
        reachSuddenDeath(range);
        const Target shared = range.awaitTarget();
        range.hit(1, shared);
        range.aim(0, shared, range.contest.tick);
        range.hit(2, shared);
        const Target last = range.awaitTarget();
        QCOMPARE(range.contest.phase, Phase::SuddenDeath);
        range.hit(2, last);
        range.hit(0, last);
        QVERIFY(range.runToEnd());
        QCOMPARE((std::array{range.tally(0).score, range.tally(1).score, range.tally(2).score}),
                 (std::array{2, 0, 3}));
    }

    void suddenDeathEndsWhenARivalLeavesOrNobodyShoots()
    {
        ShootingRange left(hens(), kTwo, {"time_limit=1"});
        reachSuddenDeath(left);
        left.frame.changes = {{1, Occupant::Empty}};
        left.run(1);
        QCOMPARE(left.contest.phase, Phase::Over);

        ShootingRange idle(hens(), kTwo, {"time_limit=1"});
        reachSuddenDeath(idle);
        idle.run(kSuddenDeathTicks + kOutroTicks);
        QVERIFY(idle.contest.finished());
    }

    void aNewcomerInheritsNoPointFromItsSeat()
    {
        ShootingRange range(hens(), kTwo);
        range.hit(1, range.awaitTarget());
        range.frame.changes = {{1, Occupant::Person}};
        range.run(kWindowTicks);
        QCOMPARE(range.tally(1).score, 0);
    }

    void aCrowdGetsMoreTargets()
    {
        const auto spawned = [](std::size_t seats) {
            ShootingRange range(hens(), std::vector(seats, Occupant::Person), {"time_limit=0"});
            range.run(kCountdownTicks + range.booth.length());
            return range.contest.spawned;
        };
        QCOMPARE(spawned(3), 24);
        QCOMPARE(spawned(4), 48);
        QCOMPARE(spawned(16), 96);
    }
};

QTEST_GUILESS_MAIN(GalleryTest)
#include "gallery_test.moc"
