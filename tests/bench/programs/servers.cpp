// `fracas-server` under a swarm of clients that press keys.
#include "game/engine/net/address.h"
#include "tests/bench/programs/parts.h"
#include "tests/bench/programs/peers.h"
#include "tests/support/tool.h"

namespace fracas::bench {
namespace {

constexpr double kSeconds = 15;

struct Load {
    ServerCost cost;
    int lateTicks = 0;
};

Load load(const Game& game, int rooms, int seats, const QStringList& options = {})
{
    const int clients = rooms * seats;
    const double settling = 2 + clients / 200.0;
    const QString each = QString::number(seats);
    const ServerProcess server(QStringList{"--game", game.id, "--rooms", QString::number(rooms), "--seats",
                                           each, "--min-players", each} +
                               game.endless + options);
    Swarm swarm(clients, settling + kSeconds + 1, {"--light"});
    // It stands in for many other machines, and must not take the server's core.
    Process({"renice", "10", QString::number(swarm.id())}).wait();
    waitSeconds(settling);
    const Load load{measureServer(server, kDefaultPort, clients, kSeconds),
                    test::tool({"status", "localhost"})["late_ticks"].toInt(-1)};
    const QJsonValue result = swarm.json();
    require(result["joined"] == clients && result["disconnects"] == 0 && result["matches_seated"] == 1 &&
                load.lateTicks >= 0,
            "not every client played: " + swarm.output() + swarm.errors());
    return load;
}

void reportEight(Report& report, const Game& game, const ServerCost& cost,
                 const QMap<QString, PeerServer>& peers)
{
    const auto of = [&](double ServerCost::*figure) {
        return figuresOf(peers, [&](const PeerServer& peer) { return peer.busy.*figure; });
    };
    const PeerFigures cpu = of(&ServerCost::cpuMsPerSecond);
    report.add({game.id + ", 8: CPU", cost.cpuMsPerSecond, "ms/s", shareOf(cpu, "Teeworlds", 0.25), {}, cpu});
    report.add({game.id + ", 8: down", cost.downBps, "B/s", 1200, {}, of(&ServerCost::downBps)});
    report.add({game.id + ", 8: up", cost.upBps, "B/s", 650, {}, of(&ServerCost::upBps)});
    report.add({game.id + ", 8: memory", cost.mib, "MiB", {}, {}, of(&ServerCost::mib)});
}

} // namespace

void measureServers(Report& report, Inputs&)
{
    report.heading("A server and so many players on keys; bytes for each client, with IP headers");
    const QMap<QString, PeerServer> peers = measurePeerServers(kSeconds);
    {
        const ServerProcess server({});
        waitSeconds(1);
        report.add({"empty: CPU",
                    cpuMsPerSecond(server, 10),
                    "ms/s",
                    0.2,
                    {},
                    figuresOf(peers, [](const PeerServer& peer) { return peer.empty.cpuMsPerSecond; })});
        report.add(
            {"empty: memory", peakMiB(server), "MiB", 20, {}, figuresOf(peers, [](const PeerServer& peer) {
                 return peer.empty.mib;
             })});
    }
    for (const Game& game : games()) {
        reportEight(report, game, load(game, 1, 8).cost, peers);
        const ServerCost full = load(game, 1, game.mostSeats, {"--level", game.largestLevel}).cost;
        const QString name = QString("%1, %2: ").arg(game.id).arg(game.mostSeats);
        report.add({name + "CPU", full.cpuMsPerSecond, "ms/s"});
        report.add({name + "down", full.downBps, "B/s", 2500});
    }
}

void measureCrowd(Report& report, Inputs&)
{
    report.heading("One server with 1,000 players in rooms of 8");
    for (const Game& game : games()) {
        const Load crowd = load(game, 125, 8);
        report.add({game.id + ": CPU", crowd.cost.cpuMsPerSecond, "ms/s", 500});
        report.add({game.id + ": memory", crowd.cost.mib, "MiB", 100});
        report.add({game.id + ": late ticks", static_cast<double>(crowd.lateTicks), "", 0});
        if (game.id != "tanks")
            continue;
        const ServerCost tenth = load(game, 12, 8).cost;
        report.addGrowth("tanks, 12 to 125 rooms: CPU", tenth.cpuMsPerSecond, crowd.cost.cpuMsPerSecond,
                         "ms/s", kLinear);
        report.addGrowth("tanks, 12 to 125 rooms: memory", tenth.mib, crowd.cost.mib, "MiB", kLinear);
    }
}

} // namespace fracas::bench
