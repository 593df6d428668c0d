// Several players' scenes as one picture and one sound.
#pragma once

#include "game/engine/scene/scene.h"

#include <map>

namespace fracas {

// All of one size: halves for two, and quarters for more.
std::vector<Box> splitBoxes(int players, Box whole);
// What the parts leave free, for the standings; empty if nothing is.
Box spareBox(int players, Box whole);
// Over the gaps between the parts, which would otherwise run into one another.
void drawDividers(Canvas& canvas, int players, Box whole);

// All hear the same match, each a few ticks apart, so what one has just heard is not played again for
// another.
class SharedSound {
public:
    void beginFrame(float seconds) { m_clock += seconds; }
    void add(int player, const Soundscape& own, Soundscape& shared);

private:
    struct Heard {
        int player = 0;
        double at = 0;
    };

    std::map<std::string, Heard> m_heard; // by the effect's name
    double m_clock = 0;
};

} // namespace fracas
