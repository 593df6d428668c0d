#include "game/titles/topdown/rules/arena.h"

#include "game/titles/topdown/rules/placement.h"

namespace fracas::topdown {
namespace {

std::uint32_t shaded(std::uint32_t argb, int percent)
{
    std::uint32_t result = 0xff000000;
    for (const int shift : {0, 8, 16})
        result |= std::min(255U, (argb >> shift & 255) * percent / 100) << shift;
    return result;
}

} // namespace

bool Arena::isSafeGround(Vec2i cell) const
{
    return grid.at(cell) < Terrain::Fire && zones.islandAt(cell) == mainIsland;
}

Vec2i Arena::randomFieldCell(Random& random, int seats) const
{
    return field[random.below(
        std::min(static_cast<int>(field.size()), std::max(seats, 10) * kFieldCellsPerSeat))];
}

Result<Arena> makeArena(const TileMap& map, const Physique& physique)
{
    Arena arena{physique, TerrainGrid(map)};
    arena.zones = Zones(arena.grid);
    arena.turnedZones = Zones(arena.grid.turned());
    if (const Result<> placed = placeObjects(map, arena); !placed)
        return failure(placed.error());
    return arena;
}

Result<Arena> loadArena(const ContentPack& pack, const Physique& physique)
{
    return unpackTileMap(pack).and_then([&](const TileMap& map) { return makeArena(map, physique); });
}

// Lit from the top: a barrier has a bright upper edge and casts a shadow.
Overview overviewOf(const Arena& arena)
{
    const TerrainGrid& grid = arena.grid;
    Overview overview{grid.width(), grid.height()};
    overview.argb.reserve(static_cast<std::size_t>(grid.width()) * grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Terrain terrain = grid.at({x, y});
            const bool tall = terrain >= Terrain::Brick;
            const bool belowTall = grid.at({x, y - 1}) >= Terrain::Brick;
            const std::uint32_t colour = terrainArgb(terrain);
            overview.argb.push_back(tall == belowTall ? colour : shaded(colour, tall ? 125 : 82));
        }
    }
    return overview;
}

} // namespace fracas::topdown
