#include "game/engine/audio/voice.h"

#include <cmath>
#include <numbers>

namespace fracas {
namespace {

constexpr float loopInSeconds = 0.03F; // a burst of laser lasts only a quarter of a second
constexpr float loopOutSeconds = 0.12F;
constexpr float cutSeconds = 0.008F;
constexpr float followSeconds = 0.04F;
// A sound in one ear alone is tiring on headphones.
constexpr float widestPan = 0.8F;

} // namespace

Voice::Voice(const Waveform& waveform, const SoundCue& cue) : m_waveform(&waveform)
{
    follow(cue);
    m_gain = m_wantedGain;
    m_pitch = m_wantedPitch;
}

Voice Voice::once(const Waveform& waveform, const SoundCue& cue)
{
    return {waveform, cue};
}

Voice Voice::loop(const Waveform& waveform, const SoundCue& cue, float phase)
{
    Voice voice(waveform, cue);
    voice.m_loops = true;
    voice.m_fade = 0;
    voice.m_position = std::floor(phase * static_cast<double>(waveform.samples.size() - 1));
    return voice;
}

void Voice::follow(const SoundCue& cue)
{
    // Constant power, so that a sound is as loud at the side as in the middle.
    const float angle = (std::clamp(cue.pan, -1.0F, 1.0F) * widestPan + 1) * std::numbers::pi_v<float> / 4;
    m_wantedGain = Stereo{std::cos(angle), std::sin(angle)} * std::min(cue.gain, 4.0F);
    m_wantedPitch = std::clamp(cue.pitch, 0.125F, 8.0F);
    m_released = false;
}

bool Voice::finished() const
{
    return (m_released && m_fade == 0) || m_position >= static_cast<double>(m_waveform->samples.size());
}

float Voice::importance() const
{
    const auto left = static_cast<float>(1 - m_position / static_cast<double>(m_waveform->samples.size()));
    return std::hypot(m_gain.left, m_gain.right) * left * left;
}

int Voice::sampleAt(std::ptrdiff_t index) const
{
    const std::ptrdiff_t size = std::ssize(m_waveform->samples);
    return m_loops || (index >= 0 && index < size) ? m_waveform->samples[(index + size) % size] : 0;
}

// Catmull-Rom: straight lines between samples would dull the treble and add a hiss of images.
inline float Voice::interpolate() const
{
    const auto index = static_cast<std::ptrdiff_t>(m_position);
    const auto t = static_cast<float>(m_position - static_cast<double>(index));
    const std::vector<std::int16_t>& samples = m_waveform->samples;
    const bool inside = index >= 1 && index + 2 < std::ssize(samples);
    const auto [a, b, c, d] = inside ? std::array<int, 4>{samples[index - 1], samples[index],
                                                          samples[index + 1], samples[index + 2]}
                                     : std::array<int, 4>{sampleAt(index - 1), sampleAt(index),
                                                          sampleAt(index + 1), sampleAt(index + 2)};
    return (b + 0.5F * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 32768;
}

void Voice::addTo(Block& sum)
{
    constexpr float easing = blockSeconds / followSeconds;
    Stereo gain = m_gain * m_fade;
    m_gain += (m_wantedGain - m_gain) * easing;
    m_pitch += (m_wantedPitch - m_pitch) * easing;
    m_fade = m_released ? approach(m_fade, 0, m_loops ? loopOutSeconds : cutSeconds)
                        : approach(m_fade, 1, loopInSeconds);

    const Stereo gainStep = (m_gain * m_fade - gain) * (1.0F / blockFrames);
    const double step = static_cast<double>(m_pitch) * m_waveform->rate / mixRate;
    const auto size = static_cast<double>(m_waveform->samples.size());
    for (Stereo& frame : sum) {
        gain += gainStep;
        frame += gain * interpolate();
        m_position += step;
        if (m_position >= size && m_loops)
            m_position = std::fmod(m_position, size);
    }
}

} // namespace fracas
