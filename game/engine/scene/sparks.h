// Particles of light in three dimensions, which fly apart, slow down and fade.
#pragma once

#include "game/engine/core/random.h"
#include "game/engine/scene/space.h"

namespace fracas {

class Sparks {
public:
    // They fly about as far as `reach`, and the last is gone after `seconds`.
    void burst(Vec3 place, Argb colour, int count, float reach, float seconds = 1.8F);
    void flash(Vec3 place, Argb colour, float radius, float seconds);
    void advance(float seconds);
    void draw(Space& space) const;

private:
    struct Spark {
        Vec3 position;
        Vec3 velocity;
        Argb colour = kWhite;
        float radius = 0;
        float lifetime = 0;
        float age = 0;
    };

    std::vector<Spark> m_sparks;
    Random m_random;
};

// Evenly spread over the sphere.
Vec3 randomDirection(Random& random);

} // namespace fracas
