// What the conformance tests share: a row for every registered game, and a busy match of it.
#pragma once

#include "game/engine/netcode/key_presser.h"
#include "game/titles/rules_table.h"
#include "server/match_plan.h"

#include <QTest>

namespace fracas::test {

// Adds the column "game", and a row for each.
inline void addGameRows()
{
    QTest::addColumn<int>("game");
    for (int index = 0; const Rules* game : allGames())
        QTest::newRow(game->info().id.c_str()) << index++;
}

inline const Rules& gameOfRow()
{
    QFETCH_GLOBAL(int, game);
    return *allGames()[game];
}

// The game's default level, with no limit that would end the match during a test.
inline MatchPlan endlessPlan(const Rules& game, int seats)
{
    MatchPlan plan = planMatch(game, {}, 0).value();
    plan.settings.seats = std::min(seats, plan.level->name.capacity);
    for (const char* limit : {"score_limit=0", "time_limit=0", "rounds=0"})
        applySetting(game.info(), plan.settings, limit); // where the game has it
    return plan;
}

} // namespace fracas::test
