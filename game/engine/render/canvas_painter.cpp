#include "game/engine/render/canvas_painter.h"

#include "game/engine/render/art_library.h"
#include "game/engine/render/tile_painter.h"

#include <QPainter>
#include <cmath>

namespace fracas {
namespace {

using Kind = PatchKey::Kind;

PatchKey keyOf(Kind kind, std::string_view name, auto... numbers)
{
    return {kind, name, {static_cast<std::uint32_t>(numbers)...}};
}

QImage centred(QImage image)
{
    image.setOffset({-image.width() / 2, -image.height() / 2});
    return image;
}

// Two pixels wider than its corners, for the straight parts of a rectangle to be stretched from.
QImage rasteriseDisc(int radius)
{
    QImage image = clearImage({2 * radius + 2, 2 * radius + 2});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(image.rect(), radius, radius);
    return image;
}

QImage rasteriseBadge(int badge, int size)
{
    const qreal outline = std::max(1.2, size / 9.0);
    QPolygonF polygon;
    for (const auto [x, y] : badgeOutline(badge))
        polygon << QPointF(x, y) * (size / 2.0 - outline / 2);
    QImage image = clearImage({size + 4, size + 4});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(image.rect()).center());
    painter.setPen(QPen(QColor(palette::kInk), 2 * outline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(polygon);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(polygon);
    return image;
}

} // namespace

void CanvasPainter::paint(const Canvas& canvas, Projection projection)
{
    m_projection = projection;
    for (const Drawable& drawable : canvas)
        std::visit([this](const auto& thing) { draw(thing); }, drawable);
}

Patch CanvasPainter::findArt(Art art, QSize size, int frame, Argb paint)
{
    return m_atlas.find(keyOf(Kind::Sprite, art.name, size.width(), size.height(), frame, paint), [&] {
        return centred(rasteriseArt(std::string(art.name) + ".svg", size, paint, frame, art.frames));
    });
}

std::uint32_t CanvasPainter::numberOf(const std::shared_ptr<const Image>& image)
{
    if (const auto known = m_imageNumbers.find(image); known != m_imageNumbers.end())
        return known->second;
    std::erase_if(m_imageNumbers, [](const auto& entry) { return entry.first.expired(); });
    return m_imageNumbers[image] = ++m_lastImageNumber;
}

Patch CanvasPainter::findPixels(const std::shared_ptr<const Image>& image, QSize size, int frame, int frames)
{
    const PatchKey key =
        keyOf(Kind::Sprite, {}, numberOf(image), size.width(), size.height(), frame | frames << 16);
    return m_atlas.find(key, [&] {
        const int width = std::max(1, image->width / frames);
        return centred(scaledCrisply(toQImage(*image).copy(frame * width, 0, width, image->height), size));
    });
}

void CanvasPainter::stamp(const Patch& patch, QPoint anchor, Argb tint)
{
    // Pixel for pixel, the clear rim is not needed.
    const QRect part = patch.part.adjusted(1, 1, -1, -1);
    if (!patch.part.isEmpty())
        m_batch.add(m_atlas.surface(), part,
                    cornersOf(QRect(anchor + patch.corner + QPoint(1, 1), part.size())), tint);
}

void CanvasPainter::draw(const Sprite& sprite)
{
    // An even size has its middle between pixels, where it turns without a wobble.
    const QSize size(2 * m_projection.length(sprite.size.x / 2), 2 * m_projection.length(sprite.size.y / 2));
    const Patch patch = sprite.pixels ? findPixels(sprite.pixels, size, sprite.frame, sprite.art.frames)
                                      : findArt(sprite.art, size, sprite.frame, sprite.paint);
    if (patch.part.isEmpty())
        return;
    const QPoint centre = m_projection.place(sprite.centre);
    const Point right = Point{std::cos(sprite.angle), std::sin(sprite.angle)} * sprite.zoom;
    const Point across = sprite.mirrored ? right * -1 : right;
    const Point down{-right.y, right.x};
    Corners corners = cornersOf(QRect(patch.corner, patch.part.size()));
    for (Point& corner : corners)
        corner = Point{static_cast<float>(centre.x()), static_cast<float>(centre.y())} + across * corner.x +
                 down * corner.y;
    m_batch.add(m_atlas.surface(), patch.part, corners, sprite.tint, sprite.glows);
}

void CanvasPainter::draw(const Rectangle& rectangle)
{
    fill(m_projection.rect(rectangle.box), m_projection.length(rectangle.cornerRadius), rectangle.colour);
}

void CanvasPainter::fill(QRect rect, int cornerRadius, Argb colour)
{
    if (rect.isEmpty())
        return;
    const int radius = std::min({cornerRadius, rect.width() / 2, rect.height() / 2});
    const Patch disc = m_atlas.find(keyOf(Kind::Disc, {}, radius), [&] { return rasteriseDisc(radius); });
    const QPointF source = disc.part.topLeft() - disc.corner;
    const std::array from{0, radius + 1, radius + 2};
    const std::array span{radius, 0, radius};
    const std::array xs{0, radius, rect.width() - radius, rect.width()};
    const std::array ys{0, radius, rect.height() - radius, rect.height()};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            const QRect to(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]);
            const QRectF part(source + QPoint(from[column], from[row]), QSizeF(span[column], span[row]));
            if (!to.isEmpty())
                m_batch.add(m_atlas.surface(), part, cornersOf(to.translated(rect.topLeft())), colour);
        }
    }
}

void CanvasPainter::draw(const Badge& badge)
{
    const int size = m_projection.length(badge.size);
    stamp(m_atlas.find(keyOf(Kind::Badge, {}, badge.badge, size),
                       [&] { return centred(rasteriseBadge(badge.badge, size)); }),
          m_projection.place(badge.centre), badge.colour);
}

void CanvasPainter::draw(const Picture& picture)
{
    const QRect rect = m_projection.rect(picture.box);
    stamp(m_atlas.find(keyOf(Kind::Picture, {}, numberOf(picture.image), rect.width(), rect.height()),
                       [&] { return scaledCrisply(toQImage(*picture.image), rect.size()); }),
          rect.topLeft(), kWhite);
}

void CanvasPainter::draw(const Miniature& miniature)
{
    const QRect rect = m_projection.rect(miniature.box);
    if (!m_map || rect.isEmpty())
        return;
    stamp(m_atlas.find(keyOf(Kind::Miniature, {}, rect.width(), rect.height()),
                       [&] { return m_map->miniature(rect.size()); }),
          rect.topLeft(), kWhite);
}

void CanvasPainter::draw(const Label& label)
{
    const QRect box = m_projection.rect(label.box);
    const int size = std::max(1, m_projection.length(label.size));
    const int padding = label.plate != 0 ? size / 2 : 0;
    const auto room = static_cast<float>(box.width() - 2 * padding);
    const SetLine line = m_typesetter.set(label.spans, size, room);
    const float slack = (room - line.width) * static_cast<float>(label.align) / 2;
    const int left = box.x() + padding + qRound(slack);
    if (label.plate != 0) {
        fill({left - padding, box.y(), qRound(line.width) + 2 * padding, box.height()}, size * 2 / 5,
             faded(label.plate, label.opacity));
    }
    for (std::size_t i = 0; i < label.spans.size(); ++i) {
        const QPointF leftMiddle(left + qRound(line.spans[i].x), QRectF(box).center().y());
        drawSpan(label.spans[i], line.spans[i], leftMiddle, line.size, label);
    }
}

void CanvasPainter::drawSpan(const Span& span, const SetSpan& set, QPointF leftMiddle, int size,
                             const Label& label)
{
    const int width = qRound(set.width);
    if (!set.text) {
        stamp(findArt(span.icon, {width, width}, 0, span.colour),
              (leftMiddle + QPointF(width / 2.0, 0)).toPoint(), faded(kWhite, label.opacity));
        return;
    }
    // Capitals are about 0.66 of the size high, and it is they that should look centred.
    const QPointF origin = leftMiddle + QPointF((set.width - set.text->width) / 2, size * 0.33);
    const Argb ink = faded(palette::kInk, label.opacity);
    if (span.keycap) {
        const QRect cap(qRound(leftMiddle.x()), qRound(leftMiddle.y() - size * 0.65), width, size * 13 / 10);
        fill(cap.translated(0, size / 7), size / 4,
             faded(mixed(span.colour, palette::kInk, 0.5F), label.opacity));
        fill(cap, size / 4, faded(span.colour, label.opacity));
        write(*set.text, origin, ink, false);
        return;
    }
    if (label.plate == 0)
        write(*set.text, origin + QPointF(0, size / 28.0), faded(ink, label.opacity), true);
    write(*set.text, origin, faded(span.colour, label.opacity), false);
}

void CanvasPainter::write(const ShapedText& text, QPointF origin, Argb colour, bool outline)
{
    for (const Glyph& glyph : text.glyphs) {
        const QPointF place = origin + glyph.place;
        const qreal x = std::floor(place.x());
        const auto phase = static_cast<int>((place.x() - x) * Typesetter::kPhases);
        stamp(m_atlas.find(keyOf(Kind::Glyph, {}, glyph.font, glyph.index, phase, outline),
                           [&] { return m_typesetter.rasterise(glyph, phase, outline); }),
              {static_cast<int>(x), qRound(place.y())}, glyph.coloured ? colour | 0xffffff : colour);
    }
}

} // namespace fracas
