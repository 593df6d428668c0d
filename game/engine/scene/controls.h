// The actions that a game declares, and their state as the player works them.
#pragma once

#include "game/engine/core/match.h"

#include <optional>
#include <string>

namespace fracas {

struct ActionInfo {
    std::string id; // the key of its bindings in the settings
    std::string label;
    // Default bindings. Keys go by physical place, under their W3C `code` names ("ArrowUp", "KeyW", "Space");
    // mouse buttons are "MouseLeft", "MouseRight", "MouseMiddle", "WheelUp" and "WheelDown".
    std::vector<std::string> keys;
    // SDL's names for a pad's buttons and half axes: "a", "dpup", "-lefty", "+righttrigger".
    std::vector<std::string> pad;
    bool inCountdown = false; // among the few that are shown before a match
    // Such as a photodiode. It is down if it is now, or has gone down since the previous sample: its
    // flickering is never queued. Its control works nothing else.
    bool sensor = false;
};

struct Controls {
    // By the action's index: 0 when released, 1 for a key that is down, and between for a stick. Every press
    // and every release is seen by at least one tick, however short it was.
    std::vector<float> actions;
    // In logical pixels from the view's top left corner, while the player is using the mouse.
    std::optional<std::array<float, 2>> pointer;
    // How many ticks in the past the others are being drawn.
    Tick viewDelay = 0;

    float value(auto action) const
    {
        const auto index = static_cast<std::size_t>(action);
        return index < actions.size() ? actions[index] : 0;
    }
    bool down(auto action) const { return value(action) >= 0.5F; }
};

} // namespace fracas
