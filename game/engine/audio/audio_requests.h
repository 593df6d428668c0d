// Carries what the game asks to hear to the audio thread. Neither side holds the lock for longer than a copy.
#pragma once

#include "game/engine/audio/mixer.h"

#include <QObject>
#include <functional>
#include <mutex>

namespace fracas {

class AudioRequests : public QObject {
    Q_OBJECT

public:
    struct Request {
        Soundscape soundscape;
        Volumes volumes;
        OwnSounds own;
    };

    void post(const Soundscape& soundscape, const OwnSounds& own = {});
    void post(const SoundCue& cue);
    void post(Volumes volumes);
    // The cues since the last call, with the latest loops, music and volumes.
    Request take();
    // Calls it on the context's thread: once between two calls of take(), and not for frames that ask for
    // nothing new.
    void whenWaiting(const QObject& context, const std::function<void()>& action);

signals:
    void waiting(QPrivateSignal);

private:
    void addCue(const SoundCue& cue);
    void announce();

    std::mutex m_mutex;
    Request m_request;
    bool m_announced = false;
};

} // namespace fracas
