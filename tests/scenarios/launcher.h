// The way from the launcher to the editor, for the tests that make something there.
#pragma once

#include "tests/support/window.h"

namespace fracas::test {

// The window is 1280x720.
inline bool opensEditor(Window& window)
{
    constexpr QPoint kEditorButton(985, 49);
    if (!window.shows("Launcher"))
        return false;
    window.click(kEditorButton);
    return window.isTitled("^Fracas Editor$");
}

} // namespace fracas::test
