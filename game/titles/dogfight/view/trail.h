// The ribbon of light that a ship leaves, which shows where it is going long before its shape can be seen.
#pragma once

#include "game/titles/dogfight/view/ship_shape.h"

#include <deque>

namespace fracas::dogfight {

class Trail {
public:
    void follow(const ShipShape& shape, const Pose& pose, float seconds);
    void draw(Space& space, const ShipShape& shape) const;

private:
    std::deque<Vec3> m_points; // the first moves with the ship
    float m_sincePoint = 0;
};

} // namespace fracas::dogfight
