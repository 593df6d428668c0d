// Feathers, smoke, bullet holes and the numbers that float up from a hit.
#pragma once

#include "game/titles/gallery/view/moment.h"

namespace fracas::gallery {

class Effects {
public:
    // Feathers, or stars from what has none.
    void scatter(Point place, const TargetKind& kind);
    void smoke(Point place, int puffs, float size);
    void sparks(Point place);
    void flash(Point place, float size);
    void ring(Point place, Argb colour);
    void hole(Point place);
    void say(Point place, Span text, float size);

    void draw(const Moment& moment);

private:
    struct Particle {
        Sprite sprite;
        Point velocity;
        float life = 1;
        float drag = 0;    // a second
        float gravity = 0; // pixels a second, each second
        float spin = 0;
        float growth = 0;
        float sway = 0; // pixels a second, from side to side
        float age = 0;
    };
    struct Caption {
        Span text;
        Point place;
        float size = 0;
        float age = 0;
    };

    float between(float low, float high) { return low + (high - low) * m_random.unit(); }
    Point burst(float speed);

    Random m_random;
    std::vector<Particle> m_particles;
    std::vector<Caption> m_captions;
};

} // namespace fracas::gallery
