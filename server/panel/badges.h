// For widgets that paint themselves: players' badges and teams' colours as they are in the games, and words.
#pragma once

#include <QColor>
#include <QIcon>

namespace fracas {

void paintBadge(QPainter& painter, int badge, QPointF centre, qreal size);
QIcon badgeIcon(int badge);
QColor teamColour(int team);
// Gold, silver, bronze, and then a quiet grey.
QRgb placeColour(int place);

struct Lettering {
    int pixels = 15;
    QRgb colour = 0;
    bool bold = true;
};
// Cut short to fit the box.
void paintLine(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               Lettering lettering);

} // namespace fracas
