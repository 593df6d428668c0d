#include "game/titles/gallery/ui/pointer_gun.h"

#include <algorithm>
#include <cmath>

namespace fracas::gallery {
namespace {

// Of the view: how far from its mark a corrected shot may still lie.
constexpr float kMostError = 0.04F;

struct Line {
    float offset = 0;
    float scale = 1;
};

std::optional<Line> fitAxis(std::span<const Sighting> sightings, float Point::*axis, float length)
{
    const auto count = static_cast<float>(sightings.size());
    float meanMark = 0;
    float meanReported = 0;
    for (const Sighting& each : sightings) {
        meanMark += each.mark.*axis / count;
        meanReported += each.reported.*axis / count;
    }
    float covariance = 0;
    float variance = 0;
    for (const Sighting& each : sightings) {
        const float reported = each.reported.*axis - meanReported;
        covariance += reported * (each.mark.*axis - meanMark);
        variance += reported * reported;
    }
    const float scale = variance > 0 ? covariance / variance : 0;
    const float offset = meanMark - scale * meanReported;
    const auto isWild = [&](const Sighting& each) {
        return std::abs(offset + scale * each.reported.*axis - each.mark.*axis) > kMostError * length;
    };
    if (scale < AimCorrection::kLeastScale || scale > AimCorrection::kMostScale ||
        std::abs(offset) > AimCorrection::kMostOffset * length || std::ranges::any_of(sightings, isWild))
        return std::nullopt;
    return Line{offset / length, scale};
}

} // namespace

std::optional<AimCorrection> AimCorrection::fitting(std::span<const Sighting> sightings, Point viewSize)
{
    const std::optional<Line> across = fitAxis(sightings, &Point::x, viewSize.x);
    const std::optional<Line> down = fitAxis(sightings, &Point::y, viewSize.y);
    if (!across || !down)
        return std::nullopt;
    return AimCorrection{{across->offset, down->offset}, {across->scale, down->scale}};
}

Point AimCorrection::apply(Point reported, Point viewSize) const
{
    return {offset.x * viewSize.x + scale.x * reported.x, offset.y * viewSize.y + scale.y * reported.y};
}

bool isOffScreen(Point reported, Point viewSize)
{
    return reported.x < 1 || reported.y < 1 || reported.x >= viewSize.x - 1 || reported.y >= viewSize.y - 1;
}

} // namespace fracas::gallery
