#include "game/engine/content/tiled/flatten.h"

#include "game/engine/content/files.h"
#include "game/engine/content/tiled/layout.h"
#include "game/engine/content/tiled/objects.h"
#include "game/engine/content/tiled/pictures.h"
#include "game/engine/core/phrase.h"

#include <QHash>
#include <QRect>

namespace fracas::tiled {
namespace {

constexpr std::size_t kMaxObjects = 65535;

class Flattener {
public:
    Flattener(const TiledFile& file, bool withPictures)
        : m_file(file.path), m_root(file.root), m_objects(m_file, m_tiles, m_flat.warnings)
    {
        if (withPictures)
            m_pictures.emplace(m_file, m_flat.map, m_tiles, m_flat.warnings);
    }

    Result<FlatMap> run()
    {
        const Result<> outcome = readHeader()
                                     .and_then([&] { return layoutOf(m_file, m_root); })
                                     .and_then([&](Layout&& layout) { return measure(std::move(layout)); })
                                     .and_then([&] { return addLeaves(); });
        if (!outcome)
            return failure(outcome.error());
        if (m_pictures)
            m_pictures->finish();
        UsedTiles used = m_tiles.takeUsed();
        m_flat.file = m_file;
        m_flat.map.sheets = std::move(used.sheets);
        m_flat.map.kinds = std::move(used.kinds);
        m_flat.images = std::move(used.images);
        m_flat.terrains = std::move(used.terrains);
        return std::move(m_flat);
    }

private:
    Result<> readHeader()
    {
        if (m_root.name != u"map")
            return failureAt(m_file, m_root.line, Phrase::tr("this is a %1, not a map", m_root.name));
        Attributes read(m_file, m_root);
        m_flat.map.tileWidth = read.integer("tilewidth", 1, 1024);
        m_flat.map.tileHeight = read.integer("tileheight", 1, 1024);
        m_flat.map.backgroundArgb = read.argb("backgroundcolor").value_or(0);
        if (read.failed())
            return read.failure();
        for (const Element* tileset : m_root.all("tileset")) {
            if (Result<> added = m_tiles.add(m_file, *tileset, m_flat.warnings); !added)
                return added;
        }
        return {};
    }

    Result<> measure(Layout layout)
    {
        m_leaves = std::move(layout.leaves);
        m_area = layout.area;
        for (const Leaf& leaf : m_leaves) {
            const int x = toPixels(leaf.offset.x()), y = toPixels(leaf.offset.y());
            m_flat.overhang = m_flat.overhang | QMargins(-x, -y, x, y);
        }
        m_flat.corner = m_area.topLeft();
        m_flat.map.width = m_area.width();
        m_flat.map.height = m_area.height();
        return {};
    }

    Result<> addLeaves()
    {
        for (const Leaf& leaf : m_leaves) {
            Result<> outcome;
            if (leaf.element->name == u"layer")
                outcome = addTileLayer(leaf);
            else if (leaf.element->name == u"objectgroup")
                outcome = addObjects(leaf);
            else if (m_pictures)
                m_pictures->addImage(leaf, {toPixels(offsetOf(leaf).x()), toPixels(offsetOf(leaf).y())});
            if (!outcome)
                return outcome;
        }
        return {};
    }

    Result<> addTileLayer(const Leaf& leaf)
    {
        std::vector<TileLayer>& layers = m_flat.map.layers;
        const std::size_t cells = std::size_t{1} * m_area.width() * m_area.height();
        const std::size_t most = mostTileLayers(m_area.size());
        if (layers.size() == most)
            return failureAt(m_file, leaf.element->line,
                             Phrase::tr("a map of this size can have %1 tile layers at most", most));
        layers.push_back(leaf.look());
        layers.back().cells.resize(cells);
        for (const Block& block : leaf.blocks) {
            if (Result<> outcome = place(block, layers.back()); !outcome)
                return outcome;
        }
        return {};
    }

    Result<> place(const Block& block, TileLayer& layer)
    {
        const QRect inside = block.area & m_area;
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            const quint32* gid =
                &block.element->gids[(y - block.area.y()) * block.area.width() + inside.x() - block.area.x()];
            Cell* cell = &layer.cells[(y - m_area.y()) * m_area.width() + inside.x() - m_area.x()];
            for (int x = inside.left(); x <= inside.right(); ++x, ++gid, ++cell) {
                if ((*gid & kGidMask) == 0)
                    continue;
                Cell& known = m_cells[*gid & kGidMask];
                if (known == 0) {
                    const Result<int> kind = m_tiles.use(*gid);
                    if (!kind)
                        return blame(kind.error(), block, {x, y}, *gid);
                    known = *kind + 1;
                }
                *cell = known | (*gid & kFlips);
            }
        }
        return {};
    }

    tl::unexpected<Error> blame(const Error& error, const Block& block, QPoint cell, quint32 gid) const
    {
        if (!error.file.empty())
            return failure(error);
        return failureAt(m_file, block.element->line,
                         Phrase::tr("the cell at %1,%2 holds tile number %3, but %4", cell.x(), cell.y(),
                                    gid & kGidMask, error.message));
    }

    // From the layer's pixels to those of the map as it is cut.
    QPointF offsetOf(const Leaf& leaf) const
    {
        return leaf.offset -
               QPointF(1.0 * m_area.x() * m_flat.map.tileWidth, 1.0 * m_area.y() * m_flat.map.tileHeight);
    }

    Result<> addObjects(const Leaf& leaf)
    {
        for (const Element* element : leaf.element->all("object")) {
            if (m_flat.map.objects.size() == kMaxObjects)
                return failureAt(m_file, element->line,
                                 Phrase::tr("the map has more than %1 objects", kMaxObjects));
            Result<MapObject> object = m_objects.read(*element, offsetOf(leaf));
            if (!object)
                return failure(object.error());
            // A template's properties are repeated in each of its instances.
            for (const MapProperty& property : object->properties)
                m_propertyBytes += sizeof(property) + property.name.size() + property.value.size();
            if (m_propertyBytes > kMaxPackBytes)
                return failureAt(m_file, element->line,
                                 Phrase::tr("the objects' properties are too large for a pack"));
            if (m_pictures)
                m_pictures->addObject(leaf, *element, *object);
            m_flat.map.objects.push_back(std::move(*object));
        }
        return {};
    }

    QString m_file;
    const Element& m_root;
    FlatMap m_flat;
    TileCatalog m_tiles;
    ObjectReader m_objects;
    std::optional<PictureLayers> m_pictures;
    std::size_t m_propertyBytes = 0;
    QRect m_area; // the map, in the file's cell coordinates
    std::vector<Leaf> m_leaves;
    QHash<quint32, Cell> m_cells; // by gid, without flips
};

} // namespace

Result<FlatMap> flatten(const TiledFile& file)
{
    return Flattener(file, true).run();
}

Result<FlatMap> flattenTileLayers(const TiledFile& file)
{
    return Flattener(file, false).run();
}

} // namespace fracas::tiled
