// A top-down map as the rules see it: terrain, starts, flags and where drops fall. It never changes.
#pragma once

#include "game/engine/core/rules.h"
#include "game/titles/topdown/rules/zones.h"

namespace fracas::topdown {

constexpr int kTeams = 2; // red, then blue

// The measures in which the top-down games differ.
struct Physique {
    int radius = 0; // of a tank or a soldier; under half a tile, so that it fits any gap
    int health = 0;
    Vec2i viewTiles;
    Tick respawnTicks = 0;
    Tick shieldTicks = 0;
    Tick burnTicks = 0;   // in a fire pit, for each point of health
    int botsPerGuard = 0; // of a flag: fewer guards where a carrier is easy to stop
};

struct CellBox {
    Vec2i corner;
    Vec2i size;
};

struct Arena {
    Physique physique;
    TerrainGrid grid;
    Zones zones;
    Zones turnedZones; // of the grid turned round: see findRoute
    int mainIsland = 0;
    // The rest are cells. Both lists of starts have one for each seat that the map has room for.
    std::vector<Vec2i> soloStarts;
    std::vector<Vec2i> teamStarts;
    std::array<Vec2i, kTeams> flagHomes;
    std::vector<CellBox> dropAreas;
    std::vector<Vec2i> field; // safe ground that can be reached, nearest to the starts first

    int capacity() const { return static_cast<int>(soloStarts.size()); }
    // Whether a cell can be reached, and stood on unhurt, without anything in it being broken.
    bool isSafeGround(Vec2i cell) const;
    // Anywhere in as much of the field as so many players can use.
    Vec2i randomFieldCell(Random& random, int seats) const;
};

Result<Arena> makeArena(const TileMap& map, const Physique& physique);
Result<Arena> loadArena(const ContentPack& pack, const Physique& physique);
Overview overviewOf(const Arena& arena);

} // namespace fracas::topdown
