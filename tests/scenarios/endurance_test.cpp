// One party after another on a link that loses packets, while real processes join, leave, freeze and are
// killed. It lasts half an hour under `./run soak`.
#include "tests/support/machine.h"
#include "tests/support/soak.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>
#include <csignal>

using namespace fracas::test;

namespace {

constexpr const char* kHost = "10.9.0.1";
constexpr const char* kDesync = "differed from the host";

// Without the pages of its libraries, which the kernel drops and fetches as it likes.
double ownMiB(const Process& process)
{
    QFile file(QString("/proc/%1/statm").arg(process.id()));
    const QByteArrayList pages =
        file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QByteArrayList();
    return (pages.value(1).toDouble() - pages.value(2).toDouble()) / 256;
}

// Not the median, which falls either side of the step between the games that need little and much.
double ninthDecileOfThird(const QList<double>& samples, int third)
{
    QList<double> part = samples.mid(third * samples.size() / 3, samples.size() / 3);
    std::ranges::sort(part);
    return part[part.size() * 9 / 10];
}

QStringList swarm(int clients)
{
    return program("fracas-tool", {"swarm", kHost, "--clients", QString::number(clients), "--seconds", "9999",
                                   "--rtt", "100", "--jitter", "40", "--can-host", "--json"});
}

QStringList window()
{
    return program("fracas", {"--join", kHost, "--autopilot", "--size", "320x240"});
}

// Somebody who keeps coming and going.
class Visitor {
public:
    Visitor(const Machine& machine, const QStringList& command) : m_command(machine.run(command)) {}

    void act(QRandomGenerator& random, QMap<QString, int>& counts)
    {
        if (!m_process) {
            m_process.emplace(m_command);
            m_age.start();
            ++counts["joined"];
            return;
        }
        QVERIFY2(m_process->running(), qPrintable(m_process->errors()));
        QVERIFY2(!m_process->errors().contains(kDesync), qPrintable(m_process->errors()));
        if (m_age.elapsed() < 5000)
            return;
        m_age.start();
        const int choice = random.bounded(3);
        if (std::exchange(m_frozen, false)) {
            m_process->signal(SIGCONT);
        } else if (choice == 0) {
            m_process->signal(SIGSTOP);
            m_frozen = true;
            ++counts["frozen"];
        } else {
            m_process->signal(choice == 1 ? SIGTERM : SIGKILL);
            QCOMPARE(m_process->wait(), choice == 1 ? 0 : -1);
            QCOMPARE(m_process->json()["desyncs"].toInt(), 0);
            m_process.reset();
            ++counts[choice == 1 ? "left" : "killed"];
        }
    }

private:
    QStringList m_command;
    std::optional<Process> m_process;
    QElapsedTimer m_age; // of what it last did
    bool m_frozen = false;
};

} // namespace

class EnduranceTest : public QObject {
    Q_OBJECT

private slots:
    void nothingCrashesDriftsOrGrows()
    {
        Machine host;
        Machine guests;
        guests.attachScreen();
        QVERIFY(host.connect(guests, "cable", "10.9.0"));
        QVERIFY(host.drop("numgen random mod 100 lt 5") &&
                guests.drop("iifname cable numgen random mod 100 lt 5"));
        Process server(host.run(program("fracas-server", {"--party", "all", "--break", "2", "--record", "on",
                                                          "--set", "time_limit=30"})));
        QVERIFY(server.waitForErrors("listening"));
        Process player(guests.run(window()));
        Process regulars(guests.run(swarm(4)));
        std::array<Visitor, 5> visitors{{{guests, swarm(1)},
                                         {guests, swarm(1)},
                                         {guests, swarm(2)},
                                         {guests, swarm(3)},
                                         {guests, window()}}};

        const QMap<QString, Process*> stayers{{"server", &server}, {"window", &player}, {"swarm", &regulars}};
        QMap<QString, QList<double>> memory;
        QMap<QString, int> counts;
        QRandomGenerator random(1);
        for (const QDeadlineTimer end(seedCount(15, 1800) * 1000); !end.hasExpired();
             QTest::qWait(seedCount(200, 1000))) {
            visitors[random.bounded(int{visitors.size()})].act(random, counts);
            QVERIFY(!QTest::currentTestFailed());
            for (const auto& [name, process] : stayers.asKeyValueRange()) {
                QVERIFY2(process->running(), qPrintable(name));
                memory[name] << ownMiB(*process);
            }
        }

        regulars.signal(SIGTERM);
        const QJsonValue report = regulars.json();
        qInfo() << counts << report.toObject();
        QVERIFY(report["joined"] == 4 && report["matches_seated"].toInt() >= seedCount(1, 30));
        for (const char* key : {"desyncs", "disconnects", "takeovers"})
            QCOMPARE(report[key], 0);
        QVERIFY(!player.errors().contains(kDesync));
        // The first third fills the caches of every game's art and sound.
        for (const auto& [name, samples] : memory.asKeyValueRange()) {
            const double earlier = ninthDecileOfThird(samples, 1);
            const double later = ninthDecileOfThird(samples, 2);
            qInfo() << name << ninthDecileOfThird(samples, 0) << earlier << later << "MiB";
            QVERIFY(seedCount(0, 1) == 0 || later < earlier * 1.03 + 1);
        }
    }
};

QTEST_GUILESS_MAIN(EnduranceTest)
#include "endurance_test.moc"
