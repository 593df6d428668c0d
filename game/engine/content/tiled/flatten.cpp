#include "game/engine/content/tiled/flatten.h"

#include "game/engine/content/files.h"
#include "game/engine/content/tiled/objects.h"
#include "game/engine/content/tiled/tile_data.h"

#include <QHash>
#include <QRect>

namespace fracas::tiled {
namespace {

constexpr std::size_t kMaxLayers = 255;
constexpr std::size_t kMaxObjects = 65535;

// A rectangle of a layer's cells: all of a finite layer, or one chunk.
struct Block {
    QRect area;
    const Element* element = nullptr;
};

// A layer of any kind, with the look that it has inside its groups.
struct Leaf {
    const Element* element = nullptr;
    QString name;
    bool visible = true;
    double opacity = 1;
    std::array<double, 4> tint{1, 1, 1, 1}; // blue, green, red, alpha
    QPointF offset;
    std::vector<Block> blocks;

    std::uint32_t tintArgb() const
    {
        std::uint32_t argb = 0;
        for (int channel = 0; channel < 4; ++channel)
            argb |= static_cast<std::uint32_t>(std::lround(tint[channel] * 255)) << 8 * channel;
        return argb;
    }
};

bool isLayer(const Element& element)
{
    return element.name == u"layer" || element.name == u"objectgroup" || element.name == u"imagelayer" ||
           element.name == u"group";
}

// The squares of 16x16 cells in which the block has tiles.
QRect occupiedArea(const Block& block)
{
    QRect occupied;
    const quint32* gid = block.element->gids.constData();
    for (int y = block.area.top(); y <= block.area.bottom(); ++y) {
        for (int x = block.area.left(); x <= block.area.right(); ++x) {
            if ((*gid++ & kGidMask) != 0 && !occupied.contains(x, y))
                occupied |= QRect(x & ~15, y & ~15, 16, 16);
        }
    }
    return occupied;
}

class Flattener {
public:
    explicit Flattener(const TiledFile& file)
        : m_file(file.path), m_root(file.root), m_objects(m_file, m_tiles, m_flat.warnings)
    {
    }

    Result<FlatMap> run()
    {
        const Result<> outcome = readHeader()
                                     .and_then([&] { return collectLeaves(m_root, {}); })
                                     .and_then([&] { return measure(); })
                                     .and_then([&] { return addLeaves(); });
        if (!outcome)
            return failure(outcome.error());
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
            return failureAt(m_file, m_root.line, "this is a " + m_root.name + ", not a map");
        Attributes read(m_file, m_root);
        m_flat.map.tileWidth = read.integer("tilewidth", 1, 1024);
        m_flat.map.tileHeight = read.integer("tileheight", 1, 1024);
        m_flat.map.backgroundArgb = read.argb("backgroundcolor").value_or(0);
        m_infinite = read.flag("infinite", false);
        if (!m_infinite)
            m_area = {0, 0, read.integer("width", 1, kMaxMapSide), read.integer("height", 1, kMaxMapSide)};
        if (read.failed())
            return read.failure();
        for (const Element* tileset : m_root.all("tileset")) {
            if (Result<> added = m_tiles.add(m_file, *tileset, m_flat.warnings); !added)
                return added;
        }
        return {};
    }

    Result<Leaf> inherit(const Element& layer, const Leaf& group) const
    {
        Attributes read(m_file, layer);
        Leaf leaf = group;
        leaf.element = &layer;
        leaf.name = (group.element ? group.name + '/' : QString()) + layer.value("name").left(255);
        leaf.visible &= read.flag("visible", true);
        leaf.opacity *= std::clamp(read.real("opacity", 1), 0.0, 1.0);
        leaf.offset += QPointF{read.real("offsetx"), read.real("offsety")};
        const quint32 tint = read.argb("tintcolor").value_or(0xffffffff);
        for (int channel = 0; channel < 4; ++channel)
            leaf.tint[channel] *= (tint >> 8 * channel & 0xff) / 255.0;
        if (read.failed())
            return read.failure();
        return leaf;
    }

    Result<> collectLeaves(const Element& parent, const Leaf& group)
    {
        for (const Element& child : parent.children) {
            if (!isLayer(child))
                continue;
            Result<> outcome = inherit(child, group).and_then([&](Leaf&& leaf) {
                return child.name == u"group" ? collectLeaves(child, leaf)
                                              : collectBlocks(m_leaves.emplace_back(std::move(leaf)));
            });
            if (!outcome)
                return outcome;
        }
        return {};
    }

    Result<> collectBlocks(Leaf& leaf) const
    {
        const Element* data = leaf.element->name == u"layer" ? leaf.element->child("data") : nullptr;
        if (!data)
            return {};
        std::vector<const Element*> blocks = data->all("chunk");
        blocks.push_back(data);
        for (const Element* block : blocks) {
            if (block->gids.isEmpty())
                continue;
            const Result<QRect> area = areaOf(m_file, block == data ? *leaf.element : *block);
            if (!area)
                return failure(area.error());
            if (block->gids.size() != area->width() * area->height())
                return failureAt(m_file, block->line, "the layer's tiles do not fit its size");
            leaf.blocks.push_back({*area, block});
        }
        return {};
    }

    Result<> measure()
    {
        for (const Leaf& leaf : m_leaves) {
            const int x = toPixels(leaf.offset.x()), y = toPixels(leaf.offset.y());
            m_flat.overhang = m_flat.overhang | QMargins(-x, -y, x, y);
            if (!m_infinite)
                continue;
            for (const Block& block : leaf.blocks)
                m_area |= occupiedArea(block);
        }
        if (m_area.isEmpty())
            m_area = {0, 0, 1, 1};
        if (m_area.width() > kMaxMapSide || m_area.height() > kMaxMapSide)
            return failureAt(m_file, m_root.line,
                             QString("the tiles are spread over %1x%2 cells, and the limit is %3x%3")
                                 .arg(m_area.width())
                                 .arg(m_area.height())
                                 .arg(kMaxMapSide));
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
            else if (leaf.visible)
                warn(*leaf.element, "the image layer " + quoted(leaf.name) + " is not drawn");
            if (!outcome)
                return outcome;
        }
        return {};
    }

    Result<> addTileLayer(const Leaf& leaf)
    {
        std::vector<TileLayer>& layers = m_flat.map.layers;
        const std::size_t cells = std::size_t{1} * m_area.width() * m_area.height();
        const std::size_t most = std::min<std::size_t>(kMaxLayers, (kMaxCells - 1) / cells);
        if (layers.size() == most)
            return failureAt(m_file, leaf.element->line,
                             QString("a map of this size can have %1 tile layers at most").arg(most));
        layers.push_back({toField(leaf.name, 1023), leaf.visible, static_cast<float>(leaf.opacity),
                          leaf.tintArgb(), toPixels(leaf.offset.x()), toPixels(leaf.offset.y()),
                          std::vector<Cell>(cells)});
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
                         QString("the cell at %1,%2 holds tile number %3, but %4")
                             .arg(cell.x())
                             .arg(cell.y())
                             .arg(gid & kGidMask)
                             .arg(error.message.c_str()));
    }

    Result<> addObjects(const Leaf& leaf)
    {
        const QPointF corner(1.0 * m_area.x() * m_flat.map.tileWidth,
                             1.0 * m_area.y() * m_flat.map.tileHeight);
        const std::vector<const Element*> objects = leaf.element->all("object");
        for (const Element* element : objects) {
            if (m_flat.map.objects.size() == kMaxObjects)
                return failureAt(m_file, element->line,
                                 QString("the map has more than %1 objects").arg(kMaxObjects));
            Result<MapObject> object = m_objects.read(*element, leaf.offset - corner);
            if (!object)
                return failure(object.error());
            // A template's properties are repeated in each of its instances.
            for (const MapProperty& property : object->properties)
                m_propertyBytes += sizeof(property) + property.name.size() + property.value.size();
            if (m_propertyBytes > kMaxPackBytes)
                return failureAt(m_file, element->line, "the objects' properties are too large for a pack");
            m_flat.map.objects.push_back(std::move(*object));
        }
        if (leaf.visible &&
            std::ranges::any_of(objects, [](const Element* object) { return object->has("gid"); }))
            warn(*leaf.element,
                 "the tile objects on " + quoted(leaf.name) + " mark places, and are not drawn");
        return {};
    }

    void warn(const Element& element, const QString& message)
    {
        m_flat.warnings.push_back(problemAt(m_file, element.line, message));
    }

    QString m_file;
    const Element& m_root;
    FlatMap m_flat;
    TileCatalog m_tiles;
    ObjectReader m_objects;
    bool m_infinite = false;
    std::size_t m_propertyBytes = 0;
    QRect m_area; // the map, in the file's cell coordinates
    std::vector<Leaf> m_leaves;
    QHash<quint32, Cell> m_cells; // by gid, without flips
};

} // namespace

Result<FlatMap> flatten(const TiledFile& file)
{
    return Flattener(file).run();
}

} // namespace fracas::tiled
