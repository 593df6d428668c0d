// Finding and joining, with real programs on networks as awkward as real ones.
#include "tests/support/machine.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>
#include <csignal>
#include <list>

using namespace fracas::test;

namespace {

struct Served : Process {
    explicit Served(const Machine& machine, const QStringList& arguments = {})
        : Process(machine.run(program("fracas-server", arguments)))
    {
        if (!waitForErrors("is listening on"))
            qFatal("%s", qPrintable(errors()));
    }
};

QJsonValue tool(const Machine& machine, const QStringList& arguments)
{
    return Process(machine.run(program("fracas-tool", arguments) << "--json")).json();
}

// "name address:port" for each server that is found.
QStringList discover(const Machine& machine)
{
    QStringList found;
    for (const auto& entry : tool(machine, {"discover", "--seconds", "0.6"}).toArray()) {
        const QJsonObject server = entry.toObject();
        found << QString("%1 %2:%3")
                     .arg(server["name"].toString(), server["address"].toString())
                     .arg(server["port"].toInt());
    }
    found.sort();
    return found;
}

} // namespace

class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_host.emplace();
        m_guest.emplace();
        QVERIFY(m_host->connect(*m_guest, "lan", "10.7.0"));
    }

    void threeServersOnOneMachineAreAllListedAndEachIsItsOwn()
    {
        std::list<Served> servers;
        for (const char* name : {"a", "b", "c"})
            servers.emplace_back(*m_host, QStringList{"--name", name});
        QCOMPARE(discover(*m_guest),
                 (QStringList{"a 10.7.0.1:47420", "b 10.7.0.1:47421", "c 10.7.0.1:47422"}));
        QCOMPARE(discover(*m_host).size(), 3);
        QCOMPARE(tool(*m_guest, {"status", "10.7.0.1:47421"})["name"], "b");
    }

    void aHostOnTwoNetworksIsListedOnceAndPlaysAtEitherAddress()
    {
        QVERIFY(m_host->connect(*m_guest, "wifi", "10.7.1"));
        QVERIFY(m_host->configure("ip address add 10.7.0.9/24 dev lan"));
        const Served server(*m_host);
        QCOMPARE(discover(*m_guest).size(), 1);
        // The host answers this address's packets from its first one.
        QVERIFY(tool(*m_guest, {"swarm", "10.7.0.9", "--seconds", "1"})["over_tcp_percent"].toDouble(100) <
                50);
    }

    void aHostIsFoundWhenTheDefaultRouteLeadsElsewhere()
    {
        const Machine vpn;
        QVERIFY(vpn.connect(*m_host, "tun0", "10.8.0") && vpn.connect(*m_guest, "tun1", "10.8.1"));
        QVERIFY(m_host->configure("ip route add default via 10.8.0.1") &&
                m_guest->configure("ip route add default via 10.8.1.1"));
        const Served server(*m_host, {"--name", "a"});
        QCOMPARE(discover(*m_guest), QStringList("a 10.7.0.1:47420"));
    }

    void aHostIsFoundWhenItsInterfaceComesUpLate()
    {
        const Machine late;
        const Served server(late, {"--name", "a"});
        QVERIFY(late.connect(*m_guest, "late", "10.7.2"));
        QCOMPARE(discover(*m_guest), QStringList("a 10.7.2.1:47420"));
    }

    void eitherMulticastOrBroadcastIsEnough_data()
    {
        QTest::addColumn<QString>("dropped");
        QTest::newRow("multicast dropped") << "ip daddr 224.0.0.0/4";
        QTest::newRow("broadcast dropped") << "ip daddr { 10.7.0.255, 255.255.255.255 }";
    }

    void eitherMulticastOrBroadcastIsEnough()
    {
        QFETCH(QString, dropped);
        QVERIFY(m_host->drop(dropped) && m_guest->drop(dropped));
        const Served server(*m_host, {"--name", "a"});
        QCOMPARE(discover(*m_guest), QStringList("a 10.7.0.1:47420"));
    }

    void withBothDroppedTheAddressThatTheHostShowsWorks()
    {
        QVERIFY(m_host->drop("udp dport 47419") && m_guest->drop("udp dport 47419"));
        Served server(*m_host);
        QCOMPARE(discover(*m_guest), QStringList());
        const QString shown = server.errors().section("listening on ", 1).trimmed();
        QCOMPARE(tool(*m_guest, {"swarm", shown, "--seconds", "0.5"})["joined"], 1);
    }

    void aQuestionFromBeyondTheLocalLinkGetsNoAnswer()
    {
        QVERIFY(m_guest->configure("ip address add 10.7.0.3/8 dev lan; ip address add 10.9.9.9/8 dev lan; "
                                   "ip address delete 10.7.0.2/24 dev lan"));
        QVERIFY(m_host->configure("ip route add 10.0.0.0/8 dev lan"));
        const Served server(*m_host, {"--name", "a"});
        QCOMPARE(discover(*m_guest), QStringList("a 10.7.0.1:47420"));
        QVERIFY(m_guest->configure("ip address flush dev lan; ip address add 10.9.9.9/8 dev lan"));
        QCOMPARE(discover(*m_guest), QStringList());
        QCOMPARE(tool(*m_guest, {"status", "10.7.0.1"})["name"], "a");
    }

    void aServerConfinedToLoopbackCannotBeFoundOrJoined()
    {
        Process server(m_host->run(program("fracas-server", {"--name", "a"})), {"FRACAS_INTERFACE=lo"});
        QVERIFY(server.waitForErrors("listening on 127.0.0.1"));
        QCOMPARE(discover(*m_guest), QStringList());
        QVERIFY(tool(*m_guest, {"status", "10.7.0.1"}).isNull());
        QCOMPARE(discover(*m_host), QStringList("a 127.0.0.1:47420"));
    }

    void aBlockedTcpPortIsNamed()
    {
        QVERIFY(m_host->drop("tcp dport 47420"));
        const Served server(*m_host);
        Process client(m_guest->run(program("fracas-tool", {"swarm", "10.7.0.1", "--seconds", "5"})));
        QCOMPARE(client.wait(), 1);
        QVERIFY2(client.errors().contains("TCP port 47420"), qPrintable(client.errors()));
    }

    void withUdpBlockedTheMatchPlaysOverTcp_data()
    {
        QTest::addColumn<bool>("fromTheStart");
        QTest::newRow("from the start") << true;
        QTest::newRow("in mid-match") << false;
    }

    void withUdpBlockedTheMatchPlaysOverTcp()
    {
        QFETCH(bool, fromTheStart);
        QVERIFY(!fromTheStart || m_host->drop("udp dport 47420"));
        Served server(*m_host, {"--min-players", "2"});
        Process swarm(m_guest->run(
            program("fracas-tool", {"swarm", "10.7.0.1", "--clients", "2", "--seconds", "4", "--json"})));
        QVERIFY(server.waitForErrors("started"));
        QVERIFY(fromTheStart || m_guest->drop("udp sport 47420"));
        const QJsonValue result = swarm.json();
        QVERIFY(result["over_tcp_percent"].toDouble() > (fromTheStart ? 99 : 30));
        QVERIFY(result["inputs"].toInt() > 30);
        QCOMPARE(result["disconnects"], 0);
        QCOMPARE(result["desyncs"], 0);
    }

    void aHostThatIsCutOffIsReported()
    {
        Served server(*m_host);
        Process client(
            m_guest->run(program("fracas-tool", {"swarm", "10.7.0.1", "--seconds", "60", "--json"})));
        QVERIFY(server.waitForErrors("started"));
        server.signal(SIGSTOP);
        QCOMPARE(client.json()["disconnects"], 1);
        QVERIFY(client.errors().contains("The connection to the host was lost"));
    }

private:
    std::optional<Machine> m_host;
    std::optional<Machine> m_guest;
};

QTEST_GUILESS_MAIN(DiscoveryTest)
#include "discovery_test.moc"
