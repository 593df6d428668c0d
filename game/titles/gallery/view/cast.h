// The targets as they are seen: flying by the rules until they are hit, and then falling by the view's.
#pragma once

#include "game/titles/gallery/view/effects.h"

#include <map>

namespace fracas::gallery {

class Cast {
public:
    void draw(const Moment& moment, Effects& effects);
    // On the stage, of those that a shot at the middle would hit in the frame last drawn.
    const std::vector<Box>& exposed() const { return m_exposed; }

private:
    struct Actor {
        int kind = 0;
        Point place;
        float zoom = 1;
        float tilt = 0;
        bool facesLeft = false;
        bool inState = true;
        int shooters = 0;            // of one that is forbidden
        std::optional<double> hitAt; // by the clock
        bool landed = false;
    };

    void follow(const Moment& moment, const Target& target, Effects& effects);
    void fly(const Moment& moment, const Target& target, Actor& actor);
    static void fall(const Moment& moment, Actor& actor, Effects& effects);

    std::map<int, Actor> m_actors; // by serial
    std::vector<Box> m_exposed;
};

} // namespace fracas::gallery
