// Survival of the Fittest: the tank battle's state, input and rules.
#pragma once

#include "game/titles/topdown/rules/bot_memory.h"
#include "game/titles/topdown/rules/events.h"

namespace fracas {

struct Tanks {
    static constexpr topdown::Physique kPhysique{.radius = 450,
                                                 .health = 4,
                                                 .viewTiles = {24, 18},
                                                 .respawnTicks = 120,
                                                 .shieldTicks = 180,
                                                 .burnTicks = 45,
                                                 .botsPerGuard = 32};
    static constexpr int kMaxShells = 5;
    // Speeds are in kTile units a tick.
    static constexpr int kForwardSpeed = 76;
    static constexpr int kReverseSpeed = 56;
    static constexpr int kShellSpeed = 256;
    static constexpr Tick kReloadTicks = 27;
    static constexpr int kTurnRampTicks = 9;

    using Level = topdown::Arena;
    using BotMemory = topdown::BotMemory;

    struct Input {
        bool forward = false;
        bool back = false;
        bool left = false;
        bool right = false;
        bool fire = false;
        Tick viewDelay = 0;

        bool operator==(const Input&) const = default;
        static void fields(auto& self, auto& visit)
        {
            visit("forward", self.forward);
            visit("back", self.back);
            visit("left", self.left);
            visit("right", self.right);
            visit("fire", self.fire);
            visit("viewDelay", self.viewDelay, Axis{{0, kMaxViewDelay}});
        }
    };

    // What a tank has besides its topdown::Player, whose health is the armour. The turret points ahead.
    struct Tank {
        int speed = 0;   // of the tracks; negative in reverse
        int turning = 0; // ticks for which a turn has been held; negative to the left

        static void fields(auto& self, auto& visit)
        {
            visit("speed", self.speed, Range{-127, 127});
            visit("turning", self.turning, Range{-kTurnRampTicks, kTurnRampTicks});
        }
    };

    struct State {
        topdown::Battle battle;
        int shellsInFlight = 1;      // the most for each tank
        std::vector<Tank> tanks;     // by seat
        std::vector<BotMemory> bots; // by seat

        static void fields(auto& self, auto& visit)
        {
            visit("battle", self.battle);
            visit("shellsInFlight", self.shellsInFlight, Range{1, kMaxShells});
            visit("tanks", self.tanks, AtMost{kMaxSeats});
            visit("bots", self.bots, kUnseen, AtMost{kMaxSeats});
        }
    };

    static const GameInfo& info();
    static Result<Level> load(const ContentPack& pack);
    static int capacity(const Level& level) { return level.capacity(); }
    static Overview overview(const Level& level) { return topdown::overviewOf(level); }
    static State start(const Level& level, const MatchSettings& settings, Seed seed);
    static bool fits(const State& state, const Level& level);
    static bool eventFits(const Event& event, const State& state, const Level& level);
    static void step(State& state, const Level& level, const Frame<Input>& frame, Events& events);
    static Input think(const State& state, const Level& level, Seat seat, BotMemory& memory);
    static Standings standings(const State& state);

    // How far the next tick turns a tank to the left (-1) or right (1). A turn starts slowly, so that a tap
    // adjusts the aim finely.
    static Angle turnOf(const Tank& tank, int direction)
    {
        return direction * (2 + 4 * std::max(0, tank.turning * direction));
    }
    // Whether the gun is loaded, and has fewer shells in flight than it may.
    static bool canFire(const State& state, Seat seat);
};

} // namespace fracas
