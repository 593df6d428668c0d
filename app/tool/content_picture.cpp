#include "app/tool/content_picture.h"

#include "game/engine/content/built_in.h"
#include "game/engine/content/files.h"
#include "game/engine/content/images.h"
#include "game/engine/content/tiled/flatten.h"

#include <QHash>
#include <QPainter>
#include <QSvgRenderer>

namespace fracas {
namespace {

constexpr int kMaxSide = 32767; // QPainter's
constexpr qint64 kMaxPixels = qint64{1} << 28;

QImage toQImage(const Image& image)
{
    return QImage(image.rgba.data(), image.width, image.height, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32);
}

QImage sheetPicture(const TileSheet& sheet, const Image& image)
{
    if (!sheet.builtIn)
        return toQImage(image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QImage picture(sheet.width, sheet.height, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(builtInSheetPath(QString::fromStdString(sheet.name))).render(&painter);
    return picture;
}

QImage tinted(const QImage& tile, QRgb tint)
{
    if (tint == 0xffffffff)
        return tile;
    QImage result = tile.copy();
    QPainter painter(&result);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(result.rect(), QColor::fromRgb(tint));
    // Multiplying made it opaque.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, tile);
    painter.fillRect(result.rect(), QColor::fromRgba(tint));
    return result;
}

QImage tilePicture(const TileMap& map, const std::vector<QImage>& sheets, Cell cell, QRgb tint)
{
    const TileKind& placed = map.kinds[kindOf(cell)];
    const TileKind& kind = placed.animation.empty() ? placed : map.kinds[placed.animation.front().kind];
    QImage tile = tinted(sheets[kind.sheet].copy(kind.x, kind.y, kind.width, kind.height), tint);
    if (cell & kFlipDiagonal)
        tile = tile.transformed(QTransform().rotate(90)).mirrored(true, false);
    tile.mirror(cell & kFlipHorizontal, cell & kFlipVertical);
    tile.setOffset({kind.offsetX, kind.offsetY + map.tileHeight - tile.height()});
    return tile;
}

// The order decides which of two large tiles covers the other.
void drawLayer(QPainter& painter, const TileMap& map, const TileLayer& layer,
               const std::vector<QImage>& sheets, const QString& order)
{
    const bool leftwards = order.startsWith(u"left");
    const bool upwards = order.endsWith(u"up");
    QHash<Cell, QImage> tiles;
    painter.setOpacity(layer.opacity);
    for (int row = 0; row < map.height; ++row) {
        for (int column = 0; column < map.width; ++column) {
            const int x = leftwards ? map.width - 1 - column : column;
            const int y = upwards ? map.height - 1 - row : row;
            const Cell cell = layer.cells[y * map.width + x];
            if (kindOf(cell) < 0)
                continue;
            QImage& tile = tiles[cell];
            if (tile.isNull())
                tile = tilePicture(map, sheets, cell, layer.tintArgb);
            const QPoint corner(x * map.tileWidth + layer.offsetX, y * map.tileHeight + layer.offsetY);
            painter.drawImage(corner + tile.offset(), tile);
        }
    }
}

Result<QImage> drawMap(const tiled::FlatMap& flat, const QString& order)
{
    const TileMap& map = flat.map;
    const QSize size = QSize(map.width * map.tileWidth, map.height * map.tileHeight).grownBy(flat.overhang);
    const bool fits = std::max(size.width(), size.height()) <= kMaxSide &&
                      qint64{size.width()} * size.height() <= kMaxPixels;
    QImage picture(fits ? size : QSize(), QImage::Format_ARGB32);
    if (picture.isNull())
        return failureAt(
            flat.file, 0,
            QString("a picture of %1x%2 pixels is too large: the limits are %3 a side and 16384x16384 in all")
                .arg(size.width())
                .arg(size.height())
                .arg(kMaxSide));
    picture.fill(Qt::transparent);
    std::vector<QImage> sheets;
    sheets.reserve(map.sheets.size());
    for (std::size_t i = 0; i < map.sheets.size(); ++i)
        sheets.push_back(sheetPicture(map.sheets[i], flat.images[i]));
    QPainter painter(&picture);
    painter.translate(flat.overhang.left(), flat.overhang.top());
    for (const TileLayer& layer : map.layers) {
        if (layer.visible)
            drawLayer(painter, map, layer, sheets, order);
    }
    painter.end();
    return picture;
}

} // namespace

Result<QImage> pictureOf(const QString& path)
{
    if (!tiled::hasTiledEnding(path))
        return loadImage(path).map(toQImage);
    return tiled::loadFile(path).and_then([](const tiled::TiledFile& file) {
        return tiled::flattenTileLayers(file).and_then(
            [&](const tiled::FlatMap& flat) { return drawMap(flat, file.root.value("renderorder")); });
    });
}

} // namespace fracas
