// One tiny game in several editions, as releases of Fracas might have it.
#pragma once

#include "game/engine/core/rules_of.h"

#include <optional>

namespace fracas::test {

struct Dart {
    int serial = 0;
    float x = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("serial", self.serial, kIdentity);
        visit("x", self.x, roundedTo(16));
    }
};

// A dart leaves every 10 ticks, flies 25 at half a unit a tick, and wounds the target. The target jumps 1000
// units on every 50th tick.
struct FirstState {
    Tick tick = 0;
    int target = 0;
    int wounds = 0;
    int mood = 0;
    std::vector<Dart> darts;

    static void fields(auto& self, auto& visit)
    {
        visit("tick", self.tick);
        visit("target", self.target);
        visit("wounds", self.wounds);
        visit("mood", self.mood);
        visit("darts", self.darts, AtMost{8});
    }
};

// It has lost a field and gained some, changed their order, and made a whole number a float.
struct LaterState {
    Tick tick = 0;
    float target = 0;
    int wounds = 0;
    int armour = 3;
    std::vector<int> shields{5, 6};
    std::optional<Dart> favourite;
    std::vector<Dart> darts;

    static void fields(auto& self, auto& visit)
    {
        visit("shields", self.shields, AtMost{4});
        visit("darts", self.darts, AtMost{8});
        visit("armour", self.armour);
        visit("wounds", self.wounds, Range{0, 40});
        visit("favourite", self.favourite);
        visit("target", self.target);
        visit("tick", self.tick);
    }
};

template <class StateType, int Damage, int Version>
struct Toy {
    using State = StateType;
    struct Level {};
    struct BotMemory {};
    struct Input {
        bool key = false;
        static void fields(auto& self, auto& visit) { visit("key", self.key); }
    };

    static const GameInfo& info()
    {
        static const GameInfo info{.id = "toy", .rulesVersion = Version, .levels = {{"range", "Range", 1}}};
        return info;
    }
    static Result<Level> load(const ContentPack&) { return Level{}; }
    static int capacity(const Level&) { return 1; }
    static Overview overview(const Level&) { return {}; }
    static State start(const Level&, const MatchSettings&, Seed) { return {}; }
    static bool fits(const State&, const Level&) { return true; }
    static bool eventFits(const Event& event, const State&, const Level&) { return event.value <= Damage; }
    static Input think(const State&, const Level&, Seat, BotMemory&) { return {}; }
    static Standings standings(const State& state) { return {false, {{.score = state.wounds}}}; }

    static void step(State& state, const Level&, const Frame<Input>&, Events& events)
    {
        state.target += ++state.tick % 50 == 0 ? 1000 : 0;
        for (Dart& dart : state.darts)
            dart.x += 0.5F;
        if (std::erase_if(state.darts, [](const Dart& dart) { return dart.x >= 12.5F; }) > 0) {
            state.wounds += Damage;
            events.push_back({.serial = state.tick, .value = Damage});
        }
        if (state.tick % 10 == 0)
            state.darts.push_back({state.tick});
    }
};

} // namespace fracas::test
