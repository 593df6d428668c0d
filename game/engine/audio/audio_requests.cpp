#include "game/engine/audio/audio_requests.h"

#include <utility>

namespace fracas {

void AudioRequests::post(const Soundscape& soundscape, const OwnSounds& own)
{
    const std::lock_guard lock(m_mutex);
    Soundscape& held = m_request.soundscape;
    for (const SoundCue& cue : soundscape.cues)
        addCue(cue);
    if (soundscape.loops.empty() && held.loops.empty() && soundscape.music == held.music &&
        own == m_request.own)
        return;
    m_request.own = own;
    held.loops = soundscape.loops;
    held.music = soundscape.music;
    announce();
}

void AudioRequests::post(const SoundCue& cue)
{
    const std::lock_guard lock(m_mutex);
    addCue(cue);
}

void AudioRequests::post(Volumes volumes)
{
    const std::lock_guard lock(m_mutex);
    if (std::exchange(m_request.volumes, volumes) != volumes)
        announce();
}

AudioRequests::Request AudioRequests::take()
{
    const std::lock_guard lock(m_mutex);
    Request request = m_request;
    m_request.soundscape.cues.clear();
    m_announced = false;
    return request;
}

void AudioRequests::whenWaiting(const QObject& context, const std::function<void()>& action)
{
    // Qt 6.4 publishes a connection to emitting threads with relaxed stores only.
    const std::lock_guard lock(m_mutex);
    connect(this, &AudioRequests::waiting, &context, action, Qt::QueuedConnection);
}

void AudioRequests::addCue(const SoundCue& cue)
{
    // Cues pile up only while nothing takes them: there is no device, or it is stuck.
    constexpr std::size_t maxCues = 512;
    if (m_request.soundscape.cues.size() < maxCues)
        m_request.soundscape.cues.push_back(cue);
    announce();
}

void AudioRequests::announce()
{
    if (!std::exchange(m_announced, true))
        emit waiting({});
}

} // namespace fracas
