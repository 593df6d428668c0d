// The short run of stereo sound that the mixer's parts hand to each other.
#pragma once

#include <algorithm>
#include <array>

namespace fracas {

constexpr int mixRate = 44100;
constexpr int blockFrames = 64;
constexpr float blockSeconds = static_cast<float>(blockFrames) / mixRate;

struct Stereo {
    float left = 0;
    float right = 0;

    Stereo operator+(Stereo other) const { return {left + other.left, right + other.right}; }
    Stereo operator-(Stereo other) const { return {left - other.left, right - other.right}; }
    Stereo operator*(float gain) const { return {left * gain, right * gain}; }
    Stereo& operator+=(Stereo other) { return *this = *this + other; }
};

// Full scale is 1.
using Block = std::array<Stereo, blockFrames>;

// Adds with a gain that moves evenly across the block, since a step in gain is a click.
inline void addRamped(Block& sum, const Block& block, float fromGain, float toGain)
{
    const float step = (toGain - fromGain) / blockFrames;
    for (int i = 0; i < blockFrames; ++i)
        sum[i] += block[i] * (fromGain + step * static_cast<float>(i + 1));
}

// One block's move towards a target, at the speed that covers 0 to 1 in the given time.
inline float approach(float value, float target, float seconds)
{
    const float step = blockSeconds / seconds;
    return std::clamp(target, value - step, value + step);
}

} // namespace fracas
