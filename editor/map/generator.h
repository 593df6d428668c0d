// Makes a random map that is fair, and on which every start can reach every other.
#pragma once

#include "editor/map/map_document.h"
#include "editor/map/region.h"

namespace fracas::editor {

// The tiles of a built-in map, without its cells.
struct Theme {
    QString title;
    Element map;
};

std::vector<Theme> themesOf(const Rules& game);
// A bare map of the theme's, as MapDocument::adopt takes it.
QByteArray blankMap(const Theme& theme, QSize size);

struct Recipe {
    static constexpr int kLeastSide = 16, kMostSide = 256;

    const Theme* theme = nullptr; // none keeps the map's tilesets
    QSize size{48, 36};
    Symmetry symmetry = Symmetry::FourWays;
    int starts = 4; // rounded up to what the symmetry needs
    // From 0 to 100.
    int water = 30, rock = 30, trees = 30, walls = 40;
    int seed = 1;
};

// Replaces all layers and objects, using whichever terrains the tilesets have.
Result<> generate(MapDocument& map, const Recipe& recipe, Gesture gesture);

} // namespace fracas::editor
