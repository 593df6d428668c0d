// The four text formats as the engine sees them: for packing a mission, for `fracas-tool check` and for the
// editors.
#pragma once

#include "game/engine/core/text_format.h"
#include "game/titles/dogfight/rules/files.h"

namespace fracas::dogfight {

const TextFormat& textFormat(FileKind kind);

} // namespace fracas::dogfight
