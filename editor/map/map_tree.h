// Changes to the tree of a Tiled map. Whatever they do not concern stays as it is.
//
// While a map is edited, each tile layer is one block of cells that covers all of it: its <data>, or in an
// infinite map one <chunk>.
#pragma once

#include "game/engine/content/tiled/layout.h"
#include "game/engine/content/tiled/tiled_file.h"

namespace fracas::editor {

using tiled::Element;
using tiled::Gids;

// Which child an element is, from the root down.
using Place = std::vector<std::size_t>;

Element& elementAt(Element& root, const Place& place);
const Element& elementAt(const Element& root, const Place& place);
Element takeElement(Element& root, const Place& place);
Gids& cellsOf(Element& layer);

// Without tilesets and layers.
Element newMap(QSize cells, QSize tile);
// Gives each tile layer its one block, and a map without a tile layer an empty one.
Result<> joinBlocks(tiled::TiledFile& file);
// As it is saved: an infinite map in squares of 16x16 cells, without the empty ones.
Element withChunks(Element map);
// The cells of a map whose blocks are joined, as its file counts them.
QRect areaOf(const Element& map);
// `kept` counts from the present top left cell, and may reach beyond the map.
void resizeMap(Element& map, QRect kept);

// These give the element its id. A layer without a place goes on top.
Place addLayer(Element& map, Element layer, Place before = {});
Element newTileLayer(const Element& map, const QString& name);
void addObject(Element& map, const Place& layer, Element object);
// After the other tilesets.
void addTileset(Element& map, Element tileset, quint32 firstGid);
void shiftObject(Element& object, QPointF pixels);
void setClass(Element& object, const QString& name);

// How the file at `owner` refers to another.
QString referenceTo(const QString& path, const QString& owner);
// Makes every reference to a tileset lead from anywhere, for a map that lay among the resources.
void anchorTilesets(tiled::TiledFile& file);

} // namespace fracas::editor
