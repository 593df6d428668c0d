// fracas-server and fracas-tool as scripts and people at a terminal use them.
#include "tests/support/process.h"
#include "tests/support/soak.h"
#include "tests/support/tool.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <csignal>

using namespace fracas::test;

namespace {

QString saveConfig(const QTemporaryDir& folder, const QByteArray& text)
{
    QFile file(folder.filePath("server.conf"));
    return file.open(QIODevice::WriteOnly) && file.write(text) == text.size() ? file.fileName() : QString();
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
        QTest::newRow("fracas-server --party tanks,chess") << 2 << "no game \"chess\"";
        QTest::newRow("fracas-server --party all --set speed=9") << 2 << "no game of the party has";
        QTest::newRow("fracas-server --party all --game tanks") << 2 << "only one of";
        QTest::newRow("fracas-server --vote") << 2 << "--vote is only for a party";
        QTest::newRow("fracas-server --config missing.conf") << 1 << "missing.conf";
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

    void aBadConfigNamesItsLine_data()
    {
        QTest::addColumn<QString>("says");
        QTest::newRow("name=a\n\nprot=1") << ":3: there is no option \"prot\"";
        QTest::newRow("// note\r\nport=70000") << ":2: port must be a whole number from 0 to 65535";
        QTest::newRow("port=1\nPort=2") << ":2: port was given on line 1 already";
        QTest::newRow("format=2") << ":1: format must be 1";
        QTest::newRow("password") << ":1: write password=WORD";
        QTest::newRow("password=\"a\"") << ":1: write the value without quotation marks";
        QTest::newRow("password=a # note") << ":1: a comment after a value starts with //";
        QTest::newRow("chat=maybe") << ":1: chat must be on or off";
        QTest::newRow("game=tanks\nparty=all") << ":2: give either a game or a party";
        QTest::newRow("set=mode=worms\ngame=tanks") << ":1: mode must be one of";
        QTest::newRow("party=tanks, chess") << ":1: there is no game \"chess\"";
        QTest::newRow("party=all\nbots=2") << ":2: bots is not for a party";
        QTest::newRow("party=all\nresults=server.conf/x")
            << ":2: results names a folder that cannot be written";
        QTest::newRow("name=a\nlevel=nowhere.tmx") << ":2: ";
        QTest::newRow("game=cycles\nseats=60") << ":2: Cube has room for";
    }

    void aBadConfigNamesItsLine()
    {
        QFETCH(QString, says);
        const QTemporaryDir folder;
        Process server(program("fracas-server", {"--config", saveConfig(folder, QTest::currentDataTag())}));
        QCOMPARE(server.wait(10000), 1);
        QVERIFY2(server.errors().contains("server.conf" + says), qPrintable(server.errors()));
    }

    void aConfigIsReadAsPeopleSaveItAndYieldsToTheCommandLine()
    {
        const QTemporaryDir folder;
        const QString file = saveConfig(
            folder,
            "\xef\xbb\xbf# note\r\nName = Room 12\r\nPARTY = Tanks, cycles\r\nrounds=9\r\nmin_players=0\r\n");
        Process server(program("fracas-server", {"--config", file, "--rounds", "3"}));
        QVERIFY(server.waitForErrors("Room 12 is listening"));
        QCOMPARE(tool({"status", "localhost"})["party"]["rounds"], 3);
    }

    void theExampleConfigRunsAPartyInWhichNamesStayText()
    {
        const QTemporaryDir folder;
        Process server(
            program("fracas-server",
                    {"--config", qEnvironmentVariable("FRACAS_SOURCE") + "/server/console/server.conf",
                     "--break", "1"}));
        QVERIFY(server.waitForErrors("listening"));
        Process swarm(program("fracas-tool", {"swarm", "localhost", "--clients", "2", "--seconds", "60",
                                              "--name", "=1+1\x1b[2J"}));
        QVERIFY(server.waitForErrors("started"));
        for (const char* line : {"bot", "end", "status", "ban =1+1[2J 2"})
            server.type(line);
        server.type("export " + folder.filePath("out.csv"));
        server.type("quit");
        QCOMPARE(server.wait(), 0);
        QVERIFY(server.errors().contains("A party chooses") && !server.errors().contains('\x1b'));
        QVERIFY(swarm.waitForErrors("banned you") && swarm.waitForErrors("closed the game"));
        QFile csv(folder.filePath("out.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly));
        const QByteArray text = csv.readAll();
        QVERIFY(text.contains(",\"'=1+1[2J 1\",") && text.count("\r\n") == 2);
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
        // Either is longer in all than a client waits for a silent host.
        const int frozenMs = seedCount(3500, 30000);
        const QStringList swarm = program("fracas-tool", {"swarm", "localhost", "--seconds",
                                                          QString::number(frozenMs / 1000 + 7), "--json"});
        Process client(swarm);
        Process bystander(swarm);
        QVERIFY(eventually([] { return room()["tick"].toInt() > 60; }));
        client.signal(SIGSTOP);
        QVERIFY(server.waitForErrors("not responding"));
        QTest::qWait(frozenMs);
        client.signal(SIGCONT);
        QVERIFY(server.waitForErrors("is back"));
        for (const QJsonValue& result : {client.json(), bystander.json()}) {
            for (const char* key : {"disconnects", "desyncs", "backward_frames"})
                QCOMPARE(result[key], 0);
        }
    }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "programs_test.moc"
