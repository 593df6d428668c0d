// Which light gun the player has chosen, and what its calibration found.
#pragma once

#include "game/titles/gallery/ui/pointer_gun.h"

namespace fracas {
class FrontHost;
}

namespace fracas::gallery {

enum class GunKind : std::uint8_t { None, Pointer, Photodiode };

struct GunSettings {
    GunKind kind = GunKind::None;
    bool border = false;
    AimCorrection correction;
    int displayDelay = 0; // frames

    // A value that is missing or makes no sense is left at its default.
    static GunSettings load(const FrontHost& host);
    void save(FrontHost& host) const;

    // Where the pointer means, in logical pixels. Off the screen is far outside the view.
    Point aim(Point reported, Point viewSize) const;

    bool operator==(const GunSettings&) const = default;
};

} // namespace fracas::gallery
