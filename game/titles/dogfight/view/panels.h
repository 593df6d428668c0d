// The HUD's two panels of figures, in the bottom corners: one's own ship, and its target.
#pragma once

#include "game/titles/dogfight/view/glass.h"
#include "game/titles/dogfight/view/moment.h"

namespace fracas::dogfight {

constexpr Point kPanelSize{236, 164};
constexpr float kMargin = 18;

// Its wing and number.
QString callSign(ShipId ship, const Mission& mission);
QString orderName(Order order);
// Pitch, turn and roll in degrees, each from -180 to 180, from a ship that looks along +z with +y on top.
Vec3 attitudeOf(const Rotation& rotation);

// Of the moment's subject, which is flying.
void drawShipPanel(const Glass& glass, const Moment& moment);
void drawTargetPanel(const Glass& glass, const Moment& moment);

} // namespace fracas::dogfight
