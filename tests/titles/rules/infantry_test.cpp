#include "game/titles/infantry/rules/infantry.h"

#include "game/engine/content/files.h"
#include "game/engine/content/levels.h"
#include "game/titles/topdown/rules/lives.h"
#include "tests/titles/rules/table.h"

#include <QTemporaryDir>
#include <QTest>
#include <set>

using namespace fracas;
using namespace fracas::infantry;
using namespace fracas::topdown;

namespace {

constexpr int kHealth = Infantry::kPhysique.health;

// No drops appear but those that the test lays.
struct Field : Table<Infantry> {
    explicit Field(const Rows& rows, int seats = 2) : Table(rows, {}, seats)
    {
        state.drops.clear();
        state.nextDropIn = kTimerRange.max;
    }
    explicit Field(const std::string& row) : Field(Rows{row}) {}

    void give(Seat seat, DropKind kind)
    {
        state.drops.push_back({(*this)[seat].position, kind, 0, 60});
        run(1);
    }
    void select(Seat seat, Weapon weapon)
    {
        keys[seat].select = static_cast<int>(weapon) + 1;
        run(1);
        keys[seat].select = 0;
        run(1);
    }
    void arm(Seat seat, Weapon weapon)
    {
        if (weapon != Weapon::Gun)
            give(seat, static_cast<DropKind>(weapon));
        select(seat, weapon);
    }
    int rounds(Seat seat, Weapon weapon) { return state.soldiers[seat].ammunition[static_cast<int>(weapon)]; }
};

// Seat 0 fires east at where seat 1 stands.
int damageAt(Weapon weapon, Vec2i offset, const Infantry::Input& targetKeys = {})
{
    Field field(openRows(70, 40));
    field.arm(0, weapon);
    field.place(0, {5, 20});
    field.place(1, Vec2i{5, 20} + offset);
    field.keys[1] = targetKeys;
    field.shoot(0);
    return kHealth - field[1].health;
}

std::string edited(std::string text, const std::string& from, const std::string& to)
{
    return text.replace(text.find(from), from.size(), to);
}

} // namespace

class InfantryTest : public QObject {
    Q_OBJECT

private slots:
    void arrowsMoveAndFaceInEightDirectionsAtOneSpeed()
    {
        Field field(openRows(30, 30));
        field.place(0, {15, 15});
        for (int way = 0; way < 8; ++way) {
            const Vec2i keys = kDirections[way];
            field.keys[0] = {keys.y<0, keys.y> 0, keys.x<0, keys.x> 0};
            field.run(10);
            QCOMPARE(field[0].facing, way * kEighthTurn);
            QCOMPARE(field[0].velocity, polar(way * kEighthTurn, Infantry::kWalkSpeed));
        }
    }

    void aDiagonalSurvivesItsKeysBeingReleasedApart()
    {
        Field field(openRows(30, 30));
        field.keys[0] = {.down = true, .right = true};
        field.run(10);
        field.keys[0].down = false;
        field.run(2);
        field.keys[0].right = false;
        field.run(20);
        QCOMPARE(field[0].facing, kEighthTurn);
    }

    void strafingHoldsTheFacing()
    {
        Field field(openRows(30, 30));
        field.place(0, {15, 15});
        field.keys[0] = {.up = true, .strafe = true};
        field.run(30);
        QVERIFY(field[0].facing == 0 && field.cell(0).y < 14);
    }

    void exactAimTravelsOnlyWithAShot()
    {
        Field field(openRows(30, 30));
        Infantry::Input& input = field.keys[0];
        input.point(degrees(20));
        const InputBits before = packInput(input);
        input.point(degrees(27));
        QCOMPARE(packInput(input), before);
        input.fire = true;
        input.point(degrees(27));
        field.run(1);
        QCOMPARE(field[0].facing, kFullTurn / 16);
        QVERIFY(std::abs(angleOf(field.battle().shots.at(0).velocity) - degrees(27)) < degrees(1));
    }

    void onlyAWeaponThatCanFireIsSelectedOrCycledTo()
    {
        Field field(openRows(9, 9));
        const Weapon& weapon = field.state.soldiers[0].weapon;
        field.select(0, Weapon::PowerMissile);
        QVERIFY(weapon == Weapon::Gun && field.count(EventKind::ClickedEmpty) == 1);
        field.give(0, DropKind::PowerMissile);
        field.keys[0].cycle = true;
        field.run(30);
        QVERIFY(weapon == Weapon::PowerMissile && field.count(EventKind::WeaponSwitched) == 1);
        field.select(0, Weapon::Gun);
        QCOMPARE(weapon, Weapon::Gun);
    }

    void everyTapFiresOnceAndAHeldKeyRepeats()
    {
        Field field(openRows(30, 30));
        for (int tap = 0; tap < 20; ++tap) {
            field.tap(field.keys[0].fire);
            field.run(tap % 2 == 0 ? 4 : 25);
        }
        QCOMPARE(field.count(EventKind::Fired), 20);
        field.keys[0].fire = true;
        field.run(10 * field.level.weapons[Weapon::Gun].reloadTicks);
        QCOMPARE(field.count(EventKind::Fired), 30);
    }

    void eachWeaponHasItsDamageAndRange()
    {
        QCOMPARE(damageAt(Weapon::Gun, {8, 0}), 1);
        QCOMPARE(damageAt(Weapon::Gun, {11, 0}), 0);
        QCOMPARE(damageAt(Weapon::Grenade, {7, 0}), 4);
        QCOMPARE(damageAt(Weapon::Grenade, {13, 0}), 0);
        QCOMPARE(damageAt(Weapon::HomingMissile, {15, 0}), 3);
        QCOMPARE(damageAt(Weapon::PowerMissile, {16, 0}), 5);
    }

    void onlyTheHomingMissileLeavesTheView()
    {
        QCOMPARE(damageAt(Weapon::PowerMissile, {18, 0}), 0);
        QCOMPARE(damageAt(Weapon::HomingMissile, {22, 0}), 3);
        QCOMPARE(damageAt(Weapon::HomingMissile, {32, 0}), 0);
    }

    void aBlastWeakensTowardsItsEdge()
    {
        QCOMPARE(damageAt(Weapon::Grenade, {9, 1}), 3);
        QCOMPARE(damageAt(Weapon::Grenade, {9, 2}), 2);
        QCOMPARE(damageAt(Weapon::Grenade, {9, 3}), 0);
    }

    void onlyAGrenadeFliesOverLowCover()
    {
        for (int weapon = 0; weapon < kWeaponCount; ++weapon) {
            Field field("0...=..1........");
            field.arm(0, static_cast<Weapon>(weapon));
            field.shoot(0);
            QCOMPARE(field[1].health < kHealth, static_cast<Weapon>(weapon) == Weapon::Grenade);
        }
    }

    void aGrenadeHurtsItsThrowerButNobodyBehindAWall()
    {
        Field field("0#1........");
        field.place(0, {0, 0});
        field.arm(0, Weapon::Grenade);
        field.shoot(0);
        QCOMPARE(field[0].health, kHealth - 4);
        QCOMPARE(field[1].health, kHealth);
    }

    void aHomingMissileChasesButCanBeOutrunOrLedIntoAWall()
    {
        QCOMPARE(damageAt(Weapon::HomingMissile, {6, 3}, {.down = true}), 3);
        QCOMPARE(damageAt(Weapon::HomingMissile, {12, 0}, {.right = true}), 0);
        Field field(Rows{"0.............", "..............", "......######..", ".........1...."});
        field.place(0, {0, 0});
        field.arm(0, Weapon::HomingMissile);
        field.shoot(0);
        QVERIFY(field[1].health == kHealth && kindOf(field.events.back()) == EventKind::Exploded);
        QCOMPARE(field.events.back().position[1] / kTile, 2);
    }

    void aPowerMissileCanBeDodged() { QCOMPARE(damageAt(Weapon::PowerMissile, {6, 0}, {.up = true}), 0); }

    void onlyBulletsAreRewound()
    {
        for (int weapon = 0; weapon < kWeaponCount; ++weapon) {
            Field field(openRows(30, 30));
            field.arm(0, static_cast<Weapon>(weapon));
            field.place(0, {5, 15});
            field.place(1, {10, 15});
            field.run(kMaxViewDelay);
            field.keys[1].up = true;
            field.keys[0].viewDelay = 20;
            field.run(6);
            field.tap(field.keys[0].fire);
            QCOMPARE(field.battle().shots.at(0).rewind, weapon == 0 ? 20 : 0);
            field.run(15);
            QCOMPARE(field[1].health, weapon == 0 ? kHealth - 1 : kHealth);
        }
    }

    void theFastestShotPassesThroughNobody()
    {
        for (int offset = 0; offset < kTile; offset += 37) {
            Field field("0.....1....");
            field.level.weapons.specs[0].speed = kMaxShotSpeed;
            field[1].position.x += offset;
            field[1].position.y += Infantry::kPhysique.radius;
            field.shoot(0);
            QCOMPARE(field[1].health, kHealth - 1);
        }
    }

    void aKillScoresAndTheSoldierReturnsWithTheGunAlone()
    {
        Field field("0......1");
        field.arm(1, Weapon::PowerMissile);
        field.keys[0].fire = true;
        QVERIFY(field.runUntil([&] { return !field[1].alive(); }));
        QCOMPARE(field.count(EventKind::Hit), kHealth);
        QCOMPARE(field[0].score, 1);
        QVERIFY(field.runUntil([&] { return field[1].health == kHealth; }));
        QCOMPARE(field.state.soldiers[1].owned, (std::array{true, false, false, false}));
        QCOMPARE(field.state.soldiers[1].weapon, Weapon::Gun);
    }

    void anAccidentGoesToARecentAttackerOrToNobody()
    {
        for (const bool byFire : {true, false}) {
            for (const Tick wait : {0, kBlameTicks}) {
                Field field("0.....1^.#");
                field.arm(1, Weapon::Grenade);
                field.shoot(0);
                field.run(wait);
                field[1].health = 3;
                field.place(1, {byFire ? 7 : 8, 0});
                field.keys[1].fire = !byFire;
                QVERIFY(field.runUntil([&] { return !field[1].alive(); }, 100));
                QCOMPARE(field[0].score, wait == 0 ? 1 : 0);
                QCOMPARE(field[1].score, 0);
            }
        }
    }

    void dropsOfEveryKindAppearAtRandomWhereTheyCanBeReached()
    {
        Rows rows(12, "0.........^^~~....#....");
        Table<Infantry> table(rows, {"time_limit=0"});
        table.run(600 * kTicksPerSecond);
        std::set<int> kinds;
        std::set<int> columns;
        for (const Event& event : table.events) {
            if (kindOf(event) == EventKind::DropAppeared) {
                kinds.insert(event.value);
                columns.insert(event.position[0] / kTile);
            }
        }
        QCOMPARE(kinds.size(), 5);
        QCOMPARE(columns, (std::set{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
    }

    void dropsKeepToAMapsAreas()
    {
        Table<Infantry> table({"0....d.........1", "................"});
        table.run(120 * kTicksPerSecond);
        QVERIFY(table.count(EventKind::DropAppeared) >= 2);
        for (const Event& event : table.events)
            QVERIFY(kindOf(event) != EventKind::DropAppeared || event.position[0] / kTile == 5);
    }

    void aTieForADropHasOneWinnerAndNotAlwaysTheSame()
    {
        Field field("...0.1......");
        field[0].position.x += kTile / 2;
        field[1].position.x -= kTile / 2;
        for (int tie = 1; tie <= 2; ++tie) {
            field.state.drops.push_back({centreOf({4, 0}), DropKind::PowerMissile, 0, 60});
            field.run(3);
            QCOMPARE(field.count(EventKind::PickedUp), tie);
        }
        QVERIFY(field.rounds(0, Weapon::PowerMissile) == 2 && field.rounds(1, Weapon::PowerMissile) == 2);
    }

    void anEmptyWeaponStaysInTheCollectionForTheNextAmmunition()
    {
        Field field(openRows(30, 30));
        field.arm(0, Weapon::PowerMissile);
        field.shoot(0);
        field.shoot(0);
        QCOMPARE(field.state.soldiers[0].weapon, Weapon::Gun);
        for (int box = 1; box <= 3; ++box) {
            field.give(0, DropKind::Ammunition);
            QCOMPARE(field.rounds(0, Weapon::PowerMissile), std::min(4, 2 * box));
        }
        QCOMPARE(field.rounds(0, Weapon::HomingMissile), 0);
    }

    void aMedicalKitHealsUpToFullHealth()
    {
        Field field(openRows(9, 9));
        field[0].health = 2;
        field.give(0, DropKind::MedicalKit);
        QCOMPARE(field[0].health, 7);
        field.give(0, DropKind::MedicalKit);
        QCOMPARE(field[0].health, kHealth);
    }

    void aBrokenWeaponsFileNamesTheLineAndTheCause_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("format") << "format = 1"
                                << "format = 2"
                                << "must be 1";
        QTest::newRow("comma") << "blast = 2.4"
                               << "blast = 2,4"
                               << "point";
        QTest::newRow("range") << "damage = 3"
                               << "damage = -3"
                               << "from 1 to 100";
        QTest::newRow("no value") << "speed = 13"
                                  << "speed"
                                  << "no value";
        QTest::newRow("misspelt") << "reload = 0.7"
                                  << "relaod = 0.7"
                                  << "relaod";
        QTest::newRow("repeated") << "capacity = 6"
                                  << "damage = 6"
                                  << "already given";
        QTest::newRow("unknown") << "weapon = power"
                                 << "weapon = laser"
                                 << "laser";
        QTest::newRow("twice") << "weapon = power"
                               << "weapon = gun"
                               << "twice";
        QTest::newRow("incomplete") << "weapon = gun\ndamage = 1"
                                    << "weapon = gun"
                                    << "lacks its damage";
        QTest::newRow("gun") << "ammunition = endless"
                             << "ammunition = 9"
                             << "endless";
    }
    void aBrokenWeaponsFileNamesTheLineAndTheCause()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, cause);
        const std::string text = builtInWeapons();
        const Result<WeaponTable> table = parseWeapons(edited(text, from.toStdString(), to.toStdString()));
        QVERIFY(!table);
        QVERIFY2(QString::fromStdString(table.error().message).contains(cause),
                 table.error().message.c_str());
        QCOMPARE(table.error().line,
                 1 + std::ranges::count(text.substr(0, text.find(from.toStdString())), '\n'));
    }

    void aWeaponsFileBesideAMapReplacesTheBuiltInOne()
    {
        const QTemporaryDir folder;
        const QString map = folder.filePath("own.tmx");
        QVERIFY(
            writeFile(
                map,
                QByteArray(
                    R"(<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16"/>)"))
                .has_value());
        const auto gunDamage = [&] {
            return packLevel(Infantry::info(), map).map([](const PackedLevel& packed) {
                return Infantry::load(packed.pack).value().weapons[Weapon::Gun].damage;
            });
        };
        QCOMPARE(gunDamage().value(), 1);
        const QString weapons = folder.filePath("Weapons.TXT");
        QVERIFY(writeFile(weapons, edited(builtInWeapons(), "damage = 1", "DAMAGE=2")).has_value());
        QCOMPARE(gunDamage().value(), 2);
        QVERIFY(writeFile(weapons, QByteArray("format=1\nweapon=gun\ndamage=lots")).has_value());
        QCOMPARE(gunDamage().error().file, weapons.toStdString());
        QCOMPARE(gunDamage().error().line, 3);
    }
};

QTEST_APPLESS_MAIN(InfantryTest)
#include "infantry_test.moc"
