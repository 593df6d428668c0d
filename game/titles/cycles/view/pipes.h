// Lays a track as a round pipe with smooth elbows.
#pragma once

#include "game/titles/cycles/view/track.h"

namespace fracas::cycles {

constexpr float kPipeRadius = 0.14F;
constexpr float kElbowRadius = 0.38F;

// The part of a track between two distances.
struct Stretch {
    const Track& track;
    double from = 0;
    double to = 0;
    Argb colour = kWhite;
    float glow = 1;
};

class Pipes {
public:
    Pipes();

    // What is far from the camera goes into `space` at once, as rods.
    void lay(const Stretch& stretch, Space& space);
    // Hands over the rest.
    void finish(Space& space);

    const std::shared_ptr<const Model>& ball() const { return m_balls.model; } // of radius 1

private:
    void layTube(const Stretch& stretch, Vec3 from, Vec3 to, Rotation rotation);
    void layElbow(const Stretch& stretch, int index);
    Rotation rotationFor(Vec3i in, Vec3i out) const;

    Flock m_tubes;
    Flock m_elbows;
    Flock m_balls;
    std::array<std::array<Rotation, 6>, 6> m_rotations{}; // by the directions in and out
};

// With square corners, for a picture too small to show more.
void layRods(const Stretch& stretch, float radius, Space& space);

} // namespace fracas::cycles
