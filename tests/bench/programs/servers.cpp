// `fracas-server` under swarms of clients that press keys.
#include "tests/bench/programs/parts.h"
#include "tests/bench/programs/peers.h"
#include "tests/support/tool.h"

#include <csignal>
#include <list>
#include <sys/resource.h>

namespace fracas::bench {
namespace {

constexpr double kSeconds = 15;

// A server with full rooms.
class Load {
public:
    Load(const Game& game, int rooms, int seats, int port = kDefaultPort)
        : m_server(QStringList{"--game", game.id, "--port", QString::number(port), "--rooms",
                               QString::number(rooms), "--seats", QString::number(seats), "--min-players",
                               QString::number(seats)} +
                   game.endless + (seats > 8 ? QStringList{"--level", game.largestLevel} : QStringList())),
          m_swarm(rooms * seats, 3600, {"--light"}, {}, port), m_serving{&m_server, port, rooms * seats}
    {
        // It stands in for many other machines, and must not take the server's core.
        setpriority(PRIO_PROCESS, static_cast<id_t>(m_swarm.id()), getpriority(PRIO_PROCESS, 0) + 10);
        waitSeconds(1 + m_serving.clients / 150.0);
    }

    ~Load()
    {
        m_swarm.signal(SIGTERM);
        const QJsonValue result = m_swarm.json();
        require(result["joined"] == m_serving.clients && result["disconnects"] == 0 &&
                    result["matches_seated"] == 1,
                "not every client played: " + m_swarm.output() + m_swarm.errors());
    }

    const Serving& serving() const { return m_serving; }
    ServerCost measure() const { return measureServing({m_serving}, kSeconds).first(); }

private:
    ServerProcess m_server;
    Swarm m_swarm;
    Serving m_serving;
};

double lateTicks()
{
    return test::tool({"status", "localhost"})["late_ticks"].toDouble(HUGE_VAL);
}

QMap<QString, PeerServer> measureEight(Report& report)
{
    std::list<Load> loads;
    QList<Serving> ours;
    for (const Game& game : games())
        ours << loads.emplace_back(game, 1, 8, kDefaultPort + ours.size()).serving();
    QMap<QString, PeerServer> peers = measurePeerServers(ours, kSeconds);
    const QList<ServerCost> costs =
        peers.contains("Teeworlds") ? peers["Teeworlds"].others : measureServing(ours, kSeconds);
    const auto of = [&](double ServerCost::*figure) {
        return figuresOf(peers, [&](const PeerServer& peer) { return peer.busy.*figure; });
    };
    const PeerFigures cpu = of(&ServerCost::cpuMsPerSecond);
    for (int index = 0; const Game& game : games()) {
        const ServerCost& cost = costs[index++];
        report.add(
            {game.id + ", 8: CPU", cost.cpuMsPerSecond, "ms/s", shareOf(cpu, "Teeworlds", 0.25), {}, cpu});
        report.add({game.id + ", 8: down", cost.downBps, "B/s", 1200, {}, of(&ServerCost::downBps)});
        report.add({game.id + ", 8: up", cost.upBps, "B/s", 650, {}, of(&ServerCost::upBps)});
        report.add({game.id + ", 8: memory", cost.mib, "MiB", {}, {}, of(&ServerCost::mib)});
    }
    return peers;
}

} // namespace

void measureServers(Report& report, Inputs&)
{
    report.heading("A server and so many players on keys; bytes for each client, with IP headers");
    const QMap<QString, PeerServer> peers = measureEight(report);
    report.add({games().first().id + ", 8: CPU, alone on an idle machine",
                Load(games().first(), 1, 8).measure().cpuMsPerSecond, "ms/s"});
    for (const Game& game : games()) {
        const ServerCost full = Load(game, 1, game.mostSeats).measure();
        const QString name = QString("%1, %2: ").arg(game.id).arg(game.mostSeats);
        report.add({name + "CPU", full.cpuMsPerSecond, "ms/s"});
        report.add({name + "down", full.downBps, "B/s", 2500});
    }
    const ServerProcess server({});
    waitSeconds(1);
    report.add({"empty: CPU",
                cpuMsPerSecond(server, 10),
                "ms/s",
                0.2,
                {},
                figuresOf(peers, [](const PeerServer& peer) { return peer.empty.cpuMsPerSecond; })});
    report.add({"empty: memory", peakMiB(server), "MiB", 20, {}, figuresOf(peers, [](const PeerServer& peer) {
                    return peer.empty.mib;
                })});
}

void measureCrowd(Report& report, Inputs&)
{
    report.heading("One server with 1,000 players in rooms of 8");
    for (const Game& game : games()) {
        const ServerCost tenth = game.id == "tanks" ? Load(game, 12, 8).measure() : ServerCost{};
        const Load load(game, 125, 8);
        const double lateAtArrival = lateTicks();
        const ServerCost crowd = load.measure();
        report.add({game.id + ": CPU", crowd.cpuMsPerSecond, "ms/s", 500});
        report.add({game.id + ": memory", crowd.mib, "MiB", 100});
        report.add({game.id + ": late ticks while all arrive at once", lateAtArrival, "", 0});
        report.add({game.id + ": late ticks afterwards", lateTicks() - lateAtArrival, "", 0});
        if (tenth.mib > 0) {
            report.addGrowth("tanks, 12 to 125 rooms: CPU", tenth.cpuMsPerSecond, crowd.cpuMsPerSecond,
                             "ms/s", kLinear);
            report.addGrowth("tanks, 12 to 125 rooms: memory", tenth.mib, crowd.mib, "MiB", kLinear);
        }
    }
}

} // namespace fracas::bench
