#include "game/engine/audio/files/packed_waveform.h"
#include "game/engine/core/text_format.h"
#include "resources/sound/generator/generator.h"
#include "tests/engine/audio/measures.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <set>

using namespace fracas;

namespace {

// Counts the upward crossings of zero.
int frequency(const Samples& mono)
{
    int cycles = 0;
    for (std::size_t i = 1; i < mono.size(); ++i)
        cycles += mono[i - 1] < 0 && mono[i] >= 0 ? 1 : 0;
    return static_cast<int>(cycles * mixRate / std::ssize(mono));
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    void write(const QString& path, const FileBytes& bytes)
    {
        QVERIFY(QDir(m_folder.path()).mkpath(path.section('/', 0, 0)));
        QFile file(m_folder.filePath(path));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    }

    Mixer mixerPlaying(const Soundscape& soundscape)
    {
        Mixer mixer{SoundBank(m_folder.path())};
        mixer.play(soundscape);
        return mixer;
    }

private slots:
    void initTestCase()
    {
        const FileBytes tone = makeWav("sine pitch=1000 hold=1.1 decay=0.1").value();
        write("effects/tone.wav", tone);
        write("signals/signal.wav", tone);
        write("effects/hum.wav", makeWav("level -16\nloop 0.2\nsine pitch=100").value());
        write("effects/broken.wav", {1, 2, 3});
        write("music/metronome.mid", makeMidi("tempo 240\npart drums\nbeat b rim=........!.......\n"
                                              "section s C\ndrums b\nplay s")
                                         .value());
        write("music/organ.mid", makeMidi("tempo 240\npart a instrument=17 gate=100\nphrase p C4 E4 G4 E4\n"
                                          "section s C\na p\nplay s")
                                     .value());
    }

    void anEffectPlaysOnceAndLeavesSilence()
    {
        Mixer mixer = mixerPlaying({.cues = {{"tone"}}});
        QVERIFY(!mixer.idle());
        QVERIFY(peak(render(mixer, 0.005)) > 0.05);
        render(mixer, 1.4);
        QVERIFY(mixer.idle());
        QCOMPARE(peak(render(mixer, 0.1)), 0);
    }

    void panMovesASoundAndKeepsItsPower()
    {
        Mixer left = mixerPlaying({.cues = {{.name = "signal", .pan = -1}}});
        Mixer middle = mixerPlaying({.cues = {{"signal"}}});
        const Samples sound = render(left, 1);
        QVERIFY(level(channel(sound, 0)) > level(channel(sound, 1)) + 12);
        QVERIFY(std::abs(level(sound) - level(render(middle, 1))) < 0.1);
    }

    void effectsVarySlightlyInPitchAndSignalsDoNot()
    {
        Mixer mixer = mixerPlaying({});
        std::set<int> heard;
        for (int i = 0; i < 8; ++i) {
            mixer.play({.cues = {{"tone"}}});
            heard.insert(frequency(channel(render(mixer, 1))));
            render(mixer, 0.5);
        }
        QVERIFY(heard.size() > 4 && *heard.begin() > 950 && *heard.rbegin() < 1050);
        mixer.play({.cues = {{.name = "signal", .pitch = 0.5F}}});
        QVERIFY(std::abs(frequency(channel(render(mixer, 1))) - 500) <= 2);
    }

    void aLoopStartsChangesAndEndsWithoutAClick()
    {
        Mixer mixer = mixerPlaying({});
        Samples all;
        const auto hear = [&](const Soundscape& soundscape) {
            mixer.play(soundscape);
            const Samples sound = channel(render(mixer, 1.013));
            all.insert(all.end(), sound.begin(), sound.end());
            return Samples(sound.end() - mixRate / 2, sound.end());
        };
        const Samples first = hear({.loops = {{7, {"hum"}}}});
        const Samples second = hear({.loops = {{7, {.name = "hum", .gain = 0.1F, .pitch = 2}}}});
        QCOMPARE(mixer.voiceCount(), 1);
        QCOMPARE(peak(hear({})), 0);
        QVERIFY(mixer.idle());
        QVERIFY(std::abs(frequency(second) - 200) <= 2 && std::abs(level(first) - level(second) - 20) < 0.2);
        QVERIFY(largestStep(all) < 1.3 * largestStep(first));
    }

    void voicesAreLimitedAndTheLoudestAreKept()
    {
        Soundscape crowd;
        for (int i = 0; i < 64; ++i) {
            const float gain = i == 40 ? 1 : 0.005F;
            crowd.cues.push_back({"tone", gain});
            crowd.loops.push_back({i, {"hum", 0.005F}});
        }
        Mixer mixer = mixerPlaying(crowd);
        QCOMPARE(mixer.voiceCount(), Mixer::maxVoicesOfOneEffect + Mixer::maxLoops);
        QVERIFY(level(render(mixer, 0.5)) > -23);
    }

    void nothingClipsWith64PlayersFiring()
    {
        const std::array names{"tank-fire",  "gun-fire",        "tank-explode",
                               "power-fire", "grenade-explode", "tank-hit"};
        Mixer mixer;
        Random random(1);
        for (int frame = 0; frame < 240; ++frame) {
            Soundscape battle{.music = "tanks"};
            for (int player = 0; player < 64; ++player) {
                battle.loops.push_back({player, {"tank-engine"}});
                if (frame % 6 == 0)
                    battle.cues.push_back({names[random.below(names.size())], 1, 2 * random.unit() - 1});
            }
            mixer.play(battle);
            const Samples sound = render(mixer, 1.0 / 60);
            QVERIFY(peak(sound) < 0.9 && level(sound) > -25);
            QVERIFY(mixer.voiceCount() <= Mixer::maxVoices + Mixer::maxLoops);
        }
    }

    void theLimiterTurnsDownWithoutFlatteningTheWave()
    {
        Mixer mixer = mixerPlaying({.cues = std::vector<SoundCue>(6, {"signal", 4})});
        render(mixer, 0.1);
        const Samples sound = render(mixer, 0.5);
        QVERIFY(peak(sound) > 0.7);
        QVERIFY(std::abs(20 * std::log10(peak(sound)) - level(sound) - 3.01) < 0.1); // as in any sine
    }

    void musicLoopsWithoutAGap()
    {
        Mixer mixer = mixerPlaying({.music = "organ"});
        render(mixer, 0.05);
        for (int i = 0; i < 300; ++i)
            QVERIFY(level(render(mixer, 0.01)) > -45);
    }

    void musicKeepsTimeLapAfterLap()
    {
        Mixer mixer = mixerPlaying({.music = "metronome"});
        const auto onset = [&] {
            const Samples lap = channel(render(mixer, 1));
            return std::ranges::find_if(lap, [](int sample) { return sample > 300; }) - lap.begin();
        };
        const std::ptrdiff_t first = onset();
        render(mixer, 60);
        QVERIFY(std::abs(first - mixRate / 2) < mixRate / 50);
        QVERIFY(std::abs(onset() - first) < mixRate / 100);
    }

    void musicFadesWhenItIsNoLongerListed()
    {
        Mixer mixer = mixerPlaying({.music = "organ"});
        const double playing = level(render(mixer, 1));
        mixer.play({});
        QVERIFY(level(render(mixer, 0.1)) > playing - 6);
        render(mixer, 0.5);
        QVERIFY(mixer.idle());
        QCOMPARE(peak(render(mixer, 0.1)), 0);
    }

    void musicAndEffectsHaveSeparateVolumes()
    {
        const auto heard = [this](Volumes volumes, const Soundscape& soundscape) {
            Mixer mixer = mixerPlaying({});
            mixer.setVolumes(volumes);
            mixer.play(soundscape);
            return mixer.idle() ? -100 : level(render(mixer, 0.5));
        };
        const Soundscape music{.music = "organ"};
        const Soundscape effect{.cues = {{"signal"}}};
        QCOMPARE(heard({0, 1}, music), -100);
        QCOMPARE(heard({1, 0}, effect), -100);
        QCOMPARE(heard({1, 0}, music), heard({1, 1}, music));
        QVERIFY(std::abs(heard({1, 1}, effect) - heard({0, 0.5F}, effect) - 12) < 0.1);
    }

    void twelveEnergyBallsHaveAVoiceEach()
    {
        Mixer mixer = mixerPlaying({});
        for (int ball = 1; ball <= 12; ++ball) {
            mixer.play({.cues = {{"tone"}}});
            render(mixer, 0.05);
            QCOMPARE(mixer.voiceCount(), ball);
        }
    }

    void aLevelsOwnEffectPlaysUntilTheLevelIsLeft()
    {
        const Waveform low = decodeWav(makeWav("loop 0.2\nsine pitch=200").value()).value();
        Mixer mixer = mixerPlaying({});
        mixer.setOwnSounds(ownSoundsIn({{{entryName(AssetKind::Sound, "hum"), packWaveform(low)}}}));
        const auto heard = [&] {
            mixer.play({.loops = {{1, {"Hum"}}}});
            return frequency(channel(render(mixer, 1)));
        };
        QVERIFY(std::abs(heard() - 200) <= 2);
        mixer.setOwnSounds({});
        QCOMPARE(mixer.voiceCount(), 0);
        QVERIFY(std::abs(heard() - 100) <= 2);
    }

    void aLevelsOwnMusicReplacesATrackOfTheSameName()
    {
        const Bytes late = makeMidi("tempo 30\npart a\nphrase p r:12 C4:4\nsection s C\na p\nplay s").value();
        Mixer mixer = mixerPlaying({.music = "organ"});
        const auto heardWith = [&](const OwnSounds& own, double after) {
            mixer.setOwnSounds(own);
            mixer.play({.music = "organ"});
            render(mixer, after);
            return level(render(mixer, 0.5)) > -45;
        };
        const OwnSounds own = ownSoundsIn({{{entryName(AssetKind::Music, "organ"), late}}});
        QVERIFY(heardWith({}, 0));
        QVERIFY(!heardWith(own, 1));
        QVERIFY(heardWith(own, 5));
        QVERIFY(!heardWith(own, 3));
        QVERIFY(heardWith({}, 0.6));
    }

    void damagedSoundsFromAHostAreSilent()
    {
        for (const char* pattern : {"cut short", "rate is out of range", "not a MIDI file"})
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression(pattern));
        Mixer mixer = mixerPlaying({});
        mixer.setOwnSounds(ownSoundsIn({{{"sound:a", {1}}, {"sound:b", Bytes(8)}, {"music:c", Bytes(30)}}}));
        mixer.play({.cues = {{"a"}, {"b"}}, .music = "c"});
        QVERIFY(mixer.idle());
    }

    void badCuesAreSilentAndLoggedOnce()
    {
        for (const char* pattern :
             {"effects/absent.wav: ", "broken.wav: not a usable WAV", "music/absent.mid: "})
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression(pattern));
        QTest::failOnWarning(QRegularExpression("."));
        const Soundscape bad{.cues = {{"absent"}, {"broken"}, {"tone", NAN}, {"tone", 1, 0, INFINITY}},
                             .music = "absent"};
        Mixer mixer = mixerPlaying(bad);
        mixer.play(bad);
        QVERIFY(mixer.idle());
    }
};

QTEST_GUILESS_MAIN(MixerTest)
#include "mixer_test.moc"
