// Paints terrains with their edges, each on a layer of its own, so that what is painted is what is played.
#pragma once

#include "editor/map/map_document.h"
#include "editor/map/region.h"

namespace fracas::editor {

// Where the edge of a patch lies: in the painted cells, or in those round them.
enum class Rim : std::uint8_t { Inside, Outside };

class TerrainPainter {
public:
    TerrainPainter(const MapDocument& map, CellWriter& writer)
        : m_map(map), m_library(map.library()), m_cells(writer)
    {
    }

    // Takes away what would hide it or stand in its way. The regions lie within the map.
    void paint(const Material& material, int layer, const Region& region, Rim rim = Rim::Inside);
    // Everything above the lowest layer, mending the edges of what is left.
    void erase(const Region& region);

private:
    void lay(int layer, int set, int colour, const Region& region, Rim rim);
    void layPatches(int layer, int set, int colour, const Region& region, Rim rim);
    void layJoins(int layer, int set, bool adding, const Region& region);
    void clear(int layer, const Region& region, const auto& goes);
    void castShadows(QRect cells);

    const MapDocument& m_map;
    const TileLibrary& m_library;
    CellWriter& m_cells;
};

// A set of several colours is Tiled's kind of terrain, and is painted on the current layer as there.
bool hasOwnLayer(const MapDocument& map, const Material& material);
// The tile layer that is named after it or holds it already; -1 if there is none.
int findLayer(const MapDocument& map, const Material& material);
// Adds one at the height that the material belongs at.
Result<int> addLayerFor(MapDocument& map, const Material& material, const QString& label, Gesture gesture);
// The least width of a stroke that shows.
int narrowestStroke(const MapDocument& map, const Material& material);

// The highest visible tile layer that has a tile there; -1 if there is none.
int topLayerAt(const MapDocument& map, QPoint cell, bool withTerrainOnly);

} // namespace fracas::editor
