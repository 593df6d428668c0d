// A client's sense of the server's time. Everything here is in ticks, the local time included; an offset is
// what is added to the local time to give a time of the match.
#pragma once

#include <array>

namespace fracas {

// Only ever sped up or slowed, never set, so that nothing that is drawn by it jumps or runs backwards.
class SlewedClock {
public:
    SlewedClock(double now, double offset) : m_start(now), m_now(now), m_offset(offset) {}

    // The time of the match, having moved the offset toward `target`.
    double advance(double now, double target);

private:
    double m_start;
    double m_now;
    double m_offset;
};

// Finds the least offset at which inputs reach the server in time. Each sample pairs the local time at which
// a packet left with the tick at which the server's beat picked it up. It does not depend on the client's own
// clock offset, so steering by it cannot oscillate.
class LeadEstimator {
public:
    explicit LeadEstimator(double guess) : m_offset(guess) {}

    void sample(double sentAt, int beatTick);
    double offset() const { return m_offset; }

private:
    std::array<double, 32> m_samples{};
    int m_count = 0;
    double m_offset;
};

} // namespace fracas
