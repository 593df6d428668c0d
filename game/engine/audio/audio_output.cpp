#include "game/engine/audio/audio_output.h"

#include <QAudioSink>
#include <QIODevice>
#include <QMediaDevices>

namespace fracas {
namespace {

constexpr int frameBytes = 2 * sizeof(std::int16_t);
constexpr int pushesPerBuffer = 6;
constexpr int maxBufferMilliseconds = 160;
constexpr int underrunsToGrow = 3;
constexpr int underrunMemoryFrames = 10 * mixRate;
constexpr int lingerFrames = 2 * mixRate;

} // namespace

AudioOutput::AudioOutput(AudioRequests& requests, std::function<void(bool)> deviceChanged)
    : m_requests(requests), m_deviceChanged(std::move(deviceChanged))
{
    m_pushTimer.setTimerType(Qt::PreciseTimer);
    m_pushTimer.callOnTimeout([this] { push(); });
    // Qt 6.4 signals nothing when a PulseAudio device is removed, so the list, a copy in memory, is polled.
    m_deviceTimer.callOnTimeout([this] { followDevice(); });
    m_deviceTimer.start(1000);
    requests.whenWaiting(m_deviceTimer, [this] {
        if (!m_sink && !m_device.isNull())
            followDevice();
    });
    followDevice();
}

AudioOutput::~AudioOutput()
{
    close();
}

void AudioOutput::followDevice()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.id() != m_device.id()) {
        close();
        m_device = device;
    }
    if (m_available == false)
        m_requests.take(); // drops the cues, which could only be heard late
    if (!m_sink && !m_device.isNull()) {
        takeRequest();
        if (!m_mixer.idle())
            open();
    }
    const bool available = !m_device.isNull();
    if (std::exchange(m_available, available) != available)
        m_deviceChanged(available);
}

void AudioOutput::takeRequest()
{
    const AudioRequests::Request request = m_requests.take();
    m_mixer.setVolumes(request.volumes);
    m_mixer.setOwnSounds(request.own);
    m_mixer.play(request.soundscape);
}

void AudioOutput::open()
{
    QAudioFormat format;
    format.setSampleRate(mixRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(m_device, format);
    m_sink->setBufferSize(mixRate * m_bufferMilliseconds / 1000 * frameBytes);
    m_stream = m_sink->start();
    if (!m_stream)
        return abandonDevice();
    m_underruns = 0;
    m_framesSinceUnderrun = 0;
    m_idleFrames = 0;
    m_pushTimer.start(m_bufferMilliseconds / pushesPerBuffer);
}

void AudioOutput::close()
{
    m_pushTimer.stop();
    m_stream = nullptr;
    if (!m_sink)
        return;
    m_sink->stop();
    // Later, because its destructor runs the event loop, which would call back into this object.
    m_sink.release()->deleteLater();
}

// The next poll looks for a device again.
void AudioOutput::abandonDevice()
{
    close();
    m_device = {};
}

// A machine too busy for a short buffer gets a longer one, since crackle is worse than delay.
bool AudioOutput::growBufferAfterUnderruns()
{
    if (m_sink->state() == QAudio::IdleState && m_framesSinceUnderrun > 0) {
        m_underruns = m_framesSinceUnderrun < underrunMemoryFrames ? m_underruns + 1 : 1;
        m_framesSinceUnderrun = 0;
    }
    if (m_underruns < underrunsToGrow || m_bufferMilliseconds >= maxBufferMilliseconds)
        return false;
    m_bufferMilliseconds *= 2;
    return true;
}

void AudioOutput::push()
{
    // A stream whose device has gone reports no error, only a negative amount of room.
    const qsizetype room = m_sink->bytesFree();
    if (room < 0 || m_sink->state() == QAudio::StoppedState)
        return abandonDevice();
    const qsizetype frames = room / frameBytes;
    if (frames == 0)
        return;

    takeRequest();
    m_idleFrames = m_mixer.idle() ? m_idleFrames + frames : 0;
    if (m_idleFrames > lingerFrames || growBufferAfterUnderruns()) {
        close();
        followDevice();
        return;
    }
    m_samples.resize(2 * frames);
    m_mixer.render(m_samples);
    // Asked again, since Qt 6.4 keeps a lock for ever after writing to a stream that has just died.
    if (m_sink->bytesFree() > 0)
        m_stream->write(reinterpret_cast<const char*>(m_samples.data()), frames * frameBytes);
    m_framesSinceUnderrun += frames;
}

} // namespace fracas
