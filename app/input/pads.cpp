#include "app/input/pads.h"

#include <SDL.h>
#include <algorithm>

namespace fracas {
namespace {

constexpr float kDeadZone = 0.2F;

// The third of only three axes is a throttle, which stays where it is put.
QString joystickAxis(int axis, int axisCount)
{
    if (axis == 2 && axisCount > 3)
        return QStringLiteral("twist");
    return axis < 2 ? SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(axis))
                    : QStringLiteral("axis%1").arg(axis);
}

QString joystickButton(int button)
{
    return button < 4 ? SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button))
                      : QStringLiteral("button%1").arg(button);
}

QString identityOf(SDL_Joystick* joystick)
{
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid.data(), guid.size());
    return QString::fromLatin1(guid.data()) + QString::fromUtf8(SDL_JoystickGetSerial(joystick));
}

} // namespace

Pads::~Pads()
{
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::poll()
{
    if (!std::exchange(m_tried, true)) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window to have the focus
        m_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        if (!m_started)
            qWarning("Pads will not work: %s", SDL_GetError());
    }
    for (SDL_Event event; m_started && SDL_PollEvent(&event) != 0;)
        handle(event);
}

void Pads::rumble(int pad, float strength)
{
    const auto level = static_cast<Uint16>(std::clamp(strength, 0.0F, 1.0F) * 0xffff);
    if (SDL_Joystick* joystick = SDL_JoystickFromInstanceID(m_pads[pad].instance))
        SDL_JoystickRumble(joystick, level, level, static_cast<Uint32>(60 + 240 * strength));
}

QMap<int, QString> Pads::connected() const
{
    QMap<int, QString> names;
    for (int pad = 0; pad < std::ssize(m_pads); ++pad) {
        if (m_pads[pad].instance >= 0)
            names[pad] = m_pads[pad].name;
    }
    return names;
}

void Pads::handle(const SDL_Event& event)
{
    switch (event.type) {
    case SDL_JOYDEVICEADDED:
        return add(event.jdevice.which);
    case SDL_JOYDEVICEREMOVED:
        return remove(event.jdevice.which);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return set(
            padOf(event.cbutton.which),
            SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)),
            event.cbutton.state);
    case SDL_CONTROLLERAXISMOTION:
        return setAxis(
            padOf(event.caxis.which),
            SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(event.caxis.axis)),
            event.caxis.value);
    default:
        return handleJoystick(event);
    }
}

void Pads::handleJoystick(const SDL_Event& event)
{
    // A pad with a layout reports everything twice, and its raw reports are left out.
    const auto raw = [this](int instance) {
        const int pad = padOf(instance);
        return pad >= 0 && !m_pads[pad].hasLayout ? pad : -1;
    };
    if (event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) {
        set(raw(event.jbutton.which), joystickButton(event.jbutton.button), event.jbutton.state);
    } else if (event.type == SDL_JOYAXISMOTION) {
        const int axisCount = SDL_JoystickNumAxes(SDL_JoystickFromInstanceID(event.jaxis.which));
        setAxis(raw(event.jaxis.which), joystickAxis(event.jaxis.axis, axisCount), event.jaxis.value);
    } else if (event.type == SDL_JOYHATMOTION && event.jhat.hat == 0) {
        for (const auto& [name, bit] : {std::pair{"dpup", SDL_HAT_UP},
                                        {"dpdown", SDL_HAT_DOWN},
                                        {"dpleft", SDL_HAT_LEFT},
                                        {"dpright", SDL_HAT_RIGHT}})
            set(raw(event.jhat.which), name, (event.jhat.value & bit) != 0 ? 1 : 0);
    }
}

void Pads::add(int deviceIndex)
{
    SDL_GameController* controller = SDL_GameControllerOpen(deviceIndex);
    SDL_Joystick* joystick =
        controller ? SDL_GameControllerGetJoystick(controller) : SDL_JoystickOpen(deviceIndex);
    if (!joystick || padOf(SDL_JoystickInstanceID(joystick)) >= 0)
        return;
    const Pad added{identityOf(joystick), QString::fromUtf8(SDL_JoystickName(joystick)),
                    SDL_JoystickInstanceID(joystick), controller != nullptr};
    const auto former = std::ranges::find_if(
        m_pads, [&](const Pad& pad) { return pad.instance < 0 && pad.identity == added.identity; });
    if (former == m_pads.end())
        m_pads.push_back(added);
    else
        *former = added;
    emit plugged(added.name, true);
}

void Pads::remove(int instance)
{
    const int pad = padOf(instance);
    if (pad < 0)
        return;
    for (const QString& control : m_pads[pad].values.keys())
        set(pad, control, 0);
    if (m_pads[pad].hasLayout)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instance));
    else
        SDL_JoystickClose(SDL_JoystickFromInstanceID(instance));
    m_pads[pad].instance = -1;
    emit plugged(m_pads[pad].name, false);
}

int Pads::padOf(int instance) const
{
    const auto pad = std::ranges::find(m_pads, instance, &Pad::instance);
    return pad == m_pads.end() ? -1 : static_cast<int>(pad - m_pads.begin());
}

void Pads::set(int pad, const QString& control, float value)
{
    if (pad >= 0 && std::exchange(m_pads[pad].values[control], value) != value)
        emit controlChanged(pad, control, value);
}

void Pads::setAxis(int pad, const QString& axis, int position)
{
    const auto half = [](int travel) {
        return std::clamp((static_cast<float>(travel) / SDL_JOYSTICK_AXIS_MAX - kDeadZone) / (1 - kDeadZone),
                          0.0F, 1.0F);
    };
    set(pad, u'-' + axis, half(-position));
    set(pad, u'+' + axis, half(position));
}

} // namespace fracas
