// The parts of the HUD that show where things are: brackets, dots, crosshair, lead marker and compass.
#pragma once

#include "game/titles/dogfight/view/glass.h"
#include "game/titles/dogfight/view/moment.h"

namespace fracas::dogfight {

// Brackets round the ships in view, and dots towards the others.
void drawRadar(const Glass& glass, const Moment& moment);
// The subject is flying. `hit` fades from 1 after a shot of its own has struck.
void drawSights(const Glass& glass, const Moment& moment, float hit);
void drawMouseStick(const Glass& glass, Point pointer);

// Small things in three dimensions, which hang just before the camera.
class Holograms {
public:
    Holograms();

    // The moment has a target. Places and radii are on the glass.
    void drawCompass(const Glass& glass, const Moment& moment, Point centre, float radius) const;
    static void drawTarget(const Glass& glass, const Moment& moment, Point centre, float radius);

private:
    std::shared_ptr<const Model> m_cone;
    std::shared_ptr<const Model> m_sphere;
};

} // namespace fracas::dogfight
