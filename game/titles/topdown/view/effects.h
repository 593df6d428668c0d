// Decoration: fire, smoke, sparks, debris, marks on the ground, and the shake of the camera.
#pragma once

#include "game/titles/topdown/view/moment.h"

#include <deque>

namespace fracas::topdown {

constexpr Argb kFlame = 0xffff9a2e;

// A soft light of any diameter, from one rasterised size.
Sprite glow(Point place, float diameter, Argb colour);

// Sizes and places are in tiles.
class Effects {
public:
    void advance(const Moment& moment);

    void explode(Point place, float radius);
    void fireball(Point place, float radius, int puffs);
    void muzzleFlash(Point place, float angle, float size);
    void sparks(Point place, float angle, float spread, int count, Argb colour = 0xffffe08a);
    void smoke(Point place, float size, Argb colour, float seconds = 0.6F, Point drift = {});
    void dust(Point place, float size, Argb colour, int count);
    void debris(Point place, Argb colour, int count, float size);
    void splash(Point place, float size);
    void ring(Point place, float diameter, Argb colour, float seconds = 0.4F);
    void ember(Point place);
    // A few words that rise and fade.
    void caption(Point place, Span words);
    // Lies on the ground, and fades towards the end.
    void mark(const Sprite& sprite, float seconds);
    // Less with distance from the camera.
    void shake(Point place, float strength);

    // True so many times a second, at random.
    bool chance(float rate) { return m_random.unit() < rate * m_seconds; }
    float between(float low, float high) { return low + (high - low) * m_random.unit(); }
    Point shakeOffset() const { return m_shakeOffset; }
    void drawMarks(const Moment& moment) const;
    void drawParticles(const Moment& moment) const;

private:
    // The sprite is how it starts.
    struct Particle {
        Sprite sprite;
        float seconds = 0;
        float endZoom = 1;
        Argb endTint = 0;
        Point velocity;
        float drag = 0;
        float spin = 0;
        float age = 0;
    };
    struct Caption {
        Point place;
        Span words;
        float age = 0;
    };

    void add(const Particle& particle);
    void flash(Point place, float diameter, float seconds);
    Sprite puff(Point place, float size, Argb colour);
    Point scatter(float low, float high) { return along(between(0, kTurn), between(low, high)); }

    Random m_random{1};
    std::vector<Particle> m_particles;
    std::deque<Particle> m_marks;
    std::vector<Caption> m_captions;
    const TerrainGrid* m_grid = nullptr;
    Point m_camera;
    float m_range = 0; // from the camera; nothing is made beyond it
    float m_seconds = 0;
    bool m_calm = false;
    float m_shake = 0;
    Point m_shakeOffset;
};

} // namespace fracas::topdown
