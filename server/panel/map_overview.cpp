#include "server/panel/map_overview.h"

#include "game/engine/scene/canvas.h"
#include "server/panel/badges.h"

#include <QPainter>
#include <QPainterPath>

namespace fracas {

namespace {

constexpr int kPictureSide = 1024;

// Enlarged, with a dark edge wherever two kinds of ground meet, as the games' art has.
QImage outlined(const QImage& cells)
{
    const int zoom = std::min(kPictureSide / std::max(cells.width(), cells.height()), 16);
    if (zoom < 4)
        return cells.copy();
    QImage picture = cells.scaled(cells.size() * zoom).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&picture);
    const QColor edge = QColor::fromRgba(faded(palette::kInk, 0.45F));
    const int line = std::max(1, zoom / 8);
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            if (x > 0 && cells.pixel(x, y) != cells.pixel(x - 1, y))
                painter.fillRect(x * zoom, y * zoom, line, zoom, edge);
            if (y > 0 && cells.pixel(x, y) != cells.pixel(x, y - 1))
                painter.fillRect(x * zoom, y * zoom, zoom, line, edge);
        }
    }
    painter.end();
    return picture;
}

} // namespace

MapOverview::MapOverview()
{
    setAccessibleName(tr("Overview of the level"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 110);
}

void MapOverview::setLevel(const Level* level)
{
    const Overview overview = level ? level->overview() : Overview{};
    const QImage cells(reinterpret_cast<const uchar*>(overview.argb.data()), overview.width, overview.height,
                       QImage::Format_ARGB32);
    m_cells = cells.size();
    m_image = cells.isNull() ? QImage() : outlined(cells);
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
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath well;
    well.addRoundedRect(rect(), 8, 8);
    painter.fillPath(well, QColor(palette::kInk));
    if (m_image.isNull())
        return;

    constexpr qreal margin = 8;
    const qreal scale =
        std::min((width() - 2 * margin) / m_cells.width(), (height() - 2 * margin) / m_cells.height());
    QRectF box({}, QSizeF(m_cells) * scale);
    box.moveCenter(QRectF(rect()).center());
    if (const QSize pixels = (box.size() * devicePixelRatioF()).toSize(); m_fitted.size() != pixels)
        m_fitted = m_image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(box, m_fitted);
    for (const Marker& marker : m_markers)
        paintBadge(painter, marker.badge, box.topLeft() + marker.position * scale,
                   m_markers.size() > 16 ? 13 : 20);
}

} // namespace fracas
