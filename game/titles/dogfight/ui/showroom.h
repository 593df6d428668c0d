// What is behind the game's screens: ships that fly about, or one that turns to be looked at.
#pragma once

#include "game/engine/core/random.h"
#include "game/titles/dogfight/rules/level.h"
#include "game/titles/dogfight/view/backdrop.h"
#include "game/titles/dogfight/view/trail.h"

namespace fracas::dogfight {

struct Exhibit {
    ShipClass shipClass;
    ShipShape shape;
};

class Showroom {
public:
    explicit Showroom(Seed seed);

    // Every built-in class, race after race.
    std::span<const Exhibit> exhibits() const { return m_exhibits; }
    void setBackdrop(int index);
    void advance(float seconds);

    Space parade(Box window) const;
    // The ship is `across` of the way from the window's left edge to its right.
    Space turntable(Box window, const ShipShape& shape, float across) const;

private:
    // Swings along each axis at a rate of its own, so its path never repeats.
    struct Flyer {
        const ShipShape* shape = nullptr;
        Vec3 middle{0};
        Vec3 reach{0};
        Vec3 rate{0};
        Vec3 phase{0};
        Trail trail;

        Pose poseAt(double clock) const;
    };

    Space emptySpace(Box window) const;

    std::vector<Exhibit> m_exhibits;
    std::vector<Flyer> m_flyers;
    Backdrop m_backdrop;
    int m_backdropIndex = -1;
    double m_clock = 0;
};

} // namespace fracas::dogfight
