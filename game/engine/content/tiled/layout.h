// The layers of a Tiled map without the groups round them, and the cells that the map covers.
#pragma once

#include "game/engine/content/tiled/element.h"
#include "game/engine/core/tile_map.h"

#include <QRect>

namespace fracas::tiled {

// A rectangle of a layer's cells: all of a finite layer, or one chunk.
struct Block {
    QRect area;
    const Element* element = nullptr;
};

// A layer of any kind, with the look that it has inside its groups.
struct Leaf {
    const Element* element = nullptr;
    std::vector<std::size_t> place; // which child it is, from the root down
    QString name;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    std::array<double, 4> tint{1, 1, 1, 1}; // blue, green, red, alpha
    QPointF offset;
    std::vector<Block> blocks;

    // Without cells.
    TileLayer look() const;
};

// It points into the map's tree.
struct Layout {
    std::vector<Leaf> leaves; // from the bottom
    QRect area;               // of an infinite map, the squares of 16x16 cells that have tiles
};

bool isLayer(const Element& element);
Result<Layout> layoutOf(const QString& file, const Element& map);
// The same leaves, without the cost of looking at an infinite map's tiles.
Result<std::vector<Leaf>> leavesOf(const QString& file, const Element& map);
// What a pack can hold.
std::size_t mostTileLayers(QSize cells);

} // namespace fracas::tiled
