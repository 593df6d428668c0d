#include "game/titles/gallery/rules/booth.h"

#include "game/titles/gallery/rules/catalogue.h"

namespace fracas::gallery {
namespace {

Vec2i naturalSize(const Prop& prop)
{
    if (const Image* pixels = prop.drawing.pixels.get())
        return {pixels->width, pixels->height};
    return prop.builtIn ? prop.builtIn->size : Vec2i{100, 100};
}

bool encloses(const std::vector<Vec2i>& polygon, Vec2i point)
{
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        if (cross(polygon[(i + 1) % polygon.size()] - polygon[i], point - polygon[i]) < 0)
            return false;
    }
    return !polygon.empty();
}

} // namespace

Vec2i Prop::size() const
{
    const Vec2i natural = naturalSize(*this);
    const int wide = width > 0 ? width : std::min(natural.x, kStageWidth);
    return {wide, std::clamp(natural.y * wide / natural.x, 1, kStageHeight)};
}

bool Prop::covers(Vec2i point) const
{
    const Vec2i extent = size();
    const Vec2i local = point - Vec2i{x - extent.x / 2, y - extent.y};
    if (motion != Motion::Still || local.x < 0 || local.y < 0 || local.x >= extent.x || local.y >= extent.y)
        return false;
    const Vec2i natural = naturalSize(*this);
    const Vec2i pixel{local.x * natural.x / extent.x, local.y * natural.y / extent.y};
    if (drawing.pixels)
        return drawing.pixels->rgba[4 * (std::size_t{1} * pixel.y * natural.x + pixel.x) + 3] >= 128;
    return builtIn && encloses(builtIn->solid, pixel);
}

Tick Booth::length() const
{
    Tick longest = 0;
    for (const Wave& wave : waves)
        longest = std::max(longest, wave.end());
    return longest;
}

int Booth::quarry() const
{
    int count = 0;
    for (const Wave& wave : waves)
        count += kinds[wave.kind].forbidden ? 0 : wave.count * wave.together;
    return count;
}

bool Booth::covers(Vec2i point) const
{
    return point.y >= kGround ||
           std::ranges::any_of(props, [&](const Prop& prop) { return prop.covers(point); });
}

} // namespace fracas::gallery
