#include "game/titles/dogfight/rules/geometry.h"

#include <algorithm>

namespace fracas::dogfight {
namespace {

constexpr float kNever = 2; // as a part of a path

// When a point that starts `offset` from the centre of a ball, and outside it, enters it.
float entryOfBall(Vec3 offset, Vec3 path, float radius)
{
    const float pathSquared = squaredLength(path);
    const float approach = -glm::dot(offset, path);
    if (approach <= 0 || pathSquared < 1e-12F)
        return kNever;
    // By the nearest point and not by the discriminant, which loses a small ball at the end of a long path.
    const float nearest = approach / pathSquared;
    const float spare = radius * radius - squaredLength(offset + path * nearest);
    return spare < 0 ? kNever : std::max(0.0F, nearest - std::sqrt(spare / pathSquared));
}

} // namespace

Rotation lookingAlong(Vec3 forward)
{
    // Half of an angle lies along the sum of the two directions that make it.
    const Vec3 level = directionOf({forward.x, 0, forward.z}, {0, 0, 1});
    const Vec3 turn = directionOf(level + Vec3(0, 0, 1), {1, 0, 0});
    const Vec3 pitch = directionOf({0, forward.y, 1 + glm::dot(forward, level)}, {0, 0, 1});
    return Rotation(turn.z, 0, turn.x, 0) * Rotation(pitch.z, -pitch.y, 0, 0);
}

Rotation turnedBy(const Rotation& rotation, Vec3 degrees)
{
    const Vec3 half = Vec3(-degrees.x, -degrees.y, degrees.z) * (kRadiansPerDegree / 2);
    const Vec3 tangent = half * (1 + squaredLength(half) / 3);
    return glm::normalize(rotation * Rotation(1, tangent.x, tangent.y, tangent.z));
}

Vec3 Capsule::nearestOnAxis(Vec3 place) const
{
    return centre + axis * std::clamp(glm::dot(place - centre, axis), -halfLength, halfLength);
}

std::optional<float> Capsule::entry(Vec3 from, Vec3 path) const
{
    if (squaredLength(from - nearestOnAxis(from)) <= radius * radius)
        return 0;
    const Vec3 offset = from - centre;
    float first = entryOfBall(offset - axis * halfLength, path, radius);
    if (halfLength > 0) {
        first = std::min(first, entryOfBall(offset + axis * halfLength, path, radius));
        // Seen along the axis, the side is a ball too.
        const auto across = [&](Vec3 vector) { return vector - axis * glm::dot(vector, axis); };
        const float side = entryOfBall(across(offset), across(path), radius);
        if (side < first && std::abs(glm::dot(offset + path * side, axis)) <= halfLength)
            first = side;
    }
    return first <= 1 ? std::optional(first) : std::nullopt;
}

Gap gapBetween(const Capsule& a, const Capsule& b)
{
    const Vec3 offset = b.centre - a.centre;
    const float cosine = glm::dot(a.axis, b.axis);
    const float sineSquared = 1 - cosine * cosine;
    const float along = sineSquared > 1e-4F
                            ? (glm::dot(offset, a.axis) - cosine * glm::dot(offset, b.axis)) / sineSquared
                            : 0;
    const Vec3 onB = b.nearestOnAxis(a.centre + a.axis * std::clamp(along, -a.halfLength, a.halfLength));
    return {a.nearestOnAxis(onB), onB};
}

} // namespace fracas::dogfight
