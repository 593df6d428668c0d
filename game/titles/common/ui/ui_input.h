// What a player does on a screen that is drawn as a scene, whichever device they do it with.
#pragma once

#include "game/engine/scene/canvas.h"

#include <QString>

namespace fracas {

struct UiInput {
    enum class Kind : std::uint8_t {
        Up,
        Down,
        Left,
        Right,
        Accept, // Enter, Space, a pad's A
        Back,   // Esc, a pad's B
        Erase,
        Other, // any other key or button of a pad
        Move,  // the pointer
        Click,
        SecondClick,
        Release,
    };

    Kind kind = Kind::Other;
    Point position; // of the pointer, in logical pixels; it may lie outside the view
    QString text;   // what the key types, if anything
    bool fromPad = false;

    bool isPress() const { return kind != Kind::Move && kind != Kind::Release; }
};

} // namespace fracas
