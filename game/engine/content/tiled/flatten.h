// From a Tiled document to the map that is played.
#pragma once

#include "game/engine/content/tiled/tile_catalog.h"
#include "game/engine/content/tiled/tiled_file.h"

#include <QMargins>
#include <QPoint>

namespace fracas::tiled {

struct FlatMap {
    QString file;
    TileMap map;
    std::vector<Image> images; // one for each of the map's sheets; empty for one that is built in
    std::vector<TerrainUse> terrains;
    QPoint corner;               // the map's first cell, as the file counts cells
    QMargins overhang;           // pixels by which layers' offsets reach beyond the map
    std::vector<Error> warnings; // mostly what the file has and the game will not show
};

// Reads the tilesets, templates and images that the map needs. An infinite map is cut down to the squares of
// 16x16 cells that have tiles, as in Tiled's own pictures of it.
Result<FlatMap> flatten(const TiledFile& file);
// The same without the layers that show image layers and tile objects.
Result<FlatMap> flattenTileLayers(const TiledFile& file);

} // namespace fracas::tiled
