// What is printed on the keys of the player's keyboard.
#pragma once

#include <QHash>
#include <QString>

namespace fracas {

// By scan code, the character that each key types in the current layout. Only X11 tells; elsewhere it is
// empty.
QHash<quint32, QString> readKeyboardLayout();

} // namespace fracas
