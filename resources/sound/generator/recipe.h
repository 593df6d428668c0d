// An effect as its .sfx source describes it: layers of shaped tone and noise, and what is done to their sum.
#pragma once

#include "game/engine/core/result.h"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace fracas {

// The music has nothing above 11 kHz, and effects gain little from more than 16.
constexpr int effectRate = 32000;

enum class Wave : std::uint8_t { Sine, Triangle, Saw, Square, Noise, Rumble, Crackle, Metal, Chime };

// In Hz; 0 where there is none.
struct Sweep {
    double from = 0;
    double to = 0;
};

struct Wobble {
    double rate = 0;
    double depth = 0;
};

// Times are in seconds, and gains in dB.
struct Layer {
    Wave wave = Wave::Sine;
    double gain = 0;
    double at = 0;
    double attack = 0.001;
    double hold = 0;
    double decay = 0; // to -60 dB; 0 for a steady layer of a loop
    Sweep pitch{440, 440};
    Sweep lowpass;
    Sweep highpass;
    Sweep bandpass;
    std::array<Sweep, 3> vowel; // the resonances of a mouth
    double throat = 1;          // scales them: the higher, the smaller the creature
    double arch = 0;            // in semitones
    double glide = 0.1;
    double q = 0.7;
    double drive = 0;
    Wobble vibrato;
    Wobble tremolo;
    int repeat = 1;
    std::vector<double> notes; // the pitch of each repeat
    double every = 0;
    double fall = 0;
    double scatter = 0;
};

struct Recipe {
    std::vector<Layer> layers;
    double level = -18;
    double loopSeconds = 0;
    double drive = 0;
    double roomGain = 0;
    double roomDecay = 0;
};

Result<Recipe> readRecipe(std::string_view source);
// At effectRate, within -1 to 1; empty if the layers make no sound.
std::vector<double> synthesise(const Recipe& recipe);

} // namespace fracas
