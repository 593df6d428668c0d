#include "game/titles/topdown/rules/terrain.h"

#include "game/engine/core/text.h"

namespace fracas::topdown {
namespace {

bool isCollisionLayer(const TileLayer& layer)
{
    const std::string name = normalised(layer.name);
    const auto has = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    return has("collision") || has("collider") || has("obstacle") || (has("wall") && !has("wallpaper"));
}

// What each kind of tile makes of a cell on this layer, if anything.
std::vector<std::optional<Terrain>> terrainsOn(const TileMap& map, bool collisionLayer)
{
    std::vector<std::optional<Terrain>> terrains;
    for (const TileKind& kind : map.kinds) {
        terrains.push_back(terrainNamed(kind.terrain));
        if (!terrains.back() && (collisionLayer || kind.hasCollisionShape))
            terrains.back() = Terrain::Wall;
    }
    return terrains;
}

} // namespace

std::optional<Terrain> terrainNamed(std::string_view name)
{
    using enum Terrain;
    static constexpr std::array<std::pair<std::string_view, Terrain>, 13> names{{{"ground", Ground},
                                                                                 {"grass", Ground},
                                                                                 {"sand", Ground},
                                                                                 {"dirt", Ground},
                                                                                 {"floor", Ground},
                                                                                 {"road", Road},
                                                                                 {"mud", Mud},
                                                                                 {"trees", Trees},
                                                                                 {"fire", Fire},
                                                                                 {"water", Water},
                                                                                 {"cover", Cover},
                                                                                 {"brick", Brick},
                                                                                 {"wall", Wall}}};
    for (const auto& [word, terrain] : names) {
        if (word == name)
            return terrain;
    }
    return std::nullopt;
}

std::uint32_t terrainArgb(Terrain terrain)
{
    constexpr std::array<std::uint32_t, 9> colours{0xff5d7f4a, 0xff8d8f8a, 0xff6b5639, 0xff2f5a38, 0xfff0782a,
                                                   0xff3773ad, 0xffb5a273, 0xffa8563f, 0xff2a3045};
    return colours[static_cast<int>(terrain)];
}

TerrainGrid::TerrainGrid(const TileMap& map)
    : m_width(map.width), m_height(map.height), m_cells(static_cast<std::size_t>(map.width) * map.height)
{
    const std::array terrains{terrainsOn(map, false), terrainsOn(map, true)};
    for (const TileLayer& layer : map.layers) {
        // A collision layer is usually hidden on purpose; any other hidden layer is not part of the map.
        const bool collision = isCollisionLayer(layer);
        if (!layer.visible && !collision)
            continue;
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            const int kind = kindOf(layer.cells[i]);
            const std::optional<Terrain> terrain =
                kind < 0 ? std::nullopt : terrains[collision ? 1 : 0][kind];
            if (terrain)
                m_cells[i] = {*terrain, *terrain == Terrain::Brick ? m_cells[i].uncovered : *terrain};
        }
    }
}

} // namespace fracas::topdown
