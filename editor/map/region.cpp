#include "editor/map/region.h"

#include <algorithm>

namespace fracas::editor {

Region::Region(QRect bounds, bool filled)
    : m_bounds(bounds.isEmpty() ? QRect() : bounds),
      m_mask(static_cast<std::size_t>(m_bounds.width()) * m_bounds.height(), filled ? 1 : 0)
{
}

bool Region::isEmpty() const
{
    return std::ranges::find(m_mask, 1) == m_mask.end();
}

Region Region::trimmed() const
{
    QRect used;
    for (int row = 0; row < m_bounds.height(); ++row) {
        const auto begin = m_mask.begin() + row * m_bounds.width(), end = begin + m_bounds.width();
        const auto first = std::find(begin, end, 1);
        const auto last = std::find(std::reverse_iterator(end), std::reverse_iterator(first), 1).base();
        if (first != end)
            used |= QRect(first - begin, row, last - first, 1);
    }
    return within(used.translated(m_bounds.topLeft()));
}

Region Region::translated(QPoint by) const
{
    Region moved = *this;
    moved.m_bounds.translate(by);
    return moved;
}

Region Region::within(QRect rect) const
{
    Region part(rect & m_bounds, false);
    const QRect kept = part.m_bounds.translated(-m_bounds.topLeft());
    for (int row = 0; row < kept.height(); ++row)
        std::copy_n(m_mask.begin() + (kept.y() + row) * m_bounds.width() + kept.x(), kept.width(),
                    part.m_mask.begin() + row * kept.width());
    return part;
}

Region Region::united(const Region& other) const
{
    Region both(m_bounds | other.m_bounds, false);
    for (const Region* each : {this, &other})
        each->forEach([&](int x, int y) { both.set(x, y); });
    return both;
}

Region Region::intersected(const Region& other) const
{
    Region part = within(other.m_bounds);
    part.forEach([&](int x, int y) { part.set(x, y, other.has(x, y)); });
    return part;
}

Region Region::without(const Region& other) const
{
    Region rest = *this;
    rest.forEach([&](int x, int y) { rest.set(x, y, !other.has(x, y)); });
    return rest;
}

Region ellipseIn(QRect box)
{
    Region disc(box);
    const QPointF centre = QRectF(box).center();
    disc.forEach([&](int x, int y) {
        const double across = (x + 0.5 - centre.x()) / box.width(),
                     down = (y + 0.5 - centre.y()) / box.height();
        disc.set(x, y, across * across + down * down <= 0.25);
    });
    return disc;
}

Region nibOf(int size)
{
    return ellipseIn({0, 0, size, size});
}

Region sweep(const Region& nib, QPoint from, QPoint to)
{
    Region swept(nib.bounds().translated(from) | nib.bounds().translated(to), false);
    const int wide = std::abs(to.x() - from.x()), high = std::abs(to.y() - from.y());
    QPoint at = from;
    for (int across = 0, down = 0; across + down <= wide + high;) {
        nib.forEach([&](int x, int y) { swept.set(at.x() + x, at.y() + y); });
        if (qint64{2 * across + 1} * high < qint64{2 * down + 1} * wide) {
            ++across;
            at.rx() += to.x() > from.x() ? 1 : -1;
        } else {
            ++down;
            at.ry() += to.y() > from.y() ? 1 : -1;
        }
    }
    return swept;
}

Region flood(QSize map, std::vector<std::uint8_t> open, QPoint seed)
{
    Region found(QRect({}, map), false);
    const int width = map.width();
    for (std::vector seeds{seed}; !seeds.empty();) {
        const auto [x, y] = std::pair(seeds.back().x(), seeds.back().y());
        seeds.pop_back();
        std::uint8_t* const row = &open[y * width];
        if (row[x] == 0)
            continue;
        std::uint8_t* const first =
            std::find(std::reverse_iterator(row + x), std::reverse_iterator(row), 0).base();
        std::uint8_t* const end = std::find(row + x, row + width, 0);
        std::fill(first, end, 0);
        found.setRow(first - row, y, end - first);
        for (const int step : {-1, 1}) {
            if (y + step < 0 || y + step == map.height())
                continue;
            std::uint8_t* const last = end + step * width;
            for (std::uint8_t* run = first + step * width; (run = std::find(run, last, 1)) != last;
                 run = std::find(run, last, 0))
                seeds.emplace_back(run - row - step * width, y + step);
        }
    }
    return found.trimmed();
}

QPoint Reflection::of(QPoint cell, QSize map) const
{
    return {across ? map.width() - 1 - cell.x() : cell.x(), down ? map.height() - 1 - cell.y() : cell.y()};
}

QRect Reflection::of(QRect cells, QSize map) const
{
    return QRect::span(of(cells.topLeft(), map), of(cells.bottomRight(), map));
}

Region Reflection::of(const Region& cells, QSize map) const
{
    if ((!across && !down) || cells.bounds().isEmpty())
        return cells;
    Region image(of(cells.bounds(), map), false);
    cells.forEach([&](int x, int y) {
        const QPoint cell = of(QPoint(x, y), map);
        image.set(cell.x(), cell.y());
    });
    return image;
}

std::vector<Reflection> reflectionsOf(Symmetry symmetry)
{
    std::vector<Reflection> all{{}};
    if (symmetry == Symmetry::HalfTurn || symmetry == Symmetry::FourWays)
        all.push_back({true, true});
    if (symmetry == Symmetry::LeftRight || symmetry == Symmetry::FourWays)
        all.push_back({true, false});
    if (symmetry == Symmetry::TopBottom || symmetry == Symmetry::FourWays)
        all.push_back({false, true});
    return all;
}

} // namespace fracas::editor
