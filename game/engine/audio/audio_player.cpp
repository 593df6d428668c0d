#include "game/engine/audio/audio_player.h"

#include "game/engine/audio/audio_output.h"

#include <QEventLoop>
#include <QThread>

namespace fracas {

AudioPlayer::AudioPlayer(QObject* parent) : QObject(parent), m_requests(std::make_unique<AudioRequests>())
{
    const auto report = [this](bool available) {
        QMetaObject::invokeMethod(
            this, [this, available] { emit deviceChanged(available); }, Qt::QueuedConnection);
    };
    m_thread.reset(QThread::create([&requests = *m_requests, report] {
        AudioOutput output(requests, report);
        QEventLoop().exec();
    }));
    m_thread->setObjectName(QStringLiteral("audio"));
    m_thread->start(QThread::TimeCriticalPriority);
}

AudioPlayer::~AudioPlayer()
{
    m_thread->quit();
    m_thread->wait();
}

void AudioPlayer::play(const Soundscape& soundscape, const OwnSounds& own)
{
    m_requests->post(soundscape, own);
}

void AudioPlayer::playEffect(const SoundCue& cue)
{
    m_requests->post(cue);
}

void AudioPlayer::setVolumes(float music, float effects)
{
    m_requests->post(Volumes{music, effects});
}

} // namespace fracas
