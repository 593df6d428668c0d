#include "game/titles/tanks/rules/tanks.h"

#include "game/titles/topdown/rules/shots.h"
#include "tests/titles/rules/table.h"

#include <QTest>

using namespace fracas;
using namespace fracas::topdown;
using TankTable = Table<Tanks>;

namespace {

constexpr int kArmour = Tanks::kPhysique.health;
constexpr int kRadius = Tanks::kPhysique.radius;

// Seat 0 faces seat 1 along a corridor.
TankTable duel(const std::string& row, const std::vector<std::string>& settings = {})
{
    return TankTable({row, std::string(row.size(), '#')}, settings);
}

// Seat 1 drives across seat 0's line of fire, and is well past it when a shell gets there.
int hitsOnCrossingTank(Tick viewDelay)
{
    TankTable table(openRows(30, 30));
    table.place(0, {5, 15});
    table.place(1, {14, 10}, kQuarterTurn);
    table.keys[1].forward = true;
    table.runUntil([&] { return table[1].position.y >= table[0].position.y - 11 * Tanks::kForwardSpeed; });
    table.keys[0].viewDelay = viewDelay;
    table.shoot(0);
    return table.count(EventKind::Hit);
}

} // namespace

class TanksTest : public QObject {
    Q_OBJECT

private slots:
    void upAndDownDrive()
    {
        TankTable table(openRows(40, 9));
        table.place(0, {20, 4});
        table.keys[0].forward = true;
        table.run(30);
        QCOMPARE(table[0].velocity, (Vec2i{Tanks::kForwardSpeed, 0}));
        table.keys[0] = {.back = true};
        table.run(30);
        QCOMPARE(table[0].velocity, (Vec2i{-Tanks::kReverseSpeed, 0}));
        table.keys[0] = {};
        table.run(10);
        QCOMPARE(table[0].velocity, Vec2i{});
    }

    void aTapTurnsFinelyAndAHeldKeyBriskly()
    {
        TankTable table(openRows(9, 9));
        table.place(0, {4, 4});
        table.keys[0].left = true;
        table.run(4);
        QVERIFY(turnBetween(0, table[0].facing) < 0 && turnBetween(0, table[0].facing) > -degrees(3));
        table.keys[0] = {.right = true};
        table.run(45);
        QVERIFY(turnBetween(0, table[0].facing) > degrees(120));
    }

    void tanksStopAtBarriers_data()
    {
        QTest::addColumn<char>("barrier");
        for (const char barrier : {'#', '%', '~', '='})
            QTest::addRow("%c", barrier) << barrier;
    }
    void tanksStopAtBarriers()
    {
        QFETCH(char, barrier);
        TankTable table = duel(std::string("0.......") + barrier + ".1");
        table.keys[0].forward = true;
        table.run(200);
        QCOMPARE(table[0].position.x, 8 * kTile - kRadius);
    }

    void tanksSlideAlongWalls()
    {
        TankTable table = duel("0..................1");
        table[0].facing = degrees(40);
        table.keys[0].forward = true;
        table.run(120);
        QCOMPARE(table[0].position.y, kTile - kRadius);
        QVERIFY(table.cell(0).x >= 6);
    }

    void tanksNeverOverlapEachOtherOrABarrier()
    {
        TankTable table({"........", ".#..~...", "...#..=.", "..#.....", ".....%.."}, {"score_limit=0"}, 8);
        Random random(5);
        for (Tick tick = 0; tick < 20000; ++tick) {
            table.keys[random.below(8)] = {random.percent(70), random.percent(20), random.percent(30),
                                           random.percent(30), random.percent(5)};
            table.run(1);
            for (Seat seat = 0; seat < 8; ++seat) {
                for (Seat other = 0; other < seat && table[seat].alive(); ++other)
                    QVERIFY(!table[other].alive() ||
                            !within(table[seat].position, table[other].position, 2 * kRadius));
                for (Angle angle = 0; angle < kFullTurn; angle += kEighthTurn)
                    QVERIFY(
                        !stopsMovers(terrainAt(table.battle(), table.level,
                                               cellOf(table[seat].position + polar(angle, kRadius - 3)))));
            }
        }
    }

    void roadIsFastAndMudIsSlow()
    {
        const auto speedOn = [](char terrain) {
            TankTable table = duel("0" + std::string(20, terrain) + "1");
            table.keys[0].forward = true;
            table.run(60);
            return table[0].velocity.x;
        };
        QVERIFY(speedOn('-') > speedOn('.') * 5 / 4);
        QVERIFY(speedOn(',') < speedOn('.') * 2 / 3);
    }

    void aHitTakesArmour()
    {
        TankTable table = duel("0......1");
        table.shoot(0);
        QCOMPARE(table[1].health, kArmour - 1);
        QCOMPARE(table[0].health, kArmour);
    }

    void shellsStopAtBarriersButCrossWater()
    {
        for (const char between : {'#', '=', '%', '~', '"'}) {
            TankTable table = duel(std::string("0.......") + between + ".1");
            table.shoot(0);
            QCOMPARE(table.count(EventKind::Hit), between == '~' || between == '"' ? 1 : 0);
            QCOMPARE(table.count(EventKind::Hit) + table.count(EventKind::HitWall), 1);
        }
    }

    void aShellDoesNotSlipBetweenTwoCorners()
    {
        TankTable table({"0..#..", "...#..", "...#..", "###1..", "......"});
        table.place(0, {2, 2}, kEighthTurn);
        table.shoot(0);
        QCOMPARE(table[1].health, kArmour);
    }

    void brickBreaksUnderFire()
    {
        TankTable table = duel("0...%...1");
        table.shoot(0);
        QCOMPARE(terrainAt(table.battle(), table.level, {4, 0}), Terrain::Brick);
        table.shoot(0);
        QCOMPARE(table.count(EventKind::BrickBroken), 1);
        table.keys[0].forward = true;
        QVERIFY(table.runUntil([&] { return table.cell(0).x == 6; }));
    }

    void theSettingLimitsShellsInFlight()
    {
        for (const int shells : {1, 2}) {
            TankTable table = duel("0" + std::string(30, '.') + "1", {"shells=" + std::to_string(shells)});
            table.keys[0].fire = true;
            std::size_t most = 0;
            for (Tick tick = 0; tick < 300; ++tick, table.run(1))
                most = std::max(most, table.battle().shots.size());
            QCOMPARE(most, shells);
            QVERIFY(table.count(EventKind::Fired) >= 5 * shells);
        }
    }

    void aShellExpiresAtTheEdgeOfItsShootersView()
    {
        for (const Angle facing : {0, kQuarterTurn, kHalfTurn, 3 * kQuarterTurn}) {
            TankTable table(openRows(40, 40));
            table.place(0, {20, 20}, facing);
            table.shoot(0);
            const Event& end = table.events.back();
            QCOMPARE(kindOf(end), EventKind::HitGround);
            QCOMPARE(Vec2i({end.position[0], end.position[1]}) - table[0].position,
                     polar(facing, (facing % kHalfTurn == 0 ? 12 : 9) * kTile));
        }
    }

    void aTapFiresOnceEvenJustBeforeTheGunIsReady()
    {
        TankTable table = duel("0.......#.1");
        table.tap(table.keys[0].fire);
        table.run(Tanks::kReloadTicks - kFireBufferTicks / 2);
        QCOMPARE(table.count(EventKind::Fired), 1);
        table.tap(table.keys[0].fire);
        table.run(200);
        QCOMPARE(table.count(EventKind::Fired), 2);
    }

    void aKillScoresAndTheTankReturnsToItsOwnStart()
    {
        TankTable table = duel("0..............1");
        table.place(1, {5, 0});
        for (int shot = 0; shot < kArmour; ++shot)
            table.shoot(0);
        QCOMPARE(table[1].health, 0);
        QCOMPARE(table[0].score, 1);
        QCOMPARE(table[1].deaths, 1);
        QVERIFY(table.runUntil([&] { return table[1].alive(); }, Tanks::kPhysique.respawnTicks));
        QCOMPARE(table.cell(1), (Vec2i{15, 0}));
        QCOMPARE(table[1].health, kArmour);
    }

    void aShieldFollowsARespawnUntilItRunsOutOrTheTankFires()
    {
        for (const bool fires : {false, true}) {
            TankTable table = duel("0......1");
            table[1].health = 1;
            table.shoot(0);
            table.runUntil([&] { return table[1].alive(); });
            table.shoot(0);
            QCOMPARE(table.count(EventKind::HitShield), 1);
            QCOMPARE(table[1].health, kArmour);
            fires ? table.shoot(1) : table.run(Tanks::kPhysique.shieldTicks);
            table.shoot(0);
            QCOMPARE(table[1].health, kArmour - 1);
        }
    }

    void treesHideATankUntilItFiresOrIsClose()
    {
        TankTable table = duel("0.......\"..1");
        table.place(1, {8, 0});
        const auto hidden = [&](Seat viewer) { return isHidden(table.battle(), table.level, 1, viewer); };
        QVERIFY(hidden(0) && !hidden(1) && !hidden(kNoSeat));
        table.shoot(1);
        QVERIFY(!hidden(0));
        QVERIFY(table.runUntil([&] { return hidden(0); }));
        table.place(0, {6, 0});
        QVERIFY(!hidden(0));
    }

    void aShellMeetsTanksWhereItsShooterSawThem()
    {
        QCOMPARE(hitsOnCrossingTank(0), 0);
        QCOMPARE(hitsOnCrossingTank(22), 1);
    }

    void aRewoundShellDoesNotReachIntoAPreviousLife()
    {
        TankTable table = duel("0.1.........");
        table.change({1, Occupant::Person});
        table[1].shieldFor = 0;
        table.keys[0].viewDelay = kMaxViewDelay;
        table.shoot(0);
        QCOMPARE(table[1].health, kArmour);
        table.shoot(0);
        QCOMPARE(table[1].health, kArmour - 1);
    }
};

QTEST_APPLESS_MAIN(TanksTest)
#include "tanks_test.moc"
