// Turns cues, loops and music into stereo samples. It knows no device, thread or clock.
#pragma once

#include "game/engine/audio/limiter.h"
#include "game/engine/audio/song_player.h"
#include "game/engine/audio/sound_bank.h"
#include "game/engine/audio/voice.h"
#include "game/engine/core/random.h"

namespace fracas {

struct Volumes {
    float music = 1;
    float effects = 1;

    bool operator==(const Volumes&) const = default;
};

class Mixer {
public:
    static constexpr int maxVoices = 32;            // for effects; signals have as many of their own
    static constexpr int maxVoicesOfOneEffect = 12; // a ship can have as many energy balls in flight
    static constexpr int maxLoops = 10;

    explicit Mixer(SoundBank bank = {}) : m_bank(std::move(bank)) {}

    // Starts the cues, and fades the loops and the music to those that are listed.
    void play(const Soundscape& soundscape);
    // Whatever is playing from the sounds before ends.
    void setOwnSounds(OwnSounds sounds);
    void setVolumes(Volumes volumes);
    // Fills with pairs of left and right, at mixRate.
    void render(std::span<std::int16_t> samples);
    // Whether there is nothing to hear until the next call of play() or setVolumes().
    bool idle() const;
    int voiceCount() const { return static_cast<int>(m_effects.size() + m_signals.size() + m_loops.size()); }

private:
    struct Loop {
        int id = 0;
        Voice voice;
    };
    struct Track {
        std::string name;
        std::unique_ptr<SongPlayer> player;
        float fade = 0;
        bool replaced = false; // its name now means another song
    };

    void startCue(SoundCue cue);
    void setLoops(std::vector<SoundLoop> loops);
    void setMusic(const std::string& name);
    bool isWanted(const Track& track) const { return track.name == m_music && !track.replaced; }
    Block mixEffects();
    void addMusic(Block& sum);

    SoundBank m_bank;
    Random m_random;
    std::vector<Voice> m_effects;
    std::vector<Voice> m_signals;
    std::vector<Loop> m_loops;
    std::vector<Track> m_tracks;
    std::string m_music;
    Volumes m_gains;
    Volumes m_wantedGains;
    // The effects have a limiter of their own, so that a battle does not push the music out of hearing.
    Limiter m_effectsLimiter{0.8F};
    Limiter m_limiter{0.89F};
    Block m_block{};
    int m_nextFrame = blockFrames;
};

} // namespace fracas
