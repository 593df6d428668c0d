// The notation of a .song source: chord symbols, phrases of notes and bars of drums.
#pragma once

#include "resources/sound/generator/source_reader.h"

namespace fracas {

struct Chord {
    int root = 0;               // semitones above C
    std::vector<int> intervals; // semitones above the root, with the root first
};

struct Tone {
    enum class Kind : std::uint8_t { Key, Degree, WholeChord };
    Kind kind = Kind::Key;
    int value = 0;
};

struct PhraseNote {
    double start = 0; // both in steps
    double length = 0;
    std::vector<Tone> tones; // none in a rest
    int velocity = 0;
};

struct Phrase {
    int bars = 1;
    std::vector<PhraseNote> notes;
};

Chord readChord(SourceReader& source, const std::string& symbol);
// Both read the current statement's arguments after the first, which is the name.
Phrase readPhrase(SourceReader& source);
Phrase readBeat(SourceReader& source);

// The keys that a tone stands for under a chord, which is placed in the octave from lowKey.
std::vector<int> keysOf(Tone tone, const Chord& chord, int lowKey);

} // namespace fracas
