// The state of a match of Quickdraw, and the events that it gives rise to.
#pragma once

#include "game/engine/core/random.h"
#include "game/engine/core/rules.h"
#include "game/titles/gallery/rules/booth.h"

namespace fracas::gallery {

constexpr int kMaxPlayers = 16;

// How many times over Versus brings each wave that may be shot, so that a crowd has enough to aim at.
constexpr int copiesFor(int seats)
{
    return 1 + (seats + 1) / 5;
}

constexpr std::size_t kMaxTargets = kMaxCrowd * copiesFor(kMaxPlayers);

constexpr Tick kCountdownTicks = 3 * kTicksPerSecond;
// How long after its tick a shot may arrive, and so how long a hit waits for an earlier one.
constexpr Tick kWindowTicks = 30;
constexpr Tick kReloadTicks = 30;
constexpr Tick kOutroTicks = 7 * kTicksPerSecond / 2;
constexpr Tick kSuddenDeathPause = 2 * kTicksPerSecond;
// After this a tie stands.
constexpr Tick kSuddenDeathTicks = 60 * kTicksPerSecond;
constexpr Tick kLastTick = 1 << 30;
constexpr Range kTicks{0, kLastTick + 1024};

// Each so many hits in a row fill the magazine, and raise the multiplier of points.
constexpr int kStreakStep = 5;
constexpr int kMostMultiplier = 4;
constexpr int kSpareShotPoints = 20;
constexpr int kMostCount = 999'999'999;
constexpr Range kCounts{0, kMostCount};
constexpr Range kSeatSets{0, (1 << kMaxPlayers) - 1};

// A moving mouse must cost little, so a place is one field and a shot another.
struct Input {
    static constexpr int kStampTicks = 63;
    static constexpr Range kPlaces{0, kStageWidth* kStageHeight - 1};
    static constexpr Range kStamps{0, 2 * kStampTicks};

    int place = 0;
    // Each change to anything but 0 is a shot. It holds the tick that was on screen, modulo kStampTicks, and
    // a bit that flips so that no two in a row are equal.
    int stamp = 0;
    bool reload = false;

    Vec2i aim() const { return {place % kStageWidth, place / kStageWidth}; }
    void aimAt(Vec2i point)
    {
        place =
            std::clamp(point.y, 0, kStageHeight - 1) * kStageWidth + std::clamp(point.x, 0, kStageWidth - 1);
    }
    void fire(Vec2i point, Tick shown)
    {
        aimAt(point);
        stamp = 1 + 2 * (shown % kStampTicks) + stamp % 2;
    }
    // The latest tick up to `now` that the stamp can mean.
    Tick shownTick(Tick now) const { return now - (now + kStampTicks - (stamp - 1) / 2) % kStampTicks; }

    bool operator==(const Input&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("place", self.place, Axis{kPlaces});
        visit("stamp", self.stamp, kStamps);
        visit("reload", self.reload);
    }
};

struct BotMemory {
    std::optional<Random> random; // seeded by its first thought
    std::uint32_t quirk = 0;      // decides which forbidden targets fool it
    Input input;
    int quarry = 0; // the serial of the target that it is after; 0 for none
    Tick due = 0;   // when it will shoot, or look round again

    static void fields(auto& self, auto& visit)
    {
        visit("random", self.random);
        visit("quirk", self.quirk);
        visit("input", self.input);
        visit("quarry", self.quarry, kCounts);
        visit("due", self.due, kTicks);
    }
};

// How somebody has done.
struct Tally {
    int score = 0; // points; in Versus, targets won less fouls
    int won = 0;
    int shots = 0;
    int hits = 0; // including those that somebody else was quicker to
    int fouls = 0;
    int streak = 0;
    int bestStreak = 0;
    int reactionTicks = 0; // summed over the hits, each from its target's appearing
    int bestReactionTicks = 0;

    int accuracyPercent() const { return shots > 0 ? static_cast<int>(std::int64_t{100} * hits / shots) : 0; }
    int meanReactionMs() const
    {
        return hits > 0 ? static_cast<int>(std::int64_t{1000} * reactionTicks / kTicksPerSecond / hits) : 0;
    }
    int multiplier() const { return std::min(1 + streak / kStreakStep, kMostMultiplier); }

    static void fields(auto& self, auto& visit)
    {
        visit("score", self.score, kCounts);
        visit("won", self.won, kCounts);
        visit("shots", self.shots, kCounts);
        visit("hits", self.hits, kCounts);
        visit("fouls", self.fouls, kCounts);
        visit("streak", self.streak, kCounts);
        visit("bestStreak", self.bestStreak, kCounts);
        visit("reactionTicks", self.reactionTicks, kCounts);
        visit("bestReactionTicks", self.bestReactionTicks, kCounts);
    }
};

struct Player {
    Occupant occupant = Occupant::Empty;
    Vec2i aim;
    int stamp = 0; // of the latest shot
    bool reloadHeld = false;
    int shells = 0;    // in the magazine
    Tick loadedAt = 0; // when the reloading is done
    int actions = 0;   // numbers the seat's events, and wraps
    Tally tally;
    BotMemory bot;

    bool present() const { return occupant != Occupant::Empty; }

    static void fields(auto& self, auto& visit)
    {
        visit("occupant", self.occupant, upTo(Occupant::HardBot));
        visitVector(visit, "x", "y", self.aim, Range{0, kStageWidth});
        visit("stamp", self.stamp, kUnseen, Input::kStamps);
        visit("reloadHeld", self.reloadHeld, kUnseen);
        visit("shells", self.shells, Range{0, kMaxMagazine});
        visit("loadedAt", self.loadedAt, kTicks);
        visit("actions", self.actions, kUnseen, Range{0, 0xffff});
        visit("tally", self.tally);
        visit("bot", self.bot, kUnseen);
    }
};

// It stays in the state until no shot can reach it, hit or not, so that hits change nothing that comes later.
struct Target {
    int serial = 0; // from 1
    int kind = 0;
    Path path = Path::Pop;
    std::uint32_t seed = 0;
    Tick bornAt = 0;
    Tick life = 1;
    Vec2i spot; // of one that pops up

    std::optional<Tick> hitAt; // the earliest so far; never set for one that is forbidden
    int winners = 0;           // a bit for each seat that hit it at that tick
    int shooters = 0;          // and for each that has hit it at all
    bool settled = false;      // its point has been awarded

    Tick goneAt() const { return bornAt + life; }

    static void fields(auto& self, auto& visit)
    {
        visit("serial", self.serial, kIdentity, kCounts);
        visit("kind", self.kind, Range{0, kMaxKinds - 1});
        visit("path", self.path, upTo(Path::March));
        visit("seed", self.seed);
        visit("bornAt", self.bornAt, kTicks);
        visit("life", self.life, Range{1, 2047});
        visitVector(visit, "x", "y", self.spot, Range{0, kStageWidth});
        visit("hitAt", self.hitAt, kTicks);
        visit("winners", self.winners, kSeatSets);
        visit("shooters", self.shooters, kSeatSets);
        visit("settled", self.settled);
    }
};

enum class Mode : std::uint8_t { Versus, Arcade, Practice };

// Playing includes the countdown. Closing waits for the shots that are still under way.
enum class Phase : std::uint8_t { Playing, Closing, SuddenDeath, Over };

struct Contest {
    Mode mode = Mode::Versus;
    int scoreLimit = 0; // of Versus
    int timeLimit = 0;  // seconds; Arcade lasts as long as its waves
    Seed seed = 0;

    Tick tick = 0;
    Phase phase = Phase::Playing;
    Tick phaseAt = 0;
    int contenders = 0; // a bit for each seat that is in the sudden death
    int spawned = 0;
    std::vector<Player> players;
    std::vector<Target> targets; // the oldest first
    bool cleared = false;        // Arcade's quota is met

    int seats() const { return static_cast<int>(players.size()); }
    int attendance() const { return static_cast<int>(std::ranges::count_if(players, &Player::present)); }
    bool finished() const { return phase == Phase::Over && tick >= phaseAt + kOutroTicks; }
    // Targets won by everybody together.
    int totalWon() const;
    // A bit for each of those present who have the best score.
    int leaders() const;
    // Once it is over. Practice cannot be lost.
    bool hasWon(Seat seat) const;
    // Of the level's supply, the magazine's included; none where there is no limit.
    std::optional<int> shotsLeft(const Booth& booth, Seat seat) const;

    static void fields(auto& self, auto& visit)
    {
        visit("mode", self.mode, upTo(Mode::Practice));
        visit("scoreLimit", self.scoreLimit, Range{0, 999});
        visit("timeLimit", self.timeLimit, Range{0, 7200});
        visit("seed", self.seed);
        visit("tick", self.tick, Range{0, kLastTick});
        visit("phase", self.phase, upTo(Phase::Over));
        visit("phaseAt", self.phaseAt, kTicks);
        visit("contenders", self.contenders, kSeatSets);
        visit("spawned", self.spawned, kCounts);
        visit("players", self.players, AtMost{kMaxPlayers});
        visit("targets", self.targets, AtMost{kMaxTargets});
        visit("cleared", self.cleared);
    }
};

constexpr bool includes(int seats, Seat seat)
{
    return seat != kNoSeat && (seats >> seat & 1) != 0;
}

enum class EventKind : std::uint8_t {
    Countdown, // value: the seconds left
    Shot,      // value: a Verdict; position: x, y and the serial of its target, or 0
    Click,     // the gun is empty
    Reload,
    Streak,  // value: its length
    Scored,  // serial: the target's; value: the points; position: where it was hit
    Escaped, // serial: the target's
    Phase,   // value: the new one
};

// Beaten is a hit on a target that somebody else was quicker to, and Foul one on a forbidden target.
enum class Verdict : std::uint8_t { Miss, Ricochet, Hit, Beaten, Foul };

constexpr EventKind kindOf(const Event& event)
{
    return static_cast<EventKind>(event.kind);
}

// The world must be one of Quickdraw's.
const Contest& contestOf(const World& world);
const Booth& boothOf(const World& world);

} // namespace fracas::gallery
