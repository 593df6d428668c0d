// Turns image layers and tile objects into layers of tiles without a terrain, which is all that the games
// draw.
#pragma once

#include "game/engine/content/tiled/layout.h"
#include "game/engine/content/tiled/tile_catalog.h"

namespace fracas::tiled {

class PictureLayers {
public:
    // `map` has its sizes. Whatever cannot be drawn is a warning.
    PictureLayers(QString file, TileMap& map, TileCatalog& tiles, std::vector<Error>& warnings)
        : m_file(std::move(file)), m_map(map), m_tiles(tiles), m_warnings(warnings)
    {
    }

    // Each goes above the layers that the map has so far. `corner` is the image's top left, in the map's
    // pixels.
    void addImage(const Leaf& leaf, QPoint corner);
    // One with a class only marks a place.
    void addObject(const Leaf& leaf, const Element& object, const MapObject& box);
    // Once the map has all of its own layers, which come first where there is no room for more.
    void finish();

private:
    struct Added {
        const Leaf* leaf = nullptr;
        std::size_t below = 0; // how many of the map's own layers
        std::map<int, Cell> cells;
    };

    bool stand(const Leaf& leaf, TileKind kind, QPoint foot, Cell flips);
    void warn(const Element& element, const QString& message);

    QString m_file;
    TileMap& m_map;
    TileCatalog& m_tiles;
    std::vector<Error>& m_warnings;
    std::vector<Added> m_added;
};

} // namespace fracas::tiled
