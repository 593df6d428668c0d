// The part of a state that the top-down games share: players, shots, flags, broken brick and the clock.
#pragma once

#include "game/titles/topdown/rules/arena.h"

namespace fracas::topdown {

constexpr Tick kCountdownTicks = 3 * kTicksPerSecond;
// A match without limits ends here, after 207 days, so that no sum of ticks overflows.
constexpr Tick kLastTick = 1 << 30;
constexpr Range kClockRange{0, kLastTick};
constexpr Range kTimerRange{0, 4095};
constexpr int kMaxScore = 1'000'000;
constexpr Range kScoreRange{0, kMaxScore};
constexpr int kMaxScoreLimit = 999;
constexpr int kMaxTimeLimitSeconds = 7200;
constexpr int kMaxHealth = 15;
// In a tick. Less than any radius, so that a move cannot pass through anything.
constexpr int kMaxPlayerSpeed = 255;
constexpr int kMaxShotSpeed = kTile;
constexpr int kCapturePoints = 10;
constexpr int kBrickStrength = 3;

// Counts things that have ids, and wraps round.
using Serial = std::uint16_t;

enum class Mode : std::uint8_t { FreeForAll, Teams, CaptureTheFlag };

struct Player {
    Vec2i position; // of a dead player, where they fell
    Vec2i velocity; // how far the last tick moved them
    Angle facing = 0;
    int health = 0; // 0 while dead, and for an empty seat
    Occupant occupant = Occupant::Empty;
    bool fireHeld = false;
    Serial life = 0; // changes at each spawn: a view does not blend from one life into the next
    Serial shotsFired = 0;
    Serial burns = 0;
    int score = 0;
    int deaths = 0;
    Tick bornAt = 0;
    // These count down to 0.
    Tick respawnIn = 0;
    Tick shieldFor = 0;
    Tick reloadIn = 0;
    Tick fireWantedFor = 0; // a tap that came too early is remembered
    Tick revealedFor = 0;   // trees do not hide somebody who has just fired or been hit
    Tick burnIn = 0;
    Tick blameFor = 0; // for so long `attacker` scores a death by accident
    Seat attacker = kNoSeat;

    bool alive() const { return health > 0; }

    static void fields(auto& self, auto& visit)
    {
        visitVector(visit, "x", "y", self.position, kPositionRange);
        visitVector(visit, "velocityX", "velocityY", self.velocity, {-kMaxPlayerSpeed, kMaxPlayerSpeed});
        visit("facing", self.facing, kAngleRange);
        visit("health", self.health, Range{0, kMaxHealth});
        visit("occupant", self.occupant, upTo(Occupant::HardBot));
        visit("fireHeld", self.fireHeld);
        visit("life", self.life);
        visit("shotsFired", self.shotsFired);
        visit("burns", self.burns);
        visit("score", self.score, kScoreRange);
        visit("deaths", self.deaths, kScoreRange);
        visit("bornAt", self.bornAt, kClockRange);
        visit("respawnIn", self.respawnIn, kTimerRange);
        visit("shieldFor", self.shieldFor, kTimerRange);
        visit("reloadIn", self.reloadIn, kTimerRange);
        visit("fireWantedFor", self.fireWantedFor, kTimerRange);
        visit("revealedFor", self.revealedFor, kTimerRange);
        visit("burnIn", self.burnIn, kTimerRange);
        visit("blameFor", self.blameFor, kTimerRange);
        visit("attacker", self.attacker, kSeatRange);
    }
};

// A player's last 400 ms, by tick. Nobody gets far in that time, so the low bits of a position are enough.
struct Trail {
    std::array<std::uint16_t, kMaxViewDelay> x{};
    std::array<std::uint16_t, kMaxViewDelay> y{};

    static void fields(auto& self, auto& visit)
    {
        visit("x", self.x);
        visit("y", self.y);
    }
};

// A shell, bullet, grenade or missile. `owner` and `serial` name it for all its flight.
struct Shot {
    static constexpr std::size_t kMaxCount = 4096;

    Vec2i position;
    Vec2i velocity; // in a tick
    Seat owner = 0;
    Serial serial = 0;
    std::uint8_t weapon = 0; // an infantry::Weapon; 0 for a shell
    std::uint8_t rewind = 0; // it meets players where they were so many ticks before
    Tick age = 0;
    Tick lifetime = 0;     // the age at which it falls
    Seat target = kNoSeat; // of a homing missile

    static void fields(auto& self, auto& visit)
    {
        visitVector(visit, "x", "y", self.position, kPositionRange);
        visitVector(visit, "velocityX", "velocityY", self.velocity, {-kMaxShotSpeed, kMaxShotSpeed});
        visit("owner", self.owner, kIdentity, Range{0, kMaxSeats - 1});
        visit("serial", self.serial, kIdentity);
        visit("weapon", self.weapon, Range{0, 3});
        visit("rewind", self.rewind, Range{0, kMaxViewDelay});
        visit("age", self.age, kTimerRange);
        visit("lifetime", self.lifetime, Range{1, kTimerRange.max});
        visit("target", self.target, kSeatRange);
    }
};

struct Flag {
    Vec2i position;
    Seat carrier = kNoSeat;
    Tick returnIn = 0; // while it lies where it was dropped
    Serial moves = 0;

    bool atHome() const { return carrier == kNoSeat && returnIn == 0; }

    static void fields(auto& self, auto& visit)
    {
        visitVector(visit, "x", "y", self.position, kPositionRange);
        visit("carrier", self.carrier, kSeatRange);
        visit("returnIn", self.returnIn, kTimerRange);
        visit("moves", self.moves);
    }
};

struct DamagedBrick {
    int cell = 0;   // TerrainGrid::indexOf
    int damage = 1; // at kBrickStrength it is gone

    static void fields(auto& self, auto& visit)
    {
        visit("cell", self.cell, kIdentity, Range{0, kMaxMapSide * kMaxMapSide - 1});
        visit("damage", self.damage, Range{1, kBrickStrength});
    }
};

struct Battle {
    Tick tick = 0; // how many have been played, the countdown included
    Mode mode = Mode::FreeForAll;
    bool finished = false;
    int scoreLimit = 0;
    int timeLimitSeconds = 0;
    Random random;
    Serial tactics = 0;          // from which bots of one team come to the same plans
    std::vector<Player> players; // by seat
    std::vector<Trail> trails;   // by seat
    std::vector<Shot> shots;
    std::vector<DamagedBrick> bricks; // in the order of their cells
    std::array<Flag, kTeams> flags;   // by team; used in CaptureTheFlag alone
    std::array<int, kTeams> teamScores{};
    std::array<int, kTeams> spareKills{}; // of each team, towards its next point

    int seats() const { return static_cast<int>(players.size()); }
    int seatsTaken() const
    {
        return seats() - static_cast<int>(std::ranges::count(players, Occupant::Empty, &Player::occupant));
    }
    bool countingDown() const { return tick <= kCountdownTicks; }
    int teamOf(Seat seat) const { return mode == Mode::FreeForAll ? kNoTeam : seat % kTeams; }
    bool enemies(Seat a, Seat b) const { return mode == Mode::FreeForAll ? a != b : (a ^ b) % kTeams != 0; }
    bool carriesFlag(Seat seat) const { return flags[1 - seat % kTeams].carrier == seat; }
    // Has a meaning only with a time limit.
    Tick ticksLeft() const
    {
        return timeLimitSeconds * kTicksPerSecond - std::max(0, tick - kCountdownTicks);
    }

    static void fields(auto& self, auto& visit)
    {
        visit("tick", self.tick, kClockRange);
        visit("mode", self.mode, upTo(Mode::CaptureTheFlag));
        visit("finished", self.finished);
        visit("scoreLimit", self.scoreLimit, Range{0, kMaxScoreLimit});
        visit("timeLimitSeconds", self.timeLimitSeconds, Range{0, kMaxTimeLimitSeconds});
        visit("random", self.random, kUnseen);
        visit("tactics", self.tactics);
        visit("players", self.players, AtMost{kMaxSeats});
        visit("trails", self.trails, kUnseen, AtMost{kMaxSeats});
        visit("shots", self.shots, AtMost{Shot::kMaxCount});
        visit("bricks", self.bricks, AtMost{kMaxMapSide * kMaxMapSide});
        visit("flags", self.flags);
        visit("teamScores", self.teamScores, kScoreRange);
        visit("spareKills", self.spareKills, Range{0, kMaxSeats});
    }
};

inline Vec2i startOf(const Battle& battle, const Arena& arena, Seat seat)
{
    return (battle.mode == Mode::FreeForAll ? arena.soloStarts : arena.teamStarts)[seat];
}

// How long a death lasts.
Tick respawnTicks(const Battle& battle, const Arena& arena);
int brickDamage(const Battle& battle, int cellIndex);

// A cell's terrain as it is now.
inline Terrain terrainAt(const Battle& battle, const Arena& arena, Vec2i cell)
{
    const Terrain terrain = arena.grid.at(cell);
    if (terrain == Terrain::Brick && brickDamage(battle, arena.grid.indexOf(cell)) == kBrickStrength)
        return arena.grid.uncovered(cell);
    return terrain;
}

// Whether trees hide a player from a viewer. They hide nobody from a friend or a spectator (kNoSeat).
bool isHidden(const Battle& battle, const Arena& arena, Seat seat, Seat viewer);
// Where a player was at the end of an earlier tick; none if dead now, or if that was before this life.
std::optional<Vec2i> positionBefore(const Battle& battle, Seat seat, Tick ticksAgo);

} // namespace fracas::topdown
