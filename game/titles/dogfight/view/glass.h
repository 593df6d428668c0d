// The surface that the game's thin displays are drawn on. Unlike a Stage it reaches every edge of the window.
#pragma once

#include "game/titles/common/view/hud_pen.h"

namespace fracas::dogfight {

constexpr Argb kLine = 0xffa8dcff;
constexpr Argb kDim = 0xff94b4d4;
constexpr Argb kText = 0xffeaf4ff;
constexpr Argb kTargetColour = 0xffffe040;

class Glass : private Stage, public HudPen {
public:
    // It measures 1280x720 or more. In a small window that falls to `leastShare` of it, so that letters can
    // still be read.
    Glass(Canvas& canvas, Point windowSize, float leastShare = 1);
    Glass(const Glass&) = delete;

    using Stage::place;
    using Stage::scale;
    Point fromWindow(Point pixel) const { return pixel * (1 / scale); }

    void say(const QString& text, Box box, float size, Argb colour = kText, Align align = Align::Left) const;

    void bar(Box box, float share, Argb colour) const;
    // A line under a heading, with a heavier start.
    void rule(Point start, float length, Argb colour = kLine) const;
    // Of a drawing that is white. The angle is in radians, clockwise.
    void mark(Art art, Point centre, float size, Argb colour, float angle = 0) const;

    float width;
    float height;
};

} // namespace fracas::dogfight
