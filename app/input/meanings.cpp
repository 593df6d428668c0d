#include "app/input/meanings.h"

#include <QHash>

namespace fracas {

using enum UiInput::Kind;

UiInput::Kind kindOfKey(int key)
{
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_Backtab:
        return Up;
    case Qt::Key_Down:
    case Qt::Key_Tab:
        return Down;
    case Qt::Key_Left:
        return Left;
    case Qt::Key_Right:
        return Right;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        return Accept;
    case Qt::Key_Escape:
        return Back;
    case Qt::Key_Backspace:
        return Erase;
    default:
        return Other;
    }
}

UiInput::Kind kindOfPadControl(const QString& control)
{
    static const QHash<QString, UiInput::Kind> kinds{
        {"dpup", Up},     {"-lefty", Up},     {"dpdown", Down},  {"+lefty", Down}, {"dpleft", Left},
        {"-leftx", Left}, {"dpright", Right}, {"+leftx", Right}, {"a", Accept},    {"b", Back}};
    return kinds.value(control, Other);
}

} // namespace fracas
