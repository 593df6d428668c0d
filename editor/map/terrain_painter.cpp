#include "editor/map/terrain_painter.h"

namespace fracas::editor {
namespace {

using enum TerrainSet::Shape;

// Always the same for a cell, so that a preview is true and painting twice changes nothing.
quint32 pick(const Variants& variants, int x, int y)
{
    std::uint32_t hash =
        static_cast<std::uint32_t>(x) * 0x9e3779b1 ^ static_cast<std::uint32_t>(y) * 0x85ebca6b;
    hash = (hash ^ hash >> 15) * 0xc2b2ae35;
    return variants[std::uint64_t{hash} * variants.size() >> 32];
}

// The nine cells round one are bits: column by column from the left, each from the top.
constexpr unsigned kSelf = 1 << 4;

// The cells that share each edge and corner with the middle one, in the order of a WangId.
constexpr std::array<unsigned, 8> kSharers{0b000'001'000, 0b011'001'000, 0b010'000'000, 0b110'100'000,
                                           0b000'100'000, 0b000'100'110, 0b000'000'010, 0b000'001'011};

WangId slotsReached(unsigned nine, Rim rim)
{
    WangId reached = 0;
    for (int slot = 0; slot < 8; ++slot) {
        const unsigned sharers = kSharers[slot] | kSelf;
        if (rim == Rim::Inside ? (nine & sharers) == sharers : (nine & sharers) != 0)
            reached |= WangId{0xff} << 8 * slot;
    }
    return reached;
}

// Calls visit(x, y, nine) for each cell in and next to the area. Beyond the map's edge the cells go on as
// they are at it, so that a lake or a wall runs off the map without a rim.
void forEachNine(QRect area, QSize map, const auto& isIn, const auto& visit)
{
    area = area.adjusted(-1, -1, 1, 1) & QRect({}, map);
    // For each column, the three rows round the present one.
    std::vector<unsigned> columns(area.width() + 2);
    const int left = area.left() - 1, lastColumn = map.width() - 1;
    for (int below = area.top() - 1; below <= area.bottom() + 1; ++below) {
        const int row = std::clamp(below, 0, map.height() - 1);
        for (int i = 0; i < std::ssize(columns); ++i)
            columns[i] = columns[i] >> 1 | unsigned{isIn(std::clamp(left + i, 0, lastColumn), row)} << 2;
        for (int i = 1; i + 1 < std::ssize(columns) && below > area.top(); ++i)
            visit(left + i, below - 1, columns[i - 1] | columns[i] << 3 | columns[i + 1] << 6);
    }
}

bool standsUp(std::optional<Terrain> terrain)
{
    return terrain && (*terrain >= Terrain::Cover || terrain == Terrain::Trees);
}

int shadowLayerOf(const MapDocument& map)
{
    for (int layer = 0; layer < map.tileLayerCount(); ++layer) {
        if (map.tileLayer(layer).name.contains("shadow", Qt::CaseInsensitive))
            return layer;
    }
    return -1;
}

} // namespace

void TerrainPainter::lay(int layer, int set, int colour, const Region& region, Rim rim)
{
    const TerrainSet& tiles = m_library.sets()[set];
    if (tiles.shape == Patches)
        return layPatches(layer, set, colour, region, rim);
    if (tiles.shape == Joins)
        return layJoins(layer, set, colour != 0, region);
    const Variants& variants = tiles.tiles.begin()->second;
    region.forEach([&](int x, int y) {
        if ((m_library.factsOf(m_cells.at(layer, x, y)).set == set) != (colour != 0))
            m_cells.set(layer, x, y, colour != 0 ? pick(variants, x, y) : 0);
    });
}

void TerrainPainter::layPatches(int layer, int set, int colour, const Region& region, Rim rim)
{
    const TerrainSet& tiles = m_library.sets()[set];
    std::array<WangId, 512> reach{};
    for (unsigned nine = 1; nine < reach.size(); ++nine)
        reach[nine] = slotsReached(nine, rim) & tiles.used;
    std::pair<WangId, WangId> asked; // most cells ask for what the one before did
    const Variants* variants = nullptr;
    const auto visit = [&](int x, int y, unsigned nine) {
        const WangId reached = reach[nine];
        if (reached == 0)
            return;
        const quint32 gid = m_cells.at(layer, x, y);
        const WangId before = m_library.factsOf(gid).set == set ? m_library.wangIdOf(gid) : 0;
        const WangId wanted = (before & ~reached) | (allOfColour(colour) & reached);
        if (wanted == before)
            return;
        if (wanted == 0)
            return m_cells.set(layer, x, y, 0);
        if (std::exchange(asked, {wanted, reached}) != std::pair(wanted, reached))
            variants = &tiles.nearest(wanted, reached);
        m_cells.set(layer, x, y, pick(*variants, x, y));
    };
    forEachNine(
        region.bounds(), m_cells.size(), [&](int x, int y) { return region.has(x, y); }, visit);
}

void TerrainPainter::layJoins(int layer, int set, bool adding, const Region& region)
{
    const TerrainSet& tiles = m_library.sets()[set];
    const auto holds = [&](int x, int y) { return m_library.factsOf(m_cells.at(layer, x, y)).set == set; };
    std::array<const Variants*, 512> fitting{};
    const auto visit = [&](int x, int y, unsigned nine) {
        if ((nine & kSelf) == 0)
            return holds(x, y) ? m_cells.set(layer, x, y, 0) : void();
        if (!fitting[nine])
            fitting[nine] =
                &tiles.nearest(slotsReached(nine, Rim::Inside) & tiles.used & allOfColour(1), kWangEdges);
        const quint32 gid = m_cells.at(layer, x, y);
        if (!holds(x, y) || m_library.wangIdOf(gid) != m_library.wangIdOf(fitting[nine]->front()))
            m_cells.set(layer, x, y, pick(*fitting[nine], x, y));
    };
    forEachNine(
        region.bounds(), m_cells.size(),
        [&](int x, int y) { return region.has(x, y) ? adding : holds(x, y); }, visit);
}

void TerrainPainter::clear(int layer, const Region& region, const auto& goes)
{
    std::vector<bool> edged(m_library.sets().size());
    region.forEach([&](int x, int y) {
        const quint32 gid = m_cells.at(layer, x, y);
        if (gid == 0)
            return;
        const TileFacts& facts = m_library.factsOf(gid);
        if (!goes(facts))
            return;
        if (facts.set >= 0 && m_library.sets()[facts.set].colours == 1 &&
            m_library.sets()[facts.set].shape != Scatter)
            edged[facts.set] = true;
        else
            m_cells.set(layer, x, y, 0);
    });
    for (int set = 0; set < std::ssize(edged); ++set) {
        if (edged[set])
            lay(layer, set, 0, region, Rim::Outside);
    }
}

void TerrainPainter::paint(const Material& material, int layer, const Region& region, Rim rim)
{
    const bool displaces = material.terrain && hasOwnLayer(m_map, material);
    const int shadows = shadowLayerOf(m_map);
    for (int other = 1; other < m_map.tileLayerCount() && displaces; ++other) {
        if (other == shadows || !m_map.tileLayer(other).isOpen())
            continue;
        clear(other, region, [&](const TileFacts& facts) {
            if (other >= layer)
                return other > layer || facts.set != material.set;
            // A wood over water would make it passable.
            return standsUp(facts.terrain) ||
                   (facts.terrain == Terrain::Water && material.terrain == Terrain::Trees);
        });
    }
    lay(layer, material.set, material.colour, region, rim);
    if (displaces)
        castShadows(region.bounds());
}

void TerrainPainter::erase(const Region& region)
{
    const int shadows = shadowLayerOf(m_map);
    for (int layer = m_map.tileLayerCount() == 1 ? 0 : 1; layer < m_map.tileLayerCount(); ++layer) {
        if (m_map.tileLayer(layer).isOpen() && (layer != shadows || m_library.shadowSet() < 0))
            clear(layer, region, [](const TileFacts&) { return true; });
    }
    castShadows(region.bounds());
}

void TerrainPainter::castShadows(QRect cells)
{
    const int shadows = shadowLayerOf(m_map);
    if (shadows < 0 || m_library.shadowSet() < 0 || m_map.tileLayer(shadows).locked || cells.isEmpty())
        return;
    const TerrainSet& shapes = m_library.sets()[m_library.shadowSet()];
    const WangId whole = allOfColour(1) & kWangCorners;
    Region(cells.adjusted(-1, -1, 1, 1) & m_map.bounds()).forEach([&](int x, int y) {
        WangId shape = 0;
        for (int layer = shadows + 1; layer < m_map.tileLayerCount(); ++layer) {
            const quint32 gid = m_cells.at(layer, x, y);
            const TileFacts& facts = m_library.factsOf(gid);
            // Buildings and the like have their shadows drawn in.
            if (facts.set < 0 || facts.terrain < Terrain::Brick)
                continue;
            const TerrainSet::Shape kind = m_library.sets()[facts.set].shape;
            if (kind != Scatter || facts.terrain == Terrain::Brick)
                shape |= kind == Patches ? m_library.wangIdOf(gid) & whole : whole;
        }
        m_cells.set(shadows, x, y, shape == 0 ? 0 : shapes.nearest(shape, 0).front());
    });
}

bool hasOwnLayer(const MapDocument& map, const Material& material)
{
    return map.library().sets()[material.set].colours == 1;
}

int findLayer(const MapDocument& map, const Material& material)
{
    for (int layer = map.tileLayerCount() - 1; layer >= 0; --layer) {
        if (map.tileLayer(layer).name.section('/', -1).compare(material.name, Qt::CaseInsensitive) == 0)
            return layer;
    }
    for (int layer = map.tileLayerCount() - 1; layer >= 0; --layer) {
        const TileLayer& look = map.world()->map.layers[layer];
        // A shifted or faint layer holds scenery.
        if (look.offsetX != 0 || look.offsetY != 0 || look.opacity < 1)
            continue;
        const auto isOfIt = [&library = map.library(), set = material.set](quint32 gid) {
            return gid != 0 && library.factsOf(gid).set == set;
        };
        if (std::ranges::any_of(map.gidsOf(layer), isOfIt))
            return layer;
    }
    return -1;
}

Result<int> addLayerFor(MapDocument& map, const Material& material, const QString& label, Gesture gesture)
{
    int above = map.tileLayerCount();
    const auto yieldTo = [&](int layer) { above = layer > 0 ? std::min(above, layer) : above; };
    if (material.rank < kShadowRank)
        yieldTo(shadowLayerOf(map));
    for (const Material& other : map.library().materials()) {
        if (other.rank > material.rank)
            yieldTo(findLayer(map, other));
    }
    // Outside any group, whose look it would take on.
    const bool onTop = above == map.tileLayerCount();
    const Place place{map.tileLayer(onTop ? above - 1 : above).place.front() + (onTop ? 1 : 0)};
    return map
        .reshape(
            label, [&](Element& root) { addLayer(root, newTileLayer(root, material.name), place); }, gesture)
        .map([&] { return findLayer(map, material); });
}

int narrowestStroke(const MapDocument& map, const Material& material)
{
    return map.library().sets()[material.set].shape == Patches ? 2 : 1;
}

int topLayerAt(const MapDocument& map, QPoint cell, bool withTerrainOnly)
{
    for (int layer = map.tileLayerCount() - 1; layer >= 0; --layer) {
        const TileFacts& facts = map.library().factsOf(map.gidAt(layer, cell.x(), cell.y()));
        if (facts.cell != 0 && (facts.terrain || !withTerrainOnly) && map.tileLayer(layer).visible)
            return layer;
    }
    return -1;
}

} // namespace fracas::editor
