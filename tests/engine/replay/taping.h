// Matches that are played only to be recorded.
#pragma once

#include "game/engine/replay/playback.h"
#include "game/engine/replay/replay_writer.h"
#include "server/match_plan.h"

namespace fracas::test {

// A level of the game, or its default, with a bot in every seat and no limit that would end the match.
MatchPlan botPlan(const Rules& game, int seats, const QString& level = {});
// The built-in level whose state is largest.
MatchPlan largestPlan(const Rules& game);
replay::Subject subjectOf(const MatchPlan& plan);

// Sees the true state after each tick.
using Onlooker = std::function<void(Tick tick, World& world, const Events& events)>;
// If `busy`, some seats are people's who mash their keys, and seats change hands.
void tape(const MatchPlan& plan, const QString& path, Tick ticks, bool busy = false,
          const Onlooker& onlooker = {});

// Throws if it cannot.
std::unique_ptr<replay::Playback> openReplay(const QString& path, GameTable games);
replay::Tables tablesOf(const World& world);

} // namespace fracas::test
