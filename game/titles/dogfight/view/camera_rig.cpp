#include "game/titles/dogfight/view/camera_rig.h"

#include "game/titles/common/view/timing.h"
#include "game/titles/dogfight/view/flight_controls.h"

#include <glm/gtc/quaternion.hpp>
#include <utility>

namespace fracas::dogfight {
namespace {

constexpr double kShotSeconds = 9;
constexpr double kWreckSeconds = 2.5;

// A fighter that is close on its enemy's tail, and all the more if a person flies it.
float interestOf(ShipId id, const Moment& moment)
{
    const Ship& ship = moment.now.ships[id];
    float interest = moment.mission.classOf(id).large ? 0.1F : 1;
    if (ship.seat != kNoSeat && moment.now.players[ship.seat].occupant == Occupant::Person)
        interest *= 3;
    if (!moment.shows(ship.target))
        return interest / 10000;
    const Vec3 way = moment.placeOf(ship.target) - moment.placeOf(id);
    return interest * (1.5F + glm::dot(ship.forward(), directionOf(way, Vec3{0}))) / (100 + glm::length(way));
}

ShipId mostInteresting(const Moment& moment)
{
    ShipId best = kNoShip;
    for (ShipId ship = 0; ship < moment.mission.shipCount(); ++ship) {
        if (moment.shows(ship) && (best == kNoShip || interestOf(ship, moment) > interestOf(best, moment)))
            best = ship;
    }
    return best;
}

ShipId nextAfter(ShipId ship, const Moment& moment)
{
    const int count = moment.mission.shipCount();
    for (int step = 1; step <= count; ++step) {
        if (moment.shows((ship + step) % count))
            return (ship + step) % count;
    }
    return ship;
}

} // namespace

Camera spaceCamera(const Pose& pose)
{
    return {{pose.position, pose.rotation * Rotation(0, 0, 1, 0)}, 0.98F, 1, 40000};
}

ShipId CameraRig::chooseSubject(const Moment& moment)
{
    const bool next = moment.context.controls->down(Button::NextShip);
    const bool asked = !std::exchange(m_nextHeld, next) && next;
    if (moment.own != kNoShip)
        return moment.own;
    if (asked) {
        m_pinned = true;
        return nextAfter(m_subject, moment);
    }
    const bool stays = moment.shows(m_subject)
                           ? m_pinned || moment.clock - m_chosenAt < kShotSeconds
                           : m_subject != kNoShip && moment.clock - m_seenAt < kWreckSeconds;
    if (stays)
        return m_subject;
    m_pinned = false;
    m_chosenAt = moment.clock;
    const ShipId best = mostInteresting(moment);
    return best == kNoShip ? m_subject : best;
}

// A spectator looks past the ship towards its target, and everybody backs away from a wreck.
Pose CameraRig::chase(const Moment& moment, bool cut)
{
    const Pose& ship = moment.poses[m_subject];
    const ShipClass& shipClass = moment.mission.classOf(m_subject);
    const bool own = m_subject == moment.own;
    const float seconds = moment.context.elapsedSeconds;
    Rotation wanted = ship.rotation;
    if (!own && moment.target() != kNoShip) {
        const Vec3 forward = forwardOf(ship.rotation);
        const Vec3 toTarget = directionOf(moment.placeOf(moment.target()) - ship.position, forward);
        wanted = Rotation(forward, glm::normalize(forward + 0.85F * toTarget)) * wanted;
    }
    const float distance = (moment.shows(m_subject) ? 3.0F : 9.0F) * (shipClass.large ? 0.45F : 1);
    m_rotation =
        cut ? wanted : glm::normalize(glm::slerp(m_rotation, wanted, easing(seconds, own ? 0.06F : 0.5F)));
    m_distance = cut ? distance : std::lerp(m_distance, distance, easing(seconds, 0.25F));
    const Vec3 offset = Vec3{own ? 0 : 0.55F, 0.62F, -m_distance} * std::max(shipClass.length, 1.0F);
    return {ship.position + m_rotation * offset, m_rotation};
}

void CameraRig::aim(Moment& moment)
{
    const bool change = moment.context.controls->down(kCameraAction);
    if (!std::exchange(m_cameraHeld, change) && change)
        m_swapped = !m_swapped;
    moment.subject = chooseSubject(moment);
    const bool cut = std::exchange(m_subject, moment.subject) != moment.subject;
    if (m_subject == kNoShip) {
        moment.space.camera = spaceCamera({});
        return;
    }
    if (moment.shows(m_subject))
        m_seenAt = moment.clock;
    moment.inCockpit = moment.shows(m_subject) && (m_subject == moment.own) != m_swapped;
    const Pose behind = chase(moment, cut);
    Pose pose = moment.inCockpit ? moment.poses[m_subject] : behind;

    m_shake *= 1 - easing(moment.context.elapsedSeconds, 0.16F);
    if (!moment.context.reduceFlashing) {
        const Vec3 wobble = glm::sin(glm::dvec3{71, 53, 43} * moment.clock);
        pose.rotation *= Rotation(wobble * (0.016F * m_shake));
    }
    moment.space.camera = spaceCamera(pose);
}

} // namespace fracas::dogfight
