// A coarse graph of a map, so that the cost of finding a path hardly grows with the map's size.
// The map is cut into square sectors, and a zone is a connected patch of one sector that is equally hard to
// cross.
#pragma once

#include "game/titles/topdown/rules/terrain.h"

#include <span>

namespace fracas::topdown {

constexpr int kSectorShift = 3;
constexpr int kSectorSide = 1 << kSectorShift;
constexpr int kNoZone = -1;

// What a bot reckons for a step onto a cell; 0 where it cannot go. It can shoot its way through brick.
constexpr int kGroundCost = 10;
constexpr int stepCost(Terrain terrain)
{
    constexpr std::array<int, 9> costs{kGroundCost, 8, 18, kGroundCost, 120, 0, 0, 45, 0};
    return costs[static_cast<int>(terrain)];
}

// The cost of the shortest way over open ground.
constexpr int openCost(Vec2i from, Vec2i to)
{
    const int x = from.x < to.x ? to.x - from.x : from.x - to.x;
    const int y = from.y < to.y ? to.y - from.y : from.y - to.y;
    return std::max(x, y) * kGroundCost + std::min(x, y) * kGroundCost * 2 / 5;
}

// Clockwise from the east, so that the odd ones are diagonal.
constexpr std::array<Vec2i, 8> kDirections{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

constexpr Vec2i sectorOf(Vec2i cell)
{
    return {cell.x >> kSectorShift, cell.y >> kSectorShift};
}

struct Zone {
    Vec2i centre;   // one of its cells
    int cells = 0;  // how many it has
    int toll = 0;   // what crossing it costs beyond open ground
    int island = 0; // the same for all zones that can be reached from each other
    int firstLink = 0;
    int linkCount = 0;
};

class Zones {
public:
    Zones() = default;
    explicit Zones(const TerrainGrid& grid);

    std::span<const Zone> all() const { return m_zones; }
    int zoneAt(Vec2i cell) const;
    // kNoZone where nobody can go.
    int islandAt(Vec2i cell) const;
    std::span<const int> neighbours(const Zone& zone) const
    {
        return std::span(m_links).subspan(zone.firstLink, zone.linkCount);
    }

private:
    void addSector(const TerrainGrid& grid, Vec2i corner);
    void addZone(const TerrainGrid& grid, Vec2i seed);
    void linkSector(Vec2i corner);
    void findIslands();
    int sectorIndex(Vec2i cell) const;

    int m_width = 0;
    int m_height = 0;
    std::vector<std::uint8_t> m_numbers; // of each cell's zone within its sector, from 1
    std::vector<int> m_firstZones;       // of each sector
    std::vector<Zone> m_zones;
    std::vector<int> m_links;
};

} // namespace fracas::topdown
