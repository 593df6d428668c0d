#include "game/titles/topdown/rules/route.h"

#include <memory_resource>
#include <unordered_map>
#include <utility>

namespace fracas::topdown {
namespace {

constexpr int kStretchSectors = 2;
constexpr int kMarginCells = 2;
constexpr int kMaxWindowSide = (2 * kStretchSectors + 1) * kSectorSide + 2 * kMarginCells;
// A search for a goal on another island gives up after so many zones.
constexpr std::size_t kHopelessZones = 192;
// To a goal further off than this, any good way will do: the search for the best would cover most of the map.
constexpr int kFarCells = 160;

// Gives the node with the least estimate first. No two entries are equal, so every library agrees on the
// order.
class OpenList {
public:
    OpenList() { m_heap.reserve(128); }

    bool empty() const { return m_heap.empty(); }
    void push(int cost, int guess, int node)
    {
        // Of equal estimates the one nearer to the goal is first, or open ground would be searched in full.
        const auto nearness = static_cast<std::uint64_t>(std::min(guess / 8, 4095));
        m_heap.push_back((static_cast<std::uint64_t>(cost + guess) << 12 | nearness) << kNodeBits | node);
        std::ranges::push_heap(m_heap, std::greater());
    }
    int pop()
    {
        std::ranges::pop_heap(m_heap, std::greater());
        const auto node = static_cast<int>(lowBits(m_heap.back(), kNodeBits));
        m_heap.pop_back();
        return node;
    }

private:
    static constexpr int kNodeBits = 22;
    std::vector<std::uint64_t> m_heap;
};

// From 0 to 63, and always the same for one zone and whim, so that a bot does not keep changing its mind.
int distaste(int zone, int whim)
{
    const std::uint32_t mixed =
        (static_cast<std::uint32_t>(zone) * 0x9e3779b1U) ^ (static_cast<std::uint32_t>(whim) * 0x85ebca6bU);
    return static_cast<int>((mixed ^ mixed >> 15) * 0x9e3779b1U >> 26);
}

// The zones on the way, in order.
std::vector<int> searchZones(const Zones& zones, int first, Vec2i goal, int whim)
{
    struct Node {
        int cost = INT32_MAX;
        int previous = kNoZone;
        bool closed = false;
    };
    const std::span<const Zone> all = zones.all();
    const bool reachable = zones.islandAt(goal) == all[first].island;
    const Vec2i aim = reachable ? all[zones.zoneAt(goal)].centre : goal;
    const int boldness = within(all[first].centre, aim, kFarCells) ? 1 : 2;
    std::pmr::monotonic_buffer_resource memory(8192);
    std::pmr::unordered_map<int, Node> nodes({{first, {0}}}, 128, &memory);
    OpenList open;
    open.push(0, 0, first);
    int best = first;
    while (!open.empty() && all[best].centre != aim && (reachable || nodes.size() < kHopelessZones)) {
        const int zone = open.pop();
        Node& node = nodes[zone];
        if (std::exchange(node.closed, true))
            continue;
        if (openCost(all[zone].centre, aim) < openCost(all[best].centre, aim))
            best = zone;
        for (const int next : zones.neighbours(all[zone])) {
            const int cost = node.cost + openCost(all[zone].centre, all[next].centre) + all[next].toll +
                             distaste(next, whim);
            if (Node& other = nodes[next]; cost < other.cost && !other.closed) {
                other = {cost, zone};
                open.push(cost, openCost(all[next].centre, aim) * boldness, next);
            }
        }
    }
    std::vector<int> path;
    for (int zone = best; zone != kNoZone; zone = nodes[zone].previous)
        path.push_back(zone);
    std::ranges::reverse(path);
    return path;
}

// The part of the way that is searched cell by cell.
struct Stretch {
    CellBox window;
    Vec2i end;
    int endZone = kNoZone; // if any, entering it is enough
};

Stretch firstStretch(const Zones& zones, Vec2i from, Vec2i goal, int whim)
{
    const std::vector<int> path = searchZones(zones, zones.zoneAt(from), goal, whim);
    Stretch stretch;
    Vec2i low = sectorOf(from);
    Vec2i high = low;
    for (const int zone : path) {
        const bool last = zone == zones.zoneAt(goal);
        stretch.end = last ? goal : zones.all()[zone].centre;
        const Vec2i sector = sectorOf(stretch.end);
        low = {std::min(low.x, sector.x), std::min(low.y, sector.y)};
        high = {std::max(high.x, sector.x), std::max(high.y, sector.y)};
        const Vec2i away = sector - sectorOf(from);
        if (!last && std::max(std::abs(away.x), std::abs(away.y)) >= kStretchSectors) {
            stretch.endZone = zone;
            break;
        }
    }
    const Vec2i margin{kMarginCells, kMarginCells};
    stretch.window = {low * kSectorSide - margin, (high - low + Vec2i{1, 1}) * kSectorSide + margin * 2};
    return stretch;
}

// The map as one team holds it. The searches work in its cells.
struct Chart {
    const Battle& battle;
    const Arena& arena;
    bool turned = false;

    const Zones& zones() const { return turned ? arena.turnedZones : arena.zones; }
    // From the chart to the map, or back.
    Vec2i swapped(Vec2i cell) const { return turned ? arena.grid.turned(cell) : cell; }
    int costOf(Vec2i cell) const
    {
        cell = swapped(cell);
        return stopsMovers(arena.grid.uncovered(cell)) ? 0 : stepCost(terrainAt(battle, arena, cell));
    }
};

class CellSearch {
public:
    CellSearch(const Chart& chart, const Stretch& stretch) : m_chart(chart), m_stretch(stretch) {}

    // Gives the route its steps, if there is a way.
    void run(Route& route)
    {
        m_nodes[nodeOf(route.waypoint)].cost = 1;
        for (m_open.push(0, 0, nodeOf(route.waypoint)); !m_open.empty();) {
            const int node = m_open.pop();
            const Vec2i cell = m_stretch.window.corner + Vec2i{node % kMaxWindowSide, node / kMaxWindowSide};
            if (cell == m_stretch.end || m_chart.zones().zoneAt(cell) == m_stretch.endZone)
                return retrace(cell, route);
            if (!std::exchange(m_nodes[node].closed, true))
                expand(cell);
        }
    }

private:
    struct Node {
        std::uint16_t cost = 0; // 0 until it is reached
        std::uint8_t direction = 0;
        bool closed = false;
    };

    int nodeOf(Vec2i cell) const
    {
        return (cell.y - m_stretch.window.corner.y) * kMaxWindowSide + cell.x - m_stretch.window.corner.x;
    }

    int costOf(Vec2i cell) const
    {
        const Vec2i inside = cell - m_stretch.window.corner;
        if (inside.x < 0 || inside.y < 0 || inside.x >= m_stretch.window.size.x ||
            inside.y >= m_stretch.window.size.y)
            return 0;
        return m_chart.costOf(cell);
    }

    void expand(Vec2i cell)
    {
        std::array<int, 8> costs;
        for (int direction = 0; direction < 8; ++direction)
            costs[direction] = costOf(cell + kDirections[direction]);
        const auto open = [&](int direction) {
            return costs[direction & 7] != 0 && costs[direction & 7] <= stepCost(Terrain::Mud);
        };
        for (int direction = 0; direction < 8; ++direction) {
            const bool diagonal = direction % 2 != 0;
            if (diagonal ? !(open(direction - 1) && open(direction) && open(direction + 1))
                         : costs[direction] == 0)
                continue;
            const Vec2i next = cell + kDirections[direction];
            Node& node = m_nodes[nodeOf(next)];
            const int cost =
                std::min(0xffff, m_nodes[nodeOf(cell)].cost + costs[direction] * (diagonal ? 7 : 5) / 5);
            if (node.closed || (node.cost != 0 && node.cost <= cost))
                continue;
            node = {static_cast<std::uint16_t>(cost), static_cast<std::uint8_t>(direction)};
            // A bold guess makes the search several times smaller, and the path hardly longer.
            m_open.push(cost, openCost(next, m_stretch.end) * 5 / 4, nodeOf(next));
        }
    }

    // Of a way that is too long, the beginning is kept.
    void retrace(Vec2i end, Route& route) const
    {
        const auto back = [&](Vec2i cell) { return cell - kDirections[m_nodes[nodeOf(cell)].direction]; };
        int length = 0;
        for (Vec2i cell = end; cell != route.waypoint; cell = back(cell))
            ++length;
        for (Vec2i cell = end; cell != route.waypoint; cell = back(cell)) {
            if (length-- <= Route::kMaxSteps)
                route.steps[route.stepsLeft++] = m_nodes[nodeOf(cell)].direction;
        }
    }

    const Chart& m_chart;
    Stretch m_stretch;
    OpenList m_open;
    std::array<Node, std::size_t{kMaxWindowSide} * kMaxWindowSide> m_nodes;
};

} // namespace

Route findRoute(const Battle& battle, const Arena& arena, int team, Vec2i from, Vec2i goal, int whim)
{
    const Chart chart{battle, arena, team == 1};
    Route route{chart.swapped(goal), chart.swapped(from)};
    if (from != goal && arena.zones.zoneAt(from) != kNoZone)
        CellSearch(chart, firstStretch(chart.zones(), route.waypoint, route.goal, whim)).run(route);
    route.goal = goal;
    route.waypoint = from;
    for (std::uint8_t& direction : std::span(route.steps).first(chart.turned ? route.stepsLeft : 0))
        direction ^= 4; // the opposite
    return route;
}

} // namespace fracas::topdown
