// How ships fly, fire and collide.
#include "tests/support/property.h"
#include "tests/titles/dogfight/sortie.h"

using namespace fracas;
using namespace fracas::dogfight;
using namespace fracas::test;

namespace {

constexpr ShipId kOwn = 0;
constexpr ShipId kEnemy = 1;

// The player's ship is at the origin and looks along +z, wherever the buoy is.
Sortie facingBuoy(Vec3 place, const QString& shipClass = kHawk, const Files& files = {})
{
    Sortie sortie(sides(shipAt(shipClass, {0, 0, 0}), shipAt(kBuoy, place)), {.files = files});
    sortie.ship(kOwn).rotation = {1, 0, 0, 0};
    return sortie;
}

Files gunship(const QString& ball)
{
    return {{"ships/Gunship.txt", "power_regen_rate=0\neball_class=Ball"}, {"eballs/Ball.txt", ball}};
}

float damageTo(Sortie& sortie, ShipId id)
{
    return sortie.mission.classOf(id).maxHull - sortie.ship(id).hull;
}

} // namespace

class DogfightFlightTest : public QObject {
    Q_OBJECT

private slots:
    void aRateBuildsBy50ToItsMostAndDecaysBy25_data()
    {
        QTest::addColumn<int>("button");
        QTest::addColumn<int>("axis");
        QTest::addColumn<float>("most");
        QTest::newRow("pitch up") << int(Button::PitchUp) << 0 << 60.0F;
        QTest::newRow("pitch down") << int(Button::PitchDown) << 0 << -60.0F;
        QTest::newRow("turn right") << int(Button::TurnRight) << 1 << 60.0F;
        QTest::newRow("turn left") << int(Button::TurnLeft) << 1 << -60.0F;
        QTest::newRow("roll right") << int(Button::RollRight) << 2 << 80.0F;
        QTest::newRow("roll left") << int(Button::RollLeft) << 2 << -80.0F;
    }

    void aRateBuildsBy50ToItsMostAndDecaysBy25()
    {
        QFETCH(int, button);
        QFETCH(int, axis);
        QFETCH(float, most);
        Sortie sortie = facingBuoy({0, 0, 3000});
        const float& rate = sortie.ship(kOwn).rates[axis];
        sortie.hold(Button(button));
        sortie.run(1);
        QCOMPARE_NEAR(rate, std::copysign(50, most), 0.01);
        sortie.run(2);
        QCOMPARE(rate, most);
        sortie.hold(Button(button), false);
        sortie.run(1);
        QCOMPARE_NEAR(rate, most - std::copysign(25, most), 0.01);
        sortie.run(3);
        QCOMPARE(sortie.ship(kOwn).rates, Vec3(0));
    }

    void turnsAreAboutTheShipsOwnAxes()
    {
        Sortie sortie = facingBuoy({0, 0, 3000});
        Ship& ship = sortie.ship(kOwn);
        const auto quarterTurn = [&](Button button, Vec3 rates) {
            ship.rates = rates;
            sortie.hold(button);
            sortie.step(qRound(90 / glm::length(rates) * kTicksPerSecond));
            sortie.hold(button, false);
        };
        quarterTurn(Button::RollRight, {0, 0, 80});
        QCOMPARE_NEAR((ship.rotation * Vec3(0, 1, 0)).x, -1, 0.001); // its top is where its right was
        quarterTurn(Button::PitchUp, {60, 0, 0});
        QCOMPARE_NEAR(ship.forward().x, -1, 0.001);
        quarterTurn(Button::TurnRight, {0, 60, 0});
        QCOMPARE_NEAR(ship.forward().y, -1, 0.001);
    }

    void speedBuildsBy100To30AndIsKeptUntilSlowerTakes100()
    {
        Sortie sortie = facingBuoy({0, 0, 3000});
        const Ship& ship = sortie.ship(kOwn);
        QCOMPARE(ship.speed, 0.0F);
        sortie.hold(Button::Faster);
        sortie.run(0.2);
        QCOMPARE_NEAR(ship.speed, 20, 0.01);
        sortie.run(1);
        sortie.hold(Button::Faster, false);
        const float from = ship.position.z;
        sortie.run(2);
        QCOMPARE_NEAR(ship.position.z - from, 60, 0.01);
        sortie.hold(Button::Slower);
        sortie.run(0.2);
        QCOMPARE_NEAR(ship.speed, 10, 0.01);
        sortie.run(1);
        QCOMPARE(ship.speed, 0.0F);
    }

    void aStickAsksForItsShareOfTheRateAndChangesSeldom()
    {
        Sortie sortie = facingBuoy({0, 0, 3000});
        StickFilter filter;
        sortie.frame.inputs[0].stick = filter.next({0.75F, -1, 0.005F});
        QCOMPARE(unpackInput<Input>(packInput(sortie.frame.inputs[0])), sortie.frame.inputs[0]);
        sortie.run(3);
        QCOMPARE(sortie.ship(kOwn).rates, Vec3(45, -60, 0));
        int changes = 0;
        for (Tick tick = 0; tick < 90; ++tick) {
            const StickSteps before = filter.steps;
            changes += filter.next({std::sin(tick * 0.3F), std::cos(tick * 0.2F), 0}) != before ? 1 : 0;
        }
        QCOMPARE(changes, 10);
    }

    void aFlickOfTheHandIsFollowedAsItIsMade()
    {
        StickFilter filter;
        for (int tick = 1; tick <= 7; ++tick)
            filter.next({static_cast<float>(tick) / 7, 0, 0}, StickFilter::kHandBurst);
        QCOMPARE(deflectionOf(filter.steps[0]), 1);
    }

    void hullRegainsAQuarterAndPower40AndEnemyHullsHalfAsMuch()
    {
        Sortie sortie(sides(shipAt(kHawk, {0, 0, 0}), shipAt(kDove, {0, 0, 3000})));
        sortie.ship(kOwn).hull = sortie.ship(kEnemy).hull = sortie.ship(kOwn).power = 10;
        sortie.run(2);
        QCOMPARE_NEAR(sortie.ship(kOwn).hull, 10.5, 0.001);
        QCOMPARE_NEAR(sortie.ship(kEnemy).hull, 10.25, 0.001);
        QCOMPARE_NEAR(sortie.ship(kOwn).power, 90, 0.01);
        sortie.run(1);
        QCOMPARE(sortie.ship(kOwn).power, 100.0F);
    }

    void theKatanaBurns250MsRests100AndDoes30For60PowerASecond()
    {
        Sortie sortie = facingBuoy({0, 0, 100});
        sortie.hold(Button::Laser);
        QString pattern;
        for (Tick tick = 0; tick < 42; ++tick) {
            sortie.step();
            pattern += sortie.ship(kOwn).laser.burning != 0 ? '#' : '.';
        }
        QCOMPARE(pattern, (QString(15, '#') + QString(6, '.')).repeated(2));
        QCOMPARE_NEAR(damageTo(sortie, kEnemy), 15, 0.01);
        QCOMPARE_NEAR(sortie.ship(kOwn).power, 70, 0.01); // none returns in the rests
    }

    void aLaserStopsAt5PercentAndCannotFireUntil95()
    {
        Sortie sortie = facingBuoy({0, 0, 100});
        const Ship& ship = sortie.ship(kOwn);
        sortie.hold(Button::Laser);
        QVERIFY(sortie.runUntil([&] { return ship.laser.state == LaserState::Recharging; }, 5) > 0);
        QCOMPARE_NEAR(ship.power, 4.5, 0.51);
        const float damage = damageTo(sortie, kEnemy);
        QVERIFY(sortie.runUntil([&] { return ship.laser.state == LaserState::Ready; }, 5) > 0);
        QCOMPARE_NEAR(ship.power, 95.34, 0.34);
        QCOMPARE(damageTo(sortie, kEnemy), damage);
        QCOMPARE(sortie.all(EventKind::LaserReady).size(), 1U);
        sortie.run(0.2);
        QCOMPARE(ship.laser.state, LaserState::Attacking);
        sortie.hold(Button::Laser, false);
        sortie.step();
        QCOMPARE(ship.laser.state, LaserState::Recharging);
    }

    void aBeamFindsATargetWithin500AndA30DegreeConeAndOtherwiseGoesStraight()
    {
        for (const auto& [degrees, range, locks] :
             {std::tuple{14.9F, 100.0F, true}, {15.1F, 100, false}, {5, 499, true}, {5, 501, false}}) {
            Sortie sortie = facingBuoy(offAxis(degrees, range + 2));
            sortie.hold(Button::Laser);
            sortie.step();
            QCOMPARE(sortie.ship(kOwn).laser.locked, locks);
            QCOMPARE(damageTo(sortie, kEnemy) > 0, locks);
            const Vec3 end = locks ? offAxis(degrees, range) : Vec3(0, 0, 500);
            QCOMPARE_NEAR(glm::distance(beamEnd(sortie.battle, kOwn), end), 0, 0.6);
        }
    }

    void whatIsInTheWayTakesTheShotAndAFriendIsNotHurt()
    {
        for (const bool isFriend : {false, true}) {
            const QString between = wingOf(shipAt(kBuoy, {0, 0, 50}));
            Sortie sortie(raceOf("Terran", wingOf(shipAt(kHawk, {0, 0, 0})) + (isFriend ? between : "")) +
                          raceOf("Barra", (isFriend ? "" : between) + wingOf(shipAt(kBuoy, {0, 0, 100}))));
            sortie.ship(kOwn).target = 2;
            sortie.hold(Button::Laser);
            sortie.hold(Button::Ball);
            sortie.run(1);
            QCOMPARE(sortie.all(EventKind::BallHit).at(0).ship, 1);
            QCOMPARE(damageTo(sortie, 1) > 0, !isFriend);
            QCOMPARE(damageTo(sortie, 2), 0.0F);
        }
    }

    void ballsLeaveThePortsInTurnAReloadApartAndCostAndHurtEach()
    {
        Sortie sortie = facingBuoy({0, 0, 100});
        sortie.hold(Button::Ball);
        sortie.step();
        QCOMPARE(sortie.ship(kOwn).power, 97.0F);
        sortie.step(23);
        QCOMPARE(sortie.all(EventKind::BallFired).size(), 2U);
        sortie.step();
        sortie.hold(Button::Ball, false);
        sortie.run(1);
        const std::vector<Happening> shots = sortie.all(EventKind::BallFired);
        QCOMPARE(shots.size(), 3U);
        for (int shot = 0; shot < 3; ++shot)
            QCOMPARE_NEAR(shots[shot].position.x, shot % 2 == 0 ? -1.2 : 1.2, 0.1);
        QCOMPARE(damageTo(sortie, kEnemy), 18.0F);
        QCOMPARE(sortie.ship(kOwn).ballsOut, 0);
    }

    void theSupplyIsTwelveAndOneReturnsWhenItHasFlownItsRange()
    {
        Sortie sortie =
            facingBuoy({0, 0, 204}, "Gunship", gunship("reload_time=0\nrange=200\nspeed=100\npower_usage=1"));
        sortie.hold(Button::Ball);
        sortie.step(120);
        QCOMPARE(sortie.all(EventKind::BallFired).size(), 12U);
        sortie.step();
        QCOMPARE(sortie.all(EventKind::BallFired).size(), 13U);
        QCOMPARE(sortie.battle.balls.size(), 12U);
        QCOMPARE(damageTo(sortie, kEnemy), 0.0F);
    }

    void aBallNeedsItsPower()
    {
        Sortie sortie = facingBuoy({0, 0, 100}, "Gunship", gunship("power_usage=40\nspeed=300"));
        sortie.hold(Button::Ball);
        sortie.run(3);
        QCOMPARE(sortie.all(EventKind::BallFired).size(), 2U);
    }

    void theFastestBallNeverPassesThroughTheSmallestShip()
    {
        Files files = gunship("speed=50000\nrange=5000");
        files["ships/Buoy.txt"] = "length=0.01\nmax_speed=0";
        for (int distance = 20; distance < 4000; distance += 397) {
            Sortie sortie = facingBuoy({0, 0, distance}, "Gunship", files);
            sortie.tap(Button::Ball);
            sortie.run(0.2);
            QCOMPARE(sortie.all(EventKind::BallHit).size(), 1U);
        }
    }

    void aPathEntersAHullWhereWalkingItDoes()
    {
        QVERIFY(rc::check([] {
            const auto place = [] {
                return Vec3{*rc::gen::inRange(-50, 50), *rc::gen::inRange(-50, 50),
                            *rc::gen::inRange(-50, 50)};
            };
            const Capsule hull{place() / 5.0F, directionOf(place(), {0, 0, 1}), 25, 9};
            const Vec3 from = place();
            const Vec3 path = place() - from;
            const auto depth = [&](float part) {
                return hull.radius -
                       glm::distance(from + path * part, hull.nearestOnAxis(from + path * part));
            };
            const std::optional<float> entry = hull.entry(from, path);
            RC_ASSERT(!entry || depth(*entry) > -0.01F);
            for (int part = 0; part < 500 * entry.value_or(1); ++part)
                RC_ASSERT(depth(part / 500.0F) < 0.01F);
        }));
    }

    void aBallAtTheLeadMarkerHitsACrossingFighter()
    {
        Sortie sortie(sides(shipAt(kHawk, {0, 0, 0}), shipAt(kHawk, {0, 0, 300})),
                      {.seats = {Occupant::Person, Occupant::Person}, .settings = {"mode=skirmish"}});
        sortie.ship(kEnemy).rotation = lookingAlong({1, 0, 0});
        sortie.ship(kEnemy).speed = 30;
        const Lead lead = leadOf(sortie.battle, sortie.mission, kOwn).value();
        QVERIFY(lead.inRange);
        QCOMPARE_NEAR(lead.place.x, 28.3, 0.1);
        sortie.tap(Button::Ball); // at the fighter itself
        sortie.run(1.5);
        QCOMPARE(sortie.all(EventKind::BallHit).size(), 0U);
        sortie.ship(kOwn).rotation =
            lookingAlong(glm::normalize(leadOf(sortie.battle, sortie.mission, kOwn)->place));
        sortie.tap(Button::Ball);
        sortie.run(1.5);
        QCOMPARE(sortie.all(EventKind::BallHit).size(), 1U);
    }

    void aCollisionHurtsBothOnceByTheirSpeedsAndTurnsEachToMinusHalf()
    {
        Sortie sortie(sides(shipAt(kHawk, {0, 0, 0}), shipAt(kHawk, {0, 0, 20})),
                      {.seats = {Occupant::Person, Occupant::Person}, .settings = {"mode=skirmish"}});
        sortie.ship(kOwn).speed = 30;
        sortie.ship(kEnemy).speed = 10;
        QVERIFY(sortie.runUntil([&] { return sortie.ship(kOwn).collidedAt != 0; }, 1) > 0);
        QCOMPARE(sortie.ship(kOwn).speed, -15.0F);
        QCOMPARE(sortie.ship(kEnemy).speed, -5.0F);
        QCOMPARE(damageTo(sortie, kOwn), 20.0F);
        QCOMPARE(damageTo(sortie, kEnemy), 20.0F);
        QVERIFY(glm::distance(sortie.ship(kOwn).position, sortie.ship(kEnemy).position) > 4);
        sortie.run(3);
        QCOMPARE(sortie.all(EventKind::Collided).size(), 1U);
        QCOMPARE(sortie.ship(kOwn).speed, 0.0F);
    }

    void aWarshipIsHitAlongItsLengthAndHardlyGivesWay()
    {
        Sortie sortie(sides(shipAt(kHawk, {0, 0, 0}), shipAt(kBuoy, {20, 0, 40})),
                      {.files = {{"ships/Buoy.txt", "size=large\nlength=60\nwidth=18\nmax_speed=0\n"
                                                    "max_pitch_rate=0\nmax_turn_rate=0\nmax_roll_rate=0"}}});
        sortie.ship(kOwn).rotation = {1, 0, 0, 0};
        sortie.ship(kEnemy).rotation = lookingAlong({1, 0, 0});
        sortie.hold(Button::Faster);
        sortie.run(1.5);
        QCOMPARE_NEAR(sortie.all(EventKind::Collided).at(0).position.z, 31, 0.6);
        QCOMPARE_NEAR(sortie.ship(kEnemy).position.z, 40, 0.05);
    }

    void shipsThatStartInOnePlaceArePushedApartUnhurt()
    {
        Sortie sortie(sides(shipAt(kBuoy, {0, 0, 0}).repeated(3), shipAt(kBuoy, {0, 0, 0})));
        sortie.run(1);
        for (ShipId id = 1; id < 4; ++id) {
            QVERIFY(glm::distance(sortie.ship(id).position, sortie.ship(0).position) >= 4);
            QCOMPARE(damageTo(sortie, id), 0.0F);
        }
    }

    void aPlayerIsWarnedAndExplodesAt4000OrTheLevelsOwnBoundary()
    {
        for (const auto& [line, boundary] : {std::pair{"", 4000.0F}, {"boundary=1500\n", 1500}}) {
            Sortie sortie(line + sides(shipAt(kHawk, {0, boundary - 450, 0}), shipAt(kBuoy, {0, 0, 0})));
            Ship& ship = sortie.ship(kOwn);
            ship.rotation = lookingAlong({0, 1, 0});
            sortie.hold(Button::Faster);
            QVERIFY(sortie.runUntil([&] { return nearBoundary(ship, sortie.mission); }, 5) > 0);
            QCOMPARE_NEAR(ship.position.y, boundary - 400, 1);
            QVERIFY(sortie.runUntil([&] { return !ship.flying(); }, 20) > 0);
            QCOMPARE_NEAR(ship.position.y, boundary, 0.51);
            QCOMPARE(sortie.all(EventKind::Destroyed).at(0).amount, int(Cause::Boundary));
        }
    }
};

QTEST_GUILESS_MAIN(DogfightFlightTest)
#include "dogfight_flight_test.moc"
