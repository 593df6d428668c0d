#include "game/engine/netcode/delay_line.h"

namespace fracas {

DelayLine::DelayLine(const LinkConditions& conditions, bool reliable, Seed seed)
    : m_conditions(conditions), m_reliable(reliable), m_random(seed)
{
}

bool DelayLine::lose()
{
    if (m_burstLeft == 0 && m_random.unit() * 100 < m_conditions.lossPercent / m_conditions.burst)
        m_burstLeft = m_conditions.burst;
    if (m_burstLeft == 0)
        return false;
    --m_burstLeft;
    return true;
}

void DelayLine::send(double now, Bytes bytes)
{
    constexpr double retransmissionMs = 200; // the least that Linux adds to the round trip
    double delayMs =
        std::max(0.0, m_conditions.roundTripMs + m_conditions.jitterMs * (2 * m_random.unit() - 1)) / 2;
    if (lose()) {
        if (!m_reliable)
            return;
        delayMs += m_conditions.roundTripMs + retransmissionMs;
    }
    m_lastArrival = std::max(now + delayMs / 1000, m_reliable ? m_lastArrival : 0);
    m_underWay.emplace(m_lastArrival, std::move(bytes));
}

std::optional<Bytes> DelayLine::receive(double now)
{
    if (m_underWay.empty() || m_underWay.begin()->first > now)
        return std::nullopt;
    return std::move(m_underWay.extract(m_underWay.begin()).mapped());
}

std::optional<double> DelayLine::nextArrival() const
{
    return m_underWay.empty() ? std::nullopt : std::optional(m_underWay.begin()->first);
}

} // namespace fracas
