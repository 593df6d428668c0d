#include "game/titles/dogfight/view/trail.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas::dogfight {
namespace {

constexpr float kPointSeconds = 0.2F;
constexpr int kStretches = 7;
constexpr float kRange = 650;

} // namespace

void Trail::follow(const ShipShape& shape, const Pose& pose, float seconds)
{
    const Vec3 tail = pose.position + pose.rotation * Vec3{0, 0, -shape.length / 2};
    m_sincePoint += seconds;
    if (m_points.size() < 2 || m_sincePoint >= kPointSeconds) {
        m_sincePoint = std::fmod(m_sincePoint, kPointSeconds);
        m_points.push_front(tail);
    }
    m_points.front() = tail;
    if (m_points.size() > kStretches + 2)
        m_points.pop_back();
}

void Trail::draw(Space& space, const ShipShape& shape) const
{
    if (shape.engines.empty())
        return;
    // Close by it would fill the view.
    const auto colourAt = [&](std::size_t i) {
        const float distance = glm::distance(m_points[i], space.camera.pose.position);
        const float age =
            i == 0 ? 0 : (static_cast<float>(i) - 1 + m_sincePoint / kPointSeconds) / kStretches;
        const float clear =
            std::clamp(std::min(distance / shape.length / 5 - 0.3F, 1 - distance / kRange), 0.0F, 1.0F);
        return faded(shape.engines.front().colour, 0.6F * clear * std::max(0.0F, 1 - age));
    };
    for (std::size_t i = 1; i < m_points.size(); ++i) {
        const Beam stretch{m_points[i - 1], m_points[i], shape.length * 0.05F, colourAt(i - 1), colourAt(i)};
        if ((stretch.colour | stretch.endColour) >> 24 != 0)
            space.beams.push_back(stretch);
    }
}

} // namespace fracas::dogfight
