// Decodes standard MIDI files into checked messages, so that the synthesiser never parses a file.
#pragma once

#include "game/engine/core/result.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace fracas {

constexpr std::size_t maxMidiBytes = 1 << 20;
constexpr double minMidiSeconds = 0.1;
constexpr double maxMidiSeconds = 3600;

// A channel message: a status byte and one or two data bytes, each under 128.
struct MidiMessage {
    double seconds = 0;
    std::array<std::uint8_t, 3> bytes{};

    int size() const { return (bytes[0] & 0xE0) == 0xC0 ? 2 : 3; }
    bool startsNote() const { return (bytes[0] & 0xF0) == 0x90 && bytes[2] > 0; }
};

struct Song {
    std::vector<MidiMessage> messages; // in order of time
    double seconds = 0;                // to the end of the longest track, where it loops
};

// Reads formats 0 and 1. An error names no file: the caller knows it.
Result<Song> decodeMidi(std::span<const std::uint8_t> bytes);

} // namespace fracas
