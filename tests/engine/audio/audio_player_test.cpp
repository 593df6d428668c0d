// Plays through a PulseAudio server of the test's own, and records what comes out.
#include "game/engine/audio/audio_player.h"
#include "tests/engine/audio/measures.h"
#include "tests/support/process.h"

#include <QProcess>
#include <QTest>
#include <csignal>

using namespace fracas;

namespace {

constexpr int patience = 15000;

QByteArray pactl(const QStringList& arguments)
{
    QProcess process;
    process.start("pactl", arguments);
    process.waitForFinished();
    return process.readAll().trimmed();
}

void plugDevice()
{
    pactl({"load-module", "module-null-sink", "sink_name=speaker", "rate=44100", "norewinds=1"});
}

bool deviceIsOpen()
{
    return !pactl({"list", "short", "sink-inputs"}).isEmpty();
}

// One second, from when there is something to hear; empty if there never is.
Samples recordSound()
{
    constexpr qsizetype size = 4 * qsizetype{mixRate};
    QProcess recorder;
    recorder.start("parec", {"-d", "speaker.monitor", "--rate=44100", "--format=s16ne", "--latency-msec=50"});
    QByteArray bytes;
    const bool heard = QTest::qWaitFor(
        [&] {
            bytes += recorder.readAll();
            while (bytes.startsWith(QByteArrayView("\0\0\0\0", 4)))
                bytes.remove(0, 4);
            return bytes.size() >= size;
        },
        patience);
    recorder.terminate();
    recorder.waitForFinished();
    Samples samples(heard ? size / 2 : 0);
    std::copy_n(bytes.constData(), 2 * samples.size(), reinterpret_cast<char*>(samples.data()));
    return samples;
}

// A busy machine may starve any program for a moment, so a recording with a gap gets further tries.
bool soundsWithoutGapsOrClipping()
{
    for (int tries = 0; tries < 8; ++tries) {
        const Samples sound = recordSound();
        if (sound.empty() || peak(sound) > 0.9)
            return false;
        if (level(sound) > -40 && std::ranges::search_n(sound, 32, 0).empty())
            return true;
    }
    return false;
}

} // namespace

class AudioPlayerTest : public QObject {
    Q_OBJECT

    std::optional<test::Process> m_server;
    // One for all the tests: Qt ties its connection to the server to the first thread that uses it.
    std::unique_ptr<AudioPlayer> m_player;
    QList<bool> m_reports;

    void startServer()
    {
        m_server.emplace(test::soundServer());
        QTRY_VERIFY_WITH_TIMEOUT(!pactl({"info"}).isEmpty(), patience);
    }

    void stopServer()
    {
        m_server->signal(SIGTERM);
        m_server->wait();
    }

    void expectReport(bool available)
    {
        QTRY_VERIFY_WITH_TIMEOUT(!m_reports.isEmpty(), patience);
        QCOMPARE(m_reports.takeFirst(), available);
    }

private slots:
    void initTestCase()
    {
        startServer();
        m_player = std::make_unique<AudioPlayer>();
        connect(m_player.get(), &AudioPlayer::deviceChanged, this,
                [this](bool available) { m_reports << available; });
    }

    void musicStartsWhenADeviceAppearsLate()
    {
        m_player->play({.cues = {{"victory"}}, .music = "infantry-1"});
        expectReport(false);
        plugDevice();
        expectReport(true);
        QVERIFY(soundsWithoutGapsOrClipping());
    }

    void soundSurvivesTheRemovalOfTheDevice()
    {
        pactl({"unload-module", "module-null-sink"});
        expectReport(false);
        plugDevice();
        expectReport(true);
        QVERIFY(soundsWithoutGapsOrClipping());
    }

    void soundSurvivesARestartOfTheServer()
    {
        stopServer();
        expectReport(false);
        startServer();
        plugDevice();
        expectReport(true);
        QVERIFY(soundsWithoutGapsOrClipping());
    }

    void silenceClosesTheDeviceAndEffectsOpenIt()
    {
        QVERIFY(deviceIsOpen());
        m_player->play({});
        QTRY_VERIFY_WITH_TIMEOUT(!deviceIsOpen(), patience);
        for (int player = 0; player < 64; ++player)
            m_player->playEffect({"tank-explode"});
        const Samples sound = recordSound();
        QVERIFY(peak(sound) > 0.2 && peak(sound) < 0.9);
        QVERIFY(m_reports.isEmpty());
    }

    void cleanupTestCase()
    {
        m_player.reset();
        stopServer();
    }
};

QTEST_GUILESS_MAIN(AudioPlayerTest)
#include "audio_player_test.moc"
