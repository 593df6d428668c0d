// The questions that the larger changes to a map ask first. Each dialog reports its own failure, and deletes
// itself.
#pragma once

#include "editor/map/tools.h"

class QWidget;

namespace fracas::editor {

// In the order of Symmetry.
QStringList symmetryNames();

void askToResize(MapTools& tools, QWidget* parent);
// The map shows each recipe as it is set.
void askToGenerate(MapTools& tools, QWidget* parent);
// An image is cut into tiles, and a tileset of Tiled's is added as it is.
void askToImport(MapTools& tools, const QString& path, QWidget* parent);

// `kept` counts from the present top left cell. The lowest layer's edge is drawn out over new ground.
Result<> resizeTo(MapDocument& map, QRect kept);

} // namespace fracas::editor
