// The state of a match of light cycles.
//
// Steps are counted through the whole match. On screen, step N leaves the middle of a cell at tick
// N * stepTicks, and a turn for it can be made until then. The rules settle it kGraceTicks later, so that a
// turn whose packet is late still counts.
#pragma once

#include "game/engine/core/match.h"
#include "game/engine/core/random.h"
#include "game/titles/cycles/rules/arena.h"
#include "game/titles/cycles/rules/trail.h"

#include <optional>

namespace fracas::cycles {

constexpr Tick kGraceTicks = 6;
constexpr Range kStepTicksRange{12, 60};
constexpr Tick kCountdownTicks = 3 * kTicksPerSecond;
constexpr Tick kLastTick = 1 << 30;
constexpr Range kCountRange{0, 1 << 24};
// A turn names its step by the remainder of this.
constexpr int kStepNames = 16;
constexpr int kMaxFood = 64;
constexpr int kWormLength = 6;
constexpr int kGrowthPerFood = 4;
constexpr Tick kWormRoundTicks = 90 * kTicksPerSecond;

enum class Mode : std::uint8_t { Trails, Worms };
enum class Status : std::uint8_t { Waiting, Riding, Out };
enum class Cause : std::uint8_t { Wall, Obstacle, Trail, HeadOn, Left };

enum class EventKind : std::uint8_t {
    Countdown, // value: the seconds left
    Ordered,   // a person's turn has been noted; value: the Turn
    Ate,       // value: the rider's moves, that to the food included
    Crashed,   // other: whose trail or cycle it was; value: the Cause
    RoundOver, // other: the winner, if any
};

inline EventKind kindOf(const Event& event)
{
    return static_cast<EventKind>(event.kind);
}

struct BotMemory {
    Random random;
    int step = -1; // the last that it has chosen for

    static void fields(auto& self, auto& visit)
    {
        visit("random", self.random);
        visit("step", self.step, Range{-1, kLastTick});
    }
};

// Who sits in a seat, and what lasts from round to round.
struct Player {
    Occupant occupant = Occupant::Empty;
    int wins = 0;
    int crashes = 0;
    // For the next step that is to be settled, and those after it. They are noted whether or not the seat is
    // riding, so that a wrong guess at a crash does not lose them.
    std::array<Turn, 3> orders{};
    int keys = 0; // a bit for each of kTurns that was down in the last tick
    std::uint8_t presses = 0;
    BotMemory bot;

    static void fields(auto& self, auto& visit)
    {
        visit("occupant", self.occupant, upTo(Occupant::HardBot));
        visit("wins", self.wins, kCountRange);
        visit("crashes", self.crashes, kCountRange);
        visit("orders", self.orders, upTo(Turn::Right));
        visit("keys", self.keys, Range{0, 15});
        visit("presses", self.presses);
        visit("bot", self.bot, kUnseen);
    }
};

// A seat's part in one round.
struct Rider {
    Status status = Status::Waiting;
    Seat leader = kNoSeat; // the person whose turns a clone repeats
    Vec3i head;
    Vec3i tail;
    Facing facing; // after a crash, towards what it hit
    Trail trail;
    int moves = 0;
    int length = kWormLength; // the cells that a worm grows to
    Cause cause = Cause::Wall;
    Seat culprit = kNoSeat;

    bool riding() const { return status == Status::Riding; }
    // From the tail to the head.
    void forEachCell(const auto& visit) const
    {
        Vec3i cell = tail;
        visit(cell);
        trail.forEachStep([&](std::uint64_t step) { visit(cell = cell + kDirections[step]); });
    }

    static void fields(auto& self, auto& visit)
    {
        constexpr Range seats{kNoSeat, kMaxRiders - 1};
        visit("status", self.status, upTo(Status::Out));
        visit("leader", self.leader, seats);
        visit("head", self.head);
        visit("tail", self.tail);
        visit("facing", self.facing);
        visit("trail", self.trail);
        visit("moves", self.moves, Range{0, kMaxCells});
        visit("length", self.length, Range{1, kMaxCells});
        visit("cause", self.cause, upTo(Cause::Left));
        visit("culprit", self.culprit, seats);
    }
};

// The limits are 0 where there is none.
struct Terms {
    Mode mode = Mode::Trails;
    int rounds = 0;
    int scoreLimit = 0;
    int timeLimitSeconds = 0;
    Tick stepTicks = 0;
    int clones = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("mode", self.mode, upTo(Mode::Worms));
        visit("rounds", self.rounds, kCountRange);
        visit("scoreLimit", self.scoreLimit, kCountRange);
        visit("timeLimitSeconds", self.timeLimitSeconds, kCountRange);
        visit("stepTicks", self.stepTicks, kStepTicksRange);
        visit("clones", self.clones, Range{0, kMaxRiders - 1});
    }
};

struct Race {
    Terms terms;
    Tick tick = 0;
    Random random;
    int round = 0;               // from 0
    int firstStep = 0;           // of this round
    std::optional<int> lastStep; // once the round is decided
    Seat winner = kNoSeat;       // of the round
    bool finished = false;
    std::vector<Player> players; // by seat
    std::vector<Rider> riders;   // by seat
    CellRows taken;              // walls, obstacles and trails
    std::vector<Vec3i> food;

    int seats() const { return static_cast<int>(players.size()); }
    // The first that has not been settled.
    int nextStep() const { return (tick - kGraceTicks + terms.stepTicks) / terms.stepTicks; }
    Tick settlingTick(int step) const { return step * terms.stepTicks + kGraceTicks; }
    Tick startTick() const { return firstStep * terms.stepTicks; }
    bool started() const { return nextStep() > firstStep; }
    int starters() const
    {
        return seats() - static_cast<int>(std::ranges::count(riders, Status::Waiting, &Rider::status));
    }
    // When a clock ends this round, unless crashes do so first.
    std::optional<Tick> deadline() const
    {
        Tick end = terms.mode == Mode::Worms ? startTick() + kWormRoundTicks : INT32_MAX;
        if (terms.timeLimitSeconds > 0)
            end = std::min(end, matchDeadline());
        return end == INT32_MAX ? std::nullopt : std::optional(end);
    }
    Tick matchDeadline() const { return kCountdownTicks + terms.timeLimitSeconds * kTicksPerSecond; }

    static void fields(auto& self, auto& visit)
    {
        constexpr Range steps{0, kLastTick};
        visit("terms", self.terms);
        visit("tick", self.tick, Range{0, kLastTick});
        visit("random", self.random);
        visit("round", self.round, kCountRange);
        visit("firstStep", self.firstStep, steps);
        visit("lastStep", self.lastStep, steps);
        visit("winner", self.winner, Range{kNoSeat, kMaxRiders - 1});
        visit("finished", self.finished);
        visit("players", self.players, AtMost{kMaxRiders});
        visit("riders", self.riders, AtMost{kMaxRiders});
        visit("taken", self.taken, AtMost{std::size_t{kMaxSide} * kMaxSide});
        visit("food", self.food, AtMost{kMaxFood});
    }
};

} // namespace fracas::cycles
