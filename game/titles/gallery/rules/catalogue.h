// The drawings that every copy of Fracas has, with what the rules need to know about them.
#pragma once

#include "game/titles/gallery/rules/booth.h"

#include <span>
#include <string_view>
#include <vector>

namespace fracas::gallery {

// A character's drawing has three frames of flapping, one of being hit and one of falling.
constexpr int kCharacterFrames = 5;

// Each name is that of a file in a folder of resources/art/gallery/.
struct Character {
    std::string_view name;
    std::string_view sound;   // when it is hit
    std::uint32_t colour = 0; // of what flies from it then
    bool feathered = false;
    bool forbidden = false;
};

struct Furnishing {
    std::string_view name;
    Vec2i size;
    std::vector<Vec2i> solid;      // convex, clockwise and within the drawing; empty if it stops no shot
    Motion motion = Motion::Still; // the one that it was drawn for
};

// Each has a backdrop and a foreground.
std::span<const std::string_view> sceneries();
std::span<const Character> characters();
std::span<const Furnishing> furnishings();

// Null for an unknown name.
const Character* findCharacter(std::string_view name);
const Furnishing* findFurnishing(std::string_view name);

} // namespace fracas::gallery
