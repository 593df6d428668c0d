// What a bot of either top-down game remembers from one tick to the next.
#pragma once

#include "game/titles/topdown/rules/battle.h"

namespace fracas::topdown {

struct BotMemory {
    Random random;

    static void fields(auto& self, auto& visit) { visit("random", self.random); }
};

} // namespace fracas::topdown
