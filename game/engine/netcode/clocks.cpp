#include "game/engine/netcode/clocks.h"

#include "game/engine/netcode/packets.h"

#include <cmath>

namespace fracas {

double SlewedClock::advance(double now, double target)
{
    // Too little to be seen, and three times the drift of the worst clock that is allowed for.
    constexpr double gentleRate = 0.03;
    // An error past this comes from a stalled server or a changed route, and waiting it out would be worse.
    // At first the offset is only a guess, which is better mended during the countdown than during play.
    constexpr double settlingTicks = 150;
    const double gentleError = now - m_start < settlingTicks ? 1 : 8;
    constexpr double fastestRate = 0.5;

    const double error = target - m_offset;
    const double rate = std::clamp(gentleRate * (1 + std::abs(error) - gentleError), gentleRate, fastestRate);
    const double most = rate * std::max(now - m_now, 0.0);
    m_offset += std::clamp(error, -most, most);
    m_now = std::max(now, m_now);
    return m_now + m_offset;
}

void LeadEstimator::sample(double sentAt, int beatTick)
{
    constexpr int enough = 8;
    constexpr double margin = 0.5;
    constexpr double jitterMargin = 0.4;

    // A beat steps kTicksPerBeat ticks, and an input is for the tick that the client's clock is running
    // toward. So this packet would have been in time at any offset above the sample.
    m_samples[m_count++ % m_samples.size()] = beatTick - kTicksPerBeat - sentAt;

    auto sorted = m_samples;
    const int held = std::min(m_count, static_cast<int>(sorted.size()));
    std::sort(sorted.begin(), sorted.begin() + held);
    if (held < enough) {
        // Too few to have seen a packet just miss a beat.
        m_offset = sorted[held - 1] + kTicksPerBeat;
        return;
    }
    // One hiccup is not worth seconds of extra delay, so the slowest packet is passed over. Waiting for a
    // beat spreads the samples by its length; any more than that is jitter, whose tail has yet to be seen.
    const double slow = sorted[held - 2];
    const double jitter = std::max(0.0, slow - sorted[held / 4] - kTicksPerBeat * 0.75);
    m_offset = slow + margin + jitterMargin * jitter;
}

} // namespace fracas
