#include "resources/sound/generator/phrase.h"

#include "resources/sound/generator/score.h"

#include <map>

namespace fracas {
namespace {

constexpr int softVelocity = 62;
constexpr int plainVelocity = 94;
constexpr int loudVelocity = 116;

Tone readTone(SourceReader& source, const std::string& text)
{
    if (text == "x")
        return {Tone::Kind::WholeChord};
    if (text[0] >= 'a')
        return {Tone::Kind::Key, source.key(text)};
    const int degree = source.integer(text, 1, 15);
    if ((degree - 1) % 7 % 2 != 0)
        source.fail("degree " + text + " is not in a chord: use 1, 3, 5, 7, 8, 10, 12, 14 or 15");
    return {Tone::Kind::Degree, degree};
}

// The note starts at `step` and is as long as the one before, unless it says otherwise.
void readNote(SourceReader& source, std::string word, int& step, int& length, Phrase& phrase)
{
    const int velocity = word.ends_with('!')   ? loudVelocity
                         : word.ends_with('?') ? softVelocity
                                               : plainVelocity;
    if (velocity != plainVelocity)
        word.pop_back();
    const auto [tones, ownLength] = cut(word, ':');
    if (!ownLength.empty())
        length = source.integer(ownLength, 1, stepsPerBar);
    if (tones == "-" && !phrase.notes.empty()) {
        phrase.notes.back().length += length;
    } else {
        phrase.notes.push_back({double(step), double(length), {}, velocity});
        for (const std::string& tone : tones == "r" ? Words() : split(tones, '+'))
            phrase.notes.back().tones.push_back(readTone(source, tone));
    }
    step += length;
}

void readDrum(SourceReader& source, const std::string& word, Phrase& phrase)
{
    static const std::map<std::string, int> keys{
        {"kick", 36},     {"rim", 37},        {"snare", 38}, {"clap", 39},      {"hat", 42},
        {"open-hat", 46}, {"crash", 49},      {"ride", 51},  {"low-tom", 43},   {"mid-tom", 47},
        {"high-tom", 50}, {"tambourine", 54}, {"conga", 63}, {"low-conga", 64}, {"shaker", 70},
        {"block", 76},    {"low-block", 77}};
    const auto [name, hits] = cut(word, '=');
    if (!keys.contains(name))
        return source.fail("there is no drum '" + name + "'");
    if (hits.size() != stepsPerBar || hits.find_first_not_of(".ox!r") != std::string::npos)
        return source.fail("'" + name + "' needs 16 steps, each one of . o x ! r");
    const std::vector<Tone> drum{{Tone::Kind::Key, keys.at(name)}};
    for (int step = 0; step < stepsPerBar; ++step) {
        const char hit = hits[step];
        if (hit == 'r') {
            phrase.notes.push_back({double(step), 0.5, drum, softVelocity + 12});
            phrase.notes.push_back({step + 0.5, 0.5, drum, softVelocity + 6});
        } else if (hit != '.') {
            phrase.notes.push_back({double(step), 1, drum,
                                    hit == 'o'   ? softVelocity
                                    : hit == 'x' ? plainVelocity
                                                 : loudVelocity});
        }
    }
}

} // namespace

Chord readChord(SourceReader& source, const std::string& symbol)
{
    static const std::map<std::string, std::vector<int>> kinds{
        {"", {0, 4, 7}},      {"m", {0, 3, 7}},      {"dim", {0, 3, 6}},
        {"sus4", {0, 5, 7}},  {"6", {0, 4, 7, 9}},   {"m6", {0, 3, 7, 9}},
        {"7", {0, 4, 7, 10}}, {"m7", {0, 3, 7, 10}}, {"maj7", {0, 4, 7, 11}}};
    std::string kind = symbol;
    const std::optional<int> root = takePitchClass(kind);
    if (root && kinds.contains(kind))
        return {*root, kinds.at(kind)};
    source.fail("'" + symbol + "' is not a chord such as C, F#m or Bb7");
    return {0, kinds.at("")};
}

Phrase readPhrase(SourceReader& source)
{
    Phrase phrase{.bars = 0};
    int step = 0;
    int length = stepsPerBeat;
    Words words = source.arguments();
    words.emplace_back("|");
    for (std::size_t i = 1; i < words.size(); ++i) {
        if (words[i] != "|") {
            readNote(source, words[i], step, length, phrase);
        } else if (const int filled = step - phrase.bars++ * stepsPerBar; filled != stepsPerBar) {
            source.fail("bar " + std::to_string(phrase.bars) + " has " + std::to_string(filled) +
                        " steps, not 16");
        }
    }
    return phrase;
}

Phrase readBeat(SourceReader& source)
{
    Phrase phrase;
    for (std::size_t i = 1; i < source.arguments().size(); ++i) {
        if (source.arguments()[i] != "|")
            readDrum(source, source.arguments()[i], phrase);
    }
    return phrase;
}

std::vector<int> keysOf(Tone tone, const Chord& chord, int lowKey)
{
    const auto placed = [&](int interval) { return lowKey + (chord.root + interval + 132 - lowKey) % 12; };
    if (tone.kind == Tone::Kind::Key)
        return {tone.value};
    if (tone.kind == Tone::Kind::Degree) {
        const std::size_t index = (tone.value - 1) % 7 / 2;
        const int interval = index < chord.intervals.size() ? chord.intervals[index] : 12;
        return {placed(0) + interval + (tone.value - 1) / 7 * 12};
    }
    // A chord of four leaves its root to the bass: packed into one octave, it would rub against the seventh.
    std::vector<int> keys;
    for (std::size_t i = chord.intervals.size() - 3; i < chord.intervals.size(); ++i)
        keys.push_back(placed(chord.intervals[i]));
    return keys;
}

} // namespace fracas
