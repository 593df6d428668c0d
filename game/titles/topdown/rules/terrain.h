// What a cell of a top-down map is made of, and the units in which places are measured.
#pragma once

#include "game/engine/core/int_math.h"
#include "game/engine/core/tile_map.h"

#include <optional>

namespace fracas::topdown {

// Positions count from the map's top left corner, in these parts of a tile.
constexpr int kTileShift = 10;
constexpr int kTile = 1 << kTileShift;
constexpr Range kPositionRange{0, kMaxMapSide* kTile - 1};
constexpr Range kCellRange{0, kMaxMapSide - 1};

constexpr Vec2i cellOf(Vec2i position)
{
    return {position.x >> kTileShift, position.y >> kTileShift};
}

constexpr Vec2i centreOf(Vec2i cell)
{
    return cell * kTile + Vec2i{kTile / 2, kTile / 2};
}

// Those from Water on stop movers, from Cover on flat shots too, and from Brick on everything.
enum class Terrain : std::uint8_t { Ground, Road, Mud, Trees, Fire, Water, Cover, Brick, Wall };

constexpr bool stopsMovers(Terrain terrain)
{
    return terrain >= Terrain::Water;
}

constexpr int speedPercent(Terrain terrain)
{
    return terrain == Terrain::Road ? 130 : terrain == Terrain::Mud ? 55 : 100;
}

// From a tile's `terrain` property; none for a word that means nothing here.
std::optional<Terrain> terrainNamed(std::string_view name);
// Its colour on a minimap.
std::uint32_t terrainArgb(Terrain terrain);

// The terrain of every cell as a match begins. All round the map is wall.
class TerrainGrid {
public:
    TerrainGrid() = default;
    explicit TerrainGrid(const TileMap& map);

    // By half a turn.
    TerrainGrid turned() const
    {
        TerrainGrid other = *this;
        std::ranges::reverse(other.m_cells);
        return other;
    }
    Vec2i turned(Vec2i cell) const { return Vec2i{m_width - 1, m_height - 1} - cell; }

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(Vec2i cell) const
    {
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(m_width) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(m_height);
    }
    int indexOf(Vec2i cell) const { return cell.y * m_width + cell.x; }
    Vec2i cellAt(int index) const { return {index % m_width, index / m_width}; }

    Terrain at(Vec2i cell) const { return contains(cell) ? m_cells[indexOf(cell)].top : Terrain::Wall; }
    // What is left once any brick in the cell has been broken.
    Terrain uncovered(Vec2i cell) const
    {
        return contains(cell) ? m_cells[indexOf(cell)].uncovered : Terrain::Wall;
    }

private:
    struct Stack {
        Terrain top = Terrain::Ground;
        Terrain uncovered = Terrain::Ground;
    };

    int m_width = 0;
    int m_height = 0;
    std::vector<Stack> m_cells;
};

} // namespace fracas::topdown
