#include "game/titles/topdown/rules/placement.h"

#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"
#include "game/titles/topdown/rules/cell_search.h"

namespace fracas::topdown {
namespace {

using Cells = std::vector<Vec2i>;

constexpr int kCellsToHoldOne = 4;
// Made-up starts spread over so much ground for each seat, so that a few players meet even on a vast map.
constexpr int kStartCellsPerSeat = 300;
constexpr std::size_t kMaxStartCandidates = 2048;
constexpr int kNeutral = kTeams;

// Red's, blue's and the neutral ones.
using CellsByTeam = std::array<Cells, kTeams + 1>;

int teamOf(const MapObject& object)
{
    const auto property = std::ranges::find(object.properties, "team", &MapProperty::name);
    const std::string team = property == object.properties.end() ? "" : normalised(property->value);
    return team == "red" ? 0 : team == "blue" ? 1 : kNeutral;
}

Vec2i cellAtPixel(const TileMap& map, int x, int y)
{
    return {std::clamp(x / map.tileWidth, 0, map.width - 1),
            std::clamp(y / map.tileHeight, 0, map.height - 1)};
}

CellsByTeam objectCells(const TileMap& map, std::string_view type)
{
    CellsByTeam result;
    for (const MapObject& object : map.objects) {
        Cells& cells = result[teamOf(object)];
        if (object.type == type && cells.size() < kMaxSeats)
            cells.push_back(cellAtPixel(map, object.x + object.width / 2, object.y + object.height / 2));
    }
    return result;
}

std::vector<CellBox> dropAreasOf(const TileMap& map)
{
    std::vector<CellBox> areas;
    for (const MapObject& object : map.objects) {
        if (object.type != "drop")
            continue;
        const Vec2i first = cellAtPixel(map, object.x, object.y);
        const Vec2i last = cellAtPixel(map, object.x + std::max(0, object.width - 1),
                                       object.y + std::max(0, object.height - 1));
        areas.push_back({first, last - first + Vec2i{1, 1}});
    }
    return areas;
}

// Of the islands with room for two, the one with most starts, then the largest.
std::optional<int> chooseMainIsland(const Arena& arena, const CellsByTeam& spawns)
{
    std::vector<std::pair<int, int>> startsAndCells(arena.zones.all().size());
    for (const Zone& zone : arena.zones.all()) {
        if (arena.grid.at(zone.centre) < Terrain::Fire)
            startsAndCells[zone.island].second += zone.cells;
    }
    for (const Cells& cells : spawns) {
        for (const Vec2i cell : cells) {
            const int island = arena.zones.islandAt(cell);
            if (island != kNoZone && startsAndCells[island].second >= 2 * kCellsToHoldOne)
                ++startsAndCells[island].first;
        }
    }
    const auto best = std::ranges::max_element(startsAndCells);
    if (best == startsAndCells.end() || best->second < 2 * kCellsToHoldOne)
        return std::nullopt;
    return static_cast<int>(best - startsAndCells.begin());
}

// There always is one: the main island has several.
Vec2i nearestSafeCell(const Arena& arena, Vec2i cell, Vec2i except = {-1, -1})
{
    const auto accepts = [&](Vec2i other) { return other != except && arena.isSafeGround(other); };
    // The nearest zone bounds the search, which for a cell deep in rock would otherwise cover the map.
    if (const std::optional<Vec2i> close = nearestCell(cell, 4 * kSectorSide, accepts))
        return *close;
    const Zone& zone = *std::ranges::min_element(arena.zones.all(), {}, [&](const Zone& candidate) {
        return accepts(candidate.centre) ? distanceSquared(candidate.centre, cell) : INT64_MAX;
    });
    return nearestCell(accepts(zone.centre) ? zone.centre : except, kSectorSide, accepts).value_or(cell);
}

Cells floodField(const Arena& arena, const CellsByTeam& spawns)
{
    const TerrainGrid& grid = arena.grid;
    std::vector<bool> seen(static_cast<std::size_t>(grid.width()) * grid.height());
    Cells open;
    const auto visit = [&](Vec2i cell) {
        if (arena.zones.islandAt(cell) == arena.mainIsland && !seen[grid.indexOf(cell)]) {
            seen[grid.indexOf(cell)] = true;
            open.push_back(cell);
        }
    };
    for (const Cells& cells : spawns)
        std::ranges::for_each(cells, visit);
    if (open.empty())
        visit(nearestSafeCell(arena, {grid.width() / 2, grid.height() / 2}));
    Cells field;
    for (std::size_t i = 0; i < open.size() && std::ssize(field) < kMaxSeats * kFieldCellsPerSeat; ++i) {
        const Vec2i cell = open[i];
        if (grid.at(cell) < Terrain::Fire)
            field.push_back(cell);
        for (int direction = 0; direction < 8; direction += 2)
            visit(cell + kDirections[direction]);
    }
    return field;
}

// Fills a list of starts: first from the map's own, then with the cell that is furthest from all so far.
class StartPicker {
public:
    explicit StartPicker(const Arena& arena) : m_stride(arena.field.size() / kMaxStartCandidates + 1)
    {
        for (std::size_t i = 0; i < arena.field.size(); i += m_stride) {
            const Vec2i cell = arena.field[i];
            const bool roomy = std::ranges::all_of(kDirections, [&](Vec2i direction) {
                return arena.grid.at(cell + direction) < Terrain::Fire &&
                       arena.grid.contains(cell + direction * 3);
            });
            m_candidates.push_back(
                {cell, roomy ? 4 : 1, squared(kMaxMapSide) + distanceSquared(cell, arena.field[0])});
        }
    }

    const Cells& starts() const { return m_starts; }

    void keepAwayFrom(Vec2i cell)
    {
        for (Candidate& candidate : m_candidates)
            candidate.clearance = std::min(candidate.clearance, distanceSquared(candidate.cell, cell));
    }

    void add(const Cells& given, const auto& suits)
    {
        const auto unused = std::ranges::find_if(
            given, [&](Vec2i cell) { return std::ranges::find(m_starts, cell) == m_starts.end(); });
        m_starts.push_back(unused != given.end() ? *unused : furthest(suits));
        keepAwayFrom(m_starts.back());
    }

private:
    struct Candidate {
        Vec2i cell;
        int weight = 0;
        std::int64_t clearance = 0; // squared
    };

    Vec2i furthest(const auto& suits) const
    {
        const std::size_t reach =
            std::max<std::size_t>(4, m_starts.size() + 1) * kStartCellsPerSeat / m_stride;
        const auto near = std::span(m_candidates).first(std::min(reach, m_candidates.size()));
        return std::ranges::max(near, {},
                                [&](const Candidate& candidate) {
                                    return std::pair(candidate.clearance > 0 && suits(candidate.cell),
                                                     candidate.clearance * candidate.weight);
                                })
            .cell;
    }

    std::size_t m_stride;
    std::vector<Candidate> m_candidates;
    Cells m_starts;
};

Cells pickSoloStarts(const Arena& arena, const CellsByTeam& spawns, int count)
{
    Cells given = spawns[kNeutral];
    for (std::size_t i = 0; i < kMaxSeats; ++i) {
        for (int team = 0; team < kTeams; ++team) {
            if (i < spawns[team].size())
                given.push_back(spawns[team][i]);
        }
    }
    StartPicker picker(arena);
    for (int seat = 0; seat < count; ++seat)
        picker.add(given, [](Vec2i) { return true; });
    return picker.starts();
}

Cells pickTeamStarts(const Arena& arena, CellsByTeam spawns)
{
    const auto sideOf = [&](Vec2i cell) {
        return distanceSquared(cell, arena.flagHomes[0]) <= distanceSquared(cell, arena.flagHomes[1]) ? 0 : 1;
    };
    for (const Vec2i cell : spawns[kNeutral])
        spawns[sideOf(cell)].push_back(cell);
    StartPicker picker(arena);
    for (int team = 0; team < kTeams; ++team) {
        if (spawns[team].empty() && sideOf(arena.soloStarts[team]) == team)
            spawns[team].push_back(arena.soloStarts[team]);
        picker.keepAwayFrom(arena.flagHomes[team]);
    }
    for (int seat = 0; seat < arena.capacity(); ++seat)
        picker.add(spawns[seat % kTeams], [&](Vec2i cell) { return sideOf(cell) == seat % kTeams; });
    return picker.starts();
}

// A missing flag stands a little in front of its team's first start.
void placeFlags(Arena& arena, const CellsByTeam& flags, const CellsByTeam& spawns)
{
    const auto baseOf = [&](int team) {
        return spawns[team].empty() ? arena.soloStarts[team] : spawns[team][0];
    };
    auto neutral = flags[kNeutral].begin();
    for (int team = 0; team < kTeams; ++team) {
        Vec2i cell = baseOf(team) + (baseOf(1 - team) - baseOf(team)) / 8;
        if (!flags[team].empty())
            cell = flags[team][0];
        else if (neutral != flags[kNeutral].end())
            cell = *neutral++;
        arena.flagHomes[team] =
            team == 0 ? nearestSafeCell(arena, cell) : nearestSafeCell(arena, cell, arena.flagHomes[0]);
    }
}

} // namespace

Result<> placeObjects(const TileMap& map, Arena& arena)
{
    CellsByTeam spawns = objectCells(map, "spawn");
    const std::optional<int> island = chooseMainIsland(arena, spawns);
    if (!island)
        return failure(
            Phrase::tr("the map is too small to hold two players: it needs %1 connected cells of open ground",
                       2 * kCellsToHoldOne));
    arena.mainIsland = *island;
    for (Cells& cells : spawns) {
        for (Vec2i& cell : cells) {
            if (arena.grid.at(cell) >= Terrain::Fire)
                cell = nearestSafeCell(arena, cell);
        }
    }
    arena.field = floodField(arena, spawns);
    const int capacity = std::min(kMaxSeats, static_cast<int>(arena.field.size()) / kCellsToHoldOne);
    arena.soloStarts = pickSoloStarts(arena, spawns, capacity);
    placeFlags(arena, objectCells(map, "flag"), spawns);
    arena.teamStarts = pickTeamStarts(arena, spawns);
    arena.dropAreas = dropAreasOf(map);
    return {};
}

} // namespace fracas::topdown
