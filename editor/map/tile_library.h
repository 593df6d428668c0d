// Every tile that a map's tilesets offer, and the terrains that can be painted with them.
#pragma once

#include "game/engine/content/tiled/tile_catalog.h"
#include "game/engine/content/tiled/tiled_file.h"
#include "game/titles/topdown/rules/terrain.h"

#include <memory>

namespace fracas::editor {

using topdown::Terrain;

// Tiled's: a byte for each edge and corner of a tile, clockwise from the top edge, that holds a colour or 0.
using WangId = std::uint64_t;
constexpr WangId kWangEdges = 0x00ff00ff00ff00ff;
constexpr WangId kWangCorners = ~kWangEdges;

constexpr WangId allOfColour(int colour)
{
    return WangId{0x0101010101010101} * colour;
}

// Tiles that stand for each other. Each is listed about as often as its probability asks.
using Variants = std::vector<quint32>;

struct TerrainSet {
    enum class Shape : std::uint8_t {
        Scatter, // any of its tiles in any cell
        Patches, // colours meet inside tiles: ponds, lawns
        Joins,   // a cell is in it or not, and joins its neighbours: walls, fences
    };

    Shape shape = Shape::Scatter;
    WangId used = 0; // edges, corners or both
    int colours = 1;
    std::map<WangId, Variants> tiles;

    // Those that fit best; it matters most in the bytes of `firm`.
    const Variants& nearest(WangId wanted, WangId firm) const;
};

// An entry of the terrain palette.
struct Material {
    QString name;
    int set = 0;
    int colour = 1;
    std::optional<Terrain> terrain; // none for decoration
    int rank = 0;                   // layers of a higher one lie above
};
constexpr int kShadowRank = 5;

struct TileFacts {
    Cell cell = 0; // in a TileWorld
    std::optional<Terrain> terrain;
    int set = -1;
    WangId id = 0;
    quint32 kin = 0; // the same for variants of each other
};

class TileLibrary {
public:
    static Result<std::shared_ptr<const TileLibrary>> load(const tiled::TiledFile& map);

    const tiled::TileCatalog& catalog() const { return m_catalog; }
    const tiled::UsedTiles& art() const { return m_art; }
    std::vector<quint32> gidsOf(const tiled::Tileset& tileset) const;
    // The first that no tileset has.
    quint32 nextGid() const;

    // All empty for a gid that is no tile.
    const TileFacts& factsOf(quint32 gid) const
    {
        const quint32 tile = gid & tiled::kGidMask;
        return tile < m_lowFacts.size() ? m_lowFacts[tile] : highFactsOf(tile);
    }
    Cell cellOf(quint32 gid) const
    {
        const Cell cell = factsOf(gid).cell;
        return cell == 0 ? 0 : cell | (gid & tiled::kFlips);
    }
    // As the tile lies, flips included.
    WangId wangIdOf(quint32 gid) const
    {
        return (gid & tiled::kFlips) == 0 ? factsOf(gid).id : flippedWangIdOf(gid);
    }

    const std::vector<TerrainSet>& sets() const { return m_sets; }
    const std::vector<Material>& materials() const { return m_materials; }
    // The set called "shadow", which is laid under walls and is no material. -1 if there is none.
    int shadowSet() const { return m_shadowSet; }

private:
    const TileFacts& highFactsOf(quint32 tile) const;
    WangId flippedWangIdOf(quint32 gid) const;
    void addWangSet(const tiled::Tileset& tileset, const tiled::Element& wangSet);
    void addBrushes(const tiled::Tileset& tileset);
    void addSet(const tiled::Tileset& tileset, TerrainSet set, const QStringList& names);

    tiled::TileCatalog m_catalog;
    tiled::UsedTiles m_art;
    std::map<quint32, TileFacts> m_facts;
    std::vector<TileFacts> m_lowFacts; // the same, for looking up a million times
    std::vector<TerrainSet> m_sets;
    std::vector<Material> m_materials;
    int m_shadowSet = -1;
};

} // namespace fracas::editor
