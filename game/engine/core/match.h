// What goes into a step of any game and what comes out: seats, frames, events and standings.
#pragma once

#include "game/engine/core/fields.h"

#include <array>
#include <vector>

namespace fracas {

using Tick = std::int32_t;
using Seat = int;

constexpr int kTicksPerSecond = 60;
constexpr int kMaxSeats = 64;
constexpr Seat kNoSeat = -1;
constexpr int kNoTeam = -1;
constexpr int kMaxTeams = 8;
// How far into the past a shot may claim to have been aimed: 400 ms.
constexpr Tick kMaxViewDelay = 24;

constexpr Range kTickRange{0, INT32_MAX};
constexpr Range kSeatRange{kNoSeat, kMaxSeats - 1};

enum class Occupant : std::uint8_t { Empty, Person, EasyBot, NormalBot, HardBot };

constexpr bool isBot(Occupant occupant)
{
    return occupant >= Occupant::EasyBot;
}

// A join, a leave, or a handover between a person and the bot that holds the seat for them.
struct SeatChange {
    Seat seat = 0;
    Occupant occupant = Occupant::Empty;
    bool handover = false; // the seat keeps its score, health and position

    bool operator==(const SeatChange&) const = default;
};

// One tick's joins and leaves, which apply first, and an input for every seat.
template <class Input>
struct Frame {
    std::vector<SeatChange> changes;
    std::vector<Input> inputs;

    bool operator==(const Frame&) const = default;
};

// Something to be seen or heard. A tick may be replayed, and a replay may move an event to another tick, so
// `kind`, `seat` and `serial` together name it: a view gets it once.
struct Event {
    int kind = 0;               // the game's own enum
    Seat seat = kNoSeat;        // whose action it is, that player sees it at once, the others once confirmed
    int serial = 0;             // such as the number of the shot
    bool onlyConfirmed = false; // deaths, scores and round ends are never shown on a guess
    Seat other = kNoSeat;       // such as the victim
    int value = 0;              // such as the damage
    std::array<int, 3> position{}; // in the game's own units

    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

struct Standing {
    Occupant occupant = Occupant::Empty;
    int team = kNoTeam;
    std::array<float, 3> position{}; // in tiles or cells, as tables show it
    int health = 0;
    int score = 0;
    int deaths = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("occupant", self.occupant, upTo(Occupant::HardBot));
        visit("team", self.team, Range{kNoTeam, kMaxTeams - 1});
        visit("position", self.position);
        visit("health", self.health);
        visit("score", self.score);
        visit("deaths", self.deaths);
    }
};

struct Standings {
    bool finished = false;
    std::vector<Standing> seats;
    std::vector<int> teamScores; // empty without teams

    static void fields(auto& self, auto& visit)
    {
        visit("finished", self.finished);
        visit("seats", self.seats, AtMost{kMaxSeats});
        visit("teamScores", self.teamScores, AtMost{kMaxTeams});
    }
};

} // namespace fracas
