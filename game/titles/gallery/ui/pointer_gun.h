// Light guns that act as an absolute pointer: correcting where they say that they aim.
#pragma once

#include "game/engine/scene/canvas.h"

#include <optional>
#include <span>

namespace fracas::gallery {

// Where a mark was, and where the gun said that it aimed. Both are logical pixels.
struct Sighting {
    Point mark;
    Point reported;
};

// In shares of the view, so that it holds at any size of the window.
struct AimCorrection {
    static constexpr float kLeastScale = 0.5F;
    static constexpr float kMostScale = 2;
    static constexpr float kMostOffset = 1;

    Point offset;
    Point scale{1, 1};

    // By least squares. None if the shots were too wild for any offset and scale to explain them.
    static std::optional<AimCorrection> fitting(std::span<const Sighting> sightings, Point viewSize);
    Point apply(Point reported, Point viewSize) const;

    bool operator==(const AimCorrection&) const = default;
};

// A gun that loses sight of the screen parks the pointer at its edge, wherever a correction would take that.
bool isOffScreen(Point reported, Point viewSize);

} // namespace fracas::gallery
