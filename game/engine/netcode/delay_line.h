// One direction of a bad link, as a model: for the conformance tests and for `fracas-tool swarm`.
#pragma once

#include "game/engine/core/bits.h"
#include "game/engine/core/random.h"

#include <map>
#include <optional>

namespace fracas {

struct LinkConditions {
    double roundTripMs = 0;
    double jitterMs = 0;    // a round trip varies by up to this much either way
    double lossPercent = 0; // in each direction
    int burst = 1;          // how many packets in a row a loss takes

    bool clean() const { return roundTripMs == 0 && jitterMs == 0 && lossPercent == 0; }
};

// Times are in seconds.
class DelayLine {
public:
    // A reliable line behaves as TCP does: it keeps the order, and a loss holds up all that follows it.
    DelayLine(const LinkConditions& conditions, bool reliable, Seed seed);

    void send(double now, Bytes bytes);
    std::optional<Bytes> receive(double now);
    std::optional<double> nextArrival() const;

private:
    bool lose();

    LinkConditions m_conditions;
    bool m_reliable;
    Random m_random;
    int m_burstLeft = 0;
    double m_lastArrival = 0;
    std::multimap<double, Bytes> m_underWay;
};

} // namespace fracas
