// The gallery's own screens, and the file of high scores.
#include "game/engine/content/files.h"
#include "game/titles/gallery/rules/gallery.h"
#include "game/titles/gallery/ui/high_scores.h"
#include "game/titles/gallery/view/gallery_view.h"
#include "tests/support/process.h"
#include "tests/titles/gallery_ui/fixtures.h"

#include <QDir>
#include <QLocale>
#include <QTemporaryDir>
#include <QTest>

using namespace fracas;
using namespace fracas::gallery;
using namespace fracas::test;
using enum UiInput::Kind;

namespace {

HighScore entryOf(const QString& name, int score)
{
    return {name, score, 3, {2026, 5, 17}};
}

QByteArray contentsOf(const QString& path)
{
    return readFile(path).value_or(QByteArray());
}

} // namespace

class GalleryScreensTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_data.path().toUtf8());
        m_path = highScorePath();
        QVERIFY(m_data.isValid() && m_path.startsWith(m_data.path()));
    }

    void init()
    {
        QDir folder = QFileInfo(m_path).dir();
        QVERIFY(folder.removeRecursively() && folder.mkpath("."));
    }

    void everySignOfTheTitleCanBeShotAtAnyShapeOfWindow()
    {
        for (const Point size : {Point{1280, 720}, Point{600, 900}, Point{2560, 700}}) {
            Visitor visitor(size);
            for (const auto& [sign, next] : {std::pair{"Practice", "Where to practise?"},
                                             {"Arcade", "Fowl Play"},
                                             {"Versus a bot", "Where to duel?"},
                                             {"Find an opponent", "Searching"},
                                             {"High scores", "Play Arcade"},
                                             {"Light gun", "No gun"}}) {
                QVERIFY(visitor.shoot(sign));
                QVERIFY2(visitor.sees(next), sign);
                QVERIFY(visitor.shoot("Back"));
            }
            visitor.click({1, 1});
            QVERIFY(!visitor.host.left && visitor.shoot("All games") && visitor.host.left);
        }
    }

    void keysAndPadsMoveToTheSignThatLiesThatWay()
    {
        Visitor visitor;
        for (const UiInput::Kind key : {Left, Accept, Right, Down, Right, Accept})
            visitor.press(key);
        QCOMPARE(visitor.host.bouts.size(), 1U);
        QCOMPARE(visitor.host.bouts[0].level, "glacier");
        QCOMPARE(visitor.host.bouts[0].settings[0], "mode=practice");
        visitor.press(Accept);
        visitor.playOut(true);
        QCOMPARE(visitor.host.bouts.size(), 1U);
        QVERIFY(visitor.sees("Accuracy") && visitor.sees("Mean reaction"));
        visitor.press(Accept);
        QCOMPARE(visitor.host.bouts.size(), 2U);
    }

    void aDuelNamesItsWinner()
    {
        Visitor visitor;
        QVERIFY(visitor.shoot("Versus a bot") && visitor.shoot("Fowl Play"));
        visitor.playOut(false);
        QVERIFY(visitor.sees("Outdrawn!") && visitor.sees("Mika") && visitor.sees("Rook"));
    }

    void aMatchThatCannotStartSaysWhyAndLeavesAWayOut()
    {
        Visitor visitor;
        visitor.host.refusal = Error{"No port is free"};
        QVERIFY(visitor.shoot("Practice") && visitor.shoot("Fowl Play"));
        QVERIFY(visitor.sees("No port is free") && visitor.shoot("Back") && visitor.sees("Arcade"));
    }

    void arcadeRunsThroughEveryLevelAndAddsUpTheScore()
    {
        Visitor visitor;
        QVERIFY(visitor.shoot("Arcade"));
        int score = 0;
        for (const LevelInfo& level : Gallery::info().levels) {
            QVERIFY(visitor.sees(QString::fromStdString(level.title)) && visitor.shoot("Start"));
            QCOMPARE(visitor.host.bouts.back().level.toStdString(), level.id);
            score += visitor.playOut(true);
            QVERIFY(visitor.sees(QLocale().toString(score)));
            QVERIFY2(!visitor.sees("Game over"), level.id.c_str());
            visitor.press(Accept);
        }
        QVERIFY(visitor.sees("Ada") && visitor.shoot("Done"));
        const std::vector<HighScore> table = readHighScores(m_path).entries;
        QCOMPARE(table.size(), 1U);
        QVERIFY((table[0] == HighScore{"Ada", score, 8, table[0].date}));
    }

    void aFailedRunIsSignedAndCanBeTakenUpAgain()
    {
        Visitor visitor;
        QVERIFY(visitor.shoot("Arcade") && visitor.shoot("Start"));
        const int score = visitor.playOut(true);
        QVERIFY(visitor.shoot("Next level"));
        visitor.press(Back); // does not end the run
        QVERIFY(visitor.shoot("Start"));
        visitor.playOut(false);
        QVERIFY(visitor.sees("Game over") && visitor.shoot("Go on"));

        QVERIFY(visitor.shoot("Z") && visitor.shoot("X") && visitor.shoot("Rub out"));
        visitor.press(Other, "ö");
        visitor.press(Accept, " ");
        visitor.press(Other, "e");
        visitor.press(Accept);
        const HighScore entry = readHighScores(m_path).entries.at(0);
        QVERIFY((entry == HighScore{"Zö e", score, 2, entry.date}));
        QVERIFY(visitor.shoot("Try level 2 again") && visitor.sees("2 of 8") && visitor.sees("Back"));
    }

    void shotsAsAMatchEndsDoNotSkipItsResults()
    {
        Visitor visitor;
        QVERIFY(visitor.shoot("Arcade") && visitor.shoot("Start"));
        const std::unique_ptr<GameView> view = makeGalleryView();
        visitor.front->matchBegan(*view);
        visitor.front->matchOver(nullptr, {});
        visitor.wait();
        QVERIFY(visitor.shoot("High scores") && visitor.sees("Arcade"));
    }

    void theOddOneOutKeepsSearchingAndIsOfferedABot()
    {
        Visitor alone;
        QVERIFY(alone.shoot("Find an opponent") && !alone.sees("Play a bot"));
        alone.wait(4 * kTicksPerSecond);
        QVERIFY(alone.sees("Play a bot"));

        Visitor late;
        QVERIFY(late.shoot("Find an opponent"));
        QVERIFY(eventually([&] { return alone.host.joins + late.host.joins == 1; }));
        const Bout bout = (alone.host.joins == 1 ? late : alone).host.bouts.at(0);
        QVERIFY(bout.audience == Bout::Audience::Invited && bout.people == 2 && !bout.password.isEmpty());

        QVERIFY(alone.shoot("Play a bot"));
        QCOMPARE(alone.host.cancels, 1);
        QCOMPARE(alone.host.bouts.back().bots, 1);
    }

    void theTableKeepsTheBestTenWithTheEarlierOfEqualsFirst()
    {
        for (int score = 1; score <= 12; ++score)
            QCOMPARE(addHighScore(m_path, entryOf("Early", 100 * score)).added, 0U);
        QCOMPARE(addHighScore(m_path, entryOf("Late", 1100)).added, 2U);
        QVERIFY(!addHighScore(m_path, entryOf("Last", 400)).added);
        const ScoreTable table = readHighScores(m_path);
        QCOMPARE(table.entries.size(), 10U);
        QVERIFY(table.entries[2] == entryOf("Late", 1100) && table.entries[9] == entryOf("Early", 400));
        QCOMPARE(table.trouble, "");
    }

    void aFileAsWindowsSavesItReadsTheSame()
    {
        addHighScore(m_path, entryOf("Zoë", 5));
        QVERIFY(writeFile(m_path, "\xef\xbb\xbf" + contentsOf(m_path).replace("\n", "\r\n")));
        QVERIFY(readHighScores(m_path).entries == std::vector{entryOf("Zoë", 5)});
    }

    void aDamagedFileIsKeptAsideAndNeverOverwritten_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::addColumn<QString>("says");
        QTest::newRow("cut short") << QByteArray("{\"format\": 1,\n\"scores\": [{\"na") << "json:2";
        QTest::newRow("empty") << QByteArray() << "json:1";
        QTest::newRow("no format") << QByteArray(R"({"scores": []})") << "format";
        QTest::newRow("bad entry") << QByteArray(R"({"format": 1, "scores": [{"score": 3}]})") << "entry 1";
        QTest::newRow("huge") << QByteArray(1 << 20, ' ') << "64 kB";
    }

    void aDamagedFileIsKeptAsideAndNeverOverwritten()
    {
        QFETCH(QByteArray, damaged);
        QFETCH(QString, says);
        QVERIFY(writeFile(m_path + ".damaged", "an earlier one") && writeFile(m_path, damaged));
        const ScoreTable table = addHighScore(m_path, entryOf("Ada", 7));
        QVERIFY2(table.trouble.contains(says) && table.trouble.contains(".damaged-2"),
                 qPrintable(table.trouble));
        QCOMPARE(contentsOf(m_path + ".damaged"), "an earlier one");
        QCOMPARE(contentsOf(m_path + ".damaged-2"), damaged);
        QCOMPARE(readHighScores(m_path).entries.size(), 1U);
    }

    void theScreenSaysWhereADamagedFileWent()
    {
        QVERIFY(writeFile(m_path, "nonsense"));
        Visitor visitor;
        QVERIFY(visitor.shoot("High scores") && visitor.sees("The scores were damaged"));
    }

    void aNewerFileIsLeftAlone()
    {
        const QByteArray newer = R"({"format": 2, "boards": {}})";
        QVERIFY(writeFile(m_path, newer));
        const ScoreTable table = addHighScore(m_path, entryOf("Ada", 7));
        QVERIFY(table.added && table.trouble.contains("newer version"));
        QCOMPARE(contentsOf(m_path), newer);
    }

    void aScoreThatCannotBeSavedSaysSo()
    {
        QVERIFY(writeFile(m_path, "a file where a folder should be"));
        QVERIFY(addHighScore(m_path + "/scores.json", entryOf("Ada", 7)).trouble.contains("not being saved"));
    }

private:
    QTemporaryDir m_data;
    QString m_path;
};

QTEST_MAIN(GalleryScreensTest)
#include "gallery_screens_test.moc"
