// A pad that SDL takes for a real one.
#pragma once

#include <SDL.h>

namespace fracas::test {

class VirtualPad {
public:
    // SDL has a layout for a game controller, and none for other kinds.
    explicit VirtualPad(SDL_JoystickType kind = SDL_JOYSTICK_TYPE_GAMECONTROLLER)
    {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = kind;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
        description.nhats = kind == SDL_JOYSTICK_TYPE_GAMECONTROLLER ? 0 : 1;
        description.name = "Test pad";
        description.userdata = this;
        description.Rumble = [](void* pad, Uint16 low, Uint16) {
            static_cast<VirtualPad*>(pad)->rumbled = low;
            return 0;
        };
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    }

    ~VirtualPad()
    {
        const SDL_JoystickID instance = SDL_JoystickInstanceID(joystick);
        SDL_JoystickClose(joystick);
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == instance)
                SDL_JoystickDetachVirtual(index);
        }
    }

    void setButton(int button, bool down) const { SDL_JoystickSetVirtualButton(joystick, button, down); }

    SDL_Joystick* joystick;
    int rumbled = 0;
};

} // namespace fracas::test
