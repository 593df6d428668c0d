// Decodes WAV files.
#pragma once

#include "game/engine/core/result.h"

#include <cstdint>
#include <span>
#include <vector>

namespace fracas {

constexpr std::size_t maxWavBytes = 32 << 20;
constexpr int minWavRate = 4000;
constexpr int maxWavRate = 192000;

// One channel, since the mixer places every effect itself.
struct Waveform {
    int rate = 0; // samples a second
    std::vector<std::int16_t> samples;

    double seconds() const { return static_cast<double>(samples.size()) / rate; }
};

// An error names no file: the caller knows it.
Result<Waveform> decodeWav(std::span<const std::uint8_t> bytes);

} // namespace fracas
