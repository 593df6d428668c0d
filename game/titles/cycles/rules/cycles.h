// Light Cycles 3D: its input and rules.
#pragma once

#include "game/engine/core/rules.h"
#include "game/titles/cycles/rules/race.h"

namespace fracas {

struct Cycles {
    using Level = cycles::Arena;
    using State = cycles::Race;
    using BotMemory = cycles::BotMemory;

    // A turn is ordered when its key goes down.
    struct Input {
        std::array<bool, cycles::kTurns.size()> keys{};
        int step = 0; // the one that the turn is for, modulo kStepNames

        static Input ordering(cycles::Turn turn, int step)
        {
            Input input{.step = step % cycles::kStepNames};
            for (std::size_t i = 0; i < input.keys.size(); ++i)
                input.keys[i] = cycles::kTurns[i] == turn;
            return input;
        }

        bool operator==(const Input&) const = default;
        static void fields(auto& self, auto& visit)
        {
            visit("up", self.keys[0]);
            visit("down", self.keys[1]);
            visit("left", self.keys[2]);
            visit("right", self.keys[3]);
            visit("step", self.step, Range{0, cycles::kStepNames - 1});
        }
    };

    static const GameInfo& info();
    static Result<Level> load(const ContentPack& pack);
    static int capacity(const Level& level) { return static_cast<int>(level.starts.size()); }
    static Overview overview(const Level& level);
    static State start(const Level& level, const MatchSettings& settings, Seed seed);
    static bool fits(const State& state, const Level& level);
    static bool eventFits(const Event& event, const State& state, const Level& level);
    static void step(State& state, const Level& level, const Frame<Input>& frame, Events& events);
    static Input think(const State& state, const Level& level, Seat seat, BotMemory& memory);
    static Standings standings(const State& state);
};

} // namespace fracas
