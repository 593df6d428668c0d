// Where a target is: a function of its seed and the tick alone.
#pragma once

#include "game/titles/gallery/rules/contest.h"

#include <optional>

namespace fracas::gallery {

// A target's life differs from its path's usual one by up to this.
constexpr int kLifeSpreadPercent = 12;

struct Pose {
    Vec2i place;
    int size = 0; // of its square picture
};

// At a speed of 100%.
Tick usualLife(Path path);
// None before it appears, after it has gone, and while it is out of sight between two peeps.
std::optional<Pose> poseOf(const Booth& booth, const Target& target, Tick tick);
// Whether a shot at its middle would reach it.
bool isExposed(const Booth& booth, const Pose& pose);

} // namespace fracas::gallery
