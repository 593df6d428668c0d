// The names of an arena's parts, and what the Properties dock shows of them.
#pragma once

#include "editor/arena/workbench.h"
#include "editor/widgets/property.h"

namespace fracas::editor {

QString groundName(cycles::Ground ground);
QString describe(const cycles::Shape& shape);
QString describe(const cycles::Start& start, int index);

// Those of the selection, or else of the whole.
Properties arenaProperties(Workbench& bench);

} // namespace fracas::editor
