#include "game/engine/scene/space.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas {

Vec3 Camera::seen(Vec3 place) const
{
    return glm::conjugate(pose.rotation) * (place - pose.position);
}

float Camera::focalLength(float windowHeight) const
{
    return windowHeight / 2 / std::tan(fieldOfView / 2);
}

std::optional<Point> Camera::project(Vec3 place, Box window) const
{
    const Vec3 local = seen(place);
    if (-local.z < nearest)
        return std::nullopt;
    return window.centre() + Point{local.x, -local.y} * (focalLength(window.height) / -local.z);
}

} // namespace fracas
