// What one frame asks to be heard.
#pragma once

#include <string>
#include <vector>

namespace fracas {

struct SoundCue {
    std::string name; // an effect of resources/sound/, without its ending
    float gain = 1;
    float pan = 0; // from -1, left, to 1, right
    float pitch = 1;
};

// Plays for as long as each frame lists its id, and follows the changes in its cue.
struct SoundLoop {
    int id = 0;
    SoundCue cue;
};

struct Soundscape {
    std::vector<SoundCue> cues; // each starts once
    std::vector<SoundLoop> loops;
    std::string music; // a track of resources/sound/, without its ending; empty for none
};

} // namespace fracas
