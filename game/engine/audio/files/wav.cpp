#include "game/engine/audio/files/wav.h"

#include "game/engine/core/phrase.h"

#include <SDL_audio.h>
#include <cstring>
#include <memory>

namespace fracas {
namespace {

tl::unexpected<Error> sdlFailure()
{
    return failure(Phrase::tr("not a usable WAV file: %1", SDL_GetError()));
}

// SDL allocates what a chunk claims to hold. A program that writes to a pipe claims gigabytes.
std::vector<std::uint8_t> withTrueLengths(std::span<const std::uint8_t> bytes)
{
    std::vector<std::uint8_t> file(bytes.begin(), bytes.end());
    const bool bare =
        file.size() >= 4 && std::memcmp(file.data(), "WAVE", 4) == 0; // without "RIFF", as SDL allows
    for (std::size_t body = bare ? 12 : 20; body <= file.size();) {
        Uint32 length = 0;
        std::memcpy(&length, &file[body - 4], 4);
        length = std::min<std::size_t>(length, file.size() - body);
        std::memcpy(&file[body - 4], &length, 4);
        body += length + length % 2 + 8;
    }
    return file;
}

} // namespace

Result<Waveform> decodeWav(std::span<const std::uint8_t> bytes)
{
    if (bytes.empty())
        return failure(Phrase::tr("the WAV file is empty"));
    if (bytes.size() > maxWavBytes)
        return failure(Phrase::tr("the WAV file is larger than %1 MiB", maxWavBytes >> 20));

    SDL_AudioSpec spec{};
    Uint8* data = nullptr;
    Uint32 size = 0;
    const std::vector<std::uint8_t> file = withTrueLengths(bytes);
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1, &spec, &data,
                        &size))
        return sdlFailure();
    const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner(data, SDL_FreeWAV);
    if (size == 0)
        return failure(Phrase::tr("the WAV file has no samples"));
    if (spec.freq < minWavRate || spec.freq > maxWavRate) {
        return failure(Phrase::tr("the WAV file's rate, %1 Hz, is not from %2 to %3", spec.freq, minWavRate,
                                  maxWavRate));
    }

    SDL_AudioCVT conversion{};
    if (SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, 1, spec.freq) < 0)
        return sdlFailure();
    Waveform result{.rate = spec.freq};
    result.samples.resize(std::size_t{size} * conversion.len_mult / sizeof(std::int16_t) + 1);
    std::memcpy(result.samples.data(), data, size);
    conversion.buf = reinterpret_cast<Uint8*>(result.samples.data());
    conversion.len = static_cast<int>(size);
    if (SDL_ConvertAudio(&conversion) < 0)
        return sdlFailure();
    result.samples.resize(conversion.len_cvt / sizeof(std::int16_t));
    result.samples.shrink_to_fit();
    return result;
}

} // namespace fracas
