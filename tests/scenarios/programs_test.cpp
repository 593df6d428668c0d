// fracas-server and fracas-tool as scripts and people at a terminal use them.
#include "tests/support/process.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>
#include <csignal>

using namespace fracas::test;

namespace {

QJsonValue tool(const QStringList& arguments)
{
    return Process(program("fracas-tool", arguments) << "--json").json();
}

QJsonValue room()
{
    return tool({"status", "localhost"})["rooms"][0];
}

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void theExitStatusSaysWhatWentWrong_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        for (const char* name : {"fracas", "fracas-server", "fracas-tool"}) {
            QTest::addRow("%s --help", name) << 0 << "Usage: " + QString(name);
            QTest::addRow("%s --version", name) << 0 << name + QString(" 0.");
            QTest::addRow("%s --nonsense", name) << 2 << "nonsense";
        }
        QTest::newRow("fracas-tool") << 2 << "a command is missing";
        QTest::newRow("fracas-tool dance") << 2 << "no command \"dance\"";
        QTest::newRow("fracas-tool status") << 2 << "status ADDRESS";
        QTest::newRow("fracas-tool status localhost:9") << 1 << "TCP port 9";
        QTest::newRow("fracas-tool simulate chess") << 2 << "there are: tanks";
        QTest::newRow("fracas-tool simulate tanks --seconds 1,5") << 2 << "--seconds must be a number";
        QTest::newRow("fracas-tool simulate tanks --set mode=solo") << 2 << "one of ffa, teams, ctf";
        QTest::newRow("fracas-server --seats 65") << 2 << "from 1 to 64";
        QTest::newRow("fracas-server --level missing.tmx") << 1 << "missing.tmx";
    }

    void theExitStatusSaysWhatWentWrong()
    {
        QFETCH(int, status);
        QFETCH(QString, says);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        Process process(program(words.first(), words.mid(1)));
        QCOMPARE(process.wait(), status);
        QVERIFY((status == 0 ? process.output() : process.errors()).contains(says));
    }

    void aSeedFixesASimulatedMatch()
    {
        const auto simulate = [](const char* seed) {
            return tool({"simulate", "tanks", "--bots", "6", "--seed", seed, "--set", "score_limit=3"});
        };
        const QJsonValue result = simulate("5");
        QCOMPARE(result["finished"], true);
        QCOMPARE(result["players"].toArray().size(), 6);
        QCOMPARE(result["players"][0]["position"].toArray().size(), 2);
        QVERIFY(std::ranges::any_of(result["players"].toArray(),
                                    [](const QJsonValue& each) { return each["score"] == 3; }));
        QCOMPARE(simulate("5")["hash"], result["hash"]);
        QVERIFY(simulate("6")["hash"] != result["hash"]);
        QCOMPARE(tool({"simulate", "infantry", "--seconds", "2"})["ticks"], 120);
    }

    void theConsoleRunsTheRoom()
    {
        Process server(program("fracas-server", {"--min-players", "0"}));
        for (const char* line : {"Level STANDOFF", "bot hard", "bot", " bot easy\r", "kick rivet",
                                 "set mode = teams", "start", "status"})
            server.type(line);
        QVERIFY(server.waitForErrors("Coordinates"));
        QCOMPARE(room()["phase"], "playing");
        QCOMPARE(room()["level"], "Standoff");
        QCOMPARE(room()["players"].toArray().size(), 2);
        QCOMPARE(room()["players"][0]["team"], 1);
        server.type("set mode=ffa");
        QVERIFY(server.waitForErrors("cannot change while a match is running"));
        server.type("end");
        QVERIFY(server.waitForErrors("The match ended"));
        server.type("quit");
        QCOMPARE(server.wait(), 0);
    }

    void aTerminalGetsALiveTable()
    {
        Process terminal({"script", "--quiet", "--return", "--command",
                          program("fracas-server", {"--bots", "1"}).join(' '), "/dev/null"},
                         {"TERM=xterm", "SHELL=/bin/sh"});
        QVERIFY(eventually([&] { return terminal.output().contains("Coordinates"); }));
        terminal.type("start");
        QVERIFY(eventually([&] { return terminal.output().contains("playing, 0:01"); }));
        terminal.type("quit");
        QCOMPARE(terminal.wait(), 0);
        QVERIFY(terminal.output().endsWith("\x1b[?1049l"));
    }

    void theServerRunsOnWithoutInputAndSaysGoodbye()
    {
        Process server({"sh", "-c", "exec \"$0\" </dev/null", program("fracas-server").first()});
        QVERIFY(server.waitForErrors("listening"));
        Process client(program("fracas-tool", {"swarm", "localhost", "--seconds", "60"}));
        QVERIFY(server.waitForErrors("started"));
        server.signal(SIGTERM);
        QCOMPARE(server.wait(), 0);
        QVERIFY(client.waitForErrors("The host has closed the game."));
    }

    void aSwarmOnABadLinkStaysInStep_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("tanks") << "tanks";
        QTest::newRow("infantry") << "infantry";
        QTest::newRow("cycles") << "cycles";
    }

    void aSwarmOnABadLinkStaysInStep()
    {
        QFETCH(QString, game);
        Process server(program("fracas-server",
                               {"--game", game, "--min-players", "4", "--bots", "2", "--password", "p"}));
        QVERIFY(server.waitForErrors("listening"));
        const QJsonValue result = tool({"swarm", "localhost", "--clients", "4", "--seconds", "7", "--rtt",
                                        "150", "--jitter", "50", "--loss", "5", "--password", "p"});
        QCOMPARE(result["joined"], 4);
        QVERIFY(result["inputs"].toInt() > 40);
        for (const char* key : {"disconnects", "desyncs", "backward_frames"})
            QCOMPARE(result[key], 0);
    }

    void aBotPlaysForAFrozenClientUntilItWakes()
    {
        Process server(program("fracas-server"));
        QVERIFY(server.waitForErrors("listening"));
        Process client(program("fracas-tool", {"swarm", "localhost", "--seconds", "9", "--json"}));
        QVERIFY(eventually([] { return room()["tick"].toInt() > 10; }));
        client.signal(SIGSTOP);
        QVERIFY(server.waitForErrors("not responding"));
        QTest::qWait(3500); // longer in all than a client waits for a silent host
        client.signal(SIGCONT);
        QVERIFY(server.waitForErrors("is back"));
        const QJsonValue result = client.json();
        for (const char* key : {"disconnects", "desyncs", "backward_frames"})
            QCOMPARE(result[key], 0);
    }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "programs_test.moc"
