#include "resources/sound/generator/generator.h"
#include "tests/engine/audio/measures.h"

#include <QFile>
#include <QTest>
#include <rapidcheck.h>

using namespace fracas;

namespace {

FileBytes bytesOf(const QByteArray& bytes)
{
    return {bytes.begin(), bytes.end()};
}

// The header's format, track count and division, and one track, all in hexadecimal.
FileBytes midi(const QByteArray& header, const QByteArray& track)
{
    const QByteArray size = QByteArray::number(QByteArray::fromHex(track).size(), 16).rightJustified(8, '0');
    return bytesOf(QByteArray::fromHex("4d546864 00000006" + header + "4d54726b" + size + track));
}

std::vector<int> keysIn(const Song& song)
{
    std::vector<int> keys;
    for (const MidiMessage& message : song.messages) {
        if (message.startsNote())
            keys.push_back(message.bytes[1]);
    }
    return keys;
}

template <class T>
QString errorOf(const Result<T>& result)
{
    return result ? "no error" : QString::number(result.error().line) + ": " + result.error().message.c_str();
}

} // namespace

class SoundFilesTest : public QObject {
    Q_OBJECT

private slots:
    void otherPeoplesFilesDecodeAndPlay_data()
    {
        QTest::addColumn<double>("seconds"); // as Sonivox's own parser and sox report them
        QTest::newRow("d_dm24.mid") << 119.25;
        QTest::newRow("d_e1m1.mid") << 186.19;
        QTest::newRow("dsbarexp.wav") << 1.019;
        QTest::newRow("dsrlaunc.wav") << 1.228;
    }

    void otherPeoplesFilesDecodeAndPlay()
    {
        if (qEnvironmentVariableIsEmpty("FRACAS_SAMPLES"))
            QSKIP("FRACAS_SAMPLES is not set");
        QFETCH(double, seconds);
        QFile file(qEnvironmentVariable("FRACAS_SAMPLES") + "/audio/" + QTest::currentDataTag());
        QVERIFY(file.open(QIODevice::ReadOnly));
        const FileBytes bytes = bytesOf(file.readAll());
        if (file.fileName().endsWith(".wav")) {
            const Waveform waveform = decodeWav(bytes).value();
            QVERIFY(std::abs(waveform.seconds() - seconds) < 0.001);
            QVERIFY(level(waveform.samples) > -30);
        } else {
            const Song song = decodeMidi(bytes).value();
            QVERIFY(std::abs(song.seconds - seconds) < 0.1);
            const Samples sound = render(*SongPlayer::open(song).value(), 20);
            QVERIFY(level(sound) > -40 && level(sound) < -10);
        }
    }

    void wavOfEightBitsAndTwoChannelsBecomesMono()
    {
        const Waveform waveform =
            decodeWav(bytesOf(QByteArray::fromHex("52494646 28000000 57415645 666d7420 10000000 0100 0200"
                                                  "401f0000 803e0000 0200 0800 64617461 04000000 c0c0 4080")))
                .value();
        QCOMPARE(waveform.rate, 8000);
        QCOMPARE(waveform.samples.size(), 2U);
        QVERIFY(std::abs(waveform.samples[0] - 16384) < 4 && std::abs(waveform.samples[1] + 8192) < 4);
    }

    void brokenWavNamesItsCause()
    {
        QVERIFY(errorOf(decodeWav({})).contains("empty"));
        QVERIFY(errorOf(decodeWav(bytesOf("OggS and so on, for a while"))).contains("not a usable WAV"));
        QVERIFY(errorOf(decodeWav(FileBytes(maxWavBytes + 1))).contains("larger than 32 MiB"));
    }

    void midiFollowsTempoChangesAndRunningStatus()
    {
        const Song song = decodeMidi(midi("0000 0001 0060", "00 903c40 60 3c00 00 ff5103 0f4240 00 f0 02 7ef7"
                                                            "60 903e40 60 ff2f00"))
                              .value();
        QCOMPARE(keysIn(song), (std::vector{60, 62}));
        QCOMPARE(song.messages.back().seconds, 1.5);
        QCOMPARE(song.seconds, 2.5);
    }

    void midiMayCountTimeInFrames()
    {
        QCOMPARE(decodeMidi(midi("0000 0001 e728", "00 903c40 8768 ff2f00")).value().seconds, 1.0);
    }

    void brokenMidiNamesItsCause()
    {
        const std::vector<std::pair<FileBytes, const char*>> cases{
            {{}, "not a MIDI file"},
            {FileBytes(maxMidiBytes + 1), "larger than 1 MiB"},
            {midi("0002 0001 0060", ""), "format 2"},
            {midi("0000 0001 0000", ""), "division is zero"},
            {midi("0001 0002 0060", "00 903c40"), "track 2 of the MIDI file is cut short"},
            {midi("0000 0001 0060", "00 903c"), "track 1 of the MIDI file is cut short"},
            {midi("0000 0001 0060", "00 3c40"), "before any status"},
            {midi("0000 0001 0060", "00 90c040"), "above 127"},
            {midi("0000 0001 0060", "ffffffff7f"), "longer than four bytes"},
            {midi("0000 0001 0060", "00 ff5103 000000"), "invalid tempo"},
            {midi("0000 0001 0060", "60 ff2f00"), "no notes"},
            {midi("0000 0001 0060", "00 903c40"), "must last"},
            {midi("0000 0001 0060", "ffffff7f 903c40"), "must last"},
        };
        for (const auto& [bytes, cause] : cases)
            QVERIFY2(errorOf(decodeMidi(bytes)).contains(cause), cause);
    }

    void damagedFilesAreRefusedOrPlay()
    {
        const FileBytes wav = makeWav("noise decay=0.002").value();
        const FileBytes song = makeMidi("part a\nphrase p C4 x 1 5\nsection s C\na p\nplay s").value();
        const auto damage = [](FileBytes bytes, std::size_t reach) {
            for (int count = *rc::gen::inRange(1, 5); count > 0; --count)
                bytes[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, reach))] =
                    *rc::gen::resize(100, rc::gen::arbitrary<std::uint8_t>());
            return bytes;
        };
        QVERIFY(rc::check([&] {
            const auto waveform = decodeWav(damage(wav, 44));
            RC_ASSERT((waveform ? waveform->seconds() > 0 : !waveform.error().message.empty()));
            if (const auto decoded = decodeMidi(damage(song, song.size()))) {
                for (const MidiMessage& message : decoded->messages)
                    RC_ASSERT(message.bytes[0] >= 0x80 && message.bytes[0] < 0xF0 &&
                              (message.bytes[1] | message.bytes[2]) < 0x80);
                render(*SongPlayer::open(*decoded).value(), 2.1);
            }
        }));
    }

    void aSongsPhrasesFollowItsChords()
    {
        const Song song = decodeMidi(makeMidi("tempo 60\npart a low=C3\nphrase p 1:4 3 F#4:2 - r x\n"
                                              "section s Am Bb,G7\na p p^12\nplay s s")
                                         .value())
                              .value();
        const std::vector keys = keysIn(song);
        QCOMPARE(song.seconds, 16.0);
        QCOMPARE(std::vector(keys.begin(), keys.begin() + 12),
                 (std::vector{57, 60, 66, 57, 48, 52, 70, 74, 78, 71, 62, 65}));
    }

    void sourcesReadAlikeHoweverTheyWereSaved()
    {
        QVERIFY(makeWav("\xEF\xBB\xBF  LEVEL\t-20 # quiet\r\n\r\nSine Pitch=A4\r\n | decay=.2\r\n").value() ==
                makeWav("level -20\nsine pitch=440 decay=0.2").value());
    }

    void brokenSourcesNameLineAndCause()
    {
        QCOMPARE(errorOf(makeWav("\nsine decay=fast")), "2: 'fast' is not a number from 0.002 to 10");
        QCOMPARE(errorOf(makeWav("sine decay=1 wobble=2")), "1: a layer has no setting 'wobble'");
        QCOMPARE(errorOf(makeWav("sine")), "1: a layer needs a decay, unless 'loop' comes before it");
        QCOMPARE(errorOf(makeWav("")), "0: the effect has no layers");
        QCOMPARE(errorOf(makeMidi("phrase p C4:16\n| C4:15")), "1: bar 2 has 15 steps, not 16");
        QCOMPARE(errorOf(makeMidi("phrase p H4:16")), "1: 'h4' is not a note such as C4, F#3 or Bb5");
        QCOMPARE(errorOf(makeMidi("section s Cq")), "1: 'cq' is not a chord such as C, F#m or Bb7");
        QCOMPARE(errorOf(makeMidi("part a\nsection s C C C\na rest*2")),
                 "3: the line does not fit the section's 3 bars");
        QCOMPARE(errorOf(makeMidi("part a\nsection s C\na tune")), "3: there is no phrase or beat 'tune'");
        QCOMPARE(errorOf(makeMidi("tempo 90")), "0: the song has no 'play' line");
    }
};

QTEST_GUILESS_MAIN(SoundFilesTest)
#include "sound_files_test.moc"
