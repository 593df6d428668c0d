#include "game/titles/cycles/view/cameras.h"

#include <glm/gtc/quaternion.hpp>
#include <utility>

namespace fracas::cycles {
namespace {

constexpr float kRidingView = 1.42F;
constexpr float kOutsideView = 0.85F;
constexpr Vec3 kSky{0, 0, -1};

bool isRiding(Viewpoint viewpoint)
{
    return viewpoint <= Viewpoint::Chase;
}

float axis(const Moment& moment, Action less, Action more)
{
    return moment.context.controls->value(more) - moment.context.controls->value(less);
}

// From where the whole arena just fits into the picture.
float fittingDistance(const Moment& moment)
{
    const Vec3 half = moment.centre();
    const float flatness = std::min({half.x, half.y, half.z}) / std::max({half.x, half.y, half.z});
    return glm::length(half) / std::sin(kOutsideView / 2) * (0.74F + 0.24F * flatness);
}

Camera lookingAtCentre(const Moment& moment, Rotation rotation, float distance)
{
    return {{moment.centre() + rotation * Vec3{0, 0, distance}, rotation}, kOutsideView};
}

// The mean of the last stretch of the way, which rounds each corner without knowing the next turn.
Vec3 rounded(const Track& track, double stretch)
{
    constexpr int samples = 12;
    Vec3 sum{0};
    for (int i = 0; i < samples; ++i)
        sum += track.pointAt(track.progress() - stretch * i / (samples - 1));
    return sum / static_cast<float>(samples);
}

} // namespace

void Cameras::choose(const Moment& moment)
{
    const bool held = moment.context.controls->down(Action::Camera);
    if (!std::exchange(m_switchHeld, held) && held) {
        bool& preference = moment.own ? m_prefersChase : m_prefersFree;
        preference = !preference;
    }
    const Viewpoint wanted = moment.own ? (m_prefersChase ? Viewpoint::Chase : Viewpoint::Cockpit)
                                        : (m_prefersFree ? Viewpoint::Free : Viewpoint::Orbit);
    if (wanted == m_viewpoint)
        return;
    const bool wasRiding = m_viewpoint && isRiding(*m_viewpoint);
    if (!m_viewpoint)
        m_shown = circle(moment);
    if (moment.own && !wasRiding)
        m_sweep.fill(rotationOf(moment.own->facing()));
    if (wanted == Viewpoint::Orbit && m_viewpoint) {
        // It backs away from where it is, so that the crash stays in the picture.
        const Vec3 away =
            m_shown.pose.rotation * Vec3{0, 0, 1} + (m_shown.pose.position - moment.centre()) * 0.01F;
        m_bearing = std::atan2(away.y, away.x);
    }
    m_flight = m_shown.pose;
    m_drift = wasRiding ? m_flight.rotation * Vec3{0, 0, 10} : Vec3{0};
    m_spin = Vec3{0};
    m_left = m_shown;
    m_glide = 0;
    if (moment.own)
        m_glideSeconds = wasRiding || moment.race.started() ? 0.2F : 1.5F; // a rider under way cannot wait
    else
        m_glideSeconds = wanted == Viewpoint::Free ? 0.4F : 2;
    m_viewpoint = wanted;
}

void Cameras::aim(Moment& moment)
{
    choose(moment);
    Camera camera = moment.own ? ride(moment) : m_viewpoint == Viewpoint::Free ? fly(moment) : circle(moment);
    m_glide = std::min(1.0F, m_glide + moment.seconds() / m_glideSeconds);
    const float share = glm::smoothstep(0.0F, 1.0F, m_glide);
    camera.pose = {glm::mix(m_left.pose.position, camera.pose.position, share),
                   glm::slerp(m_left.pose.rotation, camera.pose.rotation, share)};
    if (m_viewpoint == Viewpoint::Orbit && m_glide < 1) {
        // It keeps its eye on where it has come from, such as a crash, and only then on the whole arena.
        const Vec3 ahead{0, 0, -1};
        const Vec3 focus = glm::mix(m_left.pose.position + m_left.pose.rotation * ahead * 0.6F,
                                    moment.centre(), m_glide * m_glide * share);
        const Vec3 sight = glm::normalize(focus - camera.pose.position + 1e-5F);
        camera.pose.rotation =
            glm::normalize(Rotation(camera.pose.rotation * ahead, sight)) * camera.pose.rotation;
    }
    camera.fieldOfView = glm::mix(m_left.fieldOfView, camera.fieldOfView, share);
    m_shown = camera;

    m_shake *= 1 - easing(moment.seconds(), 0.15F);
    const auto time = static_cast<float>(std::fmod(moment.clock, 100));
    if (!moment.context.reduceFlashing)
        camera.pose.rotation *= Rotation(glm::sin(Vec3{61, 47, 53} * time) * (0.05F * m_shake));
    moment.viewpoint = *m_viewpoint;
    moment.camera = camera;
}

// A turn shows at once as a lean, and is swept as the rider comes to the middle of the cell.
Camera Cameras::ride(const Moment& moment)
{
    const Track& track = *moment.own;
    const bool chase = m_viewpoint == Viewpoint::Chase;
    const bool turning = track.progress() > 0 && track.nextIndex() - track.progress() < 0.3;
    const Rotation wanted = glm::slerp(rotationOf(track.facing()),
                                       rotationOf(track.facing().turned(track.plan())), turning ? 1 : 0.09F);
    const float share = easing(moment.seconds(), moment.stepSeconds() * (chase ? 0.34F : 0.16F));
    m_sweep[0] = glm::normalize(glm::slerp(m_sweep[0], wanted, share));
    m_sweep[1] = glm::normalize(glm::slerp(m_sweep[1], m_sweep[0], share));
    if (!chase)
        return {{rounded(track, 0.45), m_sweep[1]}, kRidingView};
    return {
        {rounded(track, 0.8) + m_sweep[1] * Vec3{0, 0.62F, 1.5F}, m_sweep[1] * Rotation(Vec3{-0.12F, 0, 0})},
        kRidingView * 0.9F};
}

Camera Cameras::circle(const Moment& moment)
{
    const float seconds = moment.seconds();
    m_bearing += seconds * (0.16F + 1.5F * axis(moment, Action::Right, Action::Left));
    m_elevation = std::clamp(m_elevation + seconds * axis(moment, Action::Down, Action::Up), -1.4F, 1.4F);
    m_zoom = std::clamp(m_zoom + 0.6F * seconds * axis(moment, Action::Forward, Action::Back), 0.3F, 1.5F);
    const Vec3 outward = Vec3{std::cos(m_bearing), std::sin(m_bearing), 0} * std::cos(m_elevation) +
                         kSky * std::sin(m_elevation);
    return lookingAtCentre(moment, glm::quatLookAt(-outward, kSky), fittingDistance(moment) * m_zoom);
}

Camera Cameras::fly(const Moment& moment)
{
    const float seconds = moment.seconds();
    const float range = fittingDistance(moment);
    const Vec3 spin{axis(moment, Action::Down, Action::Up), axis(moment, Action::Right, Action::Left),
                    axis(moment, Action::RollRight, Action::RollLeft)};
    const Vec3 thrust{axis(moment, Action::SlideLeft, Action::SlideRight),
                      axis(moment, Action::Sink, Action::Rise), axis(moment, Action::Forward, Action::Back)};
    m_spin = glm::mix(m_spin, spin * 1.6F, easing(seconds, 0.1F));
    m_drift = glm::mix(m_drift, m_flight.rotation * thrust * (3 + range / 8), easing(seconds, 0.2F));
    m_flight.rotation = glm::normalize(m_flight.rotation * Rotation(m_spin * seconds));
    m_flight.position = glm::clamp(m_flight.position + m_drift * seconds, moment.centre() - 1.5F * range,
                                   moment.centre() + 1.5F * range);
    return {m_flight, 1.1F};
}

Camera Cameras::overview(const Moment& moment) const
{
    const Rotation aside(Vec3{-0.42F, 0.3F, 0});
    return lookingAtCentre(moment, m_shown.pose.rotation * aside, 1.08F * fittingDistance(moment));
}

} // namespace fracas::cycles
