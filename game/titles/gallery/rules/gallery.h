// Quickdraw: its rules.
#pragma once

#include "game/titles/gallery/rules/contest.h"

namespace fracas {

// Arcade is one match for each level, in the order of GameInfo::levels. A seat's Standing has its score, and
// a health of 1 once the quota is met.
struct Gallery {
    using Level = gallery::Booth;
    using State = gallery::Contest;
    using Input = gallery::Input;
    using BotMemory = gallery::BotMemory;

    static const GameInfo& info();
    static Result<Level> load(const ContentPack& pack);
    static int capacity(const Level&) { return gallery::kMaxPlayers; }
    static Overview overview(const Level& level);
    static State start(const Level& level, const MatchSettings& settings, Seed seed);
    static bool fits(const State& state, const Level& level);
    static bool eventFits(const Event& event, const State& state, const Level& level);
    static void step(State& state, const Level& level, const Frame<Input>& frame, Events& events);
    static Input think(const State& state, const Level& level, Seat seat, BotMemory& memory);
    static Standings standings(const State& state);
};

} // namespace fracas
