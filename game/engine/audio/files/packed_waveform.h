// A decoded sound as a pack holds it: its rate in four bytes, then two bytes a sample, lowest byte first.
#pragma once

#include "game/engine/audio/files/wav.h"

namespace fracas {

std::vector<std::uint8_t> packWaveform(const Waveform& waveform);
// The bytes may come from a host.
Result<Waveform> unpackWaveform(std::span<const std::uint8_t> bytes);

} // namespace fracas
