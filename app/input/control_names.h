// The names under which bindings know keys, by their place, and the mouse's buttons and wheel.
#pragma once

#include <QString>
#include <optional>

namespace fracas {

// The W3C `code` of the key with this QKeyEvent::nativeScanCode, or for a rare key "Scan" and the number.
QString keyName(quint32 scanCode);
std::optional<quint32> scanCodeOf(const QString& name);
// Empty for a button that has no name.
QString mouseButtonName(Qt::MouseButton button);
QString wheelName(int angleDelta);

// The keys and the pad's button that the window keeps for itself.
bool isReserved(const QString& name);

} // namespace fracas
