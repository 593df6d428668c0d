// Makes WAV and standard MIDI files from the text sources that docs/sound.md describes.
#pragma once

#include "game/engine/core/result.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace fracas {

using FileBytes = std::vector<std::uint8_t>;

// An error has a line and no file: the caller knows it.
Result<FileBytes> makeWav(std::string_view source);
Result<FileBytes> makeMidi(std::string_view source);

} // namespace fracas
