#include "game/engine/audio/limiter.h"

#include <cmath>

namespace fracas {

Block Limiter::process(const Block& block)
{
    // Much longer than a cycle of the deepest sound, so that the gain does not follow its wave.
    constexpr float releaseSeconds = 0.25F;

    float peak = m_ceiling;
    for (const Stereo frame : block)
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    const float comingGain = m_ceiling / peak;
    const float released = m_gain + (1 - m_gain) * blockSeconds / releaseSeconds;
    const float gain = std::min({released, m_heldGain, comingGain});

    Block result{};
    addRamped(result, m_held, m_gain, gain);
    m_gain = gain;
    m_held = block;
    m_heldGain = comingGain;
    return result;
}

} // namespace fracas
