#include "game/engine/assets/sound_decoder.h"

extern "C" [[gnu::visibility("default")]] void fracasDecodeSound(std::span<const std::uint8_t> file,
                                                                 fracas::Result<fracas::Waveform>& sound)
{
    sound = fracas::decodeWav(file);
}
