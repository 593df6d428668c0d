// The map as it is now: what is overhead, bricks that are cracked or gone, fire and water.
#pragma once

#include "game/titles/topdown/view/effects.h"

namespace fracas::topdown {

class Scenery {
public:
    explicit Scenery(TileWorld world);

    // The player's own shots are shown ahead of the rest, and so must be the bricks that they break.
    void noteOwnBreak(const Moment& moment, Point place);
    void draw(const Moment& moment, Effects& effects);

private:
    void drawBricks(const Moment& moment);
    void addGaps(int cell);

    std::shared_ptr<const TileWorld> m_world;
    std::vector<bool> m_shadowLayers;
    std::vector<int> m_ownBreaks;
    std::vector<int> m_broken;
    std::vector<Gap> m_gaps; // of those cells
};

} // namespace fracas::topdown
