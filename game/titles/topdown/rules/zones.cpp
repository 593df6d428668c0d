#include "game/titles/topdown/rules/zones.h"

namespace fracas::topdown {
namespace {

constexpr int kSectorCells = kSectorSide * kSectorSide;

// Road counts as ground, so that it does not cut a sector into many zones.
int zoneCost(const TerrainGrid& grid, Vec2i cell)
{
    return stepCost(grid.uncovered(cell)) == 0 ? 0 : std::max(kGroundCost, stepCost(grid.at(cell)));
}

Vec2i cellInSector(Vec2i corner, int number)
{
    return corner + Vec2i{number % kSectorSide, number / kSectorSide};
}

} // namespace

Zones::Zones(const TerrainGrid& grid)
    : m_width(grid.width()), m_height(grid.height()), m_numbers(static_cast<std::size_t>(m_width) * m_height)
{
    for (int y = 0; y < m_height; y += kSectorSide) {
        for (int x = 0; x < m_width; x += kSectorSide)
            addSector(grid, {x, y});
    }
    m_firstZones.push_back(static_cast<int>(m_zones.size()));
    for (int y = 0; y < m_height; y += kSectorSide) {
        for (int x = 0; x < m_width; x += kSectorSide)
            linkSector({x, y});
    }
    findIslands();
}

int Zones::zoneAt(Vec2i cell) const
{
    if (cell.x < 0 || cell.y < 0 || cell.x >= m_width || cell.y >= m_height)
        return kNoZone;
    const int number = m_numbers[cell.y * m_width + cell.x];
    return number == 0 ? kNoZone : m_firstZones[sectorIndex(cell)] + number - 1;
}

int Zones::islandAt(Vec2i cell) const
{
    const int zone = zoneAt(cell);
    return zone == kNoZone ? kNoZone : m_zones[zone].island;
}

int Zones::sectorIndex(Vec2i cell) const
{
    return sectorOf(cell).y * ((m_width + kSectorSide - 1) >> kSectorShift) + sectorOf(cell).x;
}

void Zones::addSector(const TerrainGrid& grid, Vec2i corner)
{
    m_firstZones.push_back(static_cast<int>(m_zones.size()));
    for (int i = 0; i < kSectorCells; ++i) {
        const Vec2i cell = cellInSector(corner, i);
        if (zoneCost(grid, cell) != 0 && m_numbers[grid.indexOf(cell)] == 0)
            addZone(grid, cell);
    }
}

void Zones::addZone(const TerrainGrid& grid, Vec2i seed)
{
    const auto number = static_cast<std::uint8_t>(std::ssize(m_zones) - m_firstZones.back() + 1);
    const int cost = zoneCost(grid, seed);
    std::array<Vec2i, kSectorCells> cells{seed};
    int count = 1;
    Vec2i sum;
    m_numbers[grid.indexOf(seed)] = number;
    for (int i = 0; i < count; ++i) {
        sum = sum + cells[i];
        for (int direction = 0; direction < 8; direction += 2) {
            const Vec2i next = cells[i] + kDirections[direction];
            if (sectorOf(next) != sectorOf(seed) || !grid.contains(next) ||
                m_numbers[grid.indexOf(next)] != 0 || zoneCost(grid, next) != cost)
                continue;
            m_numbers[grid.indexOf(next)] = number;
            cells[count++] = next;
        }
    }
    const Vec2i centre = std::ranges::min(std::span(cells).first(count), {},
                                          [&](Vec2i cell) { return distanceSquared(cell * count, sum); });
    m_zones.push_back({centre, count, (cost - kGroundCost) * static_cast<int>(isqrt(count))});
}

void Zones::linkSector(Vec2i corner)
{
    const bool oneZone = m_firstZones[sectorIndex(corner) + 1] - m_firstZones[sectorIndex(corner)] == 1;
    std::vector<std::pair<int, int>> links;
    for (int i = 0; i < kSectorCells; ++i) {
        const Vec2i cell = cellInSector(corner, i);
        if (oneZone && sectorOf(cell - Vec2i{1, 1}) == sectorOf(cell + Vec2i{1, 1}))
            continue;
        const int zone = zoneAt(cell);
        if (zone == kNoZone)
            continue;
        for (const Vec2i direction : kDirections) {
            const std::pair link{zone, zoneAt(cell + direction)};
            if (link.second == zone || link.second == kNoZone || (!links.empty() && links.back() == link))
                continue;
            if (zoneAt(cell + Vec2i{direction.x, 0}) != kNoZone &&
                zoneAt(cell + Vec2i{0, direction.y}) != kNoZone)
                links.push_back(link);
        }
    }
    std::ranges::sort(links);
    links.erase(std::unique(links.begin(), links.end()), links.end());
    for (const auto& [from, to] : links) {
        if (m_zones[from].linkCount++ == 0)
            m_zones[from].firstLink = static_cast<int>(m_links.size());
        m_links.push_back(to);
    }
}

// An island takes the number of its first zone.
void Zones::findIslands()
{
    for (Zone& zone : m_zones)
        zone.island = kNoZone;
    std::vector<int> open;
    for (int first = 0; first < std::ssize(m_zones); ++first) {
        for (open.push_back(first); !open.empty();) {
            Zone& zone = m_zones[open.back()];
            open.pop_back();
            if (zone.island != kNoZone)
                continue;
            zone.island = first;
            std::ranges::copy_if(neighbours(zone), std::back_inserter(open),
                                 [&](int next) { return m_zones[next].island == kNoZone; });
        }
    }
}

} // namespace fracas::topdown
