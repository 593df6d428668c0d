#include "editor/map/tile_library.h"

#include <cmath>

namespace fracas::editor {
namespace {

using namespace tiled;

constexpr quint32 kLowGids = 1 << 17;
constexpr int kDecorationRank = kShadowRank - 1;

int slotOf(WangId id, int slot)
{
    return static_cast<int>(id >> 8 * slot & 0xff);
}

WangId parseWangId(const QString& text)
{
    const QStringList colours = text.split(',');
    WangId id = 0;
    for (int slot = 0; slot < 8 && colours.size() == 8; ++slot)
        id |= WangId{colours[slot].trimmed().toUInt() & 0xff} << 8 * slot;
    return id;
}

Variants weighted(const Tileset& tileset, const Variants& gids)
{
    constexpr int kPlaces = 64;
    std::vector<double> weights;
    for (const quint32 gid : gids) {
        const Element* tile = tileset.tile(static_cast<int>(gid - tileset.firstGid));
        const double weight = tile && tile->has("probability") ? tile->value("probability").toDouble() : 1;
        weights.push_back(std::isfinite(weight) ? std::max(weight, 0.0) : 0);
    }
    const double most = std::ranges::max(weights);
    Variants listed;
    for (std::size_t i = 0; i < gids.size() && most > 0; ++i)
        listed.insert(listed.end(), std::lround(weights[i] / most * kPlaces), gids[i]);
    return listed.empty() ? gids : listed;
}

int rankOf(Terrain terrain)
{
    // In the order of Terrain. A road lies over water, as a bridge.
    constexpr std::array kRanks{0, 3, 1, 7, 4, 2, 6, 6, 6};
    return kRanks[static_cast<int>(terrain)];
}

} // namespace

const Variants& TerrainSet::nearest(WangId wanted, WangId firm) const
{
    if (const auto exact = tiles.find(wanted); exact != tiles.end())
        return exact->second;
    const auto misfit = [&](const auto& entry) {
        int cost = 0;
        for (int slot = 0; slot < 8; ++slot) {
            if (slotOf(entry.first, slot) != slotOf(wanted, slot))
                cost += slotOf(firm, slot) != 0 ? 9 : 1;
        }
        return cost;
    };
    return std::ranges::min_element(tiles, {}, misfit)->second;
}

Result<std::shared_ptr<const TileLibrary>> TileLibrary::load(const TiledFile& map)
{
    auto library = std::make_shared<TileLibrary>();
    std::vector<Error> warnings; // the map's check reports them
    for (const Element* tileset : map.root.all("tileset")) {
        if (const Result<> added = library->m_catalog.add(map.path, *tileset, warnings); !added)
            return failure(added.error());
    }
    if (const Result<int> used = library->m_catalog.useAll(); !used)
        return failure(used.error());
    library->m_art = library->m_catalog.takeUsed();
    library->m_facts[0] = {};
    for (const auto& [gid, index] : library->m_catalog.kindsByGid()) {
        const TileKind& kind = library->m_art.kinds[index];
        std::optional<Terrain> terrain = topdown::terrainNamed(kind.terrain);
        if (!terrain && kind.hasCollisionShape)
            terrain = Terrain::Wall;
        library->m_facts[gid] = {.cell = static_cast<Cell>(index + 1), .terrain = terrain, .kin = gid};
    }
    for (const auto& [firstGid, tileset] : library->m_catalog.tilesets()) {
        for (const Element* wangSet : tileset.root.all("wangsets", "wangset"))
            library->addWangSet(tileset, *wangSet);
        library->addBrushes(tileset);
    }
    std::ranges::stable_sort(library->m_materials, {},
                             [](const Material& material) { return material.terrain ? material.rank : 99; });
    library->m_lowFacts.resize(std::min(library->nextGid(), kLowGids));
    for (const auto& [gid, facts] : library->m_facts) {
        if (gid < kLowGids)
            library->m_lowFacts[gid] = facts;
    }
    return library;
}

std::vector<quint32> TileLibrary::gidsOf(const Tileset& tileset) const
{
    std::vector<quint32> gids;
    for (auto tile = m_facts.lower_bound(tileset.firstGid);
         tile != m_facts.end() && m_catalog.tilesetOf(tile->first) == &tileset; ++tile)
        gids.push_back(tile->first);
    return gids;
}

quint32 TileLibrary::nextGid() const
{
    const auto& tilesets = m_catalog.tilesets();
    return std::max(m_facts.rbegin()->first, tilesets.empty() ? 0 : tilesets.rbegin()->first) + 1;
}

const TileFacts& TileLibrary::highFactsOf(quint32 tile) const
{
    const auto facts = m_facts.find(tile);
    return (facts == m_facts.end() ? m_facts.begin() : facts)->second;
}

WangId TileLibrary::flippedWangIdOf(quint32 gid) const
{
    WangId id = factsOf(gid).id;
    // Each flip is a reflection of the ring of slots.
    for (const auto& [flip, sum] :
         {std::pair{kFlipDiagonal, 14}, {kFlipHorizontal, 8}, {kFlipVertical, 12}}) {
        WangId image = 0;
        for (int slot = 0; slot < 8; ++slot)
            image |= WangId(slotOf(id, slot)) << 8 * ((sum - slot) % 8);
        id = (gid & flip) != 0 ? image : id;
    }
    return id;
}

void TileLibrary::addWangSet(const Tileset& tileset, const Element& wangSet)
{
    QStringList names;
    for (const Element* colour : wangSet.all("wangcolor"))
        names << (colour->value("name").isEmpty() ? wangSet.value("name") : colour->value("name"));
    TerrainSet set{.colours = static_cast<int>(names.size())};
    const auto add = [&](const QString& tile, WangId id) {
        const quint32 gid = tileset.firstGid + tile.toUInt();
        if (m_catalog.tilesetOf(gid) == &tileset && m_facts.contains(gid))
            set.tiles[id].push_back(gid);
    };
    for (const Element* tile : wangSet.all("wangtile")) {
        const WangId id = parseWangId(tile->value("wangid"));
        if (id != 0)
            add(tile->value("tileid"), id);
        set.used |= ((id & kWangEdges) != 0 ? kWangEdges : 0) | ((id & kWangCorners) != 0 ? kWangCorners : 0);
    }
    if (set.tiles.empty() || names.isEmpty() || names.size() > 255)
        return;
    if (set.tiles.size() > 1)
        set.shape = set.colours == 1 && set.used != kWangCorners ? TerrainSet::Shape::Joins
                                                                 : TerrainSet::Shape::Patches;
    // Tiled has no place for a tile that joins nothing.
    if (const QString alone = customProperty(wangSet, "alone"); !alone.isEmpty())
        add(alone, 0);
    addSet(tileset, std::move(set), names);
}

// Tiles with the same `brush` property, or in a plain sheet with the same terrain.
void TileLibrary::addBrushes(const Tileset& tileset)
{
    std::map<QString, Variants> named, plain;
    for (const auto& [id, place] : tileset.described) {
        const quint32 gid = tileset.firstGid + id;
        const auto facts = m_facts.find(gid);
        if (facts == m_facts.end() || facts->second.set >= 0)
            continue;
        const Element& tile = tileset.root.children[place];
        named[customProperty(tile, "brush")].push_back(gid);
        plain[customProperty(tile, "terrain").toLower()].push_back(gid);
    }
    named.erase(QString());
    plain.erase(QString());
    for (const auto& [name, gids] : named.empty() && !tileset.root.child("wangsets") ? plain : named)
        addSet(tileset, {.tiles = {{0, gids}}}, {name});
}

void TileLibrary::addSet(const Tileset& tileset, TerrainSet set, const QStringList& names)
{
    const int index = static_cast<int>(m_sets.size());
    for (auto& [id, gids] : set.tiles) {
        for (const quint32 gid : gids) {
            TileFacts& facts = m_facts[gid];
            facts = {facts.cell, facts.terrain, index, id, gids.front()};
        }
        gids = weighted(tileset, gids);
    }
    if (names == QStringList("shadow"))
        m_shadowSet = index;
    for (int colour = 1; colour <= set.colours && m_shadowSet != index; ++colour) {
        const WangId whole = allOfColour(colour) & set.used;
        const std::optional<Terrain> terrain = m_facts[set.nearest(whole, set.used).front()].terrain;
        // A tileset lists a decoration after what it decorates.
        const int before = m_materials.empty() ? 0 : m_materials.back().rank;
        m_materials.push_back({names[colour - 1], index, colour, terrain,
                               terrain ? rankOf(*terrain) : std::max(before, kDecorationRank)});
    }
    m_sets.push_back(std::move(set));
}

} // namespace fracas::editor
