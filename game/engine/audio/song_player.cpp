#include "game/engine/audio/song_player.h"

#include <eas.h>
#include <eas_reverb.h>

namespace fracas {
namespace {

// Sonivox clips in 16 bits, so it runs 28 dB under its full volume, where a loud score still fits.
constexpr EAS_I32 synthVolume = EAS_MAX_VOLUME - 28;
constexpr float synthGain = 2.0F / 32768;
// Some of its instruments sit off centre. Following that offset this fast removes all below about 15 Hz.
constexpr float offsetEasing = 0.004F;

// One side of a windowed sinc that gives the point halfway between two frames.
constexpr std::array halfwayWeights{0.6270F, -0.1849F, 0.0862F, -0.0412F, 0.0178F, -0.0049F};

constexpr std::uint8_t noteOff = 0x80;
constexpr std::uint8_t noteOn = 0x90;
constexpr std::uint8_t controlChange = 0xB0;
constexpr std::uint8_t sustainPedal = 64;
constexpr std::uint8_t resetControllers = 121;

} // namespace

Result<std::unique_ptr<SongPlayer>> SongPlayer::open(Song song)
{
    const S_EAS_LIB_CONFIG& config = *EAS_Config();
    if (config.sampleRate != synthRate || config.numChannels != 2 || config.mixBufferSize != synthFrames)
        return failure("the Sonivox library was not built for 22,050 Hz stereo");
    auto player = std::make_unique<SongPlayer>(std::move(song));
    if (EAS_Init(&player->m_synth) != EAS_SUCCESS ||
        EAS_OpenMIDIStream(player->m_synth, &player->m_stream, nullptr) != EAS_SUCCESS)
        return failure("the Sonivox synthesiser did not start");
    EAS_SetVolume(player->m_synth, nullptr, synthVolume);
    EAS_SetParameter(player->m_synth, EAS_MODULE_REVERB, EAS_PARAM_REVERB_PRESET, EAS_PARAM_REVERB_CHAMBER);
    EAS_SetParameter(player->m_synth, EAS_MODULE_REVERB, EAS_PARAM_REVERB_BYPASS, EAS_FALSE);
    return player;
}

SongPlayer::~SongPlayer()
{
    if (m_stream)
        EAS_CloseMIDIStream(m_synth, m_stream);
    if (m_synth)
        EAS_Shutdown(m_synth);
}

void SongPlayer::send(MidiMessage message)
{
    if (const int kind = message.bytes[0] & 0xF0; kind == noteOn || kind == noteOff)
        m_heldKeys[message.bytes[0] & 0x0F][message.bytes[1]] = message.startsNote();
    EAS_WriteMIDIStream(m_synth, m_stream, message.bytes.data(), message.size());
}

// A file may end with a note, the pedal or a bend still held. "All notes off" would cut off the notes that
// are dying away as well.
void SongPlayer::releaseAll()
{
    for (std::size_t channel = 0; channel < m_heldKeys.size(); ++channel) {
        send({.bytes = {std::uint8_t(controlChange | channel), sustainPedal, 0}});
        send({.bytes = {std::uint8_t(controlChange | channel), resetControllers, 0}});
        for (std::uint8_t key = 0; key < 128; ++key) {
            if (m_heldKeys[channel][key])
                send({.bytes = {std::uint8_t(noteOff | channel), key, 0}});
        }
    }
}

void SongPlayer::sendDueMessages()
{
    const auto sendUntilNow = [this] {
        while (m_nextMessage < m_song.messages.size() && m_song.messages[m_nextMessage].seconds <= m_seconds)
            send(m_song.messages[m_nextMessage++]);
    };
    sendUntilNow();
    if (m_seconds < m_song.seconds)
        return;
    releaseAll();
    m_seconds -= m_song.seconds;
    m_nextMessage = 0;
    sendUntilNow();
}

void SongPlayer::synthesise()
{
    sendDueMessages();
    m_seconds += static_cast<double>(synthFrames) / synthRate;

    std::array<EAS_PCM, 2 * std::size_t{synthFrames}> pcm{};
    EAS_I32 rendered = 0;
    EAS_Render(m_synth, pcm.data(), synthFrames, &rendered);
    std::copy(m_frames.end() - filterFrames, m_frames.end(), m_frames.begin());
    for (int i = 0; i < synthFrames; ++i) {
        const Stereo frame{pcm[2 * i] * synthGain, pcm[2 * i + 1] * synthGain};
        m_offset += (frame - m_offset) * offsetEasing;
        m_frames[filterFrames + i] = frame - m_offset;
    }
    m_nextFrame = 0;
}

Block SongPlayer::next()
{
    static_assert(2 * halfwayWeights.size() == filterFrames && 2 * synthFrames % blockFrames == 0);
    if (m_nextFrame == synthFrames)
        synthesise();
    Block block{};
    for (int i = 0; i < blockFrames; i += 2) {
        const int centre = m_nextFrame++ + filterFrames / 2;
        block[i] = m_frames[centre];
        for (int tap = 0; tap < filterFrames / 2; ++tap)
            block[i + 1] += (m_frames[centre - tap] + m_frames[centre + 1 + tap]) * halfwayWeights[tap];
    }
    return block;
}

} // namespace fracas
