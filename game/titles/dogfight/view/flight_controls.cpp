#include "game/titles/dogfight/view/flight_controls.h"

#include "game/titles/common/view/hud_pen.h"

#include <cmath>

namespace fracas::dogfight {

std::vector<ActionInfo> flightActions()
{
    return {
        {"pitch_up", "Nose up", {"ArrowUp"}, {"+lefty"}, true},
        {"pitch_down", "Nose down", {"ArrowDown"}, {"-lefty"}, true},
        {"turn_left", "Turn left", {"ArrowLeft"}, {"-leftx"}, true},
        {"turn_right", "Turn right", {"ArrowRight"}, {"+leftx"}, true},
        {"roll_left", "Roll left", {"AltLeft", "KeyA"}, {"-rightx", "-twist"}, true},
        {"roll_right", "Roll right", {"ControlLeft", "KeyD"}, {"+rightx", "+twist"}, true},
        {"faster", "Faster", {"Space"}, {"x"}, true},
        {"slower", "Slower", {"ShiftLeft"}, {"y"}, true},
        {"laser", "Laser", {"Numpad0", "KeyF", "MouseLeft"}, {"a", "+righttrigger"}, true},
        {"ball", "Energy ball", {"NumpadDecimal", "KeyG", "MouseRight"}, {"b", "+lefttrigger"}, true},
        {"next_race", "Target the next race", {"KeyQ"}, {}, true},
        {"next_wing", "Target the next wing", {"KeyW"}, {"leftstick"}, true},
        {"next_ship", "Target the next ship", {"KeyE"}, {"rightstick"}, true},
        {"nearest", "Target the nearest enemy", {"KeyR"}, {"leftshoulder"}, true},
        {"ahead", "Target the enemy ahead", {"KeyS", "MouseMiddle"}, {"rightshoulder"}},
        {"jump", "Jump to another fighter", {"KeyJ"}, {"dpdown"}, true},
        {"order_attack", "Order: attack my target", {"Digit1"}, {"dpup"}},
        {"order_cover", "Order: cover me", {"Digit2"}, {"dpleft"}},
        {"order_break", "Order: break", {"Digit3"}, {"dpright"}},
        {"camera", "Change camera", {"KeyC"}, {"back"}},
    };
}

Point FlightControls::mouseStick(const Controls& controls, bool steeredOtherwise)
{
    constexpr float nudgePixels = 16;
    if (!controls.pointer) {
        m_mouseSteers = false;
        return {};
    }
    const Point pointer{(*controls.pointer)[0], (*controls.pointer)[1]};
    if (steeredOtherwise || !m_parkedAt) {
        m_parkedAt = pointer;
        m_mouseSteers = false;
    }
    m_mouseSteers |= std::hypot(pointer.x - m_parkedAt->x, pointer.y - m_parkedAt->y) > nudgePixels;
    const Point offset = (pointer - m_window.centre()) * (1 / m_window.height);
    const float travel = std::hypot(offset.x, offset.y);
    if (!m_mouseSteers || travel <= kDeadZone)
        return {};
    return offset * ((travel - kDeadZone) / (kFullTravel - kDeadZone) / travel);
}

Input FlightControls::read(const Controls& controls)
{
    constexpr std::array axes{std::pair{Button::PitchUp, Button::PitchDown},
                              std::pair{Button::TurnRight, Button::TurnLeft},
                              std::pair{Button::RollRight, Button::RollLeft}};
    Input input;
    for (std::size_t button = 0; button < input.buttons.size(); ++button)
        input.buttons[button] = controls.down(button);
    // A key travels as a button, at once. Only a stick that is part of the way over goes through the filter.
    std::array<float, 3> stick{};
    bool steered = false;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const auto [more, less] = axes[axis];
        input[more] = controls.value(more) >= 1;
        input[less] = controls.value(less) >= 1;
        if (!input[more] && !input[less])
            stick[axis] = controls.value(more) - controls.value(less);
        steered |= more != Button::RollRight && controls.value(more) + controls.value(less) > 0;
    }
    const Point mouse = mouseStick(controls, steered);
    input.stick = m_stick.next(
        {std::clamp(stick[0] - mouse.y, -1.0F, 1.0F), std::clamp(stick[1] + mouse.x, -1.0F, 1.0F), stick[2]},
        StickFilter::kHandBurst);
    return input;
}

} // namespace fracas::dogfight
