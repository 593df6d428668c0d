// A piece of music as notes in time, worked out from the phrases, chords and sections of its .song source.
#pragma once

#include "game/engine/core/result.h"

#include <string_view>
#include <vector>

namespace fracas {

// Time is counted in steps, which are sixteenth notes.
constexpr int stepsPerBeat = 4;
constexpr int stepsPerBar = 16;

struct ScoreNote {
    double start = 0;
    double length = 0;
    int key = 0;
    int velocity = 0;
};

struct ScorePart {
    std::string name;
    bool drums = false;
    int instrument = 1; // General MIDI's number, from 1
    int volume = 100;
    int pan = 0;
    int vibrato = 0;
    int gate = 90; // the percentage of its length for which a note sounds
    int delay = 0;
    int lowKey = 48; // chords are placed in the octave from here
    std::vector<ScoreNote> notes;
};

struct Score {
    double tempo = 120;
    double swing = 0; // how late every second step comes, in steps
    int steps = 0;
    std::vector<ScorePart> parts;
};

Result<Score> readScore(std::string_view source);

} // namespace fracas
