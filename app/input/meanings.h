// What a key or a pad's control means in a menu or on a page.
#pragma once

#include "game/titles/common/ui/ui_input.h"

namespace fracas {

UiInput::Kind kindOfKey(int key);
UiInput::Kind kindOfPadControl(const QString& control);

inline bool isDirection(UiInput::Kind kind)
{
    return kind <= UiInput::Kind::Right;
}

} // namespace fracas
