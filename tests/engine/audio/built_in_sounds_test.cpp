#include "tests/engine/audio/measures.h"

#include <QDirIterator>
#include <QTest>
#include <numeric>
#include <set>

using namespace fracas;

namespace {

// A row for each source, so that one which the build leaves out fails.
void addSources(const QString& pattern)
{
    QTest::addColumn<QString>("path");
    QDirIterator files(qEnvironmentVariable("FRACAS_SOURCE") + "/resources/sound", {pattern}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file = files.nextFileInfo();
        QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
}

double offset(const Samples& samples)
{
    return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size()) / 32768;
}

} // namespace

class BuiltInSoundsTest : public QObject {
    Q_OBJECT

private slots:
    void effectsAreCleanAtTheirEnds_data() { addSources("*.sfx"); }
    void effectsAreCleanAtTheirEnds()
    {
        QFETCH(QString, path);
        QFile source(path);
        QVERIFY(source.open(QIODevice::ReadOnly));
        SoundBank bank;
        const Effect* effect = bank.effect(QTest::currentDataTag());
        QVERIFY(effect);
        const Samples& samples = effect->waveform.samples;
        QVERIFY(peak(samples) > 0.05 && peak(samples) < 0.95);
        QVERIFY(std::abs(offset(samples)) < 0.001);
        const double seam = largestStep(Samples{samples.back(), samples.front()});
        if (source.readAll().contains("\nloop "))
            QVERIFY(seam < largestStep(samples) / 2);
        else
            QVERIFY(seam < 0.002 && peak(SampleView(samples).last(100)) < 0.005);
    }

    void tracksAreLongAndEvenlyLoud_data() { addSources("*.song"); }
    void tracksAreLongAndEvenlyLoud()
    {
        const Song song = SoundBank().song(QTest::currentDataTag()).value();
        QVERIFY(song.seconds >= 60);
        const Samples sound = render(*SongPlayer::open(song).value(), song.seconds + 1);

        QVERIFY(peak(sound) < 0.85);
        const double heard = -0.691 + 10 * std::log10(2 * weighedPower(sound));
        QVERIFY2(std::abs(heard + 21.3) < 1.5, qPrintable(QString("%1 LUFS").arg(heard)));
        QVERIFY(std::abs(offset(sound)) < 0.001);
        const auto seam = static_cast<std::size_t>(song.seconds * mixRate);
        for (std::size_t start = seam - mixRate / 5; start < seam + mixRate / 5; start += mixRate / 100)
            QVERIFY(level(SampleView(sound).subspan(start, mixRate / 100)) > -50);
    }

    // Some of Sonivox's instruments fall silent above a certain key.
    void everyNoteSounds_data() { addSources("*.song"); }
    void everyNoteSounds()
    {
        const Song song = SoundBank().song(QTest::currentDataTag()).value();
        std::array<MidiMessage, 16> instruments;
        std::set<std::pair<int, int>> tried;
        for (const MidiMessage& message : song.messages) {
            const int part = message.bytes[0] & 0x0F;
            if (message.bytes[0] >> 4 == 0xC)
                instruments[part] = message;
            if (!message.startsNote() || !tried.emplace(part, message.bytes[1]).second)
                continue;
            const Song note{{instruments[part], {0, {message.bytes[0], message.bytes[1], 127}}}, 1};
            QVERIFY2(peak(render(*SongPlayer::open(note).value(), 0.3)) > 0.01,
                     qPrintable(QString("key %1 on channel %2").arg(message.bytes[1]).arg(part)));
        }
    }
};

QTEST_GUILESS_MAIN(BuiltInSoundsTest)
#include "built_in_sounds_test.moc"
