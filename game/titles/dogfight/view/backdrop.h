// The far surroundings of a battle: nebula, stars, a planet with its moon, and the sun that lights the ships.
#pragma once

#include "game/engine/scene/space.h"

namespace fracas::dogfight {

struct Backdrop {
    std::shared_ptr<const Sky> sky;
    Vec3 sun{0, 1, 0};
    Argb skylight = 0;
};

// By its index in kBackdrops. Painting it takes some 50 ms, so keep it.
Backdrop makeBackdrop(int index);
void addBackdrop(Space& space, const Backdrop& backdrop);

} // namespace fracas::dogfight
