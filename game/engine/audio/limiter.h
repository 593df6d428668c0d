// Keeps sound under a ceiling by turning it down just before a peak, which does not distort as clipping does.
#pragma once

#include "game/engine/audio/block.h"

namespace fracas {

class Limiter {
public:
    explicit Limiter(float ceiling) : m_ceiling(ceiling) {}

    // Returns the block of the call before: that delay is what lets it see a peak coming.
    Block process(const Block& block);

private:
    float m_ceiling;
    float m_gain = 1;
    float m_heldGain = 1; // the most that the held block can take
    Block m_held{};
};

} // namespace fracas
