#include "app/input/control_names.h"

#include <QStringList>

namespace fracas {
namespace {

// X11 and Wayland report the kernel's key code plus eight.
constexpr quint32 kFirstScanCode = 8;
constexpr QLatin1String kRareKey("Scan");

// In the order of linux/input-event-codes.h. A dash is a key that has no name here.
const QStringList& keyNames()
{
    static const QStringList names =
        QStringLiteral("- Escape Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 "
                       "Minus Equal Backspace Tab KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP "
                       "BracketLeft BracketRight Enter ControlLeft KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK "
                       "KeyL Semicolon Quote Backquote ShiftLeft Backslash KeyZ KeyX KeyC KeyV KeyB KeyN "
                       "KeyM Comma Period Slash ShiftRight NumpadMultiply AltLeft Space CapsLock "
                       "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock Numpad7 Numpad8 Numpad9 "
                       "NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd Numpad1 Numpad2 Numpad3 Numpad0 "
                       "NumpadDecimal - - IntlBackslash F11 F12 IntlRo - - - - - - NumpadEnter ControlRight "
                       "NumpadDivide PrintScreen AltRight - Home ArrowUp PageUp ArrowLeft ArrowRight End "
                       "ArrowDown PageDown Insert Delete - - - - - NumpadEqual - Pause - NumpadComma - - "
                       "IntlYen MetaLeft MetaRight ContextMenu")
            .split(u' ');
    return names;
}

} // namespace

QString keyName(quint32 scanCode)
{
    const QString name = keyNames().value(qsizetype{scanCode} - kFirstScanCode);
    return name.size() > 1 ? name : kRareKey + QString::number(scanCode);
}

std::optional<quint32> scanCodeOf(const QString& name)
{
    if (name.startsWith(kRareKey))
        return name.sliced(kRareKey.size()).toUInt();
    const qsizetype index = keyNames().indexOf(name);
    return index > 0 ? std::optional(kFirstScanCode + static_cast<quint32>(index)) : std::nullopt;
}

QString mouseButtonName(Qt::MouseButton button)
{
    switch (button) {
    case Qt::LeftButton:
        return QStringLiteral("MouseLeft");
    case Qt::RightButton:
        return QStringLiteral("MouseRight");
    case Qt::MiddleButton:
        return QStringLiteral("MouseMiddle");
    case Qt::BackButton:
        return QStringLiteral("MouseBack");
    case Qt::ForwardButton:
        return QStringLiteral("MouseForward");
    default:
        return {};
    }
}

QString wheelName(int angleDelta)
{
    return angleDelta > 0 ? QStringLiteral("WheelUp") : QStringLiteral("WheelDown");
}

bool isReserved(const QString& name)
{
    return name == u"Escape" || name == u"F2" || name == u"F3" || name == u"F11" || name == u"start";
}

} // namespace fracas
