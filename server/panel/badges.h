// Players' badges and teams' colours in widgets, as they are in the games.
#pragma once

#include <QColor>
#include <QIcon>

namespace fracas {

void paintBadge(QPainter& painter, int badge, QPointF centre, qreal size);
QIcon badgeIcon(int badge);
QColor teamColour(int team);

} // namespace fracas
