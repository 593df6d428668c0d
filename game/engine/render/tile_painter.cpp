#include "game/engine/render/tile_painter.h"

#include "game/engine/render/art_library.h"
#include "game/engine/render/surface.h"

#include <QPainter>

namespace fracas {
namespace {

// These bound the work and memory that a map from a stranger can ask for.
constexpr int kLongestReach = 32;
constexpr int kLargestTileImage = 1024;
constexpr int kLargestSheetImage = 4096;
constexpr qsizetype kMostTileBytes = qsizetype{160} << 20;
// How many times over the cells are painted at most. Looking at a tile counts as so many pixels.
constexpr int kMostCoats = 64;
constexpr int kLookingPixels = 8;
// The pixels that may be scaled at once, and how many more for each that is painted.
constexpr qint64 kMostScaling = qint64{256} << 20;
constexpr int kScalingPerPixel = 16;

// Up to so many pixels a cell, as in an editor that is zoomed far out, a tile shows only its mean colour.
constexpr int kLargestPlainCell = 3;

constexpr Cell kFlips = kFlipHorizontal | kFlipVertical | kFlipDiagonal;

int reachOf(const TileMap& map)
{
    const int cell = std::min(map.tileWidth, map.tileHeight);
    int pixels = 0;
    for (const TileKind& kind : map.kinds) {
        pixels = std::max(pixels, std::max(0, std::max(kind.width, kind.height) - cell) +
                                      std::max(std::abs(kind.offsetX), std::abs(kind.offsetY)));
    }
    return std::min((pixels + cell - 1) / cell, kLongestReach);
}

// The tile as it looks now. Brings `staleAt` forward to its next change.
Cell animated(const TileMap& map, Cell tile, std::int64_t now, std::int64_t& staleAt)
{
    const std::vector<AnimationFrame>& frames = map.kinds[kindOf(tile)].animation;
    std::int64_t period = 0;
    for (const AnimationFrame& frame : frames)
        period += frame.milliseconds;
    if (period == 0)
        return tile;
    std::int64_t end = now - now % period;
    for (const AnimationFrame& frame : frames) {
        end += frame.milliseconds;
        if (end > now) {
            staleAt = std::min(staleAt, end);
            return (tile & kFlips) | static_cast<Cell>(frame.kind + 1);
        }
    }
    return tile;
}

Argb backgroundOf(const TileMap& map)
{
    return mixed(palette::kInk, map.backgroundArgb | 0xff000000,
                 static_cast<float>(qAlpha(map.backgroundArgb)) / 255);
}

QRgb meanOf(const QImage& image)
{
    return image.isNull() ? 0
                          : image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
}

// Both are premultiplied.
QRgb over(QRgb top, QRgb bottom)
{
    const QRgb share = 256 - qAlpha(top);
    return top + ((bottom & 0xff00ff) * share >> 8 & 0xff00ff) +
           ((bottom >> 8 & 0xff00ff) * share & 0xff00ff00);
}

void multiply(QImage& image, Argb tint)
{
    const QRgb factor = qPremultiply(tint);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4)) {
        pixel = qRgba(qRed(pixel) * qRed(factor) / 255, qGreen(pixel) * qGreen(factor) / 255,
                      qBlue(pixel) * qBlue(factor) / 255, qAlpha(pixel) * qAlpha(factor) / 255);
    }
}

} // namespace

TilePainter::TilePainter(std::shared_ptr<const TileWorld> world, int cellPixels)
    : m_world(std::move(world)), m_cellPixels(cellPixels), m_reach(reachOf(m_world->map)),
      m_scalingLeft(kMostScaling)
{
}

QPoint TilePainter::toPixels(int x, int y) const
{
    const auto scaled = [&](int length, int tile) {
        return qRound(std::clamp(static_cast<double>(length) * m_cellPixels / tile, -1e8, 1e8));
    };
    return {scaled(x, m_world->map.tileWidth), scaled(y, m_world->map.tileHeight)};
}

QPoint TilePainter::sizeOf(Cell tile) const
{
    const TileKind& kind = m_world->map.kinds[kindOf(tile)];
    return tile & kFlipDiagonal ? toPixels(kind.height, kind.width) : toPixels(kind.width, kind.height);
}

QRect TilePainter::standingIn(QRect cells, int layer) const
{
    const TileMap& map = m_world->map;
    const TileLayer& shifted = map.layers[layer];
    const int reach = m_reach + (shifted.offsetX != 0 || shifted.offsetY != 0 ? 1 : 0);
    return cells.translated(-shifted.offsetX / map.tileWidth, -shifted.offsetY / map.tileHeight)
        .adjusted(-reach, -reach, reach, reach);
}

QRect TilePainter::coveredBy(const Gap& gap) const
{
    const QRect around = standingIn({0, 0, 1, 1}, gap.layer);
    const QPoint cell(gap.cell % m_world->map.width, gap.cell / m_world->map.width);
    return {cell - around.bottomRight(), cell - around.topLeft()};
}

PaintedCells TilePainter::paint(QRect cells, std::span<const Gap> gaps, std::int64_t milliseconds)
{
    if (m_cellPixels <= kLargestPlainCell)
        return {meanColours(cells, cells.size()).scaled(cells.size() * m_cellPixels)};
    const TileMap& map = m_world->map;
    PaintedCells painted{QImage(cells.size() * m_cellPixels, QImage::Format_ARGB32_Premultiplied)};
    painted.ground.fill(backgroundOf(map));
    QPainter ground(&painted.ground);
    ground.translate(-cells.topLeft() * m_cellPixels);
    const QRect box(cells.topLeft() * m_cellPixels, painted.ground.size());
    QPainter overhead;
    const auto painterFor = [&](int layer, Cell tile) -> QPainter& {
        if (!m_world->overheadLayers[layer] && !m_world->overheadKinds[kindOf(tile)])
            return ground;
        if (!overhead.isActive()) {
            painted.overhead = clearImage(painted.ground.size());
            overhead.begin(&painted.overhead);
            overhead.setTransform(ground.transform());
        }
        return overhead;
    };

    const qint64 pixels = qint64{box.width()} * box.height();
    m_scalingLeft = std::min(m_scalingLeft + kScalingPerPixel * pixels, kMostScaling);
    qint64 workLeft = kMostCoats * pixels;
    for (int layer = 0; layer < std::ssize(map.layers); ++layer) {
        if (!map.layers[layer].visible)
            continue;
        const QRect sources = standingIn(cells, layer) & QRect(0, 0, map.width, map.height);
        for (int y = sources.top(); y <= sources.bottom() && workLeft > 0; ++y) {
            for (int x = sources.left(); x <= sources.right(); ++x) {
                const Gap place{layer, y * map.width + x};
                const Cell tile = map.layers[layer].cells[place.cell];
                if (kindOf(tile) >= 0 && !std::ranges::binary_search(gaps, place))
                    workLeft -=
                        kLookingPixels + std::ssize(map.kinds[kindOf(tile)].animation) +
                        drawTile(painterFor(layer, tile), box, {x, y},
                                 animated(map, tile, milliseconds, painted.staleAt), map.layers[layer]);
            }
        }
    }
    return painted;
}

QImage TilePainter::miniature(QSize size)
{
    const TileMap& map = m_world->map;
    return scaledCrisply(meanColours({0, 0, map.width, map.height}, size.boundedTo({map.width, map.height})),
                         size);
}

// A pixel for each of the cells, or with a smaller size for a sample of them.
QImage TilePainter::meanColours(QRect cells, QSize size)
{
    const TileMap& map = m_world->map;
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(backgroundOf(map));
    std::vector<int> columns(size.width());
    for (int x = 0; x < size.width(); ++x)
        columns[x] = cells.x() + x * cells.width() / size.width();
    for (const TileLayer& layer : map.layers) {
        const Argb tint = faded(layer.tintArgb, layer.opacity);
        std::vector<std::optional<QRgb>>& means = m_means[tint];
        means.resize(map.kinds.size() + 1);
        for (int y = 0; y < size.height() && layer.visible; ++y) {
            const int row = cells.y() + y * cells.height() / size.height();
            auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = 0; x < size.width() && row >= 0 && row < map.height; ++x) {
                const bool inside = columns[x] >= 0 && columns[x] < map.width;
                const Cell tile = inside ? layer.cells[row * map.width + columns[x]] & ~kFlips : 0;
                if (tile == 0)
                    continue;
                if (!means[tile])
                    means[tile] = meanOf(tileImage(tile, tint));
                pixels[x] = over(*means[tile], pixels[x]);
            }
        }
    }
    return image;
}

qint64 TilePainter::drawTile(QPainter& painter, QRect painted, QPoint cell, Cell tile, const TileLayer& layer)
{
    const TileKind& kind = m_world->map.kinds[kindOf(tile)];
    const QPoint size = sizeOf(tile);
    const QPoint foot = (cell + QPoint(0, 1)) * m_cellPixels +
                        toPixels(kind.offsetX + layer.offsetX, kind.offsetY + layer.offsetY);
    const QRect box(foot.x(), foot.y() - size.y(), size.x(), size.y());
    // Most of the tiles that might reach this far do not.
    const QRect shown = box & painted;
    if (!shown.isEmpty())
        painter.drawImage(box, tileImage(tile, faded(layer.tintArgb, layer.opacity)));
    return qint64{shown.width()} * shown.height();
}

const QImage& TilePainter::sheet(int number)
{
    const TileSheet& source = m_world->map.sheets[number];
    QImage& image = m_sheets[{source.name, source.builtIn}];
    if (!image.isNull())
        return image;
    const QPoint size = toPixels(source.width, source.height);
    image = source.builtIn ? rasteriseArt(source.name, {std::min(size.x(), kLargestSheetImage),
                                                        std::min(size.y(), kLargestSheetImage)})
                           : toQImage(m_world->sheets[number]);
    m_tileBytes += image.sizeInBytes();
    m_scalingLeft -= image.sizeInBytes();
    return image;
}

const QImage& TilePainter::tileImage(Cell tile, Argb tint)
{
    const std::uint64_t key = std::uint64_t{tint} << 32 | tile;
    if (const auto found = m_tiles.find(key); found != m_tiles.end())
        return found->second;
    static const QImage none;
    if (m_scalingLeft <= 0)
        return none;
    if (m_tileBytes > kMostTileBytes) {
        m_tiles.clear();
        m_sheets.clear();
        m_tileBytes = 0;
    }

    const TileKind& kind = m_world->map.kinds[kindOf(tile)];
    const TileSheet& source = m_world->map.sheets[kind.sheet];
    const QImage& pixels = sheet(kind.sheet);
    const QTransform toSheet = QTransform::fromScale(static_cast<qreal>(pixels.width()) / source.width,
                                                     static_cast<qreal>(pixels.height()) / source.height);
    const QRect part = toSheet.mapRect(QRect(kind.x, kind.y, kind.width, kind.height));
    const QPoint size = sizeOf(tile);
    QImage& image = m_tiles[key];
    if (!part.isEmpty()) {
        image = pixels.copy(part);
        if (tile & kFlipDiagonal)
            image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
        image.mirror(tile & kFlipHorizontal, tile & kFlipVertical);
        image = scaledCrisply(
            image, {std::clamp(size.x(), 1, kLargestTileImage), std::clamp(size.y(), 1, kLargestTileImage)});
        // At worst the image passes through the sum of both sizes.
        const QSize passed = (tile & kFlipDiagonal ? part.size().transposed() : part.size()) + image.size();
        m_scalingLeft -= qint64{passed.width()} * passed.height();
        if (tint != kWhite)
            multiply(image, tint);
    }
    m_tileBytes += image.sizeInBytes();
    return image;
}

} // namespace fracas
