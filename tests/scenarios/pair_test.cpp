// `fracas-tool pair`: real processes find each other, and play.
#include "tests/support/machine.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>
#include <deque>

using namespace fracas::test;

namespace {

QStringList searcher(int seconds)
{
    return program("fracas-tool", {"pair", "--json", "--seconds", QString::number(seconds)});
}

// Each one's report, by its id.
QMap<QString, QJsonObject> reportsOf(std::deque<Process>& searchers)
{
    QMap<QString, QJsonObject> reports;
    for (Process& process : searchers) {
        const QJsonObject report = process.json().toObject();
        reports[report["id"].toString()] = report;
    }
    return reports;
}

int runningDuels()
{
    int count = 0;
    for (const auto& server : Process(program("fracas-tool", {"discover", "--json"})).json().toArray()) {
        const QString address = "127.0.0.1:" + QString::number(server.toObject()["port"].toInt());
        const QJsonValue room =
            Process(program("fracas-tool", {"status", address, "--json"})).json()["rooms"][0];
        count +=
            room["game"] == "gallery" && room["phase"] == "playing" && room["players"].toArray().size() == 2;
    }
    return count;
}

} // namespace

class PairTest : public QObject {
    Q_OBJECT
private slots:
    void tenSearchersMakeFiveRunningMatchesWithinThreeSeconds()
    {
        std::deque<Process> searchers;
        for (int i = 0; i < 10; ++i)
            searchers.emplace_back(searcher(5));
        QVERIFY(eventually([] { return runningDuels() == 5; }, 4000));

        const QMap<QString, QJsonObject> reports = reportsOf(searchers);
        QCOMPARE(reports.size(), 10);
        int slowestMs = 0;
        for (const QJsonObject& report : reports) {
            const QJsonObject other = reports.value(report["opponent"].toString());
            QCOMPARE(other["opponent"], report["id"]);
            QVERIFY(other["hosted"] != report["hosted"]);
            QCOMPARE_GT(report["ticks"].toInt(), 60);
            slowestMs = std::max(slowestMs, report["paired_ms"].toInt());
        }
        qInfo() << "the last match began after" << slowestMs << "ms";
        QCOMPARE_LT(slowestMs, 3000);
    }

    void theOddOneOutReportsNobody()
    {
        std::deque<Process> searchers;
        for (int i = 0; i < 3; ++i)
            searchers.emplace_back(searcher(2));
        const auto isAlone = [](const QJsonObject& report) { return report["opponent"].isNull(); };
        QCOMPARE(std::ranges::count_if(reportsOf(searchers), isAlone), 1);
    }

    void twoMachinesPairUnlessOneIsConfined_data()
    {
        QTest::addColumn<QString>("dropped");
        QTest::addColumn<QString>("interface");
        QTest::addColumn<bool>("pairs");
        QTest::newRow("no multicast") << "ip daddr 224.0.0.0/4"
                                      << "" << true;
        QTest::newRow("one cannot be joined") << "tcp dport 47420"
                                              << "" << true;
        QTest::newRow("confined to the cable") << ""
                                               << "cable" << true;
        QTest::newRow("confined to loopback") << ""
                                              << "lo" << false;
    }

    void twoMachinesPairUnlessOneIsConfined()
    {
        QFETCH(QString, dropped);
        QFETCH(QString, interface);
        QFETCH(bool, pairs);
        const Machine here;
        const Machine there;
        QVERIFY(here.connect(there, "cable", "10.7.0"));
        QVERIFY(dropped.isEmpty() || here.drop("iifname cable " + dropped));
        const int seconds = dropped.startsWith("tcp") ? 5 : 2;
        Process first(here.run(searcher(seconds)), {"FRACAS_INTERFACE=" + interface});
        Process second(there.run(searcher(seconds)));
        const QJsonValue ours = first.json();
        const QJsonValue theirs = second.json();
        QCOMPARE(ours["opponent"], pairs ? theirs["id"] : QJsonValue());
        QCOMPARE(theirs["opponent"], pairs ? ours["id"] : QJsonValue());
    }

    void anInterfaceThatIsNotThereIsNamed()
    {
        Process process(searcher(1), {"FRACAS_INTERFACE=nowhere"});
        QCOMPARE(process.wait(), 1);
        QVERIFY(process.errors().contains("nowhere"));
    }
};

QTEST_GUILESS_MAIN(PairTest)
#include "pair_test.moc"
