#include "app/input/control_labels.h"

#include "app/input/control_names.h"

#include <QRegularExpression>

namespace fracas {
namespace {

struct Wording {
    const char* control;
    const char* label;
};

constexpr Wording kWordings[] = {
    {"ArrowUp", "↑"},
    {"ArrowDown", "↓"},
    {"ArrowLeft", "←"},
    {"ArrowRight", "→"},
    {"NumpadDecimal", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Numpad .")},
    {"Space", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Space")},
    {"ShiftLeft", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left Shift")},
    {"ShiftRight", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right Shift")},
    {"ControlLeft", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left Ctrl")},
    {"ControlRight", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right Ctrl")},
    {"AltLeft", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left Alt")},
    {"AltRight", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right Alt")},
    {"Escape", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Escape")},
    {"Enter", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Enter")},
    {"Tab", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Tab")},
    {"Backspace", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Backspace")},
    {"CapsLock", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Caps Lock")},
    {"NumLock", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Num Lock")},
    {"ScrollLock", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Scroll Lock")},
    {"PrintScreen", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Print Screen")},
    {"Pause", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Pause")},
    {"Insert", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Insert")},
    {"Delete", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Delete")},
    {"Home", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Home")},
    {"End", QT_TRANSLATE_NOOP("fracas::ControlLabels", "End")},
    {"PageUp", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Page Up")},
    {"PageDown", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Page Down")},
    {"ContextMenu", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Context Menu")},
    {"MouseBack", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Mouse Back")},
    {"MouseForward", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Mouse Forward")},
    {"NumpadEnter", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Numpad Enter")},
    {"MetaLeft", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left Meta")},
    {"MetaRight", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right Meta")},
    {"NumpadAdd", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Numpad +")},
    {"NumpadSubtract", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Numpad -")},
    {"NumpadMultiply", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Numpad *")},
    {"NumpadDivide", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Numpad /")},
    {"back", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Back")},
    {"guide", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Guide")},
    {"-twist", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Twist left")},
    {"+twist", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Twist right")},
    {"MouseLeft", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left click")},
    {"MouseRight", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right click")},
    {"MouseMiddle", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Middle click")},
    {"WheelUp", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Wheel up")},
    {"WheelDown", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Wheel down")},
    {"dpup", QT_TRANSLATE_NOOP("fracas::ControlLabels", "D-pad ↑")},
    {"dpdown", QT_TRANSLATE_NOOP("fracas::ControlLabels", "D-pad ↓")},
    {"dpleft", QT_TRANSLATE_NOOP("fracas::ControlLabels", "D-pad ←")},
    {"dpright", QT_TRANSLATE_NOOP("fracas::ControlLabels", "D-pad →")},
    {"-lefty", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left stick ↑")},
    {"+lefty", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left stick ↓")},
    {"-leftx", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left stick ←")},
    {"+leftx", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left stick →")},
    {"-righty", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right stick ↑")},
    {"+righty", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right stick ↓")},
    {"-rightx", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right stick ←")},
    {"+rightx", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right stick →")},
    {"leftstick", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left stick click")},
    {"rightstick", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right stick click")},
    {"leftshoulder", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left bumper")},
    {"rightshoulder", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right bumper")},
    {"+lefttrigger", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Left trigger")},
    {"+righttrigger", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Right trigger")},
};

// Those that a number follows.
constexpr Wording kNumbered[] = {
    {"Numpad", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Numpad %1")},
    {"Scan", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Key %1")},
    {"axis", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Axis %1")},
    {"button", QT_TRANSLATE_NOOP("fracas::ControlLabels", "Button %1")},
};

// "IntlYen" as "Intl Yen", "KeyW" as "W", "+axis3" as "Axis 3+".
QString spelledOut(QString control)
{
    static const QRegularExpression prefix(QStringLiteral("^(Key|Digit)"));
    static const QRegularExpression joint(QStringLiteral("(?<=[a-z])(?=[A-Z0-9])"));
    if (control.startsWith(u'+') || control.startsWith(u'-'))
        control = control.sliced(1) + control.front();
    for (const Wording& wording : kNumbered) {
        if (const QLatin1String start(wording.control); control.startsWith(start))
            return ControlLabels::tr(wording.label).arg(control.sliced(start.size()));
    }
    control.remove(prefix).replace(joint, QStringLiteral(" "));
    return control.left(1).toUpper() + control.mid(1);
}

} // namespace

QString ControlLabels::of(const QString& control) const
{
    for (const Wording& wording : kWordings) {
        if (control == QLatin1String(wording.control))
            return tr(wording.label);
    }
    // The top row is known by its digits even where they need Shift, as on AZERTY.
    const bool sameEverywhere = control.startsWith(u"Digit") || control.startsWith(u"Numpad");
    const QString typed = m_layout.value(scanCodeOf(control).value_or(0));
    if (sameEverywhere || typed.isEmpty())
        return spelledOut(control);
    return typed.size() == 1 ? QString(typed.front().toUpper()) : typed; // one for one: ß stays ß
}

} // namespace fracas
