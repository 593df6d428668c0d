// The entry point of the assets module for WAV files, which SDL reads.
#pragma once

#include "game/engine/audio/files/wav.h"

// The error has no file: the caller knows which it read.
extern "C" void fracasDecodeSound(std::span<const std::uint8_t> file,
                                  fracas::Result<fracas::Waveform>& sound);
