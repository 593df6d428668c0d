// Quickdraw's level files, the paths that they give rise to, and bots playing them.
#include "game/engine/content/levels.h"
#include "game/engine/content/texts.h"
#include "tests/support/property.h"
#include "tests/support/soak.h"
#include "tests/titles/gallery/range.h"

#include <QImage>
#include <QTemporaryDir>
#include <set>

using namespace fracas;
using namespace fracas::gallery;
using namespace fracas::test;

namespace {

const QByteArray kSmall = "format = 1\ntarget = hen\nwave = hen\n";

Booth builtIn(const std::string& id)
{
    return loadBooth(packBuiltInLevel(Gallery::info(), id.c_str()).value().pack).value();
}

Target targetOn(Path path, std::uint32_t seed)
{
    return {.path = path, .seed = seed, .life = usualLife(path)};
}

void addMovingPaths()
{
    QTest::addColumn<int>("path");
    for (int path = 1; path < std::ssize(kPathNames); ++path)
        QTest::newRow(std::string(kPathNames[path]).c_str()) << path;
}

// What a bot gets of the quota, in percent.
int quotaShare(const Booth& booth, Occupant bot, int seeds)
{
    int won = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        ShootingRange range(booth, {bot}, {"mode=arcade"}, seed);
        won += range.runToEnd() ? range.tally().won : -1000;
    }
    return 100 * won / seeds / booth.quota;
}

} // namespace

class GalleryLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyIsRead()
    {
        const Booth booth = boothOfText(
            "\xef\xbb\xbf FORMAT=1\r\ntitle = Tea Time // not this\r\nmotto=Mind the cups\r\nbackdrop = "
            "Pond\r\n"
            "foreground = moon\nmusic = tune.mid\ncleared_sound = honk\nfailed_sound = burp\nquota = "
            "4\nshots = 9\n"
            "magazine = 3\n"
            "wave = Big Bird\npath = DIVE\nstart = 1.5\ncount = 3\nevery = .25\ntogether = 2\nspeed = 150\n"
            "prop = barrel\nx = 10\ny = 20\nwidth = 75\nmotion = roll\n"
            "target = duck\nforbidden = yes\n"
            "target = big bird\npicture = cow\nforbidden = no\nsize = 200\npoints = 7\nsound = yelp\ncall = "
            "boing");
        QCOMPARE(std::tie(booth.title, booth.motto, booth.backdrop.name, booth.foreground.name, booth.music),
                 std::tuple("Tea Time", "Mind the cups", "pond", "moon", "tune.mid"));
        QCOMPARE(std::tie(booth.clearedSound, booth.failedSound, booth.quota, booth.shots, booth.magazine),
                 std::tuple("honk", "burp", 4, 9, 3));
        const Wave& wave = booth.waves[0];
        QCOMPARE(
            std::tie(wave.kind, wave.path, wave.start, wave.count, wave.every, wave.together, wave.speed),
            std::tuple(1, Path::Dive, 90, 3, 15, 2, 150));
        const Prop& prop = booth.props[0];
        QCOMPARE(std::tuple(prop.x, prop.y, prop.size(), prop.motion),
                 std::tuple(10, 20, Vec2i{75, 90}, Motion::Roll));
        const TargetKind& kind = booth.kinds[1];
        QCOMPARE(std::tie(kind.drawing.name, kind.forbidden, kind.size, kind.points, kind.sound, kind.call),
                 std::tuple("cow", false, 200, 7, "yelp", "boing"));
        QVERIFY(booth.kinds[0].forbidden && booth.kinds[0].sound == "quack");
    }

    void aBrokenLevelNamesItsFileLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& text, int line) {
            QTest::newRow(cause) << text << line << cause;
        };
        row("format = 1", "", 1);
        row("update Fracas", "// new\nformat = 2", 2);
        row("needs a wave", "format = 1\ntarget = cow\nwave = cow", 3);
        row("one of the level's targets (hen)", kSmall + "wave = duck", 4);
        row("one of pop, flutter", kSmall + "path = loop", 4);
        row("from 1 to 200", kSmall + "count = 0", 4);
        row("with a point", kSmall + "every = 1,5", 4);
        row("already given on line 4", kSmall + "count = 1\ncount = 2", 5);
        row("already a target", kSmall + "target = HEN", 4);
        row("or one of hen, mole", kSmall + "target = yak", 4);
        row("or one of haystack", kSmall + "prop", 4);
        row("missing.png", kSmall + "prop = missing.png", 4);
        row("bring only 5", "format = 1\nquota = 6\ntarget = hen\nwave = hen", 2);
        row("too few for a quota", "format = 1\nquota = 3\nshots = 2\ntarget = hen\nwave = hen", 3);
        row("in the air at once", kSmall + "count = 50\nevery = 0.2\ntogether = 2", 3);
        row("at most 32 props", kSmall + QByteArray("prop = bush\n").repeated(5000), 36);
        row("control character", kSmall + QByteArray(3, '\0'), 4);
    }

    void aBrokenLevelNamesItsFileLineAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.gallery");
        const Result<PackedLevel> packed = packDraft(Gallery::info(), {path, text});
        QVERIFY(!packed);
        QCOMPARE(packed.error().file, path.toStdString());
        QCOMPARE(packed.error().line, line);
        QVERIFY2(QString::fromStdString(packed.error().message).contains(cause),
                 packed.error().message.c_str());
    }

    void anUnknownKeyOrSoundIsOnlyAWarning()
    {
        const CheckedText checked =
            checkText(Gallery::info(), boothFormat(),
                      {"mine.gallery", kSmall + "sped = 90\ntarget = duck\nsound = kazoo"});
        QVERIFY(checked.errors.empty());
        QCOMPARE(checked.warnings.size(), 2U);
        QCOMPARE((std::set{checked.warnings[0].line, checked.warnings[1].line}), (std::set{4, 6}));
    }

    void aMangledLevelIsRefusedOrPlays()
    {
        const Bytes text = *packBuiltInLevel(Gallery::info(), "moon").value().pack.find(kTextLevelEntry);
        Random random(1);
        int played = 0;
        for (int round = 0; round < seedCount(300, 30'000); ++round) {
            std::string mangled(text.begin(), text.end());
            mangled[random.below(static_cast<int>(text.size()))] = "0199-.=\n/e"[random.below(10)];
            if (const Result<Booth> booth = loadBooth(packOfText(mangled))) {
                ShootingRange range(*booth, {Occupant::HardBot}, {"mode=arcade"});
                range.run(20 * kTicksPerSecond);
                QVERIFY(loadFields<Contest>(saveFields(range.contest)));
                ++played;
            }
        }
        QVERIFY(played > 50);
    }

    void ownPicturesTravelInThePackAndCoverWhereTheyAreOpaque()
    {
        const QTemporaryDir folder;
        QImage fence(100, 50, QImage::Format_ARGB32);
        fence.fill(Qt::transparent);
        for (int i = 0; i < 50 * 50; ++i)
            fence.setPixel(i % 50, i / 50, 0xff804020);
        QVERIFY(fence.save(folder.filePath("Fence.png")));
        const QByteArray text =
            kSmall + "prop = fence.png\nx = 400\ny = 300\nwidth = 200\ntarget = post\npicture = fence.png";
        ContentPack pack = packDraft(Gallery::info(), {folder.filePath("mine.gallery"), text}).value().pack;
        const Booth booth = loadBooth(pack).value();
        QVERIFY(booth.covers({399, 200}) && !booth.covers({400, 200}) && !booth.covers({399, 199}));
        QCOMPARE(booth.kinds[1].drawing.pixels, booth.props[0].drawing.pixels);
        std::erase_if(pack.entries, [](const PackEntry& entry) { return entry.name != kTextLevelEntry; });
        QVERIFY(!loadBooth(pack));
    }

    void targetsDependOnTheSeedAndNeverOnShots()
    {
        const auto flights = [](Occupant occupant, Seed seed, const char* mode) {
            ShootingRange range(builtIn("fairground"), {occupant, occupant}, {mode}, seed);
            std::vector<Vec2i> places;
            for (int i = 0; i < 400; ++i, range.run(7)) {
                for (const Target& target : range.contest.targets)
                    places.push_back(poseOf(range.booth, target, range.contest.tick).value_or(Pose{}).place);
            }
            return places;
        };
        for (const char* mode : {"mode=versus", "mode=practice"}) {
            QVERIFY(flights(Occupant::Person, 1, mode) == flights(Occupant::HardBot, 1, mode));
            QVERIFY(flights(Occupant::Person, 1, mode) != flights(Occupant::Person, 2, mode));
        }
    }

    void aPathCannotBeLearnt_data() { addMovingPaths(); }
    void aPathCannotBeLearnt()
    {
        QFETCH(int, path);
        // Knowing where a target of this path was at the same age is seldom of any use.
        const Booth booth = builtIn("saloon");
        const Tick age = usualLife(static_cast<Path>(path)) * 9 / 16;
        int repeats = 0;
        for (std::uint32_t seed = 0; seed < 400; ++seed) {
            const Pose pose = poseOf(booth, targetOn(static_cast<Path>(path), seed), age).value();
            const Pose next = poseOf(booth, targetOn(static_cast<Path>(path), seed + 1), age).value();
            repeats += within(pose.place, next.place, pose.size / 2) ? 1 : 0;
        }
        QVERIFY2(repeats < 400 / 4, QByteArray::number(repeats));
    }

    void aPathIsSmoothStartsOutOfSightAndGivesAChance_data() { addMovingPaths(); }
    void aPathIsSmoothStartsOutOfSightAndGivesAChance()
    {
        QFETCH(int, path);
        const Booth booth = builtIn("saloon");
        VERIFY_PROPERTY([&](std::uint32_t seed) {
            const Target target = targetOn(static_cast<Path>(path), seed);
            Tick exposed = 0;
            std::optional<Pose> before;
            for (Tick tick = -1; tick <= target.life; ++tick) {
                const std::optional<Pose> pose = poseOf(booth, target, tick);
                if (pose && before)
                    RC_ASSERT(within(pose->place, before->place, 32));
                else if (pose || before)
                    RC_ASSERT(!isExposed(booth, pose ? *pose : *before));
                exposed += pose && isExposed(booth, *pose) ? 1 : 0;
                before = pose;
            }
            RC_ASSERT(exposed >= kTicksPerSecond);
        });
    }

    void eachLevelHasItsOwnLookAndIsHarderThanTheLast()
    {
        std::set<std::string> own;
        int lastQuota = 0;
        int lastShare = INT32_MAX;
        for (const LevelInfo& info : Gallery::info().levels) {
            QVERIFY(packBuiltInLevel(Gallery::info(), info.id.c_str()).value().warnings.empty());
            const Booth booth = builtIn(info.id);
            QCOMPARE(booth.title, info.title);
            own.insert({booth.backdrop.name, booth.music, booth.kinds[0].name});
            const int share = quotaShare(booth, Occupant::NormalBot, seedCount(12, 200));
            const int best = quotaShare(booth, Occupant::HardBot, seedCount(12, 200));
            qInfo("%s: a normal bot gets %d%% of the quota, a hard one %d%%", info.id.c_str(), share, best);
            QVERIFY(std::exchange(lastQuota, booth.quota) < booth.quota);
            QVERIFY(std::exchange(lastShare, share) > share);
            QVERIFY(best >= 100);
        }
        QCOMPARE(own.size(), 3 * 8U);
    }

    void botsReactAndMissLikePeopleAndTheHarderWin()
    {
        std::array<int, 3> scores{};
        for (int seed = 0; const LevelInfo& info : Gallery::info().levels) {
            ShootingRange range(builtIn(info.id), {Occupant::EasyBot, Occupant::NormalBot, Occupant::HardBot},
                                {}, ++seed);
            QVERIFY(range.runToEnd());
            for (const Seat seat : {0, 1, 2})
                scores[seat] += range.tally(seat).score;
        }
        qInfo("easy %d, normal %d, hard %d", scores[0], scores[1], scores[2]);
        QVERIFY(scores[0] < scores[1] && scores[1] < scores[2]);

        for (const Occupant bot : {Occupant::EasyBot, Occupant::NormalBot, Occupant::HardBot}) {
            ShootingRange range(builtIn("saloon"), {bot}, {"mode=practice", "time_limit=240"});
            QVERIFY(range.runToEnd());
            const Tally& tally = range.tally();
            qInfo("%d%% of shots hit, after %d ms", tally.accuracyPercent(), tally.meanReactionMs());
            QVERIFY(tally.bestReactionTicks * 1000 / kTicksPerSecond >= 250);
            QVERIFY(tally.accuracyPercent() > 40 && tally.accuracyPercent() < 100);
        }
    }

    void sixteenBotsFinishAndNoSeatIsFavoured()
    {
        std::array<int, 2> halves{};
        for (int seed = 0; seed < seedCount(8, 200); ++seed) {
            ShootingRange range(builtIn(Gallery::info().levels[seed % 8].id),
                                std::vector(kMaxPlayers, Occupant::NormalBot), {}, seed);
            QVERIFY(range.runToEnd());
            QCOMPARE(std::popcount(static_cast<unsigned>(range.contest.leaders())), 1);
            for (Seat seat = 0; seat < kMaxPlayers; ++seat)
                halves[seat / 8] += range.tally(seat).won;
        }
        QVERIFY(std::abs(halves[0] - halves[1]) < 3 * std::sqrt(halves[0] + halves[1]));
    }
};

QTEST_GUILESS_MAIN(GalleryLevelsTest)
#include "gallery_levels_test.moc"
