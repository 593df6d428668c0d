// Infantry 401: the state, input and rules of the battle on foot.
#pragma once

#include "game/titles/infantry/rules/weapons.h"
#include "game/titles/topdown/rules/bot_memory.h"
#include "game/titles/topdown/rules/events.h"

namespace fracas {
namespace infantry {

// The first three give the Weapon of the same number.
enum class DropKind : std::uint8_t { Grenade = 1, HomingMissile, PowerMissile, Ammunition, MedicalKit };

struct Drop {
    static constexpr std::size_t kMaxCount = 64;

    Vec2i position;
    DropKind kind = DropKind::Grenade;
    topdown::Serial serial = 0;
    Tick vanishIn = 0;

    static void fields(auto& self, auto& visit)
    {
        visitVector(visit, "x", "y", self.position, topdown::kPositionRange);
        visit("kind", self.kind, Range{1, static_cast<int>(DropKind::MedicalKit)});
        visit("serial", self.serial, kIdentity);
        visit("vanishIn", self.vanishIn, topdown::kTimerRange);
    }
};

// What a soldier has besides the topdown::Player.
struct Soldier {
    Weapon weapon = Weapon::Gun;
    std::array<bool, kWeaponCount> owned{true};
    std::array<std::uint8_t, kWeaponCount> ammunition{}; // means nothing for an endless weapon
    std::uint8_t selectHeld = 0;
    bool cycleHeld = false;
    std::uint8_t diagonalFor = 0; // ticks for which a diagonal facing outlasts one of its two keys
    topdown::Serial selections = 0;

    bool canUse(Weapon which, const WeaponTable& weapons) const
    {
        const auto index = static_cast<std::size_t>(which);
        return owned[index] && (ammunition[index] > 0 || weapons[which].endless());
    }

    static void fields(auto& self, auto& visit)
    {
        visit("weapon", self.weapon, upTo(Weapon::PowerMissile));
        visit("owned", self.owned);
        visit("ammunition", self.ammunition, Range{0, kMaxAmmunition});
        visit("selectHeld", self.selectHeld, Range{0, kWeaponCount});
        visit("cycleHeld", self.cycleHeld);
        visit("diagonalFor", self.diagonalFor, Range{0, 7});
        visit("selections", self.selections);
    }
};

} // namespace infantry

struct Infantry {
    static constexpr topdown::Physique kPhysique{.radius = 358,
                                                 .health = 10,
                                                 .viewTiles = {32, 24},
                                                 .respawnTicks = 120,
                                                 .shieldTicks = 150,
                                                 .burnTicks = 20,
                                                 .botsPerGuard = 7};
    // In kTile units a tick.
    static constexpr int kWalkSpeed = 96;
    static constexpr int kMedicalKitHealth = 5;

    using BotMemory = topdown::BotMemory;

    struct Level {
        topdown::Arena arena;
        infantry::WeaponTable weapons;
    };

    struct Input {
        static constexpr int kFacings = 16;
        static constexpr int kAims = 512;

        bool up = false;
        bool down = false;
        bool left = false;
        bool right = false;
        bool fire = false;
        bool strafe = false; // holds the facing
        bool cycle = false;  // to the next weapon that can fire
        int select = 0;      // a Weapon plus one, while its key is down
        int facing = 0;      // 0 faces the way of the arrows; point() sets the others
        int aim = 0;         // of a shot, unless `facing` is 0
        Tick viewDelay = 0;

        // For a mouse or a stick; call it after setting `fire`. Keep the Input from tick to tick: `aim` then
        // changes only with a shot, and costs no traffic otherwise.
        void point(Angle angle)
        {
            facing = 1 + wrapped(angle + kFullTurn / kFacings / 2) * kFacings / kFullTurn;
            if (fire)
                aim = wrapped(angle + kFullTurn / kAims / 2) * kAims / kFullTurn;
        }

        bool operator==(const Input&) const = default;
        static void fields(auto& self, auto& visit)
        {
            visit("up", self.up);
            visit("down", self.down);
            visit("left", self.left);
            visit("right", self.right);
            visit("fire", self.fire);
            visit("strafe", self.strafe);
            visit("cycle", self.cycle);
            visit("select", self.select, Range{0, infantry::kWeaponCount});
            visit("facing", self.facing, Axis{{0, kFacings}});
            visit("aim", self.aim, Axis{{0, kAims - 1}});
            visit("viewDelay", self.viewDelay, Axis{{0, kMaxViewDelay}});
        }
    };

    struct State {
        topdown::Battle battle;
        std::vector<infantry::Soldier> soldiers; // by seat
        std::vector<BotMemory> bots;             // by seat
        std::vector<infantry::Drop> drops;
        Tick nextDropIn = 0;
        topdown::Serial dropsMade = 0;

        static void fields(auto& self, auto& visit)
        {
            visit("battle", self.battle);
            visit("soldiers", self.soldiers, AtMost{kMaxSeats});
            visit("bots", self.bots, kUnseen, AtMost{kMaxSeats});
            visit("drops", self.drops, AtMost{infantry::Drop::kMaxCount});
            visit("nextDropIn", self.nextDropIn, topdown::kTimerRange);
            visit("dropsMade", self.dropsMade);
        }
    };

    static const GameInfo& info();
    static Result<Level> load(const ContentPack& pack);
    static int capacity(const Level& level) { return level.arena.capacity(); }
    static Overview overview(const Level& level) { return topdown::overviewOf(level.arena); }
    static State start(const Level& level, const MatchSettings& settings, Seed seed);
    static bool fits(const State& state, const Level& level);
    static bool eventFits(const Event& event, const State& state, const Level& level);
    static void step(State& state, const Level& level, const Frame<Input>& frame, Events& events);
    static Input think(const State& state, const Level& level, Seat seat, BotMemory& memory);
    static Standings standings(const State& state);
};

} // namespace fracas
