// The game's actions, and how keys, a stick and the mouse become an input.
#pragma once

#include "game/engine/scene/canvas.h"
#include "game/engine/scene/controls.h"
#include "game/titles/dogfight/rules/input.h"

namespace fracas::dogfight {

// The actions are the buttons in their order, and then this one.
constexpr std::size_t kCameraAction = kButtonNames.size();

std::vector<ActionInfo> flightActions();

class FlightControls {
public:
    // In heights of the window from its middle, the pointer steers from the first and fully at the second.
    static constexpr float kDeadZone = 0.012F;
    static constexpr float kFullTravel = 0.3F;

    void setWindow(Box window) { m_window = window; }
    Input read(const Controls& controls);
    // The mouse steers from when it is moved until a key or a stick does.
    bool mouseSteers() const { return m_mouseSteers; }

private:
    Point mouseStick(const Controls& controls, bool steeredOtherwise);

    Box m_window{0, 0, 1280, 720};
    StickFilter m_stick;
    std::optional<Point> m_parkedAt;
    bool m_mouseSteers = false;
};

} // namespace fracas::dogfight
