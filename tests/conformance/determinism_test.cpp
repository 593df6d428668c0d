// Every game's rules are a function from inputs to state, on every machine.
#include "game/engine/content/levels.h"
#include "game/engine/netcode/predictor.h"
#include "tests/conformance/busy_frames.h"
#include "tests/conformance/every_game.h"
#include "tests/support/soak.h"

#include <QProcess>

using namespace fracas;
using namespace fracas::test;

namespace {

struct Busy {
    std::shared_ptr<const Level> level;
    MatchSettings settings;
    std::unique_ptr<World> world;
    BusyFrames frames;
};

Busy busyMatch(int seed)
{
    const Rules& game = gameOfRow();
    const MatchPlan plan = endlessPlan(game, 6);
    const MatchSettings settings = variedSettings(game.info(), plan.settings.seats, seed);
    return {plan.level->level, settings, plan.level->level->start(settings, seed),
            BusyFrames(game, settings.seats, seed)};
}

} // namespace

class DeterminismTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void aSavedStateStepsLikeTheOriginal()
    {
        for (int seed = 0; seed < seedCount(3, 30); ++seed) {
            Busy match = busyMatch(seed);
            for (Tick tick = 1; tick <= 60 * kTicksPerSecond; ++tick) {
                const std::unique_ptr<World> fresh = match.level->start(match.settings, 999);
                const Result<> loaded = fresh->load(match.world->save());
                QVERIFY2(loaded, loaded.error().message.c_str());
                const Frame<InputBits>& frame = match.frames.next();
                Events ours;
                Events theirs;
                match.world->step(frame, ours);
                fresh->step(frame, theirs);
                if (match.world->hash() != fresh->hash())
                    QFAIL(firstDifference(match.world->describe(), fresh->describe()).c_str());
                QCOMPARE(ours, theirs);
            }
        }
    }

    void aRewindAndReplayEndsWhereStraightPlayDoes()
    {
        for (int seed = 0; seed < seedCount(3, 30); ++seed) {
            Busy match = busyMatch(seed);
            Predictor predictor(*match.world, 0, std::vector<InputBits>(match.settings.seats));
            Random random(seed);
            int rollbacks = 0;
            for (Tick tick = 1; tick <= 60 * kTicksPerSecond; ++tick) {
                const Frame<InputBits>& frame = match.frames.next();
                const InputBits guess = frame.inputs[random.below(match.settings.seats)];
                predictor.predict(tick + random.below(12), 0, {0, guess});
                Events events;
                match.world->step(frame, events);
                rollbacks += predictor.confirm(frame) ? 1 : 0;
                QCOMPARE(predictor.world(tick).hash(), match.world->hash());
                QCOMPARE(predictor.events(tick), events);
            }
            QVERIFY(rollbacks > 1000);
        }
    }

    void differentHappeningsHaveDifferentNames()
    {
        for (int seed = 0; seed < seedCount(3, 30); ++seed) {
            Busy match = busyMatch(seed);
            std::map<std::array<int, 3>, Tick> named;
            for (Tick tick = 1; tick <= 120 * kTicksPerSecond; ++tick) {
                Events events;
                match.world->step(match.frames.next(), events);
                for (const Event& event : events) {
                    const auto [entry, isNew] =
                        named.try_emplace({event.kind, event.seat, event.serial}, tick);
                    QVERIFY2(isNew || tick - entry->second > 3 * kTicksPerSecond,
                             qPrintable(QString("kind %1 at tick %2").arg(event.kind).arg(tick)));
                    entry->second = tick;
                }
            }
            QVERIFY(named.size() > 20);
        }
    }

    void aDamagedStateIsRefusedOrSafeToStep()
    {
        Busy match = busyMatch(2);
        Events events;
        for (Tick tick = 0; tick < 20 * kTicksPerSecond; ++tick)
            match.world->step(match.frames.next(), events);
        const Bytes saved = match.world->save();
        Random random(1);
        int refused = 0;
        for (int round = 0; round < seedCount(2000, 200'000); ++round) {
            Bytes damaged = saved;
            damaged[random.below(static_cast<int>(saved.size()))] = static_cast<std::uint8_t>(random.next());
            const std::unique_ptr<World> world = match.world->clone();
            refused += world->load(damaged) ? 0 : 1;
            for (int i = 0; i < 20; ++i)
                world->step(match.frames.next(), events);
            QCOMPARE(std::ssize(world->standings().seats), match.settings.seats);
        }
        QVERIFY(refused > 0);
    }

    void otherCompilersAndFlagsGiveTheSameHash_data()
    {
        QTest::addColumn<QString>("probe");
        for (const QString& probe : QString(FRACAS_PROBES).split(','))
            QTest::newRow(qPrintable(probe.section('/', -1))) << probe;
    }

    void otherCompilersAndFlagsGiveTheSameHash()
    {
        QFETCH(QString, probe);
        const Rules& game = gameOfRow();
        const std::vector<LevelInfo>& levels = game.info().levels;
        for (int seed = 0; seed < 6; ++seed) {
            // A game's last level is its largest.
            const LevelInfo& level = seed < 3 ? levels.front() : levels.back();
            const ContentPack pack = packBuiltInLevel(game.info(), level.id.c_str()).value().pack;
            const Bytes saved = saveFields(pack);
            QProcess process;
            process.start(probe, {game.info().id.c_str(), QString::number(seed)});
            process.write(reinterpret_cast<const char*>(saved.data()), std::ssize(saved));
            process.closeWriteChannel();
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.readAllStandardOutput().toULongLong(),
                     busyHash(game, *game.load(pack).value(), seed));
        }
    }
};

QTEST_GUILESS_MAIN(DeterminismTest)
#include "determinism_test.moc"
