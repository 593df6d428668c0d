#include "game/engine/content/tiled/pictures.h"

#include "game/engine/content/files.h"
#include "game/engine/core/phrase.h"

#include <ranges>

namespace fracas::tiled {
namespace {

constexpr int kMostLayersForOne = 4;

} // namespace

// On the cell that has its bottom left pixel, of the first layer on which that cell is free.
bool PictureLayers::stand(const Leaf& leaf, TileKind kind, QPoint foot, Cell flips)
{
    const int x = std::clamp(foot.x() / m_map.tileWidth, 0, m_map.width - 1);
    const int y = std::clamp((foot.y() - 1) / m_map.tileHeight, 0, m_map.height - 1);
    kind.offsetX += foot.x() - x * m_map.tileWidth;
    kind.offsetY += foot.y() - (y + 1) * m_map.tileHeight;
    const int cell = y * m_map.width + x;
    const auto own = std::ranges::find(m_added, &leaf, &Added::leaf);
    const auto free =
        std::find_if(own, m_added.end(), [&](const Added& layer) { return !layer.cells.contains(cell); });
    if (std::max(std::abs(kind.offsetX), std::abs(kind.offsetY)) > Image::kMaxSide ||
        free - own == kMostLayersForOne)
        return false;
    const Result<int> index = m_tiles.addKind(std::move(kind));
    if (index)
        (free == m_added.end() ? m_added.emplace_back(Added{&leaf, m_map.layers.size()}) : *free)
            .cells[cell] = flips | (*index + 1);
    return index.has_value();
}

void PictureLayers::addImage(const Leaf& leaf, QPoint corner)
{
    const Element* image = leaf.element->child("image");
    if (!leaf.visible || !image)
        return;
    const Result<int> sheet = m_tiles.useSheet(m_file, *image);
    if (!sheet)
        return m_warnings.push_back(sheet.error());
    // Cut along the map's grid, so that each piece lies in one cell.
    const QSize tile(m_map.tileWidth, m_map.tileHeight);
    const QRect all(corner, QSize(m_tiles.used().sheets[*sheet].width, m_tiles.used().sheets[*sheet].height));
    const QRect shown = all & QRect(0, 0, m_map.width * tile.width(), m_map.height * tile.height());
    for (int y = shown.top() - shown.top() % tile.height(); y <= shown.bottom(); y += tile.height()) {
        for (int x = shown.left() - shown.left() % tile.width(); x <= shown.right(); x += tile.width()) {
            const QRect piece = QRect({x, y}, tile) & shown;
            const TileKind kind{*sheet, piece.x() - all.x(), piece.y() - all.y(), piece.width(),
                                piece.height()};
            if (!stand(leaf, kind, piece.bottomLeft() + QPoint(0, 1), 0))
                return warn(*leaf.element,
                            Phrase::tr("the image layer %1 covers too many cells to be drawn whole",
                                       quoted(leaf.name)));
        }
    }
}

void PictureLayers::addObject(const Leaf& leaf, const Element& object, const MapObject& box)
{
    const quint32 gid = object.value("gid").toUInt();
    const Tileset* tileset = m_tiles.tilesetOf(gid);
    if (!leaf.visible || !tileset || object.value("visible") == u"0" || !classOf(object).isEmpty())
        return;
    const Element* tile = tileset->tile(static_cast<int>((gid & kGidMask) - tileset->firstGid));
    if (tile && !classOf(*tile).isEmpty())
        return;
    const Result<int> index = m_tiles.use(gid);
    if (!index)
        return warn(object, Phrase::tr("the tile object is not drawn: %1", index.error().message));
    const TileKind source = m_tiles.used().kinds[*index];
    if (box.width != source.width || box.height != source.height || object.value("rotation").toDouble() != 0)
        return warn(object, Phrase::tr("the tile object is stretched or rotated, so it is not drawn"));
    const TileKind kind{source.sheet,  source.x,       source.y,      source.width,
                        source.height, source.offsetX, source.offsetY};
    if (!stand(leaf, kind, {box.x, box.y + box.height}, gid & kFlips))
        warn(object,
             Phrase::tr(
                 "the tile object is far outside the map, or one too many in its cell, so it is not drawn"));
}

void PictureLayers::finish()
{
    for (const Added& added : m_added | std::views::reverse) {
        if (m_map.layers.size() >= mostTileLayers({m_map.width, m_map.height})) {
            warn(*added.leaf->element,
                 Phrase::tr("the map has too many layers for %1 to be drawn", quoted(added.leaf->name)));
            continue;
        }
        // Without its name, by which a game might take it for walls.
        const TileLayer look = added.leaf->look();
        TileLayer layer{.opacity = look.opacity,
                        .tintArgb = look.tintArgb,
                        .cells = std::vector<Cell>(m_map.width * m_map.height)};
        for (const auto& [cell, tile] : added.cells)
            layer.cells[cell] = tile;
        m_map.layers.insert(m_map.layers.begin() + added.below, std::move(layer));
    }
}

void PictureLayers::warn(const Element& element, const QString& message)
{
    m_warnings.push_back(problemAt(m_file, element.line, message));
}

} // namespace fracas::tiled
