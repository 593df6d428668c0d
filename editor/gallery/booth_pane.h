// The editor of Quickdraw's levels.
#pragma once

#include "editor/widgets/kind.h"

namespace fracas::editor {

Kind galleryKind();

} // namespace fracas::editor
