// What a replay of any game shows is what happened. Every registered game inherits these tests.
#include "game/engine/replay/recorder.h"
#include "game/engine/replay/verify.h"
#include "tests/conformance/every_game.h"
#include "tests/engine/replay/taping.h"
#include "tests/support/virtual_match.h"

#include <QTemporaryDir>
#include <cmath>

using namespace fracas;
using namespace fracas::replay;
using namespace fracas::test;

namespace {

constexpr Tick kSecond = kTicksPerSecond;

float distance(const Standing& a, const Standing& b)
{
    return std::hypot(a.position[0] - b.position[0], a.position[1] - b.position[1],
                      a.position[2] - b.position[2]);
}

QString verdictOn(const QString& path)
{
    const Result<Verdict> verdict = verify(*openReplay(path, allGames()));
    return !verdict ? QString::fromStdString(verdict.error().text()) : verdict->rerun ? "rerun" : "read";
}

// Plays to the end, and says whether time always went forwards within states that are held.
bool playsSteadily(Playback& playback)
{
    while (!playback.atEnd()) {
        const double before = playback.time();
        if (!playback.advance(0.7))
            return false;
        const Timeline timeline = playback.timeline();
        if (timeline.ownTime <= before || timeline.ownTime < timeline.first ||
            timeline.ownTime > timeline.confirmed ||
            timeline.confirmed != timeline.first + std::ssize(timeline.worlds) - 1)
            return false;
    }
    return playback.misfits() == 0;
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("match.replay");

private slots:
    void initTestCase_data() { addGameRows(); }

    void everyEventComesOnceAtItsTickAndEveryThirdStateIsTheTrueOne()
    {
        std::vector<Events> events(1);
        std::vector<Tables> states(1);
        tape(botPlan(gameOfRow(), 8), m_path, 40 * kSecond + 1, true,
             [&](Tick, World& world, const Events& made) {
                 events.push_back(made);
                 states.push_back(tablesOf(world));
             });
        const std::unique_ptr<Playback> playback = openReplay(m_path, allGames());
        QCOMPARE(playback->contents().last(), 40 * kSecond + 1);
        for (Tick tick = 1; !playback->atEnd(); ++tick) {
            QVERIFY(playback->advance(1));
            const Timeline timeline = playback->timeline();
            QVERIFY2(std::ranges::equal(timeline.events, events[tick]), qPrintable(QString::number(tick)));
            if (tick % kTicksPerState == 0 || playback->atEnd())
                QCOMPARE(firstDifference(playback->contents().heading.layout, tablesOf(timeline.at(tick)),
                                         states[tick]),
                         "");
        }
        QVERIFY(std::ranges::count(events, Events()) < std::ssize(events) - 3);
        QCOMPARE(verdictOn(m_path), "rerun");
    }

    // Holding each stored state for three ticks would be off by a whole tick's way on average.
    void theTicksInBetweenAreCloseToTheTrueOnes()
    {
        std::vector<Standings> truth(1);
        tape(botPlan(gameOfRow(), 8), m_path, 40 * kSecond, false,
             [&](Tick, World& world, const Events&) { truth.push_back(world.standings()); });
        const std::unique_ptr<Playback> playback = openReplay(m_path, allGames());
        QVERIFY(playback->advance(1));
        double error = 0;
        double way = 0;
        for (Tick tick = 2; !playback->atEnd(); ++tick) {
            QVERIFY(playback->advance(1));
            const Standings shown = playback->timeline().at(tick).standings();
            for (std::size_t seat = 0; seat < shown.seats.size(); ++seat) {
                const Standing& real = truth[tick].seats[seat];
                error += distance(shown.seats[seat], real);
                way += distance(truth[tick - 1].seats[seat], real);
                QCOMPARE(shown.seats[seat].score, real.score);
            }
        }
        QVERIFY(way > 0);
        QVERIFY2(error < way / 8, qPrintable(QString::number(error / way)));
    }

    void aSeekShowsWhatPlayingDoes()
    {
        tape(botPlan(gameOfRow(), 8), m_path, 20 * kSecond, true);
        const std::unique_ptr<Playback> playing = openReplay(m_path, allGames());
        const std::unique_ptr<Playback> seeking = openReplay(m_path, allGames());
        for (const double time : {0.0, 1.5, 239.0, 240.0, 240.5, 241.0, 500.0, 959.9, 1200.0}) {
            QVERIFY(playing->advance(time - playing->time()));
            QVERIFY(seeking->seek(1200 - time));
            QVERIFY(seeking->seek(time));
            QCOMPARE(seeking->time(), time);
            QVERIFY(seeking->timeline().events.empty());
            const auto tick = static_cast<Tick>(std::ceil(time));
            QCOMPARE(seeking->timeline().at(tick).hash(), playing->timeline().at(tick).hash());
        }
    }

    void everyKillIsMarked()
    {
        Standings last;
        tape(botPlan(gameOfRow(), 8), m_path, 60 * kSecond, false,
             [&](Tick, World& world, const Events&) { last = world.standings(); });
        const std::vector<Mark> marks = openReplay(m_path, allGames())->contents().marks;
        QVERIFY(!marks.empty());
        for (Seat seat = 0; const Standing& standing : last.seats) {
            QCOMPARE(std::ranges::count(marks, seat, &Mark::victim), standing.deaths);
            QVERIFY(standing.score <= 0 || std::ranges::count(marks, seat, &Mark::scorer) > 0);
            ++seat;
        }
    }

    void aMinuteIsWithinItsBudget()
    {
        const Rules& game = gameOfRow();
        const bool flat = game.info().dimensions == 2;
        tape(flat ? botPlan(game, 8) : largestPlan(game), m_path, 60 * kSecond);
        const qint64 bytes = QFile(m_path).size();
        QVERIFY2(bytes < (flat ? 200'000 : 2'000'000), qPrintable(QString::number(bytes)));
    }

    void aLateJoinAndResyncsEitherWayLeaveOneReplay()
    {
        const MatchPlan plan = botPlan(gameOfRow(), 4);
        const Shelf shelf(m_folder.filePath(plan.game->info().id.c_str()));
        VirtualMatch match(*plan.game, plan.level->level, plan.settings, 1);
        for (Seat seat = 1; seat < plan.settings.seats; ++seat)
            match.host().change({seat, Occupant::NormalBot});
        match.run(5);
        VirtualClient& client = match.join({0, {60, 10, 2}});
        match.run(1);
        {
            Recorder recorder(shelf, subjectOf(plan));
            client.match->setWitness(&recorder);
            recorder.setPlayers({{0, "Ann\x1b[2J"}});
            match.run(3);
            const Snapshot old = match.host().attach(client.id, 0);
            match.run(1.5);
            QVERIFY(client.match->resync(old));
            match.run(3);
            client.frozen = true;
            match.run(8);
            client.frozen = false;
            recorder.setPlayers({{0, "Bob"}});
            match.run(3);
            client.match->setWitness(nullptr);
        }
        QCOMPARE(shelf.list().size(), 1);
        const std::unique_ptr<Playback> playback = openReplay(shelf.list()[0], allGames());
        const Contents& contents = playback->contents();
        QVERIFY(contents.whole);
        QVERIFY(contents.first() > 5 * kSecond && contents.last() > match.host().tick() - kSecond);
        QVERIFY(std::ranges::any_of(
            contents.reels, [](const ReelPlace& reel) { return reel.last < reel.first + reel.ticks; }));
        QVERIFY(contents.playersAt(contents.first())[0].name.starts_with("Ann"));
        QCOMPARE(contents.playersAt(contents.first())[0].name.find('\x1b'), std::string::npos);
        QCOMPARE(contents.playersAt(contents.last())[0].name, "Bob");
        QVERIFY(playsSteadily(*playback));
        QCOMPARE(verdictOn(shelf.list()[0]), "rerun");
    }

    // The samples are never made again: a release that cannot play one has broken people's replays.
    void theKeptSamplePlays()
    {
        const QString path = qEnvironmentVariable("FRACAS_SOURCE") + "/tests/formats/samples/replays/" +
                             gameOfRow().info().id.c_str() + ".replay";
        const std::unique_ptr<Playback> playback = openReplay(path, allGames());
        QVERIFY(playback->contents().whole);
        QCOMPARE(playback->contents().last(), 20 * kSecond);
        const Standings first = playback->timeline().at(0).standings();
        QVERIFY(playsSteadily(*playback));
        const Standing last = playback->timeline().at(20 * kSecond).standings().seats[0];
        QCOMPARE(last.occupant, Occupant::NormalBot);
        QVERIFY(distance(first.seats[0], last) > 0);
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "replay_test.moc"
