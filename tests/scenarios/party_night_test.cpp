// Whole parties of real processes on machines of their own, with hosts that are killed, frozen and cut off.
#include "tests/support/machine.h"
#include "tests/support/soak.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>
#include <csignal>

using namespace fracas::test;

namespace {

constexpr int kResumeMs = 3000;
constexpr int kAwayTicks =
    190; // by then the server has given the seat of anybody who is not playing to a bot
constexpr const char* kPassword = "sesame";

enum class Mishap : std::uint8_t { Killed, Quits, Frozen, CutOff };

// A machine on the LAN, and the one program that it runs.
struct Node {
    QString address() const { return QString("10.7.0.%1").arg(number); }
    void start(const QString& name, const QStringList& arguments)
    {
        process.emplace(machine.run(program(name, arguments) << "--password" << kPassword));
    }
    QJsonValue report()
    {
        process->signal(SIGTERM);
        return process->json();
    }

    int number = 0;
    Machine machine;
    std::optional<Process> process;
};

struct Lan {
    Lan()
    {
        for (int number = 1; Node * node : {&server, &ada, &bo, &cy, &observer}) {
            node->number = number++;
            if (!node->machine.plugInto(hub, QString("port%1").arg(node->number), node->address()))
                qFatal("cannot make the LAN");
        }
    }

    bool serve(const QStringList& arguments)
    {
        server.start("fracas-server", arguments);
        return server.process->waitForErrors("listening");
    }
    // One after the other, which is the order of succession.
    bool bringPlayers(int clientsEach)
    {
        return std::ranges::all_of(
            std::array{std::pair{&ada, "Ada"}, std::pair{&bo, "Bo"}, std::pair{&cy, "Cy"}},
            [&](const auto& player) {
                const auto& [node, name] = player;
                node->start("fracas-tool",
                            {"swarm", server.address(), "--clients", QString::number(clientsEach), "--name",
                             name, "--can-host", "--seconds", "3000", "--json"});
                return eventually([&] { return server.process->errors().count(name) >= clientsEach; });
            });
    }
    bool setLink(const Node& node, bool up) const
    {
        // Behind the switch, so that the machine itself sees nothing wrong with its cable.
        return hub.configure(
            QString("ip link set port%1 %2").arg(node.number).arg(up ? "master hub" : "nomaster"));
    }
    bool inflict(Node& node, Mishap mishap) const
    {
        if (mishap == Mishap::CutOff)
            return setLink(node, false);
        node.process->signal(mishap == Mishap::Killed  ? SIGKILL
                             : mishap == Mishap::Quits ? SIGTERM
                                                       : SIGSTOP);
        return true;
    }

    QJsonValue tool(const QStringList& arguments) const
    {
        return Process(observer.machine.run(program("fracas-tool", arguments) << "--json")).json();
    }
    QJsonValue status(const Node& node) const
    {
        return tool({"status", node.address(), "--password", kPassword});
    }
    QStringList hosts() const
    {
        QStringList addresses;
        for (const auto& found : tool({"discover"}).toArray())
            addresses << found.toObject()["address"].toString();
        return addresses;
    }
    bool reachesTick(const Node& host, int round, int tick) const
    {
        return eventually(
            [&] {
                const QJsonValue now = status(host);
                return now["party"]["played"].toArray().size() == round &&
                       now["rooms"][0]["tick"].toInt() >= tick;
            },
            60'000);
    }

    Machine hub;
    Node server, ada, bo, cy, observer;
};

QList<QJsonObject> playersOf(const QJsonValue& status)
{
    QList<QJsonObject> players;
    for (const auto& room : status["rooms"].toArray()) {
        for (const auto& player : room.toObject()["players"].toArray())
            players << player.toObject();
    }
    return players;
}

qsizetype peoplePlaying(const QJsonValue& status)
{
    return std::ranges::count_if(playersOf(status), [](const QJsonObject& each) {
        return each["bot"] == false && each["away"] == false;
    });
}

// Who sits where, with their score.
QStringList seating(const QJsonValue& status, bool withScores)
{
    QStringList seats;
    for (const QJsonObject& player : playersOf(status))
        seats << player["name"].toString() +
                     (withScores ? ' ' + QString::number(player["score"].toInt()) : QString());
    return seats;
}

QMap<QString, QVariantList> pointsOf(const QJsonValue& status)
{
    QMap<QString, QVariantList> points;
    for (const auto& line : status["party"]["scoreboard"].toArray())
        points[line.toObject()["name"].toString()] = line.toObject()["rounds"].toArray().toVariantList();
    return points;
}

void checkReport(Node& node, int matches)
{
    const QJsonValue report = node.report();
    for (const char* key : {"disconnects", "desyncs", "ticks_undone"})
        QCOMPARE(report[key], 0);
    QCOMPARE(report["matches_seated"], matches);
    qInfo() << "play stood still for" << report["longest_stall_ms"].toInt() << "ms";
    QVERIFY(report["longest_stall_ms"].toInt() < kResumeMs);
}

} // namespace

Q_DECLARE_METATYPE(Mishap)

class PartyNightTest : public QObject {
    Q_OBJECT

private slots:
    void aPartyReachesThePodiumWithoutItsHost_data()
    {
        QTest::addColumn<Mishap>("mishap");
        QTest::addColumn<QStringList>("options");
        // The ordinary run plays every game once, and is brief with the other mishaps.
        const QStringList rooms{"--seats", "2", "--party", seedCount(0, 1) ? "all" : "cycles,tanks,infantry"};
        QTest::newRow("killed") << Mishap::Killed << QStringList{"--party", "all"};
        QTest::newRow("frozen, three rooms") << Mishap::Frozen << rooms;
        QTest::newRow("cut off, three rooms") << Mishap::CutOff << rooms;
        if (seedCount(0, 1) > 0) {
            QTest::newRow("killed, three rooms") << Mishap::Killed << rooms;
            QTest::newRow("quits, three rooms") << Mishap::Quits << rooms;
            QTest::newRow("frozen") << Mishap::Frozen << QStringList{"--party", "all"};
            QTest::newRow("cut off") << Mishap::CutOff << QStringList{"--party", "all"};
        }
    }

    void aPartyReachesThePodiumWithoutItsHost()
    {
        QFETCH(Mishap, mishap);
        QFETCH(QStringList, options);
        Lan lan;
        QVERIFY(lan.serve(options + QStringList{"--min-players", "6", "--break", "1", "--set",
                                                QString("time_limit=%1").arg(seedCount(3, 15))}));
        QVERIFY(lan.bringPlayers(2));
        const int rounds = lan.status(lan.server)["party"]["rounds"].toInt();
        const int fatalRound = seedCount(0, 1) > 0 ? 2 : rounds - 1;
        for (int round = 1; round < fatalRound; ++round) {
            QVERIFY(lan.reachesTick(lan.server, round, 40));
            lan.server.process->type("end");
        }
        QVERIFY(lan.reachesTick(lan.server, fatalRound, 60));
        const QJsonValue before = lan.status(lan.server);
        QVERIFY(lan.inflict(lan.server, mishap));

        QJsonValue after;
        QVERIFY(eventually([&] {
            return (after = lan.status(lan.ada))["rooms"][0]["tick"].toInt() >
                   before["rooms"][0]["tick"].toInt();
        }));
        QCOMPARE(seating(after, false), seating(before, false));
        QCOMPARE(lan.tool({"status", lan.ada.address(), "--password", "guess"}), QJsonValue());
        QVERIFY(
            eventually([&] { return (after = lan.status(lan.ada))["party"]["stage"] == "podium"; }, 200'000));
        QCOMPARE(after["host_changes"], 1);
        const auto points = pointsOf(after);
        QCOMPARE(points.keys(), pointsOf(before).keys());
        for (const QString& name : points.keys()) {
            QCOMPARE(points[name].first(fatalRound - 1), pointsOf(before)[name].first(fatalRound - 1));
            QVERIFY(points[name].size() == rounds && !points[name].contains(0));
        }
        for (Node* node : {&lan.cy, &lan.bo, &lan.ada})
            checkReport(*node, rounds);
    }

    void scoresAndAPauseOutliveAKilledHost()
    {
        Lan lan;
        QVERIFY(lan.serve(
            {"--level", "standoff", "--rooms", "2", "--seats", "2", "--bots", "0", "--min-players", "0"}));
        for (const char* line : {"level crossroads", "seats 8", "set score_limit=0"})
            lan.server.process->type(line);
        for (int bot = 0; bot < 8; ++bot)
            lan.server.process->type("bot hard");
        QVERIFY(lan.bringPlayers(1));
        lan.server.process->type("start");
        QVERIFY(eventually(
            [&] {
                return std::ranges::any_of(playersOf(lan.status(lan.server)),
                                           [](const QJsonObject& each) { return each["score"].toInt() > 0; });
            },
            60'000));
        lan.server.process->type("pause");
        QVERIFY(lan.server.process->waitForErrors("paused"));
        QTest::qWait(300);
        const QJsonValue before = lan.status(lan.server);
        QVERIFY(lan.inflict(lan.server, Mishap::Killed));

        QJsonValue after;
        QVERIFY(eventually(
            [&] { return (after = lan.status(lan.ada))["rooms"][0]["tick"] == before["rooms"][0]["tick"]; }));
        QCOMPARE(seating(after, true), seating(before, true));
        QCOMPARE(after["rooms"][0]["paused"], true);
        QCOMPARE(after["rooms"][1]["level"], "Standoff");
    }

    void aFormerHostComesBackAsAClient_data()
    {
        QTest::addColumn<Mishap>("mishap");
        QTest::newRow("frozen") << Mishap::Frozen;
        QTest::newRow("cut off") << Mishap::CutOff;
    }

    void aFormerHostComesBackAsAClient()
    {
        QFETCH(Mishap, mishap);
        Lan lan;
        QVERIFY(lan.serve({"--min-players", "3", "--set", "score_limit=0"}) && lan.bringPlayers(1));
        QVERIFY(lan.reachesTick(lan.server, 0, 30) && lan.inflict(lan.server, Mishap::Quits));
        QVERIFY(lan.reachesTick(lan.ada, 0, 150) && lan.inflict(lan.ada, mishap));
        QVERIFY(eventually([&] { return peoplePlaying(lan.status(lan.bo)) == 2; }));

        lan.ada.process->signal(SIGCONT);
        QVERIFY(lan.setLink(lan.ada, true));
        QVERIFY(eventually([&] { return peoplePlaying(lan.status(lan.bo)) == 3; }));
        QCOMPARE(playersOf(lan.status(lan.bo)).size(), 3);
        QCOMPARE(lan.hosts(), QStringList(lan.bo.address()));
        checkReport(lan.cy, 1);
        QCOMPARE(lan.ada.report()["disconnects"], 0);
    }

    void aPlayerWhoLosesTheNetworkDoesNotSplitTheParty_data()
    {
        QTest::addColumn<bool>("unplugged");
        QTest::newRow("behind the switch") << false;
        QTest::newRow("at the machine") << true;
    }

    void aPlayerWhoLosesTheNetworkDoesNotSplitTheParty()
    {
        QFETCH(bool, unplugged);
        Lan lan;
        QVERIFY(lan.serve({"--party", "tanks", "--min-players", "3", "--break", "1"}) && lan.bringPlayers(1));
        QVERIFY(lan.reachesTick(lan.server, 1, 30));
        const auto setNetwork = [&](bool up) {
            return unplugged
                       ? lan.ada.machine.configure(up ? "ip link set port2 up" : "ip link set port2 down")
                       : lan.setLink(lan.ada, up);
        };
        QVERIFY(setNetwork(false)); // of the first heir
        QVERIFY(lan.server.process->waitForErrors("a bot holds the seat"));
        QTest::qWait(seedCount(1000, 20'000));
        QVERIFY(setNetwork(true));
        QVERIFY(eventually([&] { return peoplePlaying(lan.status(lan.server)) == 3; }));
        QCOMPARE(lan.hosts(), QStringList(lan.server.address()));
        const QJsonValue report = lan.ada.report();
        QVERIFY(report["takeovers"] == 0 && report["disconnects"] == 0);
    }

    void aLoneGuestPlaysOnAndGoesBackWhenTheHostIsReachedAgain()
    {
        Lan lan;
        QVERIFY(lan.serve({"--bots", "2", "--set", "score_limit=0"}));
        lan.ada.start("fracas-tool",
                      {"swarm", lan.server.address(), "--can-host", "--seconds", "300", "--json"});
        QVERIFY(lan.reachesTick(lan.server, 0, 30) && lan.setLink(lan.server, false));
        QVERIFY(lan.reachesTick(lan.ada, 0, 200) && lan.setLink(lan.server, true));
        QVERIFY(lan.server.process->waitForErrors("connected again"));
        QCOMPARE(lan.hosts(), QStringList(lan.server.address()));
        QCOMPARE(lan.ada.report()["disconnects"], 0);
    }

    void thirtyClientsAreSeatedInEveryRound()
    {
        const QTemporaryDir results;
        Process server(program("fracas-server", {"--party", "all", "--vote", "--min-players", "30", "--break",
                                                 "1", "--results", results.path(), "--set",
                                                 QString("time_limit=%1").arg(seedCount(20, 30))}));
        QVERIFY(server.waitForErrors("listening"));
        Process swarm(
            program("fracas-tool", {"swarm", "localhost", "--clients", "30", "--seconds", "3000", "--json"}));
        const auto status = [] {
            return Process(program("fracas-tool", {"status", "localhost", "--json"})).json();
        };
        const int rounds = status()["party"]["rounds"].toInt();
        for (int round = 1; round <= rounds && seedCount(1, 0) > 0; ++round) {
            QVERIFY(eventually(
                [&] {
                    const QJsonValue now = status();
                    return now["party"]["played"].toArray().size() == round &&
                           now["rooms"][0]["tick"].toInt() > kAwayTicks && peoplePlaying(now) == 30;
                },
                60'000));
            server.type("end");
        }
        QVERIFY(server.waitForErrors("The results are in", 400'000));
        swarm.signal(SIGTERM);
        const QJsonValue report = swarm.json();
        QVERIFY(report["joined"] == 30 && report["disconnects"] == 0 && report["desyncs"] == 0);
        QCOMPARE(report["matches_seated"], rounds);

        QFile csv(QDir(results.path()).entryInfoList(QDir::Files).value(0).filePath());
        QVERIFY(csv.open(QIODevice::ReadOnly));
        const QByteArray text = csv.readAll();
        QCOMPARE(text.count("\r\n"), 31);
        QVERIFY(!text.contains(",,"));
    }
};

QTEST_GUILESS_MAIN(PartyNightTest)
#include "party_night_test.moc"
