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

// Through the two filters with which ITU-R BS.1770 weighs sound as the ear does, given here for 44.1 kHz.
inline double weighedPower(SampleView mono)
{
    static_assert(mixRate == 44100);
    struct Biquad {
        double b0, b1, b2, a1, a2;
        double s1 = 0, s2 = 0;

        double operator()(double in)
        {
            const double out = b0 * in + s1;
            s1 = b1 * in - a1 * out + s2;
            s2 = b2 * in - a2 * out;
            return out;
        }
    };
    Biquad shelf{1.53084123, -2.65098000, 1.16907908, -1.66365511, 0.71259543};
    Biquad highPass{1, -2, 1, -1.98916967, 0.98919904};
    double energy = 0;
    for (const double sample : mono)
        energy += std::pow(highPass(shelf(sample / 32768)), 2);
    return energy / static_cast<double>(mono.size());
}

// In LUFS, without the standard's gate, since music never falls silent.
inline double loudness(SampleView stereo)
{
    return -0.691 +
           10 * std::log10(weighedPower(channel(stereo, 0)) + weighedPower(channel(stereo, 1)) + 1e-12);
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
