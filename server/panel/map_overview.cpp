#include "server/panel/map_overview.h"

#include "game/engine/scene/palette.h"
#include "server/panel/badges.h"

#include <QPainter>
#include <QPainterPath>

namespace fracas {

MapOverview::MapOverview()
{
    setAccessibleName(tr("Overview of the level"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumWidth(160);
}

void MapOverview::setPicture(const LevelPicture& picture)
{
    m_picture = picture;
    m_fitted = {};
    update();
}

void MapOverview::setMarkers(std::vector<Marker> markers)
{
    m_markers = std::move(markers);
    update();
}

void MapOverview::paintEvent(QPaintEvent*)
{
    // It gives up its room to the controls in a low window.
    if (height() < 40)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath well;
    well.addRoundedRect(rect(), 8, 8);
    painter.fillPath(well, QColor(palette::kInk));
    if (m_picture.image.isNull())
        return;

    constexpr qreal margin = 8;
    const qreal scale = std::min((width() - 2 * margin) / m_picture.extent.width(),
                                 (height() - 2 * margin) / m_picture.extent.height());
    QRectF box({}, QSizeF(m_picture.extent) * scale);
    box.moveCenter(QRectF(rect()).center());
    if (const QSize pixels = (box.size() * devicePixelRatioF()).toSize(); m_fitted.size() != pixels)
        m_fitted = m_picture.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(box, m_fitted);
    for (const Marker& marker : m_markers) {
        // Space reaches further than its picture.
        const auto [x, y] = m_picture.projection.pixelOf(marker.position);
        const QPointF place(std::clamp(x * scale, 0.0, box.width()),
                            std::clamp(y * scale, 0.0, box.height()));
        paintBadge(painter, marker.badge, box.topLeft() + place, m_markers.size() > 16 ? 13 : 20);
    }
}

} // namespace fracas
