// A rectangle of tiles, from a tileset or from the map, to be put down elsewhere.
#pragma once

#include "editor/map/map_document.h"
#include "editor/map/region.h"

namespace fracas::editor {

enum class Turn : std::uint8_t { FlipAcross, FlipDown, Right, Left };

struct Stamp {
    struct Sheet {
        QString layer;   // its name; empty for whichever is the current one
        Gids gids;       // 0 leaves the map as it is
        int number = -1; // of that layer, which tells apart layers of one name
    };

    QSize size{0, 0};
    std::vector<Sheet> sheets;

    bool isEmpty() const { return sheets.empty(); }
    Stamp turned(Turn turn) const;
    Stamp reflected(Reflection reflection) const;
};

Region turnedInPlace(const Region& region, Turn turn);

// `layers` are tile layers. A stamp of one is for the current layer.
Stamp capture(const MapDocument& map, const Region& region, const std::vector<int>& layers);
// Covers the region with the stamp, repeated from `corner`, or with tiles drawn from it at random.
void putDown(const MapDocument& map, CellWriter& writer, const Stamp& stamp, int currentLayer,
             const Region& region, QPoint corner, bool atRandom = false);

// Tiles travel by the name of their tileset, so they can be pasted into another map that has it too.
void copyToClipboard(const MapDocument& map, const Stamp& stamp);
bool clipboardHasTiles();
Stamp stampFromClipboard(const MapDocument& map);

} // namespace fracas::editor
