#include "game/engine/content/levels.h"
#include "game/titles/infantry/rules/infantry.h"
#include "game/titles/rules_table.h"
#include "game/titles/tanks/rules/tanks.h"
#include "tests/support/soak.h"
#include "tests/titles/rules/bot_match.h"
#include "tests/titles/rules/table.h"

#include <QDirIterator>
#include <QTest>
#include <numeric>

using namespace fracas;
using namespace fracas::infantry;
using namespace fracas::topdown;

namespace {

constexpr int kHour = 3600;
constexpr Tick kStuckTicks = 5 * kTicksPerSecond;

MatchSettings settingsFor(const Rules& game, const QString& mode)
{
    return settingsWith(game.info(), 2, {"mode=" + mode.toStdString(), "time_limit=0"});
}

std::shared_ptr<const Level> builtIn(const Rules& game, const std::string& id)
{
    return game.load(packBuiltInLevel(game.info(), QString::fromStdString(id)).value().pack).value();
}

// Empty if the match reached its limit and nobody was stuck.
QString faultOf(const BotMatch& match, int scoreLimit, Seed seed)
{
    if (!match.standings.finished || match.topScore() < scoreLimit)
        return QString("seed %1 got no further than %2").arg(seed).arg(match.topScore());
    if (match.longestStay >= kStuckTicks)
        return QString("with seed %1, seat %2 was stuck at %3, %4")
            .arg(seed)
            .arg(match.stayer)
            .arg(match.stayPosition[0])
            .arg(match.stayPosition[1]);
    return {};
}

void withoutDrops(Table<Tanks>&) {}

void withoutDrops(Table<Infantry>& table)
{
    table.state.drops.clear();
    table.state.nextDropIn = kTimerRange.max;
}

// Seat 0 is a bot, and seat 1 a person who stands still.
template <class G>
Table<G> versus(const Rows& rows, Occupant bot = Occupant::NormalBot, const std::string& mode = "ffa")
{
    Table<G> table(rows, {"mode=" + mode, "time_limit=0", "score_limit=0"});
    table.change({0, bot, true});
    withoutDrops(table);
    return table;
}

template <class G>
bool killsOn(const Rows& rows, int seconds)
{
    Table<G> table = versus<G>(rows);
    const auto killed = [&] {
        withoutDrops(table);
        return table[0].score > 0;
    };
    return table.runUntil(killed, seconds * kTicksPerSecond) && table.count(EventKind::Burned) == 0;
}

// One corridor that winds through every row.
Rows serpentine(int side)
{
    Rows rows = openRows(side, side | 1);
    for (int y = 1; y < side; y += 2) {
        rows[y].assign(side, '#');
        rows[y][y % 4 == 1 ? side - 1 : 0] = '.';
    }
    return rows;
}

// Of a hundred shots at a tank that drives past at a distance.
int hitsOnPassingTank(Occupant bot)
{
    auto table = versus<Tanks>(openRows(60, 20), bot);
    table.keys[1].forward = true;
    while (table.count(EventKind::Fired) < 100) {
        table.place(0, {30, 3}, kQuarterTurn);
        table.place(1, {24, 10});
        // Shells still in the air when the pass ends would miss through no fault of the bot.
        for (Tick tick = 0; tick < 120 || !table.battle().shots.empty(); ++tick, table.run(1)) {
            table[0].position = centreOf({30, 3});
            table[1].health = Tanks::kPhysique.health;
        }
    }
    return table.count(EventKind::Hit);
}

// Of the power missiles that are aimed at where the bot is.
int missilesTaken(Occupant bot)
{
    auto table = versus<Infantry>(openRows(40, 40), bot);
    for (int missile = 0; missile < 40; ++missile) {
        table.place(0, {10, 20});
        table.place(1, {24, 20}, kHalfTurn);
        table[0].health = table[1].health = Infantry::kPhysique.health;
        table.state.soldiers[1] = {Weapon::PowerMissile, {true, false, false, true}, {0, 0, 0, 1}};
        table.shoot(1);
    }
    return static_cast<int>(std::ranges::count_if(table.events, [](const Event& event) {
        return kindOf(event) == EventKind::Hit && event.other == 0;
    }));
}

std::array<const Rules*, 2> topDownGames()
{
    return {findGame(allGames(), "tanks"), findGame(allGames(), "infantry")};
}

} // namespace

class BotsTest : public QObject {
    Q_OBJECT

private slots:
    void botsFindTheWayThroughAMaze()
    {
        QVERIFY(killsOn<Tanks>(serpentine(40), 260));
        QVERIFY(killsOn<Infantry>(serpentine(40), 200));
    }

    void botsShootTheirWayThroughBrick()
    {
        const Rows rows{"0....%%%...#####", "#####%%%.......1"};
        QVERIFY(killsOn<Tanks>(rows, 30));
        QVERIFY(killsOn<Infantry>(rows, 30));
    }

    void botsGoRoundFire()
    {
        Rows rows = openRows(30, 14);
        for (int y = 0; y < 12; ++y)
            rows[y].replace(4 + y / 3, 4, "^^^^");
        QVERIFY(killsOn<Tanks>(rows, 30));
        QVERIFY(killsOn<Infantry>(rows, 30));
    }

    void botsDoNotSeeIntoTrees()
    {
        auto table = versus<Tanks>({"0....~~~\"~~", ".....~~~~~~", ".....~~~~~1"}, Occupant::HardBot);
        table.place(1, {8, 0});
        table.run(20 * kTicksPerSecond);
        QCOMPARE(table.count(EventKind::Fired), 0);
        table.keys[1].fire = true;
        QVERIFY(table.runUntil([&] { return table[1].health < Tanks::kPhysique.health; }));
    }

    void hardBotsLeadTheirShots()
    {
        QCOMPARE_GT(hitsOnPassingTank(Occupant::HardBot), 70);
        QCOMPARE_LT(hitsOnPassingTank(Occupant::EasyBot), 30);
    }

    void hardBotsDodge()
    {
        QVERIFY(missilesTaken(Occupant::HardBot) < 10);
        QVERIFY(missilesTaken(Occupant::EasyBot) > 25);
    }

    void aBotTakesCoverFromAShieldedEnemy()
    {
        auto table =
            versus<Infantry>({"..........", ".0......1.", "...#####..", ".........."}, Occupant::HardBot);
        table[1].shieldFor = kTimerRange.max;
        QVERIFY(table.runUntil([&] { return table.state.bots[0].manoeuvre == Manoeuvre::TakeCover; }));
        QVERIFY(table.runUntil([&] { return table.state.bots[0].line == Line::Blocked; }, 60));
    }

    void aBotFetchesWhatItNeeds()
    {
        for (const bool hurt : {false, true}) {
            auto table = versus<Infantry>(openRows(90, 20));
            table.place(0, {15, 10});
            table[0].health = hurt ? 2 : Infantry::kPhysique.health;
            table.state.drops = {{centreOf({8, 3}), DropKind::MedicalKit, 1, 999},
                                 {centreOf({8, 17}), DropKind::Grenade, 2, 999}};
            QVERIFY(table.runUntil([&] { return table.state.drops.size() == 1; }));
            QCOMPARE(table.state.drops[0].kind, hurt ? DropKind::Grenade : DropKind::MedicalKit);
        }
    }

    void aBotPicksTheWeaponForTheRange()
    {
        const auto firstWeapon = [](const std::string& row) {
            auto table = versus<Infantry>({row}, Occupant::HardBot);
            table.state.soldiers[0] = {Weapon::Gun, {true, true, true, true}, {0, 4, 4, 4}};
            table.runUntil([&] { return !table.battle().shots.empty(); });
            return static_cast<Weapon>(table.battle().shots.at(0).weapon);
        };
        QCOMPARE(firstWeapon("0.1........"), Weapon::PowerMissile);
        QCOMPARE(firstWeapon("0=....1...."), Weapon::Grenade);
        QCOMPARE(firstWeapon("0~~~~~~~~~~1........"), Weapon::HomingMissile);
    }

    void aBotCapturesTheFlag()
    {
        auto table = versus<Tanks>(
            {"r.R......#......B..", ".........#.........", "...................", "##################b"},
            Occupant::NormalBot, "ctf");
        QVERIFY(
            table.runUntil([&] { return table.count(EventKind::FlagCaptured) == 1; }, 30 * kTicksPerSecond));
    }

    void theAutopilotPlaysAPersonsSeat()
    {
        for (const Rules* game : topDownGames()) {
            const MatchSettings settings = settingsFor(*game, "ffa");
            const auto world = builtIn(*game, game->info().levels[0].id)->start(settings, 1);
            const auto pilot = world->makePilot();
            Events events;
            Frame<InputBits> frame = frameThatSeats(std::array{Occupant::Person, Occupant::Person});
            for (Tick tick = 0; tick < 60 * kTicksPerSecond; ++tick, frame.changes.clear()) {
                frame.inputs[1] = pilot->think(*world, 1);
                world->step(frame, events);
            }
            QVERIFY(world->standings().seats[1].score >= 2);
        }
    }

    void hardBeatsNormalBeatsEasy()
    {
        for (const Rules* game : topDownGames()) {
            const auto level = builtIn(*game, game->info().levels[0].id);
            for (std::array bots : {std::array{Occupant::HardBot, Occupant::NormalBot},
                                    {Occupant::NormalBot, Occupant::EasyBot}}) {
                const int seeds = test::seedCount(10, 100);
                int wins = 0;
                for (int seed = 0; seed < seeds; ++seed, std::swap(bots[0], bots[1])) {
                    const Standings result =
                        playBots(*level, settingsFor(*game, "ffa"), bots, seed, kHour).standings;
                    wins += result.seats[seed % 2].score > result.seats[1 - seed % 2].score ? 1 : 0;
                }
                QVERIFY2(wins * 10 >= seeds * 9, game->info().id.c_str());
            }
        }
    }

    void botsFinishEveryLevelUnstuckAndNoSeatHasAGrossEdge_data()
    {
        QTest::addColumn<QString>("gameId");
        QTest::addColumn<int>("levelIndex");
        QTest::addColumn<QString>("mode");
        for (const GameInfo* game : {&Tanks::info(), &Infantry::info()}) {
            for (int level = 0; level < std::ssize(game->levels); ++level) {
                for (const char* mode : {"ffa", "teams", "ctf"})
                    QTest::addRow("%s %s", game->levels[level].id.c_str(), mode)
                        << game->id.c_str() << level << mode;
            }
        }
    }
    void botsFinishEveryLevelUnstuckAndNoSeatHasAGrossEdge()
    {
        QFETCH(QString, gameId);
        QFETCH(int, levelIndex);
        QFETCH(QString, mode);
        const Rules& game = *findGame(allGames(), gameId.toStdString());
        const LevelInfo& info = game.info().levels[levelIndex];
        const auto level = builtIn(game, info.id);
        const MatchSettings settings = settingsFor(game, mode);
        const int seeds = test::seedCount(3, 100);
        std::vector<int> scores(info.seats);
        int redWins = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            const std::array skills{Occupant::NormalBot, Occupant::EasyBot, Occupant::HardBot};
            const BotMatch match =
                playBots(*level, settings, std::vector(info.seats, skills[seed % 3]), seed, 3 * kHour);
            QCOMPARE(faultOf(match, settings.values[1], seed), "");
            std::ranges::transform(scores, match.standings.seats, scores.begin(), std::plus(), {},
                                   &Standing::score);
            redWins += mode != "ffa" && match.standings.teamScores[0] > match.standings.teamScores[1] ? 1 : 0;
        }
        const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / info.seats;
        if (mode == "ffa")
            QVERIFY(std::ranges::min(scores) > mean / 2 && std::ranges::max(scores) < mean * 3 / 2);
        else if (seeds >= 100)
            QVERIFY2(redWins * 10 >= seeds * 3 && redWins * 10 <= seeds * 7,
                     qPrintable(QString::number(redWins)));
    }

    void botsPlayOtherPeoplesMapsUnlessTheyAreTooSmall()
    {
        if (!qEnvironmentVariableIsSet("FRACAS_SAMPLES"))
            QSKIP("FRACAS_SAMPLES is not set");
        int played = 0;
        QDirIterator files(qEnvironmentVariable("FRACAS_SAMPLES") + "/maps", {"*.tmx", "*.tmj"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString file = files.next();
            if (file.contains("hexagonal"))
                continue;
            for (const Rules* game : topDownGames()) {
                const auto level = game->load(packLevel(game->info(), file).value().pack);
                if (!level) {
                    QVERIFY2(level.error().message.find("too small") != std::string::npos, qPrintable(file));
                    continue;
                }
                for (const char* mode : {"ffa", "teams", "ctf"}) {
                    const MatchSettings settings = settingsFor(*game, mode);
                    const std::vector bots(std::min(4, (*level)->capacity()), Occupant::NormalBot);
                    const QString fault =
                        faultOf(playBots(**level, settings, bots, 1, kHour), settings.values[1], 1);
                    QVERIFY2(fault.isEmpty(),
                             qPrintable(file + ", " + game->info().id.c_str() + " " + mode + ": " + fault));
                }
                ++played;
            }
        }
        QVERIFY(played >= 16);
    }
};

QTEST_GUILESS_MAIN(BotsTest)
#include "bots_test.moc"
