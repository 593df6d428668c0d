// The audio thread's work: it follows the default device, and pushes the mixer's sound into it.
#pragma once

#include "game/engine/audio/audio_requests.h"

#include <QAudioDevice>
#include <QTimer>

class QAudioSink;
class QIODevice;

namespace fracas {

// The device is open only while there is something to hear, and for a short while after.
class AudioOutput {
public:
    AudioOutput(AudioRequests& requests, std::function<void(bool available)> deviceChanged);
    AudioOutput(const AudioOutput&) = delete;
    AudioOutput& operator=(const AudioOutput&) = delete;
    ~AudioOutput();

private:
    void followDevice();
    void takeRequest();
    void open();
    void close();
    void abandonDevice();
    bool growBufferAfterUnderruns();
    void push();

    AudioRequests& m_requests;
    std::function<void(bool)> m_deviceChanged;
    std::optional<bool> m_available;
    Mixer m_mixer;
    QAudioDevice m_device;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    std::vector<std::int16_t> m_samples;
    int m_bufferMilliseconds = 40;
    int m_underruns = 0;
    qint64 m_framesSinceUnderrun = 0;
    qint64 m_idleFrames = 0;
    QTimer m_pushTimer;
    QTimer m_deviceTimer;
};

} // namespace fracas
