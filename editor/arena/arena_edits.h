// Changes to an arena's text that leave the rest of it as its author wrote it. In each, `draft` is what the
// text says before the change.
#pragma once

#include "editor/document/key_value_text.h"
#include "game/titles/cycles/rules/arena_draft.h"

#include <span>

namespace fracas::editor {

// The cells lie in one slice, whose rows are changed, or else written out after all that paints it.
void paintCells(KeyValueText& text, const cycles::ArenaDraft& draft, std::span<const cycles::Vec3i> cells,
                cycles::Ground ground);
// Over all that is there. If there would be too many shapes, the earlier ones turn into slices.
void addShapes(KeyValueText& text, const cycles::ArenaDraft& draft, std::span<const cycles::Shape> shapes);
void rewriteShape(KeyValueText& text, const cycles::Shape& shape);

void addStart(KeyValueText& text, const cycles::ArenaDraft& draft, const cycles::Start& start);
void rewriteStart(KeyValueText& text, int line, const cycles::Start& start);

// The north-west corner of the top stays. New cells are like the last `all`, or open, and starts that would
// be outside are brought in. A shape that is cut turns into slices, with all the others.
void resizeArena(KeyValueText& text, const cycles::ArenaDraft& draft, cycles::Vec3i size);

} // namespace fracas::editor
