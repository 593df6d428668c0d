#include "game/titles/dogfight/view/glass.h"

namespace fracas::dogfight {
namespace {

float scaleFor(Point windowSize, float leastShare)
{
    constexpr float legible = 0.8F;
    const float fitting = Stage::fitting(windowSize.x, windowSize.y).scale;
    return std::max({fitting, std::min(legible, fitting / leastShare), 1e-3F});
}

} // namespace

Glass::Glass(Canvas& canvas, Point windowSize, float leastShare)
    : Stage{{}, scaleFor(windowSize, leastShare)}, HudPen(canvas, *this), width(windowSize.x / scale),
      height(windowSize.y / scale)
{
}

void Glass::say(const QString& text, Box box, float size, Argb colour, Align align) const
{
    draw(Label{
        {words(text, colour | 0xff000000)}, box, size, align, 0, static_cast<float>(colour >> 24) / 255});
}

void Glass::bar(Box box, float share, Argb colour) const
{
    const float filled = box.width * (share > 0 ? std::min(share, 1.0F) : 0);
    fill({box.x, box.y, filled, box.height}, colour);
    fill({box.x + filled, box.y, box.width - filled, box.height}, faded(colour, 0.22F));
}

void Glass::rule(Point start, float length, Argb colour) const
{
    fill({start.x, start.y, length, std::max(1.0F, 1 / scale)}, faded(colour, 0.45F));
    fill({start.x, start.y - 1, std::min(length, 36.0F), 3}, colour);
}

void Glass::mark(Art art, Point centre, float size, Argb colour, float angle) const
{
    draw(Sprite{.art = art, .centre = centre, .size = {size, size}, .angle = angle, .tint = colour});
}

} // namespace fracas::dogfight
