// Plays effects and music on the system's sound device, from a thread of its own.
#pragma once

#include "game/engine/audio/own_sounds.h"
#include "game/engine/scene/sound.h"

#include <QObject>
#include <memory>

class QThread;

namespace fracas {

class AudioRequests;

// No call waits for the device. Without one, cues are dropped; loops and music start when one appears.
class AudioPlayer : public QObject {
    Q_OBJECT

public:
    explicit AudioPlayer(QObject* parent = nullptr);
    ~AudioPlayer() override;

    // Once a frame. Loops and music go on until a later call leaves them out, and then fade.
    void play(const Soundscape& soundscape, const OwnSounds& own = {});
    // Starts one effect, and leaves the loops and the music as they are.
    void playEffect(const SoundCue& cue);
    // Positions of sliders, from 0 to 1. Both start at 1.
    void setVolumes(float music, float effects);

signals:
    // Emitted soon after construction, and whenever the answer changes.
    void deviceChanged(bool available);

private:
    std::unique_ptr<AudioRequests> m_requests;
    std::unique_ptr<QThread> m_thread;
};

} // namespace fracas
