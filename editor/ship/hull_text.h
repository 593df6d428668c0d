// Edits the text of a hull part by part, so that its comments and its layout stay.
#pragma once

#include "editor/document/key_value_text.h"
#include "game/titles/dogfight/hull/hull.h"

namespace fracas::editor {

void appendPart(KeyValueText& hull, const dogfight::HullPart& part);
// Both are of the same kind.
void changePart(KeyValueText& hull, int index, const dogfight::HullPart& before,
                const dogfight::HullPart& after);
void removePart(KeyValueText& hull, int index);

} // namespace fracas::editor
