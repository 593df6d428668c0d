// Chooses whom the camera is with, and places it: in the cockpit, behind a ship, or at a wreck.
#pragma once

#include "game/titles/dogfight/view/moment.h"

namespace fracas::dogfight {

// For everything at the scale of a battle. It looks along the pose's +z, as a ship does.
Camera spaceCamera(const Pose& pose);

class CameraRig {
public:
    // Sets the moment's subject and camera.
    void aim(Moment& moment);
    // Up to 1.
    void shake(float strength) { m_shake = std::max(m_shake, strength); }

private:
    ShipId chooseSubject(const Moment& moment);
    Pose chase(const Moment& moment, bool cut);

    ShipId m_subject = kNoShip;
    double m_chosenAt = 0;
    double m_seenAt = 0;    // when the subject was last flying
    bool m_swapped = false; // outside the player's own ship, and inside another's
    bool m_pinned = false;  // a spectator has chosen the subject
    bool m_cameraHeld = false;
    bool m_nextHeld = false;
    Rotation m_rotation{1, 0, 0, 0};
    float m_distance = 0; // in lengths of the subject
    float m_shake = 0;
};

} // namespace fracas::dogfight
