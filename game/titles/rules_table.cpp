#include "game/titles/rules_table.h"

#include "game/engine/core/rules_of.h"
#include "game/titles/cycles/rules/cycles.h"
#include "game/titles/dogfight/rules/dogfight.h"
#include "game/titles/gallery/rules/gallery.h"
#include "game/titles/infantry/rules/infantry.h"
#include "game/titles/tanks/rules/tanks.h"

namespace fracas {

GameTable allGames()
{
    static const std::array games{
        rulesOf<Tanks>(), rulesOf<Infantry>(), rulesOf<Cycles>(), rulesOf<Gallery>(), rulesOf<Dogfight>(),
    };
    return games;
}

} // namespace fracas
