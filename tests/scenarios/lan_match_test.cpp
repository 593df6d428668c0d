// Whole matches between two machines, each with the real program on a screen of its own.
#include "tests/support/machine.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>
#include <csignal>

using namespace fracas::test;

class LanMatchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(m_host.connect(m_guest, "lan", "10.7.0"));
        m_host.attachScreen();
        m_guest.attachScreen();
    }

    void twoPeopleAndTwoBotsPlayToTheResults_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("level");
        QTest::newRow("tanks") << "tanks"
                               << "standoff";
        QTest::newRow("infantry") << "infantry"
                                  << "furnace";
        QTest::newRow("cycles") << "cycles"
                                << "format=1\nsize=5 5 5\nstart=0 1 1 east\nstart=4 3 3 west\n"
                                   "start=1 0 4 south\nstart=3 4 0 north";
    }

    void twoPeopleAndTwoBotsPlayToTheResults()
    {
        QFETCH(QString, game);
        QFETCH(QString, level);
        // A map that only the host has.
        const bool isArena = level.startsWith("format");
        const QString map = m_files.filePath(game + (isArena ? ".arena" : ".tmx"));
        if (QFile file(map); isArena)
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(level.toUtf8()) > 0);
        else
            QCOMPARE(Process(program("fracas-tool", {"convert", level, map})).wait(), 0);
        const qsizetype packsBefore = guestPacks();

        const Process host(window(m_host, {"--host", game, "--name", "Host", "--level", map, "--min-players",
                                           "2", "--bots", "2", "--set", "score_limit=1"}));
        QJsonValue found;
        QVERIFY(eventually([&] { return (found = tool({"discover"})[0])["players"] == 1; }));
        QCOMPARE(found["game"], game);
        QCOMPARE(room()["phase"], "lobby");

        Process guest(window(m_guest, {"--join", found["address"].toString(), "--name", "Guest"}));
        QVERIFY(eventually([&] { return room()["tick"].toInt() > 10; }));
        QCOMPARE(room()["players"].toArray().size(), 4);
        for (const char* name : {"Host", "Guest"}) {
            const QJsonValue start = player(name)["position"];
            QVERIFY(eventually([&] { return isPlaying(name) && player(name)["position"] != start; }));
        }
        QVERIFY(eventually([&] { return room()["phase"] == "results"; }, 120'000));
        const QJsonArray players = room()["players"].toArray();
        QVERIFY(
            std::ranges::any_of(players, [](const QJsonValue& each) { return each["score"].toInt() >= 1; }));
        QCOMPARE(guestPacks(), packsBefore + 1);

        guest.signal(SIGTERM);
        QCOMPARE(guest.wait(), 0);
        QVERIFY(!guest.errors().contains("The state differed"));
    }

    void aPlayerWhoIsKilledAndStartsAgainHasTheSameSeatAndScore()
    {
        Process server(m_host.run(program("fracas-server", {"--level", "standoff", "--bots", "5", "--skill",
                                                            "easy", "--set", "score_limit=0"})));
        QVERIFY(server.waitForErrors("listening"));
        const QStringList command = window(m_guest, {"--join", "10.7.0.1", "--name", "Guest"});
        std::optional<Process> guest(command);
        QVERIFY(eventually([&] { return player("Guest")["score"].toInt() > 0; }, 120'000));
        guest.reset();
        QVERIFY(server.waitForErrors("a bot holds the seat"));
        const int score = player("Guest")["score"].toInt();

        guest.emplace(command);
        QVERIFY(eventually([&] { return isPlaying("Guest"); }));
        QVERIFY(player("Guest")["score"].toInt() >= score);
        QCOMPARE(room()["players"].toArray().size(), 6);
        QVERIFY(player("Guest 2").isNull());
    }

private:
    static QStringList window(const Machine& machine, const QStringList& arguments)
    {
        return machine.run(program("fracas", arguments) << "--autopilot"
                                                        << "--size"
                                                        << "640x360");
    }

    QJsonValue tool(const QStringList& arguments) const
    {
        return Process(m_guest.run(program("fracas-tool", arguments) << "--json")).json();
    }

    QJsonValue room() const { return tool({"status", "10.7.0.1"})["rooms"][0]; }

    QJsonValue player(const QString& name) const
    {
        const QJsonArray players = room()["players"].toArray();
        const auto found =
            std::ranges::find_if(players, [&](const QJsonValue& each) { return each["name"] == name; });
        return found == players.end() ? QJsonValue() : QJsonValue(*found);
    }

    bool isPlaying(const QString& name) const { return player(name)["away"] == false; }
    qsizetype guestPacks() const
    {
        return QDir(m_guest.cacheFolder() + "/fracas/packs").entryList(QDir::Files).size();
    }

    Machine m_host;
    Machine m_guest;
    QTemporaryDir m_files;
};

QTEST_GUILESS_MAIN(LanMatchTest)
#include "lan_match_test.moc"
