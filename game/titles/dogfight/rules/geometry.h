// Vectors, cones and hull shapes, with nothing but + - * / and square roots, which every machine rounds
// alike.
//
// Space is right-handed. A ship's own axes are +z forward, +y up and so +x to the pilot's left.
#pragma once

#include <glm/ext/quaternion_float.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace fracas::dogfight {

using Vec3 = glm::vec3;
using Rotation = glm::quat; // from a ship's own axes to those of space

constexpr float kRadiansPerDegree = 0.017453292F;

inline Vec3 forwardOf(const Rotation& q)
{
    return {2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x), 1 - 2 * (q.x * q.x + q.y * q.y)};
}

// A direction in space, along the ship's own axes.
inline Vec3 inOwnAxes(const Rotation& q, Vec3 direction)
{
    return Rotation(q.w, -q.x, -q.y, -q.z) * direction;
}

inline float squaredLength(Vec3 vector)
{
    return glm::dot(vector, vector);
}

// Of length 1, or `fallback` for a vector that is too short to have a direction.
inline Vec3 directionOf(Vec3 vector, Vec3 fallback)
{
    const float squared = squaredLength(vector);
    return squared > 1e-8F ? vector / std::sqrt(squared) : fallback;
}

// Looks along `forward`, which is of length 1, with its top as near to +y as it can be.
Rotation lookingAlong(Vec3 forward);
// After a small turn about its own axes: x pitches up, y turns right and z rolls right.
Rotation turnedBy(const Rotation& rotation, Vec3 degrees);

class Cone {
public:
    // Up to 90.
    constexpr explicit Cone(float fullDegrees)
    {
        const float half = fullDegrees / 2 * kRadiansPerDegree;
        const float square = half * half;
        m_cosine = 1 - square / 2 * (1 - square / 12 * (1 - square / 30));
    }

    // The axis is of length 1.
    bool holds(Vec3 axis, Vec3 offset) const
    {
        const float along = glm::dot(axis, offset);
        return along > 0 && along * along >= m_cosine * m_cosine * squaredLength(offset);
    }

private:
    float m_cosine = 1;
};

// Everything within `radius` of a line that reaches `halfLength` both ways from the centre.
struct Capsule {
    Vec3 centre{0};
    Vec3 axis{0, 0, 1};
    float halfLength = 0;
    float radius = 0;

    Vec3 nearestOnAxis(Vec3 place) const;
    // The part of the path, from 0 to 1, after which a point that moves along it is first inside.
    std::optional<float> entry(Vec3 from, Vec3 path) const;
};

// The shortest way from the axis of `a` to that of `b`.
struct Gap {
    Vec3 from{0};
    Vec3 to{0};
};
Gap gapBetween(const Capsule& a, const Capsule& b);

// Lists a vector as three fields.
void visitVector(auto& visit, const char* x, const char* y, const char* z, auto& vector, auto... hint)
{
    visit(x, vector.x, hint...);
    visit(y, vector.y, hint...);
    visit(z, vector.z, hint...);
}

} // namespace fracas::dogfight
