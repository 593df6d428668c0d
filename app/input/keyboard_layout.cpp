#include "app/input/keyboard_layout.h"

#include <QGuiApplication>

#if QT_CONFIG(xcb)
#include <X11/XKBlib.h>
#include <xkbcommon/xkbcommon.h>
#endif

namespace fracas {

QHash<quint32, QString> readKeyboardLayout()
{
    QHash<quint32, QString> characters;
#if QT_CONFIG(xcb)
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    XkbStateRec state{};
    if (!x11 || XkbGetState(x11->display(), XkbUseCoreKbd, &state) != Success)
        return characters;
    // Xlib's own copy of the map goes stale, because Qt takes the events that announce a new one.
    XkbDescPtr map = XkbGetMap(x11->display(), XkbAllClientInfoMask, XkbUseCoreKbd);
    if (!map)
        return characters;
    for (quint32 code = map->min_key_code; code <= map->max_key_code; ++code) {
        KeySym symbol = NoSymbol;
        unsigned modifiers = 0;
        XkbTranslateKeyCode(map, code, XkbBuildCoreState(0, state.group), &modifiers, &symbol);
        const char32_t character = xkb_keysym_to_utf32(symbol);
        if (QChar::isPrint(character) && !QChar::isSpace(character))
            characters[code] = QString::fromUcs4(&character, 1);
    }
    XkbFreeKeyboard(map, 0, True);
#endif
    return characters;
}

} // namespace fracas
