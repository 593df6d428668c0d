// The games that have screens of their own.
#pragma once

#include "game/titles/common/ui/front.h"

namespace fracas {

// Null for a game that goes straight into a match.
const FrontInfo* findFront(std::string_view game);

} // namespace fracas
