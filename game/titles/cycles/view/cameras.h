// The four ways to watch: from the cockpit or from behind while riding, and circling or flying free once out.
#pragma once

#include "game/titles/cycles/view/moment.h"

namespace fracas::cycles {

class Cameras {
public:
    // Sets the moment's viewpoint and camera.
    void aim(Moment& moment);
    void shake() { m_shake = 1; }
    // For the small picture of the whole arena. It is turned as the main one is.
    Camera overview(const Moment& moment) const;

private:
    void choose(const Moment& moment);
    Camera ride(const Moment& moment);
    Camera circle(const Moment& moment);
    Camera fly(const Moment& moment);

    bool m_prefersChase = false;
    bool m_prefersFree = false;
    bool m_switchHeld = false;
    std::optional<Viewpoint> m_viewpoint;
    Camera m_shown;
    // A change of viewpoint is a glide from here.
    Camera m_left;
    float m_glide = 1;
    float m_glideSeconds = 1;

    std::array<Rotation, 2> m_sweep{}; // the second follows the first, which follows the rider
    float m_bearing = 0.9F;
    float m_elevation = 0.42F;
    float m_zoom = 1;
    Pose m_flight;
    Vec3 m_drift{0};
    Vec3 m_spin{0};
    float m_shake = 0;
};

} // namespace fracas::cycles
