// Replays under changed rules, cut short and damaged, and the shelf that holds them.
#include "game/engine/content/files.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/replay/recorder.h"
#include "game/engine/replay/verify.h"
#include "game/titles/rules_table.h"
#include "tests/engine/replay/taping.h"
#include "tests/engine/replay/toy_game.h"
#include "tests/support/soak.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace fracas;
using namespace fracas::replay;
using namespace fracas::test;

namespace {

using FirstToy = Toy<FirstState, 1, 1>;
using RetunedToy = Toy<LaterState, 7, 2>;

MatchPlan toyPlan(const Rules& game)
{
    const ContentPack pack;
    const HostedLevel level{
        &game, {.hash = hashPack(pack), .capacity = 1}, 1, game.load(pack).value(), compressPack(pack)};
    return {&game, std::make_shared<HostedLevel>(level), {1}};
}

template <class G>
std::unique_ptr<Playback> openAs(const QString& path)
{
    return openReplay(path, std::array{rulesOf<G>()});
}

template <class G>
const typename G::State& stateAt(const Playback& playback, Tick tick)
{
    return WorldOf<G>::from(playback.timeline().at(tick)).state();
}

QString problemWith(const QString& path)
{
    const Result<Verdict> verdict =
        Playback::open(path, allGames()).and_then([](const auto& playback) { return verify(*playback); });
    return verdict ? QString() : QString::fromStdString(verdict.error().text());
}

QString putOnShelf(const Shelf& shelf, int bytes, int daysAgo)
{
    QFile file;
    if (!shelf.create(file, "game"))
        return {};
    file.write(QByteArray(bytes, 'x'));
    file.flush();
    file.setFileTime(QDateTime::currentDateTime().addDays(-daysAgo), QFile::FileModificationTime);
    return file.fileName();
}

} // namespace

class ReplayFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("match.replay");

    QByteArray tapeTanks(Tick ticks)
    {
        tape(botPlan(*findGame(allGames(), "tanks"), 4), m_path, ticks, true);
        return readFile(m_path).value();
    }

    // Without waiting for the disk.
    void overwrite(const QByteArray& bytes)
    {
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

private slots:
    void itPlaysAsItWasAfterTheDamageAndTheFieldsHaveChanged()
    {
        tape(toyPlan(*rulesOf<FirstToy>()), m_path, 600);
        const std::unique_ptr<Playback> playback = openAs<RetunedToy>(m_path);
        QVERIFY(playback->advance(300));
        const LaterState& state = stateAt<RetunedToy>(*playback, 300);
        QCOMPARE(state.wounds, 27);
        QCOMPARE(std::ssize(playback->timeline().events), 27);
        QCOMPARE(state.target, 6000.0F);
        QCOMPARE(state.darts.size(), 3);
        QCOMPARE(state.darts[0].x, 10.0F);
        QCOMPARE(state.armour, 3);
        QCOMPARE(state.shields, (std::vector{5, 6}));
        QVERIFY(!state.favourite);

        const Verdict verdict = verify(*playback).value();
        QVERIFY(!verdict.rerun);
        QCOMPARE(verdict.standings.seats[0].score, 40); // of 57, clamped to today's range
    }

    void eventsThatTheRulesRefuseAreLeftOut()
    {
        tape(toyPlan(*rulesOf<RetunedToy>()), m_path, 60);
        const std::unique_ptr<Playback> playback = openAs<FirstToy>(m_path);
        QVERIFY(playback->advance(60));
        QCOMPARE(stateAt<FirstToy>(*playback, 60).wounds, 21);
        QVERIFY(playback->timeline().events.empty());
    }

    void whatMovesGlidesAndWhatJumpsJumpsAtItsTick()
    {
        tape(toyPlan(*rulesOf<FirstToy>()), m_path, 600);
        const std::unique_ptr<Playback> playback = openAs<FirstToy>(m_path);
        for (Tick tick = 1; tick <= 600; ++tick) {
            QVERIFY(playback->advance(1));
            const FirstState& state = stateAt<FirstToy>(*playback, tick);
            QCOMPARE(state.tick, tick);
            QCOMPARE(state.target, tick / 50 * 1000);
            QVERIFY(tick < 40 || !state.darts.empty());
            for (const Dart& dart : state.darts)
                QCOMPARE(dart.x, 0.5F * static_cast<float>(tick - dart.serial));
        }
    }

    void verifyNamesTheFieldThatTheSameVersionComputesDifferently()
    {
        tape(toyPlan(*rulesOf<FirstToy>()), m_path, 600);
        QVERIFY(verify(*openAs<FirstToy>(m_path)).value().rerun);
        const Result<Verdict> verdict = verify(*openAs<Toy<FirstState, 2, 1>>(m_path));
        QVERIFY(!verdict);
        QVERIFY2(verdict.error().message.ends_with("by tick 36 there is a difference in wounds"),
                 verdict.error().message.c_str());
    }

    void aReplayThatIsCutShortPlaysUpToTheCut()
    {
        const QByteArray bytes = tapeTanks(5 * kReelTicks);
        const std::vector<ReelPlace> reels = openReplay(m_path, allGames())->contents().reels;
        std::vector<qint64> cuts{0, 4, 8, 9, 30, bytes.size() - 1};
        for (const ReelPlace& reel : reels) {
            for (const qint64 beyond : {-1, 0, 1, 12})
                cuts.push_back(
                    std::min<qint64>(reel.body.offset + reel.body.size + beyond, bytes.size() - 1));
        }
        for (const qint64 cut : cuts) {
            const auto whole = std::ranges::count_if(
                reels, [&](const ReelPlace& reel) { return reel.body.offset + reel.body.size <= cut; });
            overwrite(bytes.first(cut));
            QCOMPARE(problemWith(m_path).isEmpty(), whole > 0);
            if (whole == 0)
                continue;
            QCOMPARE(openReplay(m_path, allGames())->contents().last(), whole * kReelTicks);
            QVERIFY(!openReplay(m_path, allGames())->contents().whole);
        }
        // A power cut can leave zeros where the end should be.
        overwrite(bytes.first(reels[2].body.offset + reels[2].body.size) + QByteArray(4096, '\0'));
        QCOMPARE(openReplay(m_path, allGames())->contents().last(), 3 * kReelTicks);
    }

    void damageStopsPlayThereAndTheRestCanBeSought()
    {
        QByteArray bytes = tapeTanks(3 * kReelTicks);
        const Extent body = openReplay(m_path, allGames())->contents().reels[1].body;
        bytes[body.offset + body.size / 2] ^= 4;
        overwrite(bytes);
        QCOMPARE(problemWith(m_path), m_path + ": the replay is damaged at 0:04");
        const std::unique_ptr<Playback> playback = openReplay(m_path, allGames());
        QVERIFY(!playback->advance(1000));
        QCOMPARE(playback->time(), kReelTicks);
        QVERIFY(playback->seek(2 * kReelTicks + 30) && playback->advance(1000) && playback->atEnd());
    }

    void whatIsNoReplaySaysSo()
    {
        QByteArray bytes = tapeTanks(10);
        bytes[kMagic.size()] = 9;
        overwrite(bytes);
        QVERIFY(problemWith(m_path).contains("of format 9"));
        overwrite("<map/>");
        QVERIFY(problemWith(m_path).contains("not a replay"));
        tape(toyPlan(*rulesOf<FirstToy>()), m_path, 10);
        QVERIFY(problemWith(m_path).contains("does not have the game \"toy\""));
        QVERIFY(problemWith(m_folder.filePath("missing")).contains("missing"));
    }

    // The checksums catch accidents. This is what a forger could put behind them.
    void forgedStatesAreRefusedOrHarmless()
    {
        Random random(1);
        for (const Rules* game : allGames()) {
            tape(botPlan(*game, 4), m_path, 2 * kReelTicks, true);
            const std::unique_ptr<Playback> playback = openReplay(m_path, allGames());
            const Layout& layout = playback->contents().heading.layout;
            const Restorer restorer(layout, playback->blank());
            const Bytes honest = playback->file().readReel(playback->contents().reels[1]).value().states;
            int refused = 0;
            for (int round = 0; round < seedCount(120, 5000); ++round) {
                Bytes bytes = honest;
                for (int flips = random.between(1, 4); flips > 0; --flips)
                    bytes[random.below(static_cast<int>(bytes.size()))] =
                        static_cast<std::uint8_t>(random.next());
                StateDecoder decoder(layout, bytes);
                int states = 0;
                for (Tables tables; states <= kReelTicks / kTicksPerState && decoder.next(); ++states) {
                    if (states % 8 != 1)
                        continue;
                    decoder.between(1, kTicksPerState, tables);
                    const std::unique_ptr<World> world = playback->blank().clone();
                    restorer.restore(tables, *world);
                    QVERIFY(std::ranges::all_of(world->describe(), &FieldValue::inRange));
                    QVERIFY(!world->fits() || !world->standings().seats.empty());
                }
                refused += states <= kReelTicks / kTicksPerState ? 1 : 0;
            }
            QVERIFY(refused > 0);
        }
    }

    void theBudgetDeletesTheOldestButNeverOneThatIsKept()
    {
        const Shelf shelf(m_folder.filePath("budget"), 2500);
        const QString kept = shelf.setKept(putOnShelf(shelf, 9000, 9), true).value();
        const QString oldest = putOnShelf(shelf, 1000, 3);
        const QString older = putOnShelf(shelf, 1000, 2);
        const QString newest = putOnShelf(shelf, 1000, 1);
        const QString other = shelf.folder() + "/notes.txt";
        QVERIFY(writeFile(other, QByteArray(9000, 'x')));
        shelf.prune();
        QCOMPARE(shelf.list(), QStringList({newest, older, kept}));
        QVERIFY(QFile::exists(other) && shelf.isKept(kept) && !shelf.isKept(older));

        const QString huge = putOnShelf(shelf, 9000, 0);
        shelf.prune();
        QCOMPARE(shelf.list(), QStringList({huge, kept}));
    }

    void keepingNeverOverwrites()
    {
        const Shelf shelf(m_folder.filePath("names"));
        const QString path = putOnShelf(shelf, 10, 0);
        const QString first = shelf.setKept(path, true).value();
        QVERIFY(writeFile(path, "another"));
        const QString second = shelf.setKept(path, true).value();
        QCOMPARE(readFile(first).value().size(), 10);
        QCOMPARE(readFile(second).value(), "another");
        QVERIFY(!shelf.isKept(shelf.setKept(second, false).value()));
        QVERIFY(!shelf.setKept(shelf.folder() + "/gone.replay", true));
    }

    void aFolderThatCannotBeWrittenIsOnlyAWarning()
    {
        QVERIFY(writeFile(m_folder.filePath("file"), "in the way"));
        const MatchPlan plan = toyPlan(*rulesOf<FirstToy>());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("not being recorded.*file/replays"));
        Recorder recorder(Shelf(m_folder.filePath("file/replays")), subjectOf(plan));
        recorder.restart(*plan.level->level->start(plan.settings, 0), 0);
        recorder.step({{}, {0}});
    }
};

QTEST_GUILESS_MAIN(ReplayFileTest)
#include "replay_file_test.moc"
