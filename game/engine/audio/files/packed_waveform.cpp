#include "game/engine/audio/files/packed_waveform.h"

#include "game/engine/core/phrase.h"

#include <bit>
#include <cstring>

namespace fracas {

static_assert(std::endian::native == std::endian::little && sizeof(Waveform::rate) == 4);
constexpr std::size_t rateBytes = sizeof(Waveform::rate);

std::vector<std::uint8_t> packWaveform(const Waveform& waveform)
{
    std::vector<std::uint8_t> bytes(rateBytes + 2 * waveform.samples.size());
    std::memcpy(bytes.data(), &waveform.rate, rateBytes);
    std::memcpy(bytes.data() + rateBytes, waveform.samples.data(), bytes.size() - rateBytes);
    return bytes;
}

Result<Waveform> unpackWaveform(std::span<const std::uint8_t> bytes)
{
    if (bytes.size() <= rateBytes || bytes.size() % 2 != 0)
        return failure(Phrase::tr("the sound is cut short"));
    Waveform waveform;
    std::memcpy(&waveform.rate, bytes.data(), rateBytes);
    if (waveform.rate < minWavRate || waveform.rate > maxWavRate)
        return failure(Phrase::tr("the sound's rate is out of range"));
    waveform.samples.resize((bytes.size() - rateBytes) / 2);
    std::memcpy(waveform.samples.data(), bytes.data() + rateBytes, bytes.size() - rateBytes);
    return waveform;
}

} // namespace fracas
