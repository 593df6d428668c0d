#include "resources/sound/generator/score.h"

#include "resources/sound/generator/phrase.h"

#include <algorithm>
#include <map>

namespace fracas {
namespace {

constexpr std::size_t maxParts = 15;
constexpr int maxBars = 1000;

struct Section {
    std::vector<std::vector<Chord>> bars;                // the chords of a bar share it evenly
    std::map<std::size_t, std::vector<ScoreNote>> notes; // by part

    const Chord& chordAt(double step) const
    {
        const std::vector<Chord>& chords = bars[int(step) / stepsPerBar];
        return chords[int(step) % stepsPerBar * chords.size() / stepsPerBar];
    }
};

class ScoreReader {
public:
    explicit ScoreReader(std::string_view text) : m_source(text) {}

    Result<Score> read()
    {
        while (m_source.next())
            readStatement();
        if (m_score.steps == 0)
            m_source.fail("the song has no 'play' line");
        if (m_source.error())
            return failure(*m_source.error());
        return m_score;
    }

private:
    void readStatement()
    {
        const std::string& keyword = m_source.keyword();
        const std::string first = m_source.firstArgument();
        if (m_source.error())
            return;
        if (keyword == "tempo")
            m_score.tempo = m_source.number(first, 30, 300);
        else if (keyword == "swing")
            m_score.swing = m_source.number(first, 0, 0.5);
        else if (keyword == "part")
            readPart(first);
        else if (keyword == "phrase" || keyword == "beat")
            define(m_phrases, first, keyword == "beat" ? readBeat(m_source) : readPhrase(m_source));
        else if (keyword == "section")
            readSection(first);
        else if (keyword == "play")
            readOrder();
        else
            readPartLine();
    }

    template <class T>
    T& define(std::map<std::string, T>& names, const std::string& name, T value)
    {
        if (names.contains(name))
            m_source.fail("'" + name + "' is defined twice");
        return names[name] = std::move(value);
    }

    void readPart(const std::string& partName)
    {
        ScorePart part{.name = partName, .drums = partName == "drums"};
        for (std::size_t i = 1; i < m_source.arguments().size(); ++i) {
            const auto [name, value] = cut(m_source.arguments()[i], '=');
            if (name == "instrument")
                part.instrument = m_source.integer(value, 1, 128);
            else if (name == "volume")
                part.volume = m_source.integer(value, 0, 127);
            else if (name == "pan")
                part.pan = m_source.integer(value, -64, 63);
            else if (name == "vibrato")
                part.vibrato = m_source.integer(value, 0, 127);
            else if (name == "gate")
                part.gate = m_source.integer(value, 10, 100);
            else if (name == "delay")
                part.delay = m_source.integer(value, 0, stepsPerBar);
            else if (name == "low")
                part.lowKey = m_source.key(value);
            else
                m_source.fail("a part has no setting '" + name + "'");
        }
        if (m_score.parts.size() == maxParts)
            m_source.fail("a song has at most 15 parts");
        define(m_parts, partName, m_score.parts.size());
        m_score.parts.push_back(part);
    }

    void readSection(const std::string& name)
    {
        m_section = &define(m_sections, name, Section());
        for (std::size_t i = 1; i < m_source.arguments().size(); ++i) {
            if (m_source.arguments()[i] == "|")
                continue;
            std::vector<Chord>& chords = m_section->bars.emplace_back();
            for (const std::string& symbol : split(m_source.arguments()[i], ','))
                chords.push_back(readChord(m_source, symbol));
        }
        if (m_section->bars.empty())
            m_source.fail("a section needs a chord for each bar");
    }

    // "PART PHRASE^SEMITONES*TIMES ...", repeated until the section is full.
    void readPartLine()
    {
        if (!m_section || !m_parts.contains(m_source.keyword()))
            return m_source.fail("'" + m_source.keyword() +
                                 "' is neither a statement nor a part in a section");
        const int bars = static_cast<int>(m_section->bars.size());
        for (int bar = 0; bar < bars && !m_source.error();) {
            for (const std::string& word : m_source.arguments()) {
                const auto [item, times] = cut(word, '*');
                const auto [name, shift] = cut(item, '^');
                if (!m_phrases.contains(name))
                    return m_source.fail("there is no phrase or beat '" + name + "'");
                const Phrase& phrase = m_phrases.at(name);
                for (int left = times.empty() ? 1 : m_source.integer(times, 1, maxBars); left > 0; --left) {
                    if (bar + phrase.bars > bars)
                        return m_source.fail("the line does not fit the section's " + std::to_string(bars) +
                                             " bars");
                    place(phrase, bar, shift.empty() ? 0 : m_source.integer(shift, -36, 36));
                    bar += phrase.bars;
                }
            }
        }
    }

    void place(const Phrase& phrase, int bar, int shift)
    {
        const std::size_t part = m_parts.at(m_source.keyword());
        for (const PhraseNote& note : phrase.notes) {
            const double start = bar * stepsPerBar + note.start;
            for (const Tone tone : note.tones) {
                for (const int key : keysOf(tone, m_section->chordAt(start), m_score.parts[part].lowKey)) {
                    if (key + shift < 0 || key + shift > 127)
                        m_source.fail("a note falls outside MIDI's range");
                    m_section->notes[part].push_back({start, note.length, key + shift, note.velocity});
                }
            }
        }
    }

    void readOrder()
    {
        for (const std::string& name : m_source.arguments()) {
            if (!m_sections.contains(name))
                return m_source.fail("there is no section '" + name + "'");
            const Section& section = m_sections.at(name);
            for (const auto& [part, notes] : section.notes) {
                for (ScoreNote note : notes) {
                    note.start += m_score.steps;
                    m_score.parts[part].notes.push_back(note);
                }
            }
            m_score.steps += static_cast<int>(section.bars.size()) * stepsPerBar;
            if (m_score.steps > maxBars * stepsPerBar)
                return m_source.fail("the song is longer than 1000 bars");
        }
    }

    SourceReader m_source;
    Score m_score;
    std::map<std::string, std::size_t> m_parts;
    std::map<std::string, Phrase> m_phrases{{"rest", Phrase()}};
    std::map<std::string, Section> m_sections;
    Section* m_section = nullptr;
};

} // namespace

Result<Score> readScore(std::string_view source)
{
    return ScoreReader(source).read();
}

} // namespace fracas
