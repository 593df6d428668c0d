// Turns Tiled's objects into boxes with a type and properties, filled in from their templates and tiles.
#pragma once

#include "game/engine/content/tiled/tile_catalog.h"

#include <QPointF>

namespace fracas::tiled {

class ObjectReader {
public:
    ObjectReader(QString file, const TileCatalog& tiles, std::vector<Error>& warnings)
        : m_file(std::move(file)), m_tiles(tiles), m_warnings(warnings)
    {
    }

    // `offset` leads from the object's layer to pixels from the map's top left corner.
    Result<MapObject> read(const Element& object, QPointF offset);

private:
    struct Template {
        Element object;
        TileCatalog tiles; // its gid counts in a tileset of its own
    };

    Result<const Template*> templateOf(const Element& object);

    QString m_file;
    const TileCatalog& m_tiles;
    std::vector<Error>& m_warnings;
    std::map<QString, Template> m_templates;
    Borrowings m_borrowings;
};

// Rounded, and kept within what a pack can hold.
int toPixels(double value);

} // namespace fracas::tiled
