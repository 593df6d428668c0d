#include "game/engine/core/rules_of.h"
#include "game/titles/infantry/rules/infantry.h"
#include "game/titles/tanks/rules/tanks.h"
#include "game/titles/topdown/rules/flags.h"
#include "tests/titles/rules/table.h"

#include <QTest>
#include <set>

using namespace fracas;
using namespace fracas::topdown;
using TankTable = Table<Tanks>;

namespace {

Arena arenaOf(const TileMap& map)
{
    return makeArena(map, Tanks::kPhysique).value();
}

TankTable flagTable()
{
    return TankTable({"r.R.............B.b", "r.................b"}, {"mode=ctf"}, 4);
}

void kill(TankTable& table, Seat killer, Seat victim)
{
    table.place(killer, table.cell(victim) - Vec2i{2, 0});
    table[victim].health = 1;
    table[victim].shieldFor = 0;
    table.shoot(killer);
}

void moveTo(TankTable& table, Seat seat, Vec2i cell)
{
    table.place(seat, cell);
    table.run(1);
}

// Whatever a changed bit leaves acceptable must go on being so.
template <class G>
void stepDamagedStates()
{
    Table<G> table({"r.R..%%..\"\"..^.B.b", "r....%%..,,..~...b", "....d....==......."}, {"mode=ctf"}, 4);
    for (Seat seat = 0; seat < 4; ++seat)
        table.change({seat, Occupant::HardBot});
    int accepted = 0;
    Random random(3);
    for (int round = 0; round < 3000; ++round) {
        table.battle().teamScores = {};
        table.run(3);
        Bytes bytes = saveFields(table.state);
        for (int flips = random.between(1, 3); flips > 0; --flips)
            bytes[random.below(static_cast<int>(bytes.size()))] ^= 1 << random.below(8);
        Result<typename G::State> state = loadFields<typename G::State>(bytes);
        if (!state || !G::fits(*state, table.level) || state->battle.seats() != 4)
            continue;
        ++accepted;
        Events events;
        for (Tick tick = 0; tick < 40; ++tick)
            G::step(*state, table.level, {{}, table.keys}, events);
        QVERIFY(G::fits(*state, table.level));
        QCOMPARE(
            loadFields<typename G::State>(saveFields(*state)).map(hashFields<typename G::State>).value_or(0),
            hashFields(*state));
    }
    QVERIFY(accepted > 1000 && accepted < 3000);
}

} // namespace

class TopdownTest : public QObject {
    Q_OBJECT

private slots:
    void theTopmostTileWithATerrainDecidesAndBrickUncoversWhatIsBelow()
    {
        TileMap map = drawMap({"-~#......", "........."});
        map.kinds.push_back({.width = 16, .height = 16, .terrain = "flowers"});
        map.layers.push_back({.name = "top", .cells = drawMap({"%-.......", "........."}).layers[0].cells});
        map.layers[1].cells[2] = static_cast<Cell>(map.kinds.size()) | kFlipVertical;
        const TerrainGrid grid(map);
        QCOMPARE(grid.at({0, 0}), Terrain::Brick);
        QCOMPARE(grid.uncovered({0, 0}), Terrain::Road);
        QCOMPARE(grid.at({1, 0}), Terrain::Road);
        QCOMPARE(grid.at({2, 0}), Terrain::Wall);
    }

    void aPlainTileBlocksByItsShapeOrItsLayersName()
    {
        const auto terrainOn = [](const std::string& layer, bool shape, bool visible = true) {
            TileMap map = drawMap({"."});
            map.kinds[0] = {.hasCollisionShape = shape};
            map.layers[0].name = layer;
            map.layers[0].visible = visible;
            return TerrainGrid(map).at({0, 0});
        };
        QCOMPARE(terrainOn("Ground", false), Terrain::Ground);
        QCOMPARE(terrainOn("Wallpaper", false), Terrain::Ground);
        QCOMPARE(terrainOn("Draft", true, false), Terrain::Ground);
        QCOMPARE(terrainOn("Ground", true), Terrain::Wall);
        QCOMPARE(terrainOn("House/WALLS", false), Terrain::Wall);
        QCOMPARE(terrainOn("Collision", false, false), Terrain::Wall);
    }

    void aMapTooSmallForTwoSaysSo()
    {
        for (const Rows& rows : {Rows{"..", ".."}, Rows{"####"}, Rows{"....#....", "^^^^#~~~~"}}) {
            const Result<Arena> arena = makeArena(drawMap(rows), Tanks::kPhysique);
            QVERIFY(!arena && arena.error().message.find("too small to hold two") != std::string::npos);
        }
        QCOMPARE(arenaOf(drawMap({"....", "...."})).capacity(), 2);
    }

    void aSpawnInAWallMovesToTheNearestFreeCell()
    {
        TileMap map = drawMap({"####........", "####........"});
        map.objects = {{"spawn", 24, 24}, {"spawn", 9000, -9000}};
        const Arena arena = arenaOf(map);
        QCOMPARE(arena.soloStarts[0], (Vec2i{4, 1}));
        QCOMPARE(arena.soloStarts[1], (Vec2i{11, 0}));
    }

    void missingStartsAndFlagsAreMadeOnGroundThatCanBeReached()
    {
        Rows rows(40, "....#" + std::string(20, '.') + "^^" + std::string(20, '.'));
        const Arena arena = arenaOf(drawMap(rows));
        QCOMPARE(arena.capacity(), kMaxSeats);
        for (const std::vector<Vec2i>& starts : {arena.soloStarts, arena.teamStarts}) {
            for (Seat seat = 0; seat < kMaxSeats; ++seat) {
                QVERIFY(starts[seat].x > 4 && arena.grid.at(starts[seat]) == Terrain::Ground);
                for (Seat other = 0; other < seat; ++other)
                    QVERIFY(!within(starts[seat], starts[other], seat < 4 ? 10 : 2));
            }
        }
        QVERIFY(arena.isSafeGround(arena.flagHomes[0]) && arena.isSafeGround(arena.flagHomes[1]));
        QVERIFY(!within(arena.flagHomes[0], arena.flagHomes[1], 20));
        for (Seat seat = 0; seat < 16; ++seat)
            QVERIFY(distanceSquared(arena.teamStarts[seat], arena.flagHomes[seat % 2]) <=
                    distanceSquared(arena.teamStarts[seat], arena.flagHomes[1 - seat % 2]));
    }

    void onTheLargestMapAFewStartsAreNearEnoughToMeet()
    {
        const Arena arena = arenaOf(drawMap(Rows(kMaxMapSide, std::string(kMaxMapSide, '.'))));
        for (Seat seat = 1; seat < 4; ++seat)
            QVERIFY(within(arena.soloStarts[0], arena.soloStarts[seat], 60));
    }

    void aTakenStartGivesWayToTheNearestFreeCell()
    {
        TankTable table(openRows(9, 9));
        table.place(0, {8, 8});
        table.change({1, Occupant::Person});
        QCOMPARE(distanceSquared(table.cell(1), {8, 8}), 1);
    }

    void nobodyMovesOrFiresInTheCountdown()
    {
        TankTable table(openRows(9, 9), {}, 2, 1);
        table.keys[0] = {.forward = true, .fire = true};
        table.run(kCountdownTicks - 1);
        QCOMPARE(table[0].position, centreOf({0, 0}));
        QCOMPARE(table.count(EventKind::Fired), 0);
        QCOMPARE(table.count(EventKind::Countdown), 4);
        table.run(1);
        QVERIFY(table[0].position != centreOf({0, 0}) && table.count(EventKind::Fired) == 1);
    }

    void aHandoverKeepsScoreAndPlaceAndANewcomerStartsAfresh()
    {
        TankTable table(openRows(9, 9));
        kill(table, 0, 1);
        const Vec2i place = table[0].position;
        table.change({0, Occupant::Person, true});
        QVERIFY(table[0].score == 1 && table[0].position == place);
        table.change({0, Occupant::Empty});
        table.run(600);
        QVERIFY(!table[0].alive());
        table.change({0, Occupant::Person});
        QVERIFY(table[0].alive() && table[0].score == 0 && table.cell(0) == Vec2i{});
    }

    void theScoreLimitEndsAMatchAndThenNothingChanges()
    {
        TankTable table(openRows(9, 9), {"score_limit=1"});
        kill(table, 0, 1);
        QVERIFY(Tanks::standings(table.state).finished);
        const std::uint64_t hash = hashFields(table.state);
        table.keys[0] = {.forward = true, .fire = true};
        table.run(300);
        QCOMPARE(hashFields(table.state), hash);
        QCOMPARE(table.count(EventKind::Finished), 1);
    }

    void theTimeLimitCountsFromTheEndOfTheCountdown()
    {
        TankTable table(openRows(9, 9), {"time_limit=12"});
        table.run(12 * kTicksPerSecond - 1);
        QVERIFY(!table.battle().finished);
        table.run(1);
        QVERIFY(table.battle().finished);
        QCOMPARE(table.count(EventKind::TimeWarning), 10);
    }

    void aLimitOfZeroIsNone()
    {
        TankTable table(openRows(9, 9), {"time_limit=0", "score_limit=0"});
        table[0].score = 5000;
        table.run(700 * kTicksPerSecond);
        QVERIFY(!table.battle().finished);
    }

    void shotsPassThroughFriendsAndKillsCountForTheTeam()
    {
        TankTable table(openRows(12, 3), {"mode=teams"}, 3);
        table.place(1, {8, 1});
        table.place(2, {7, 1});
        kill(table, 0, 1);
        QCOMPARE(table[2].health, Tanks::kPhysique.health);
        const Standings standings = Tanks::standings(table.state);
        QCOMPARE(standings.teamScores, (std::vector{1, 0}));
        QVERIFY(standings.seats[1].team == 1 && standings.seats[2].team == 0);
        QCOMPARE(standings.seats[2].position[0], 7.5F);
    }

    void aCrowdNeedsSeveralKillsForATeamsPoint()
    {
        TankTable table(openRows(60, 30), {"mode=teams"}, 15);
        for (int kills = 1; kills <= 3; ++kills) {
            table.place(kills * 2 - 1, {30, 10 + kills});
            kill(table, 0, kills * 2 - 1);
            QCOMPARE(table[0].score, kills);
            QCOMPARE(table.battle().teamScores[0], kills / 3);
        }
    }

    void carryingTheirFlagToOursCapturesIt()
    {
        TankTable table = flagTable();
        moveTo(table, 0, {2, 0});
        QVERIFY(table.battle().flags[0].atHome());
        moveTo(table, 0, {16, 0});
        QVERIFY(table.battle().carriesFlag(0));
        moveTo(table, 0, {2, 0});
        QCOMPARE(table.battle().teamScores, (std::array{kCapturePoints, 0}));
        QCOMPARE(table[0].score, kCapturePoints);
        QCOMPARE(table.battle().flags[1].position, centreOf({16, 0}));
    }

    void thereIsNoCaptureWhileOurFlagIsAway()
    {
        TankTable table = flagTable();
        table.place(1, {2, 0});
        moveTo(table, 0, {16, 0});
        table.place(1, {9, 1});
        moveTo(table, 0, {2, 0});
        QCOMPARE(table.count(EventKind::FlagTaken), 2);
        QCOMPARE(table.count(EventKind::FlagCaptured), 0);
    }

    void aDroppedFlagGoesHomeByATouchOrWithTime()
    {
        for (const bool touched : {true, false}) {
            TankTable table = flagTable();
            moveTo(table, 0, {16, 0});
            moveTo(table, 0, {9, 0});
            touched ? kill(table, 1, 0) : table.change({0, Occupant::Empty});
            QCOMPARE(table.battle().flags[1].position, centreOf({9, 0}));
            QCOMPARE(table.battle().teamScores, (std::array{0, 0}));
            touched ? moveTo(table, 1, {9, 0}) : table.run(kFlagReturnTicks);
            QVERIFY(table.battle().flags[1].atHome());
            QCOMPARE(table.count(EventKind::FlagReturned), 1);
        }
    }

    void differentHappeningsHaveDifferentNames()
    {
        Table<Infantry> table({"r.R..%%..\"\"..^.B.b", "r....%%..,,..~...b", ".........==......."},
                              {"mode=ctf", "score_limit=0"}, 4);
        for (Seat seat = 0; seat < 4; ++seat)
            table.change({seat, Occupant::HardBot});
        table.run(300 * kTicksPerSecond);
        std::set<std::array<int, 3>> names;
        for (const Event& event : table.events)
            QVERIFY2(names.insert({event.kind, event.seat, event.serial}).second,
                     qPrintable(QString::number(event.kind)));
        for (const EventKind kind : {EventKind::Died, EventKind::FlagTaken, EventKind::PickedUp}) {
            const auto event = std::ranges::find(table.events, static_cast<int>(kind), &Event::kind);
            QVERIFY(event != table.events.end() && event->onlyConfirmed);
        }
    }

    void aStateThatFitsIsSafeToStep()
    {
        stepDamagedStates<Tanks>();
        stepDamagedStates<Infantry>();
    }

    void theOverviewTellsEveryTerrainApart()
    {
        const Overview overview = overviewOf(arenaOf(drawMap({".........", ".-,\"^~=%#"})));
        QCOMPARE(overview.argb.size(), 18);
        QCOMPARE(std::set(overview.argb.begin() + 9, overview.argb.end()).size(), 9);
    }
};

QTEST_APPLESS_MAIN(TopdownTest)
#include "topdown_test.moc"
