// One tick of a battle: what its parts share, and the parts, in the order in which they are called.
#pragma once

#include "game/titles/dogfight/rules/aim.h"
#include "game/titles/dogfight/rules/events.h"
#include "game/titles/dogfight/rules/pilot.h"

#include <span>

namespace fracas::dogfight {

// The hulls of the ships that fly, sorted along x so that few are tested against each other or against a
// shot.
class Traffic {
public:
    struct Entry {
        Capsule hull;
        Vec3 moved{0}; // in this tick
        ShipId ship = kNoShip;
    };

    struct Hit {
        ShipId ship = kNoShip;
        float part = 1; // of the path
    };

    Traffic(const Battle& battle, const Mission& mission);

    std::span<const Entry> entries() const { return {m_entries.data(), m_count}; }
    // Nothing of any ship has been further than this from its centre in this tick.
    float reach() const { return m_reach; }
    // The first ship on a path that takes `ticks`, which is at most 1, from the start of this tick. One that
    // takes no time is tested against where the ships are now.
    Hit firstHit(Vec3 from, Vec3 path, float ticks, float radius, ShipId except) const;

private:
    std::array<Entry, kMaxShips> m_entries;
    std::size_t m_count = 0;
    float m_reach = 0;
};

struct Step {
    Battle& battle;
    const Mission& mission;
    Events& events;
    std::array<Helm, kMaxShips> helms{};
    std::array<Cause, kMaxShips> causes{}; // of the last harm in this tick

    void report(const Happening& happening);
    // A ship whose hull is gone acts until the end of the tick, so that none gains by its place in the list.
    void hurt(ShipId ship, float damage, ShipId by, Cause cause);
};

// Full of hull and power, at rest in its berth.
void launch(Battle& battle, const Mission& mission, ShipId ship);

// crew.cpp
void changeSeat(Battle& battle, const Mission& mission, const SeatChange& change);
void boardShips(Step& step);
void takeInput(Step& step, Seat seat, const Input& input);
// command.cpp
void commandWings(Battle& battle, const Mission& mission);
// The ship that a targeting button picks; the present target if it finds none.
ShipId targetFor(Button button, const Battle& battle, const Mission& mission, ShipId ship);
// flight.cpp
void flyShips(Step& step);
void collideShips(Step& step, const Traffic& traffic);
// weapons.cpp
void flyBalls(Step& step, const Traffic& traffic);
void fireWeapons(Step& step, const Traffic& traffic);
// fate.cpp
void bringArrivals(Step& step);
void destroyWrecks(Step& step);
void judge(Step& step);

} // namespace fracas::dogfight
