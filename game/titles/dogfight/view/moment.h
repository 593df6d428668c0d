// What the parts of the view share for one frame.
#pragma once

#include "game/engine/scene/game_view.h"
#include "game/engine/scene/scene.h"
#include "game/titles/dogfight/rules/battle.h"
#include "game/titles/dogfight/view/ship_shape.h"

namespace fracas::dogfight {

struct Moment {
    const ViewContext& context;
    Scene& scene;
    Space& space;
    const Mission& mission;
    const Battle& now;                 // predicted: it ends the tick that is being drawn
    const Battle& confirmed;           // for deaths, scores and the ending
    double tick = 0;                   // a little before that of `now`
    double clock = 0;                  // seconds that the view has run
    std::span<const ShipShape> shapes; // by class
    std::span<const Pose> poses;       // by ship, as drawn
    ShipId own = kNoShip;              // the one that the player flies
    ShipId subject = kNoShip;          // the one that the camera is in or follows
    bool inCockpit = false;

    const Camera& camera() const { return space.camera; }
    bool shows(ShipId ship) const { return confirmed.isFlying(ship); }
    bool isEye(ShipId ship) const { return inCockpit && ship == subject; }
    const ShipShape& shapeOf(ShipId ship) const { return shapes[mission.ships[ship].shipClass]; }
    Vec3 placeOf(ShipId ship) const { return poses[ship].position; }
    // The subject's, if it is there to be seen.
    ShipId target() const
    {
        return shows(subject) && shows(now.ships[subject].target) ? now.ships[subject].target : kNoShip;
    }
    // Since a tick that the state records; very long for 0, which means never.
    float secondsSince(Tick then) const
    {
        return then == 0 ? 1e6F : std::max(0.0F, static_cast<float>(tick - then) * kTickSeconds);
    }
    // A steady light instead, for those who have asked for less flashing.
    bool blinks(double timesASecond) const
    {
        return context.reduceFlashing || static_cast<std::int64_t>(2 * timesASecond * clock) % 2 == 0;
    }
};

// Lightened where it would not show against space.
inline Argb radarColour(const Race& race)
{
    const auto [red, green, blue] = race.colour;
    const float brightness = static_cast<float>(3 * red + 6 * green + blue) / 2550;
    return mixed(0xff000000 | red << 16 | green << 8 | blue, kWhite,
                 std::max(0.0F, 0.56F - 0.8F * brightness));
}

} // namespace fracas::dogfight
