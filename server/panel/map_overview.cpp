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
    setMinimumSize(160, 110);
}

void MapOverview::setLevel(const Level* level)
{
    const Overview overview = level ? level->overview() : Overview{};
    m_image = QImage(reinterpret_cast<const uchar*>(overview.argb.data()), overview.width, overview.height,
                     QImage::Format_ARGB32)
                  .copy();
    update();
}

void MapOverview::setMarkers(std::vector<Marker> markers)
{
    m_markers = std::move(markers);
    update();
}

void MapOverview::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath well;
    well.addRoundedRect(rect(), 8, 8);
    painter.fillPath(well, QColor(palette::kInk));
    if (m_image.isNull())
        return;

    constexpr qreal margin = 8;
    const qreal scale =
        std::min((width() - 2 * margin) / m_image.width(), (height() - 2 * margin) / m_image.height());
    QRectF box({}, QSizeF(m_image.size()) * scale);
    box.moveCenter(QRectF(rect()).center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 2);
    painter.drawImage(box, m_image);
    for (const Marker& marker : m_markers)
        paintBadge(painter, marker.badge, box.topLeft() + marker.position * scale,
                   m_markers.size() > 16 ? 13 : 20);
}

} // namespace fracas
