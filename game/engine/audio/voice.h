// One effect being played, once or in a loop, at a gain, place and pitch that change without clicks.
#pragma once

#include "game/engine/audio/block.h"
#include "game/engine/audio/files/wav.h"
#include "game/engine/scene/sound.h"

namespace fracas {

class Voice {
public:
    // The waveform must outlive the voice.
    static Voice once(const Waveform& waveform, const SoundCue& cue);
    // Fades in, from a phase between 0 and 1.
    static Voice loop(const Waveform& waveform, const SoundCue& cue, float phase);

    void follow(const SoundCue& cue);
    void release() { m_released = true; }
    void addTo(Block& sum);

    bool plays(const Waveform& waveform) const { return m_waveform == &waveform; }
    const Waveform& waveform() const { return *m_waveform; }
    bool released() const { return m_released; }
    bool finished() const;
    // How much it would be missed: its gain, less the more of it has been heard.
    float importance() const;

private:
    Voice(const Waveform& waveform, const SoundCue& cue);
    int sampleAt(std::ptrdiff_t index) const;
    float interpolate() const;

    const Waveform* m_waveform;
    bool m_loops = false;
    bool m_released = false;
    double m_position = 0; // in samples
    float m_fade = 1;
    Stereo m_gain;
    Stereo m_wantedGain;
    float m_pitch = 1;
    float m_wantedPitch = 1;
};

} // namespace fracas
