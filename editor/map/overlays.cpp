#include "editor/map/overlays.h"

#include "editor/map/things.h"

namespace fracas::editor {
namespace {

using namespace palette;

constexpr Art kFlag{"flags/flag", 4};
constexpr Art kFlagStand{"flags/stand"};
// With fewer pixels to a cell, lines would hide the map.
constexpr float kLeastGridPitch = 7;

Point pointOf(QPointF place)
{
    return {static_cast<float>(place.x()), static_cast<float>(place.y())};
}

Box boxOf(QRectF cells)
{
    const Point corner = pointOf(cells.topLeft()), size = pointOf(cells.bottomRight() - cells.topLeft());
    return {corner.x, corner.y, size.x, size.y};
}

// Calls visit(first, length) for each stretch from `first` to `last` in which `test` holds.
void forEachRun(int first, int last, const auto& test, const auto& visit)
{
    for (int start = first, at = first; at <= last + 1; ++at) {
        if (at <= last && test(at))
            continue;
        if (at > start)
            visit(start, at - start);
        start = at + 1;
    }
}

} // namespace

void Overlays::fill(QRectF cells, Argb colour)
{
    if (cells.width() > 0 && cells.height() > 0 && cells.intersects(m_visible))
        m_canvas.emplace_back(Rectangle{boxOf(cells & m_visible), colour});
}

void Overlays::frame(QRectF cells, float pixels, Argb colour)
{
    const qreal line = pixels * m_pixel;
    for (const qreal y : {cells.top() - line, cells.bottom()})
        fill({cells.left() - line, y, cells.width() + 2 * line, line}, colour);
    for (const qreal x : {cells.left() - line, cells.right()})
        fill({x, cells.top(), line, cells.height()}, colour);
}

void Overlays::write(const QString& text, QPointF centre, Argb colour, Argb plate)
{
    const QSizeF room(160 * m_pixel, 18 * m_pixel);
    m_canvas.emplace_back(Label{.spans = {{text.toStdString(), colour}},
                                .box = boxOf({centre - QPointF(room.width(), room.height()) / 2, room}),
                                .size = 13 * m_pixel,
                                .align = Align::Centre,
                                .plate = plate});
}

void Overlays::drawSurround(QSize map)
{
    const QRectF all = m_visible;
    fill({all.topLeft(), QPointF(all.right(), 0)}, kInk);
    fill({QPointF(all.left(), map.height()), all.bottomRight()}, kInk);
    fill({QPointF(all.left(), 0), QPointF(0, map.height())}, kInk);
    fill({QPointF(map.width(), 0), QPointF(all.right(), map.height())}, kInk);
    frame({{}, QSizeF(map)}, 2, kSteel);
}

void Overlays::drawGrid(QSize map)
{
    const QRect cells = m_visible.toAlignedRect() & QRect({}, map);
    if (1 / m_pixel < kLeastGridPitch)
        return;
    const Argb colour = faded(kInk, 0.16F);
    for (int x = cells.left(); x <= cells.right(); ++x)
        fill(QRectF(x, 0, m_pixel, map.height()), colour);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        fill(QRectF(0, y, map.width(), m_pixel), colour);
}

void Overlays::drawTerrain(const topdown::TerrainGrid& grid)
{
    const QRect cells = m_visible.toAlignedRect() & QRect(0, 0, grid.width(), grid.height());
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int first = cells.left(), x = first; x <= cells.right(); ++x) {
            const Terrain terrain = grid.at({x, y});
            if (x < cells.right() && grid.at({x + 1, y}) == terrain)
                continue;
            fill(QRectF(first, y, x + 1 - first, 1), faded(topdown::terrainArgb(terrain), 0.85F));
            first = x + 1;
        }
    }
}

void Overlays::drawHeat(const QHash<QPoint, float>& heat)
{
    const float most = heat.isEmpty() ? 1 : std::ranges::max(heat);
    for (const auto& [cell, amount] : heat.asKeyValueRange()) {
        const float share = amount / most;
        fill({cell, QSizeF(1, 1)},
             faded(mixed(kAmber, 0xffff1f3d, std::min(1.0F, share * 1.6F)), 0.88F * std::sqrt(share)));
    }
}

void Overlays::drawMirrors(Symmetry symmetry, QSize map)
{
    const QPointF middle = QRectF({}, QSizeF(map)).center();
    const qreal reach = symmetry == Symmetry::HalfTurn ? 12 * m_pixel : std::max(map.width(), map.height());
    const QRectF bounds({}, QSizeF(map));
    if (symmetry != Symmetry::None && symmetry != Symmetry::TopBottom)
        fill(QRectF(middle.x() - m_pixel, middle.y() - reach, 2 * m_pixel, 2 * reach) & bounds,
             faded(kAmber, 0.7F));
    if (symmetry != Symmetry::None && symmetry != Symmetry::LeftRight)
        fill(QRectF(middle.x() - reach, middle.y() - m_pixel, 2 * reach, 2 * m_pixel) & bounds,
             faded(kAmber, 0.7F));
}

void Overlays::drawThings(const MapDocument& map, const std::vector<int>& chosen)
{
    const std::vector<int> seats = seatsOfStarts(map);
    const float size = std::max(1.0F, 22 * m_pixel);
    for (int i = 0; i < std::ssize(map.things()); ++i) {
        const MapThing& thing = map.things()[i];
        const QRectF box = shownBox(thing);
        if (!map.layers()[thing.layer].visible || !box.intersects(m_visible.adjusted(-2, -2, 2, 2)))
            continue;
        const Argb team = thing.team == u"red" ? kTeams[0] : thing.team == u"blue" ? kTeams[1] : kPaper;
        const Point centre = pointOf(box.center());
        const bool isChosen = std::ranges::count(chosen, i) > 0;
        const Box disc = Box{centre.x, centre.y}.grown(size / 2);
        if (thing.type == kStartType) {
            m_canvas.emplace_back(Rectangle{disc.grown(2 * m_pixel), kInk, size});
            m_canvas.emplace_back(Rectangle{disc, team, size});
            write(QString::number(seats[i] + 1), box.center(), kInk, 0x01000000);
        } else if (thing.type == kFlagType) {
            m_canvas.emplace_back(
                Sprite{.art = kFlagStand, .centre = centre, .size = Point{1.3F, 1.3F} * size, .paint = team});
            m_canvas.emplace_back(Sprite{.art = kFlag,
                                         .centre = centre + Point{0.48F, -0.67F} * size,
                                         .size = Point{1.6F, 1.6F} * size,
                                         .paint = team});
        } else {
            const Argb colour = thing.type == kDropType ? kGood : kMist;
            fill(box, faded(colour, 0.18F));
            frame(box, 1, colour);
            if (box.width() > 36 * m_pixel && !thing.type.isEmpty())
                write(thing.type, box.center(), colour, faded(kInk, 0.7F));
        }
        if (isChosen)
            frame(box | QRectF(disc.x, disc.y, size, size)
                            .adjusted(-3 * m_pixel, -3 * m_pixel, 3 * m_pixel, 3 * m_pixel),
                  2, kAmber);
        if (isChosen && thing.type == kDropType)
            fill({box.bottomRight() - QPointF(9, 9) * m_pixel, box.bottomRight()}, kAmber);
    }
}

void Overlays::drawRegion(const Region& region, Argb colour, float fillOpacity)
{
    const QRect cells = m_visible.toAlignedRect() & region.bounds();
    if (cells.isEmpty())
        return;
    const qreal line = 2 * m_pixel;
    for (int y = cells.top(); y <= cells.bottom() + 1; ++y) {
        forEachRun(
            cells.left(), cells.right(), [&](int x) { return fillOpacity > 0 && region.has(x, y); },
            [&](int x, int length) { fill(QRectF(x, y, length, 1), faded(colour, fillOpacity)); });
        forEachRun(
            cells.left(), cells.right(), [&](int x) { return region.has(x, y) != region.has(x, y - 1); },
            [&](int x, int length) { fill(QRectF(x - m_pixel, y - m_pixel, length + line, line), colour); });
    }
    for (int x = cells.left(); x <= cells.right() + 1; ++x)
        forEachRun(
            cells.top(), cells.bottom(), [&](int y) { return region.has(x, y) != region.has(x - 1, y); },
            [&](int y, int length) { fill(QRectF(x - m_pixel, y, line, length), colour); });
}

} // namespace fracas::editor
