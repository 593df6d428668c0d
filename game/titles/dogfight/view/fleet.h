// Where the ships are drawn, and how: hulls, trails, beams and energy balls.
#pragma once

#include "game/titles/dogfight/view/moment.h"
#include "game/titles/dogfight/view/trail.h"

namespace fracas::dogfight {

// With its own model if the pack has one, or else the built-in one of that name, or else a stand-in.
ShipShape shapeOfClass(const ShipClass& shipClass, const ContentPack& pack);

class Fleet {
public:
    Fleet(const Mission& mission, const ContentPack& pack);

    std::span<const ShipShape> shapes() const { return m_shapes; }
    std::span<const Pose> poses() const { return m_poses; }

    // To the present. Where a guess has proved wrong, the difference fades out instead of jumping.
    void follow(const Timeline& timeline, float seconds);
    void draw(const Moment& moment);

private:
    struct Track {
        std::optional<Pose> guess; // of the previous frame, if the ship was flying
        Pose error;
        Trail trail;
    };

    std::vector<ShipShape> m_shapes;
    std::vector<Pose> m_poses;
    std::vector<Track> m_tracks;
    double m_time = 0;
};

// A fighter is drawn up to twice its size when it is far away, where it would be a speck.
float magnification(ShipId ship, const Moment& moment);
// Where a ship's beams meet, as it is drawn.
Vec3 drawnBeamEnd(const Moment& moment, ShipId ship);
Argb fireColour(const Race& race);

} // namespace fracas::dogfight
