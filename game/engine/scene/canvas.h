// Flat things to draw, in order: sprites, shapes, pictures and lines of text.
#pragma once

#include "game/engine/core/image.h"
#include "game/engine/scene/palette.h"

#include <memory>
#include <variant>

namespace fracas {

constexpr Argb kWhite = 0xffffffff;

// The colour with its alpha multiplied by `opacity`.
Argb faded(Argb colour, float opacity);
Argb mixed(Argb from, Argb to, float share);

struct Point {
    float x = 0, y = 0;

    bool operator==(const Point&) const = default;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
};

struct Box {
    float x = 0, y = 0, width = 0, height = 0;

    bool operator==(const Box&) const = default;
    Point centre() const { return {x + width / 2, y + height / 2}; }
    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Box grown(float by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
};

// A drawing of resources/art/, named without its ending. Its frames lie side by side.
struct Art {
    std::string_view name; // must outlive the renderer: a literal
    int frames = 1;

    bool operator==(const Art&) const = default;
};

struct Sprite {
    Art art;
    Point centre;
    Point size;      // it is rasterised once for each size, so animate `zoom` instead
    float angle = 0; // radians, clockwise
    int frame = 0;
    Argb paint = kWhite; // the drawing's `currentColor`; rasterised once for each
    Argb tint = kWhite;  // multiplies it, alpha included
    float zoom = 1;
    bool glows = false; // adds light instead of covering
    bool mirrored = false;
    std::shared_ptr<const Image> pixels; // somebody's own, instead of the drawing that `art` names

    bool operator==(const Sprite&) const = default;
};

struct Rectangle {
    Box box;
    Argb colour = kWhite;
    float cornerRadius = 0;

    bool operator==(const Rectangle&) const = default;
};

// A player's shape, outlined.
struct Badge {
    int badge = 0;
    Point centre;
    float size = 0;
    Argb colour = kWhite;

    bool operator==(const Badge&) const = default;
};

// Pixels stretched over a box. Whoever wants other pixels makes another image.
struct Picture {
    std::shared_ptr<const Image> image;
    Box box;

    bool operator==(const Picture&) const = default;
};

// The whole of the scene's tile map in miniature, each cell in its mean colour.
struct Miniature {
    Box box;

    bool operator==(const Miniature&) const = default;
};

// A stretch of a label: UTF-8 text in any script, or an icon if `icon` has a name.
struct Span {
    std::string text;
    Argb colour = palette::kPaper;
    bool keycap = false;
    Art icon;

    bool operator==(const Span&) const = default;
};

enum class Align : std::uint8_t { Left, Centre, Right };

// One line, centred in its box's height. It never leaves the box: the longest spans are cut short.
struct Label {
    std::vector<Span> spans;
    Box box;
    float size = 16; // of the letters
    Align align = Align::Left;
    Argb plate = 0; // a rounded backing as wide as the line turns out to be
    float opacity = 1;

    bool operator==(const Label&) const = default;
};

using Drawable = std::variant<Sprite, Rectangle, Badge, Picture, Miniature, Label>;
using Canvas = std::vector<Drawable>;

} // namespace fracas
