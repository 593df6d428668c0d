// The arenas of light cycles, as a kind of content.
#pragma once

#include "editor/widgets/kind.h"

namespace fracas::editor {

Kind arenaKind();

} // namespace fracas::editor
