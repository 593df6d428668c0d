// The built-in missions, flown to their ends by computer pilots, alone and over the network.
#include "game/engine/content/levels.h"
#include "game/engine/core/rules_of.h"
#include "tests/support/soak.h"
#include "tests/support/virtual_match.h"
#include "tests/titles/dogfight/sortie.h"
#include "tests/titles/rules/bot_match.h"

#include <set>

using namespace fracas;
using namespace fracas::dogfight;
using namespace fracas::test;

namespace {

constexpr int kMissions = 8;
constexpr int kMostSeconds = 600;

Mission missionAt(int index)
{
    return builtInMission(Dogfight::info().levels[index].id);
}

struct Tally {
    int flights = 0;
    int wins = 0;
    double fightersLost = 0; // summed parts of the player's side
    double seconds = 0;
    int unfinished = 0;
    int lostToBoundary = 0;
    int wingCollisions = 0;
    Tick latestFirstBlood = 0;

    void fly(const Mission& mission, Seed seed)
    {
        Sortie sortie(mission, {.seats = {Occupant::NormalBot}, .seed = seed});
        const Battle& battle = sortie.battle;
        sortie.runUntil([&] { return std::ranges::any_of(battle.ships, &Ship::hurtAt); }, kMostSeconds);
        latestFirstBlood = std::max(latestFirstBlood, battle.tick);
        sortie.runUntil([&] { return battle.finished(); }, kMostSeconds - battle.tick * double{kTickSeconds});
        ++flights;
        wins += battle.missionWon() ? 1 : 0;
        unfinished += battle.finished() ? 0 : 1;
        seconds += battle.tick * kTickSeconds;
        const auto isLife = [](const Berth& berth) { return berth.team == 0 && berth.flyable; };
        for (const Happening& loss : sortie.all(EventKind::Destroyed)) {
            lostToBoundary += loss.amount == static_cast<int>(dogfight::Cause::Boundary) ? 1 : 0;
            fightersLost +=
                isLife(mission.ships[loss.ship]) ? 1.0 / std::ranges::count_if(mission.ships, isLife) : 0;
        }
        for (const Happening& crash : sortie.all(EventKind::Collided))
            wingCollisions += mission.ships[crash.ship].wing == mission.ships[crash.other].wing ? 1 : 0;
    }
};

} // namespace

class DogfightMissionsTest : public QObject {
    Q_OBJECT

private slots:
    void theCampaignHasEightBriefedMissionsWithThreeRacesAndNineClasses()
    {
        std::set<std::string> races, classes, tracks;
        for (int index = 0; index < kMissions; ++index) {
            const Mission mission = missionAt(index);
            QCOMPARE(mission.file.title, Dogfight::info().levels[index].title);
            QCOMPARE(std::pair(mission.file.campaign, mission.file.campaignOrder),
                     std::pair(std::string("Redemption"), index + 1));
            QVERIFY(mission.file.briefing.size() > 200 && mission.file.debriefing.size() > 100);
            tracks.insert(mission.file.music);
            for (ShipId id = 0; id < mission.shipCount(); ++id) {
                races.insert(mission.raceOf(id).name);
                classes.insert(mission.classOf(id).name);
            }
        }
        QVERIFY(races.size() >= 3);
        QCOMPARE(classes.size(), 9U);
        QCOMPARE(std::ssize(tracks), kMissions);
        QCOMPARE(builtInMission("armada").shipCount(), 75);
    }

    void everyMissionEndsWithin10MinutesCanBeWonAndLaterOnesAreHarder()
    {
        const int seeds = seedCount(6, 50);
        std::array<Tally, kMissions> tallies;
        for (int index = 0; index < kMissions; ++index) {
            const Mission mission = missionAt(index);
            Tally& tally = tallies[index];
            for (int seed = 1; seed <= seeds; ++seed)
                tally.fly(mission, seed);
            qInfo("%s: %d of %d won, %.0f%% of the fighters lost, %.0f s", mission.file.title.c_str(),
                  tally.wins, seeds, 100 * tally.fightersLost / seeds, tally.seconds / seeds);
            QCOMPARE(tally.unfinished, 0);
            QCOMPARE(tally.lostToBoundary, 0);
            QVERIFY(tally.wins > 0);
            QVERIFY(tally.latestFirstBlood <= 20 * kTicksPerSecond);
            QVERIFY(tally.wingCollisions <= seeds / 10);
        }
        // A few seeds can tell only distant missions apart.
        for (int apart = seedCount(5, 2), later = apart; later < kMissions; ++later) {
            QVERIFY(tallies[later].wins <= tallies[later - apart].wins);
            QVERIFY(tallies[later].fightersLost > tallies[later - apart].fightersLost);
        }
    }

    void everyTeamOfASkirmishCanWinItInAFewMinutes()
    {
        for (const char* level : {"proving-ground", "three-flags"}) {
            const Mission mission = builtInMission(level);
            const int seeds = seedCount(3, 50);
            std::vector<int> scores(mission.teams), wins(mission.teams);
            for (int seed = 1; seed <= seeds; ++seed) {
                Sortie sortie(mission, {.seats = std::vector(6, Occupant::NormalBot), .seed = Seed(seed)});
                QVERIFY(sortie.runUntil([&] { return sortie.battle.finished(); }, 360) >
                        60 * kTicksPerSecond);
                const std::vector<int>& result = sortie.battle.teamScores;
                ++wins[std::ranges::max_element(result) - result.begin()];
                std::ranges::transform(scores, result, scores.begin(), std::plus());
            }
            qInfo() << level << "wins" << wins << "scores" << scores;
            QVERIFY(2 * std::ranges::min(scores) > std::ranges::max(scores));
            QVERIFY(std::ranges::min(wins) >= seeds / 10);
        }
    }

    void harderBotsBeatEasierOnes()
    {
        const Mission mission = builtInMission("proving-ground");
        int lead = 0;
        for (int seed = 1; seed <= 4; ++seed) {
            std::vector<Occupant> seats(12); // seats join the teams by turns
            for (int seat = 0; seat < 12; ++seat)
                seats[seat] = seat % 2 == seed % 2 ? Occupant::HardBot : Occupant::EasyBot;
            Sortie sortie(mission, {.seats = seats, .seed = Seed(seed)});
            sortie.runUntil([&] { return sortie.battle.finished(); }, kMostSeconds);
            lead += sortie.battle.teamScores[seed % 2] - sortie.battle.teamScores[1 - seed % 2];
        }
        QVERIFY2(lead > 4 * 5, qPrintable(QString::number(lead)));
    }

    void aStateWithANumberThatIsNotFiniteOrIsHugeIsRefused()
    {
        const Mission mission = missionAt(0);
        const std::unique_ptr<World> world =
            LevelOf<Dogfight>(mission).start(defaultSettings(Dogfight::info()), 1);
        QVERIFY(world->load(world->save()));
        for (const float bad : {NAN, INFINITY, 1e30F}) {
            for (int field = 0; field < 6; ++field) {
                Battle battle = battleOf(*world);
                Ship& ship = battle.ships[1];
                *std::array{&ship.position.y, &ship.rotation.x, &ship.rates.z,
                            &ship.speed,      &ship.hull,       &ship.mind.detour.x}[field] = bad;
                QVERIFY(!world->load(saveFields(battle)));
            }
        }
    }

    void fourPeopleOnRestlessSticksCostUnder1200BytesASecondEach()
    {
        constexpr std::size_t seconds = 30;
        const Rules& game = *rulesOf<Dogfight>();
        VirtualMatch match(game, std::make_shared<LevelOf<Dogfight>>(builtInMission("vespers")),
                           settingsWith(game.info(), 4, {}), 1);
        std::vector<const VirtualClient*> clients;
        for (Seat seat = 0; seat < 4; ++seat) {
            VirtualClient& client = match.join({.seat = seat, .link = {1, 0.5}});
            client.input = [seat, tick = 0, filter = StickFilter()](const World&, Tick) mutable {
                const float time = static_cast<float>(++tick + 100 * seat) * kTickSeconds;
                Input input{.stick = filter.next({std::sin(5 * time), std::cos(4 * time), std::sin(2 * time)},
                                                 StickFilter::kHandBurst)};
                input[Button::Laser] = (tick + seat) / 60 % 2 == 0;
                input[Button::Ball] = (tick + 9 * seat) / 25 % 2 == 0;
                return packInput(input);
            };
            clients.push_back(&client);
        }
        match.run(seconds);
        const std::vector<Frame<InputBits>>& frames = match.frames();
        std::size_t changes = 0;
        for (std::size_t i = 1; i < frames.size(); ++i)
            changes += frames[i].inputs[0] != frames[i - 1].inputs[0] ? 1 : 0;
        QVERIFY(changes > 9 * seconds);
        for (const VirtualClient* client : clients) {
            QCOMPARE(client->stats().desyncs, 0);
            qInfo("down %zu B/s, up %zu B/s", client->bytesDown / seconds, client->bytesUp / seconds);
            QVERIFY(client->bytesDown / seconds < 1200);
            QVERIFY(client->bytesUp / seconds < 1200);
        }
    }
};

QTEST_GUILESS_MAIN(DogfightMissionsTest)
#include "dogfight_missions_test.moc"
