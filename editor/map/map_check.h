// What is wrong with a map, as the rules of the top-down games see it.
#pragma once

#include "editor/document/document.h"
#include "game/engine/content/tiled/tiled_file.h"

#include <QPoint>

namespace fracas::editor {

// A problem's place is a QRectF of cells, counted from the file's cell `corner`.
std::vector<Problem> checkMap(const tiled::TiledFile& file, QPoint corner);

} // namespace fracas::editor
