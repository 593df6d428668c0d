// What a step of the battle gives to be seen and heard. Beams are not events: they are in Ship::laser.
#pragma once

#include "game/titles/dogfight/rules/level.h"

namespace fracas::dogfight {

// Event::seat is that of `ship`, and Event::other that of `other`. Only the first three show on a guess.
enum class EventKind : std::uint8_t {
    BallFired,  // amount: the port
    Targeted,   // by a key; other: the new target
    Ordered,    // amount: the Order; other: the leader. It was not obeyed unless that is `ship`
    BallHit,    // ship: what was hit; other: who fired; amount: the damage, which is 0 for a friend
    Collided,   // one for the two ships; amount: the damage to each
    Destroyed,  // other: who is credited, if anybody; amount: the Cause
    Boarded,    // a seat has got this ship; other: the one that it jumped from, if any
    Arrived,    // with a late wing, or back in a skirmish
    LaserReady, // of a seat's ship
    Ended,      // amount: the Ending
};

enum class Cause : std::uint8_t { Laser, Ball, Collision, Boundary };

struct Happening {
    EventKind kind = EventKind::BallFired;
    ShipId ship = kNoShip;
    ShipId other = kNoShip;
    int amount = 0; // up to 65535
    Vec3 position{0};
};

// Without its seats and serial.
Event eventOf(const Happening& happening);
// Nothing unless its kind and ships exist, as an event may come from a file.
std::optional<Happening> happeningOf(const Event& event, const Mission& mission);

} // namespace fracas::dogfight
