#include "game/engine/audio/mixer.h"

#include <cmath>

namespace fracas {
namespace {

constexpr float pitchVariation = 0.045F;
constexpr float faintestGain = 0.004F;
constexpr float volumeSeconds = 0.05F;
constexpr float musicInSeconds = 0.02F;
constexpr float musicOutSeconds = 0.5F;

bool audible(const SoundCue& cue)
{
    return cue.gain >= faintestGain && std::isfinite(cue.gain + cue.pan + cue.pitch);
}

// At a limit, the least important voice gives way, unless the newcomer matters less still.
void admit(std::vector<Voice>& voices, const Voice& newcomer, const Waveform& waveform)
{
    const auto live = [](const Voice& voice) { return !voice.released(); };
    const auto twin = [&](const Voice& voice) { return live(voice) && voice.plays(waveform); };
    const bool tooManyTwins = std::ranges::count_if(voices, twin) >= Mixer::maxVoicesOfOneEffect;
    if (tooManyTwins || std::ranges::count_if(voices, live) >= Mixer::maxVoices) {
        Voice* weakest = nullptr;
        for (Voice& voice : voices) {
            const bool rival = tooManyTwins ? twin(voice) : live(voice);
            if (rival && voice.importance() < (weakest ? *weakest : newcomer).importance())
                weakest = &voice;
        }
        if (!weakest)
            return;
        weakest->release();
    }
    voices.push_back(newcomer);
}

void addVoices(Block& sum, std::vector<Voice>& voices)
{
    for (Voice& voice : voices)
        voice.addTo(sum);
    std::erase_if(voices, [](const Voice& voice) { return voice.finished(); });
}

// Squared, so that equal moves of a slider sound about equal.
float sliderGain(float position)
{
    return position > 0 ? std::min(position * position, 1.0F) : 0;
}

} // namespace

void Mixer::play(const Soundscape& soundscape)
{
    std::vector<SoundCue> cues = soundscape.cues;
    std::erase_if(cues, [this](const SoundCue& cue) { return !audible(cue) || m_wantedGains.effects == 0; });
    // The loudest go first, so that none starts only to be cut off by the next.
    std::ranges::stable_sort(cues, std::greater{}, &SoundCue::gain);
    for (SoundCue& cue : cues)
        startCue(std::move(cue));
    setLoops(soundscape.loops);
    setMusic(soundscape.music);
}

void Mixer::startCue(SoundCue cue)
{
    const Effect* effect = m_bank.effect(cue.name);
    if (!effect)
        return;
    if (!effect->isSignal)
        cue.pitch *= 1 + pitchVariation * (2 * m_random.unit() - 1);
    admit(effect->isSignal ? m_signals : m_effects, Voice::once(effect->waveform, cue), effect->waveform);
}

void Mixer::setLoops(std::vector<SoundLoop> loops)
{
    std::erase_if(loops, [](const SoundLoop& loop) { return !audible(loop.cue); });
    std::ranges::stable_sort(loops, std::greater{}, [](const SoundLoop& loop) { return loop.cue.gain; });
    loops.resize(std::min<std::size_t>(loops.size(), maxLoops));

    for (Loop& loop : m_loops)
        loop.voice.release();
    for (const SoundLoop& wanted : loops) {
        const Effect* effect = m_bank.effect(wanted.cue.name);
        if (!effect)
            continue;
        const auto playing = std::ranges::find_if(m_loops, [&](const Loop& loop) {
            return loop.id == wanted.id && loop.voice.plays(effect->waveform);
        });
        if (playing != m_loops.end())
            playing->voice.follow(wanted.cue);
        else // at a random phase: engines that start together would otherwise sound like one
            m_loops.push_back({wanted.id, Voice::loop(effect->waveform, wanted.cue, m_random.unit())});
    }
    std::erase_if(m_loops, [](const Loop& loop) { return loop.voice.finished(); });
}

void Mixer::setMusic(const std::string& name)
{
    if (name == m_music)
        return;
    m_music = name;
    std::erase_if(m_tracks, [](const Track& track) { return track.fade == 0; });
    if (name.empty() || std::ranges::any_of(m_tracks, [this](const Track& track) { return isWanted(track); }))
        return;
    if (auto player = m_bank.song(name).and_then(SongPlayer::open))
        m_tracks.push_back({name, std::move(*player)});
    else
        qWarning("%s", player.error().text().c_str());
}

void Mixer::setOwnSounds(OwnSounds sounds)
{
    if (sounds == m_bank.ownSounds())
        return;
    const auto isOwn = [this](const Voice& voice) { return m_bank.isOwn(voice.waveform()); };
    std::erase_if(m_effects, isOwn);
    std::erase_if(m_loops, [&](const Loop& loop) { return isOwn(loop.voice); });
    const auto markOwnTracks = [this] {
        for (Track& track : m_tracks)
            track.replaced = track.replaced || m_bank.isOwnSong(track.name);
    };
    markOwnTracks();
    m_bank.setOwnSounds(std::move(sounds));
    markOwnTracks();
    m_music.clear();
}

void Mixer::setVolumes(Volumes volumes)
{
    m_wantedGains = {sliderGain(volumes.music), sliderGain(volumes.effects)};
    if (voiceCount() == 0 && m_tracks.empty())
        m_gains = m_wantedGains;
}

bool Mixer::idle() const
{
    return (voiceCount() == 0 || m_gains.effects + m_wantedGains.effects == 0) &&
           (m_tracks.empty() || m_gains.music + m_wantedGains.music == 0);
}

Block Mixer::mixEffects()
{
    Block voices{};
    addVoices(voices, m_effects);
    addVoices(voices, m_signals);
    for (Loop& loop : m_loops)
        loop.voice.addTo(voices);
    std::erase_if(m_loops, [](const Loop& loop) { return loop.voice.finished(); });

    const float from = m_gains.effects;
    m_gains.effects = approach(from, m_wantedGains.effects, volumeSeconds);
    Block result{};
    addRamped(result, m_effectsLimiter.process(voices), from, m_gains.effects);
    return result;
}

// Only the oldest track plays: two keys and tempos at once would jar, so the next waits for it to fade.
void Mixer::addMusic(Block& sum)
{
    const float fromGain = m_gains.music;
    m_gains.music = approach(fromGain, m_wantedGains.music, volumeSeconds);
    if (m_tracks.empty())
        return;
    Track& track = m_tracks.front();
    const bool wanted = isWanted(track);
    const float from = fromGain * track.fade;
    track.fade = approach(track.fade, wanted ? 1 : 0, wanted ? musicInSeconds : musicOutSeconds);
    if (fromGain + m_gains.music > 0)
        addRamped(sum, track.player->next(), from, m_gains.music * track.fade);
    if (track.fade == 0)
        m_tracks.erase(m_tracks.begin());
}

void Mixer::render(std::span<std::int16_t> samples)
{
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        if (m_nextFrame == blockFrames) {
            Block sum = mixEffects();
            addMusic(sum);
            m_block = m_limiter.process(sum);
            m_nextFrame = 0;
        }
        const Stereo frame = m_block[m_nextFrame++] * 32767;
        samples[i] = static_cast<std::int16_t>(frame.left);
        samples[i + 1] = static_cast<std::int16_t>(frame.right);
    }
}

} // namespace fracas
