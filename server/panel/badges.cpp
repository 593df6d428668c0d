#include "server/panel/badges.h"

#include "game/engine/scene/palette.h"

#include <QGuiApplication>
#include <QPainter>

namespace fracas {

void paintBadge(QPainter& painter, int badge, QPointF centre, qreal size)
{
    const qreal outline = std::max(1.5, size / 11);
    QPolygonF shape;
    for (const auto& [x, y] : badgeOutline(badge))
        shape << centre + QPointF(x, y) * (size - outline) / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(palette::kInk), outline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(badgeColour(badge)));
    painter.drawPolygon(shape);
    painter.restore();
}

QIcon badgeIcon(int badge)
{
    const qreal side = 24 * qGuiApp->devicePixelRatio();
    QPixmap pixmap(QSizeF(side, side).toSize());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintBadge(painter, badge, {side / 2, side / 2}, side);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // or a selected row would tint it
    return icon;
}

QColor teamColour(int team)
{
    return badgeColour(team);
}

QRgb placeColour(int place)
{
    constexpr std::array<Argb, 3> medals{palette::kAmber, 0xffd3d9e8, 0xffc9824a};
    return place <= std::ssize(medals) ? medals.at(place - 1) : palette::kMist;
}

void paintLine(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               Lettering lettering)
{
    QFont font = painter.font();
    font.setPixelSize(lettering.pixels);
    font.setBold(lettering.bold);
    painter.setFont(font);
    painter.setPen(QColor(lettering.colour));
    painter.drawText(box, static_cast<int>(alignment),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
}

} // namespace fracas
