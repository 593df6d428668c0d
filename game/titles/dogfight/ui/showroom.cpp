#include "game/titles/dogfight/ui/showroom.h"

#include "game/engine/content/levels.h"
#include "game/titles/dogfight/rules/dogfight.h"
#include "game/titles/dogfight/view/camera_rig.h"
#include "game/titles/dogfight/view/fleet.h"

#include <glm/gtc/quaternion.hpp>
#include <utility>

namespace fracas::dogfight {
namespace {

// The one level that has every class.
constexpr const char* kFleetLevel = "armada";
constexpr int kFlyersOfAClass = 3;

std::vector<Exhibit> readExhibits()
{
    const ContentPack pack = packBuiltInLevel(Dogfight::info(), kFleetLevel).value().pack;
    const Mission mission = Dogfight::load(pack).value();
    std::vector<Exhibit> exhibits;
    exhibits.reserve(mission.classes.size());
    for (const ShipClass& shipClass : mission.classes)
        exhibits.push_back({shipClass, shapeOfClass(shipClass, pack)});
    // A class's first letter is that of its makers.
    std::ranges::sort(exhibits, {}, [](const Exhibit& each) {
        return std::pair(-each.shipClass.name.front(), each.shipClass.length);
    });
    return exhibits;
}

} // namespace

// It banks into its turns.
Pose Showroom::Flyer::poseAt(double clock) const
{
    const glm::dvec3 angle = glm::dvec3(rate) * clock + glm::dvec3(phase);
    const Vec3 offset = reach * Vec3(glm::sin(angle));
    const Vec3 forward = directionOf(reach * rate * Vec3(glm::cos(angle)), {0, 0, 1});
    const Vec3 up = Vec3{0, 7, 0} - offset * rate * rate;
    return {middle + offset, glm::quatLookAtLH(forward, glm::normalize(up))};
}

Showroom::Showroom(Seed seed) : m_exhibits(readExhibits())
{
    Random random(seed);
    const auto about = [&](float value) { return value * (0.75F + 0.5F * random.unit()); };
    Vec3 station{80, -62, 170};
    for (const Exhibit& exhibit : m_exhibits) {
        const bool large = exhibit.shipClass.large;
        for (int copy = 0; copy < (large ? 1 : kFlyersOfAClass); ++copy) {
            const float start = glm::two_pi<float>() * random.unit();
            const float rate = about(large ? 0.02F : 0.3F) * (random.percent(50) ? 1.0F : -1.0F);
            const float depth = about(large ? 30 : 34);
            // With x and z a quarter of a swing apart it circles, and never comes to a halt.
            m_flyers.push_back({&exhibit.shape,
                                large ? station : Vec3{about(60) - 66, 0, depth + about(14)},
                                {about(large ? 45 : 40), about(large ? 5 : 11), depth},
                                {rate, about(rate), rate},
                                {start, about(10), start + glm::half_pi<float>()}});
        }
        if (large)
            station += Vec3{-125, 30, 95};
    }
}

void Showroom::advance(float seconds)
{
    m_clock += seconds;
    for (Flyer& flyer : m_flyers)
        flyer.trail.follow(*flyer.shape, flyer.poseAt(m_clock), seconds);
}

void Showroom::setBackdrop(int index)
{
    if (std::exchange(m_backdropIndex, index) != index)
        m_backdrop = makeBackdrop(index);
}

Space Showroom::emptySpace(Box window) const
{
    Space space{.window = window, .camera = spaceCamera({})};
    addBackdrop(space, m_backdrop);
    return space;
}

Space Showroom::parade(Box window) const
{
    Space space = emptySpace(window);
    space.camera = spaceCamera({{}, Rotation(Vec3{0, 0.07 * std::sin(m_clock / 11), 0})});
    for (const Flyer& flyer : m_flyers) {
        addShip(space, *flyer.shape, flyer.poseAt(m_clock), {.thrust = 0.9F});
        flyer.trail.draw(space, *flyer.shape);
    }
    return space;
}

Space Showroom::turntable(Box window, const ShipShape& shape, float across) const
{
    Space space = emptySpace(window);
    // The sky is turned until the planet is out of the ship's way.
    const Rotation view(Vec3{0.28F, 0, 0});
    space.camera = spaceCamera({{}, view});
    space.camera.fieldOfView = 0.75F;
    space.camera.nearest = shape.radius / 4;
    const float distance = shape.radius * std::max(4.0F, 7.1F * window.height / window.width);
    const float aside = (0.5F - across) * window.width / space.camera.focalLength(window.height);
    const auto spin = static_cast<float>(std::fmod(2.3 + 0.45 * m_clock, glm::two_pi<double>()));
    addShip(space, shape,
            {view * Vec3{aside, 0, 1} * distance, Rotation(Vec3{-0.15F, 0, 0}) * Rotation(Vec3{0, spin, 0})},
            {.thrust = 0.5F});
    return space;
}

} // namespace fracas::dogfight
