// Who flies which ship, how computer pilots behave, and how a battle ends.
#include "game/titles/dogfight/rules/pilot.h"
#include "tests/titles/dogfight/sortie.h"

#include <set>

using namespace fracas;
using namespace fracas::dogfight;
using namespace fracas::test;

namespace {

constexpr Occupant kPerson = Occupant::Person;

QString row(const QString& shipClass, int count, Vec3 first)
{
    QString ships;
    for (int index = 0; index < count; ++index)
        ships += shipAt(shipClass, first + Vec3(30 * index, 0, 0));
    return ships;
}

// The computer's ship is number 1, at the origin and looking along +z. The player's is a buoy.
Sortie againstBuoy(Vec3 place, const QString& shipFile, const QString& more = {})
{
    Sortie sortie(sides(shipAt(kBuoy, place), shipAt("Test", {0, 0, 0}, more)),
                  {.files = {{"ships/Test.txt", shipFile}}});
    sortie.ship(1).rotation = {1, 0, 0, 0};
    return sortie;
}

const QString kStill = "max_speed=0\nmax_pitch_rate=0\nmax_turn_rate=0\n";
const QString kLaser = "laser_class=E-Laser Cannon (Katana)\n";
const QString kCannon = "eball_class=E-Energy Cannon (Shuriken)\n";

} // namespace

class DogfightWingsTest : public QObject {
    Q_OBJECT

private slots:
    void thePlayerStartsAtRestInTheLeaderOfTheFirstWingOfFighters()
    {
        Sortie sortie(raceOf("Terran", wingOf(shipAt(kHawk, {0, 200, 0}) + shipAt(kBastion, {0, 400, 0})) +
                                           wingOf(row(kHawk, 3, {0, 0, 0}))) +
                      raceOf("Barra", wingOf(shipAt(kBuoy, {60, 0, -3000}))));
        sortie.run(1);
        QCOMPARE(sortie.shipOf(0), 4);
        QCOMPARE(sortie.mission.ships[4].number, 3);
        QCOMPARE(sortie.ship(4).position, Vec3(60, 0, 0));
        QCOMPARE_NEAR(sortie.ship(4).forward().z, -1, 0.001);
    }

    void fightersAreLivesAndCommandPassesDownByNumber()
    {
        Sortie sortie(
            raceOf("Terran", wingOf(row(kBuoy, 3, {0, 0, 0})) + wingOf(shipAt(kBastion, {0, 400, 0}))) +
            raceOf("Barra", wingOf(shipAt(kBuoy, {0, 0, 3000}))));
        sortie.destroy(2);
        QCOMPARE(sortie.shipOf(0), kNoShip);
        sortie.run(2);
        QCOMPARE(sortie.shipOf(0), 1);
        QCOMPARE(sortie.battle.wings[0].leader, 1);
        sortie.destroy(0); // without the player
        QVERIFY(!sortie.battle.finished());
        sortie.destroy(1);
        QCOMPARE(sortie.battle.ending, Ending::FightersLost);
        const Standings standings = Dogfight::standings(sortie.battle);
        QVERIFY(standings.finished);
        QCOMPARE(standings.teamScores, std::vector({0, 1}));
        QCOMPARE(standings.seats[0].deaths, 2);
    }

    void aMissionIsWonWhenEveryEnemyIsDestroyedAndALateWingDoesNotKeepItWaiting()
    {
        const auto late = [](int seconds) {
            return wingOf(QString("wing_arrival_time=%1\n").arg(seconds) + shipAt(kBuoy, {seconds, 0, 300}));
        };
        Sortie sortie(raceOf("Terran", wingOf(shipAt(kHawk, {0, 0, 0}))) +
                      raceOf("Barra", wingOf(shipAt(kBuoy, {0, 0, 100})) + late(100) + late(10)));
        QCOMPARE(sortie.runUntil([&] { return sortie.ship(3).flying(); }, 20), 10 * kTicksPerSecond - 1);
        sortie.destroy(1);
        sortie.destroy(3);
        sortie.step();
        QVERIFY(sortie.ship(2).flying() && !sortie.battle.finished());
        sortie.ship(2).position = {0, 0, 100};
        sortie.ship(2).hull = 1;
        sortie.hold(Button::Laser);
        sortie.run(1);
        const Standings standings = Dogfight::standings(sortie.battle);
        QCOMPARE(standings.teamScores, std::vector({1, 0}));
        QCOMPARE(standings.seats[0].score, 1);
        QCOMPARE(sortie.all(EventKind::Ended).size(), 1U);
    }

    void theLossOfAVitalShipOrTheTimeLimitLosesTheMission()
    {
        const QString text = sides(shipAt(kBuoy, {50, 0, 0}, "ship_vital=yes") + shipAt(kBuoy, {0, 0, 0}),
                                   shipAt(kBuoy, {0, 0, 100}));
        Sortie sortie(text);
        sortie.destroy(0);
        QCOMPARE(sortie.battle.ending, Ending::VitalShipLost);
        Sortie timed(text, {.settings = {"time_limit=5"}});
        timed.run(6);
        QCOMPARE(timed.battle.ending, Ending::TimeUp);
        QCOMPARE(timed.battle.endedAt, 5 * kTicksPerSecond);
    }

    void enemyWeaponsDo60PercentOnEasyAnd130OnHard()
    {
        for (const auto& [setting, damage] :
             {std::pair{"difficulty=easy", 3.6F}, {"difficulty=normal", 6}, {"difficulty=hard", 7.8F}}) {
            Sortie sortie(sides(shipAt(kBuoy, {0, 0, 200}), shipAt("Test", {0, 0, 0})),
                          {.settings = {setting}, .files = {{"ships/Test.txt", kStill + kCannon}}});
            QVERIFY(sortie.runUntil([&] { return sortie.ship(0).hurtAt != 0; }, 5) > 0);
            QCOMPARE_NEAR(1000 - sortie.ship(0).hull, damage, 0.001);
        }
    }

    void aJumpGoesRoundTheFightersThatNoOtherPersonHas()
    {
        Sortie sortie(sides(row(kBuoy, 4, {0, 0, 0}), shipAt(kBuoy, {0, 0, 3000})),
                      {.seats = {kPerson, kPerson, Occupant::NormalBot}});
        QCOMPARE(std::vector({sortie.shipOf(0), sortie.shipOf(1), sortie.shipOf(2)}), std::vector({3, 2, 1}));
        sortie.hold(Button::Jump);
        sortie.run(1);
        QCOMPARE(std::vector({sortie.shipOf(0), sortie.shipOf(2)}), std::vector({1, 3}));
        sortie.hold(Button::Jump, false);
        sortie.step();
        sortie.tap(Button::Jump);
        QCOMPARE(sortie.shipOf(0), 0);
        QCOMPARE(sortie.ship(1).seat, kNoSeat);
    }

    void anyoneLeftOverWatchesUntilAShipIsFreeAndPeopleComeBeforeBots()
    {
        Sortie sortie(sides(row(kBuoy, 2, {0, 0, 0}), shipAt(kBuoy, {0, 0, 3000})),
                      {.seats = {Occupant::HardBot, kPerson, Occupant::Empty, Occupant::Empty}});
        sortie.frame.changes = {{2, kPerson}, {3, kPerson}};
        sortie.run(1);
        QCOMPARE(std::vector({sortie.shipOf(0), sortie.shipOf(1), sortie.shipOf(2), sortie.shipOf(3)}),
                 std::vector({kNoShip, 1, 0, kNoShip}));
        sortie.frame.changes = {{1, Occupant::Empty}};
        sortie.step();
        QCOMPARE(sortie.shipOf(3), 1);
    }

    void aSkirmishPutsPeopleOnOpposingTeamsBringsShipsBackAfter5SecondsAndEndsAtItsScore()
    {
        Sortie sortie("mode=skirmish\n" + sides(shipAt(kHawk, {0, 0, 0}), shipAt(kHawk, {0, 0, 100})),
                      {.seats = {kPerson, kPerson}, .settings = {"score_limit=2"}});
        sortie.frame.inputs[1][Button::Laser] = true;
        QVERIFY(sortie.runUntil([&] { return !sortie.ship(0).flying(); }, 20) > 0);
        QCOMPARE(sortie.runUntil([&] { return sortie.shipOf(0) == 0; }, 20), 5 * kTicksPerSecond);
        QVERIFY(sortie.runUntil([&] { return sortie.battle.finished(); }, 20) > 0);
        const Standings standings = Dogfight::standings(sortie.battle);
        QCOMPARE(standings.teamScores, std::vector({0, 2}));
        QCOMPARE(std::pair(standings.seats[1].team, standings.seats[1].score), std::pair(1, 2));
    }

    void theKeysTargetTheNextRaceWingAndShip()
    {
        Sortie sortie(
            raceOf("Terran", wingOf(row(kBuoy, 2, {-30, 0, 0}))) +
            raceOf("Eclavdra", wingOf(row(kBuoy, 2, {0, 0, 900})) + wingOf(row(kBuoy, 2, {0, 400, 0}))) +
            raceOf("Barra", wingOf(shipAt(kBuoy, {0, -900, 0}))));
        sortie.ship(1).rotation = {1, 0, 0, 0};
        for (const auto& [button, target] : {std::pair{Button::TargetAhead, 2},
                                             {Button::NextShip, 3},
                                             {Button::NextShip, 2},
                                             {Button::NextWing, 4},
                                             {Button::NextWing, 2},
                                             {Button::NextRace, 6},
                                             {Button::NextWing, 6},
                                             {Button::NextRace, 0},
                                             {Button::NextShip, 0},
                                             {Button::TargetNearest, 4}}) {
            sortie.tap(button);
            QCOMPARE(sortie.ship(1).target, target);
        }
    }

    void aWingAttacksItsLeadersTargetButNeverAFriend()
    {
        Sortie sortie(sides(row(kDove, 3, {0, 0, 0}), row(kBuoy, 2, {0, 0, 900})));
        for (int round = 0; round < 2; ++round) {
            sortie.tap(Button::NextShip);
            QCOMPARE(sortie.ship(0).target, sortie.ship(2).target);
            QCOMPARE(sortie.ship(1).target, sortie.ship(2).target);
        }
        sortie.tap(Button::NextRace);
        QVERIFY(sortie.ship(2).target < 2 && sortie.ship(0).target >= 3);
        QCOMPARE(sortie.ship(3).target, sortie.ship(4).target);
    }

    void aWingBreaksCoversAndAttacksOnItsLeadersOrder()
    {
        Sortie sortie(sides(row(kDove, 4, {0, 0, 0}), row(kBuoy, 3, {0, 0, 900})),
                      {.seats = {kPerson, kPerson}});
        sortie.tap(Button::OrderBreak, 1);
        QCOMPARE(sortie.battle.wings[0].order, Order::Attack);
        sortie.tap(Button::OrderBreak);
        QVERIFY(sortie.ship(0).target >= 4 && sortie.ship(1).target >= 4);
        QVERIFY(sortie.ship(0).target != sortie.ship(1).target);
        sortie.tap(Button::OrderCover);
        sortie.run(30);
        QCOMPARE(sortie.ship(0).target, kNoShip);
        QVERIFY(glm::distance(sortie.ship(0).position, sortie.ship(3).position) < 150);
        sortie.ship(6).position = {0, 300, 0};
        sortie.step();
        QCOMPARE(sortie.ship(0).target, 6);
        sortie.tap(Button::OrderAttack);
        QCOMPARE(sortie.ship(0).target, sortie.ship(3).target);
        QCOMPARE(sortie.all(EventKind::Collided).size(), 0U);
    }

    void aPilotReactsAfterItsResponseTimeAndPausesAsLongBetweenShots()
    {
        for (const auto& [response, ticks] : {std::pair{25, 6}, {250, 60}}) {
            Sortie sortie =
                againstBuoy({0, 0, 200}, kStill + kCannon, QString("ship_response_time=%1").arg(response));
            const auto untilShot = [&](std::size_t count) {
                return sortie.runUntil([&] { return sortie.all(EventKind::BallFired).size() == count; }, 5);
            };
            QCOMPARE(sortie.ship(1).mind.state, PilotState::Search);
            QCOMPARE(untilShot(1), ticks + 1);
            QCOMPARE(untilShot(2), std::max(ticks, 12)); // the Shuriken reloads in 12 ticks
        }
    }

    void aPilotReadiesItsLaserWithin45DegreesFiresItWithin30AndBallsWithin15()
    {
        for (const auto& [degrees, readies, burns, throws] : {std::tuple{22.6F, false, false, false},
                                                              {22.4F, true, false, false},
                                                              {15.1F, true, false, false},
                                                              {14.9F, true, true, false},
                                                              {7.6F, true, true, false},
                                                              {7.4F, true, true, true}}) {
            Sortie sortie = againstBuoy(offAxis(degrees, 200), kStill + kLaser + kCannon);
            sortie.run(0.2);
            QCOMPARE(sortie.ship(1).mind.state == PilotState::FireLaser, readies);
            QCOMPARE(sortie.ship(1).laser.state == LaserState::Attacking, burns);
            sortie.run(5);
            QCOMPARE(!sortie.all(EventKind::BallHit).empty(), throws);
        }
    }

    void aPilotHoldsItsFireOutOfRange()
    {
        Sortie sortie = againstBuoy({0, 0, 510}, kStill + kLaser + kCannon);
        sortie.run(5);
        QCOMPARE(sortie.ship(1).power, 100.0F);
        QCOMPARE(sortie.all(EventKind::BallFired).size(), 0U);
    }

    void aPilotSeesBehindSpeedsUpBeyond400VeersOffInside50AndComesRoundAgain()
    {
        Sortie sortie = againstBuoy({0, 0, -600}, "size=small");
        const Ship& ship = sortie.ship(1);
        const auto range = [&] { return rangeTo(sortie.battle, sortie.mission, 1, 0); };
        QVERIFY(sortie.runUntil([&] { return range() < 401; }, 20) > 0);
        QCOMPARE(ship.speed, 30.0F);
        sortie.run(0.5);
        QVERIFY(ship.speed < 25);
        for (int pass = 0; pass < 3; ++pass) {
            QVERIFY(sortie.runUntil([&] { return range() < 50; }, 30) > 0);
            sortie.step();
            QVERIFY(ship.mind.detourUntil > sortie.battle.tick);
            QVERIFY(sortie.runUntil([&] { return range() > 70; }, 10) > 0);
        }
        QCOMPARE(sortie.all(EventKind::Collided).size(), 0U);
    }

    void aFighterThatIsHitBarrelRollsToARandomSideAndThenNotForSomeSeconds()
    {
        std::set<bool> sidesSeen;
        for (Seed seed = 1; seed <= 8; ++seed) {
            Sortie sortie(sides(shipAt(kHawk, {0, 0, 0}), shipAt(kDove, {0, 0, 450})), {.seed = seed});
            Ship& ship = sortie.ship(1);
            sortie.tap(Button::Laser);
            QCOMPARE(ship.mind.state, PilotState::Hit);
            sortie.run(2);
            QCOMPARE(std::pair(ship.rates.x, std::abs(ship.rates.z)), std::pair(60.0F, 80.0F));
            sidesSeen.insert(ship.rates.z > 0);
            QVERIFY(sortie.runUntil([&] { return ship.mind.state != PilotState::Hit; }, 1) > 0);
            const auto rollsThoughHurt = [&] {
                ship.hurtAt = sortie.battle.tick;
                return ship.mind.state == PilotState::Hit;
            };
            QCOMPARE(sortie.runUntil(rollsThoughHurt, 10), 5 * kTicksPerSecond);
        }
        QCOMPARE(sidesSeen.size(), 2U);
    }

    void aRammedFighterRollsAndAWarshipNever()
    {
        for (const QString size : {"small", "large"}) {
            Sortie sortie(sides(shipAt(kHawk, {0, 0, 0}), shipAt("Test", {0, 0, 20})),
                          {.files = {{"ships/Test.txt", kStill + "size=" + size}}});
            sortie.hold(Button::Faster);
            sortie.run(1);
            QCOMPARE(sortie.all(EventKind::Collided).size(), 1U);
            QCOMPARE(sortie.ship(1).mind.state == PilotState::Hit, size == "small");
            sortie.destroy(1);
            QCOMPARE(sortie.ship(1).mind.state, PilotState::Dead);
        }
    }

    void pilotsTurnBackFromTheBoundaryInTime()
    {
        for (const QString file :
             {"size=small", "max_speed=400\nspeed_decrease_rate=200", "speed_decrease_rate=0",
              "size=large\nlength=80\nmax_pitch_rate=5\nmax_turn_rate=5\nmax_speed=20"}) {
            Sortie sortie("boundary=600\n" + sides(shipAt(kBuoy, {595, 595, 595}), shipAt("Test", {0, 0, 0})),
                          {.files = {{"ships/Test.txt", file}}});
            QVERIFY2(sortie.runUntil([&] { return !sortie.ship(1).flying(); }, 240) < 0, qPrintable(file));
        }
    }

    void withNoEnemyLeftPilotsFlyAboutWithoutRammingOrParking()
    {
        Sortie sortie(
            raceOf("Terran", wingOf(row(kHawk, 5, {0, 0, 0})) +
                                 wingOf(row(kHawk, 4, {0, 100, 0}) + shipAt(kBastion, {0, 200, 0}))),
            {.seats = {Occupant::NormalBot}});
        for (int round = 0; round < 30; ++round) {
            std::vector<float> fastest(sortie.battle.ships.size());
            for (Tick tick = 0; tick < 10 * kTicksPerSecond; ++tick, sortie.step()) {
                for (ShipId id = 0; id < sortie.mission.shipCount(); ++id)
                    fastest[id] = std::max(fastest[id], sortie.ship(id).speed);
            }
            QVERIFY(std::ranges::min(fastest) > 5);
        }
        QCOMPARE(sortie.ship(0).mind.state, PilotState::FlyAround);
        QCOMPARE(sortie.all(EventKind::Collided).size(), 0U);
    }

    void twoEqualPilotsDoNotCircleForEver()
    {
        for (Seed seed = 1; seed <= 20; ++seed) {
            Sortie sortie(sides(shipAt(kHawk, {0, 0, 0}), shipAt(kHawk, {57, 0, 0})),
                          {.seats = {Occupant::Empty}, .seed = seed});
            sortie.ship(0).rotation = lookingAlong({0, 0, 1});
            sortie.ship(1).rotation = lookingAlong({0, 0, -1});
            QVERIFY(sortie.runUntil([&] { return sortie.battle.finished(); }, 90) > 0);
        }
    }
};

QTEST_GUILESS_MAIN(DogfightWingsTest)
#include "dogfight_wings_test.moc"
