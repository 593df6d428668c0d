// Renders and measures sound, for tests that cannot listen.
#pragma once

#include "game/engine/audio/mixer.h"

#include <cmath>

namespace fracas {

using Samples = std::vector<std::int16_t>;
using SampleView = std::span<const std::int16_t>;

inline Samples render(Mixer& mixer, double seconds)
{
    Samples samples(2 * static_cast<std::size_t>(seconds * mixRate));
    mixer.render(samples);
    return samples;
}

inline Samples render(SongPlayer& player, double seconds)
{
    Samples left;
    while (static_cast<double>(left.size()) < seconds * mixRate) {
        for (const Stereo frame : player.next())
            left.push_back(static_cast<std::int16_t>(std::clamp(frame.left, -1.0F, 1.0F) * 32767));
    }
    return left;
}

// 0 is the left, and 1 the right.
inline Samples channel(SampleView stereo, std::size_t side = 0)
{
    Samples samples;
    for (std::size_t i = side; i < stereo.size(); i += 2)
        samples.push_back(stereo[i]);
    return samples;
}

inline double peak(SampleView samples)
{
    int most = 0;
    for (const int sample : samples)
        most = std::max(most, std::abs(sample));
    return most / 32768.0;
}

// The RMS, in dB below full scale.
inline double level(SampleView samples)
{
    double energy = 1e-6;
    for (const double sample : samples)
        energy += sample * sample;
    return 10 * std::log10(energy / static_cast<double>(samples.size()) / 32768 / 32768);
}

// A click shows as a step that the wave around it could not have made.
inline double largestStep(SampleView mono)
{
    int most = 0;
    for (std::size_t i = 1; i < mono.size(); ++i)
        most = std::max(most, std::abs(mono[i] - mono[i - 1]));
    return most / 32768.0;
}

} // namespace fracas
