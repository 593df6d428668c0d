// Redemption: its rules, as the engine sees them.
#pragma once

#include "game/engine/core/rules.h"
#include "game/titles/dogfight/rules/battle.h"

namespace fracas {

struct Dogfight {
    using Level = dogfight::Mission;
    using State = dogfight::Battle;
    using Input = dogfight::Input;
    using BotMemory = dogfight::BotMemory;

    static const GameInfo& info();
    static Result<Level> load(const ContentPack& pack);
    static int capacity(const Level& level);
    static Overview overview(const Level& level);
    static State start(const Level& level, const MatchSettings& settings, Seed seed);
    static bool fits(const State& state, const Level& level);
    static bool eventFits(const Event& event, const State& state, const Level& level);
    static void step(State& state, const Level& level, const Frame<Input>& frame, Events& events);
    static Input think(const State& state, const Level& level, Seat seat, BotMemory& memory);
    static Standings standings(const State& state);
};

namespace dogfight {

// The world is one of this game's.
const Battle& battleOf(const World& world);
const Mission& missionOf(const World& world);

} // namespace dogfight
} // namespace fracas
