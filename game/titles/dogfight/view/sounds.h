// What is heard of a battle, from where the camera is.
#pragma once

#include "game/titles/dogfight/rules/events.h"
#include "game/titles/dogfight/view/moment.h"

namespace fracas::dogfight {

// Below this share of its hull, a player is warned.
constexpr float kCriticalHull = 0.25F;

void playHappening(const Happening& happening, const Moment& moment);

// What goes on: music, engines, beams and alarms.
class Ambience {
public:
    void play(const Moment& moment);

private:
    void playAlarms(const Moment& moment);

    double m_alarmAt = -10;
    int m_hullAlarms = 0;
};

} // namespace fracas::dogfight
