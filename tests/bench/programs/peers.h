// Debian's Teeworlds and BZFlag, played by their real clients, where they are installed.
#pragma once

#include "tests/bench/programs/gauges.h"
#include "tests/bench/programs/monitor.h"
#include "tests/bench/programs/report.h"

namespace fracas::bench {

struct PeerServer {
    ServerCost empty;
    ServerCost busy;
    QList<ServerCost> others; // over the same seconds as `busy`
};

// With eight players, and side by side with other servers: what waking costs depends on how busy the machine
// is.
QMap<QString, PeerServer> measurePeerServers(const QList<Serving>& others, double seconds);
// At 1280x720, not capped, with three other players. Its start ends when the server says that it has joined.
QMap<QString, WindowCost> measurePeerWindows(double seconds);

template <class Cost>
PeerFigures figuresOf(const QMap<QString, Cost>& costs, const auto& pick)
{
    PeerFigures figures;
    for (const auto& [peer, cost] : costs.asKeyValueRange())
        figures[peer] = std::invoke(pick, cost);
    return figures;
}

} // namespace fracas::bench
