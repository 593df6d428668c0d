// What everybody at a party knows about it: the games, how far it has come, and the scoreboard.
#pragma once

#include "game/engine/core/random.h"
#include "game/engine/netcode/room_info.h"

#include <optional>

namespace fracas {

constexpr int kMaxRounds = 32;
constexpr int kMaxBreakSeconds = 600;
constexpr std::size_t kMaxEntrants = 128; // those who have left keep their line
constexpr int kNoVote = -1;

// The first half of a token's SHA-256. It recognises a player, and is of no use for claiming their seat.
using Fingerprint = std::array<std::uint8_t, 16>;

// What the host has chosen.
struct PartySetup {
    std::vector<std::string> games; // the playlist, which repeats if there are more rounds; or the ballot
    bool vote = false;
    int rounds = 1;
    Occupant skill = Occupant::NormalBot;
    int breakSeconds = 15;
    int seats = 0; // in each match; 0 leaves it to the levels
    // Each KEY=VALUE is for the games that have the key, in place of their own party settings.
    std::vector<std::string> settings;
    std::optional<Seed> seed;

    bool operator==(const PartySetup&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("games", self.games, AtMost{kMaxRounds}, textOf(kMaxNameLength));
        visit("vote", self.vote);
        visit("rounds", self.rounds, Range{1, kMaxRounds});
        visit("skill", self.skill,
              Range{static_cast<int>(Occupant::EasyBot), static_cast<int>(Occupant::HardBot)});
        visit("breakSeconds", self.breakSeconds, Range{1, kMaxBreakSeconds});
        visit("seats", self.seats, Range{0, kMaxSeats});
        visit("settings", self.settings, AtMost{MatchSettings::kMaxValues}, textOf(kMaxTitleLength));
        visit("seed", self.seed);
    }
};

enum class PartyStage : std::uint8_t { Gathering, Voting, Break, Playing, Podium };

constexpr const char* stageName(PartyStage stage)
{
    return std::array{"gathering", "voting", "break", "playing", "podium"}[static_cast<int>(stage)];
}

struct RoundScore {
    int place = 0; // in their match, bots included; 0 for somebody who has not finished one
    int score = 0;

    int points() const
    {
        constexpr std::array byPlace{0, 10, 7, 5, 4, 3, 2};
        return place < std::ssize(byPlace) ? byPlace[place] : 1;
    }

    static void fields(auto& self, auto& visit)
    {
        visit("place", self.place, Range{0, kMaxSeats});
        visit("score", self.score);
    }
};

struct Entrant {
    Member member;
    Fingerprint token{};
    bool present = true;
    int vote = kNoVote; // an index into PartySetup::games
    std::vector<RoundScore> rounds;

    RoundScore in(std::size_t round) const { return round < rounds.size() ? rounds[round] : RoundScore{}; }
    int points() const;
    int wins() const;

    static void fields(auto& self, auto& visit)
    {
        visit("member", self.member);
        visit("token", self.token);
        visit("present", self.present);
        visit("vote", self.vote, Range{kNoVote, kMaxRounds - 1});
        visit("rounds", self.rounds, AtMost{kMaxRounds});
    }
};

struct PartyInfo {
    PartySetup setup;
    PartyStage stage = PartyStage::Gathering;
    std::vector<std::string> played; // the game of each round that has begun
    std::string next;                // during a break
    int secondsLeft = 0;             // of a vote or a break
    bool paused = false;
    int minPlayers = 0; // it starts by itself once this many people are in; 0 waits for the host
    int matchesRunning = 0;
    int roundsEver = 0; // numbers the matches, from one party to the next
    std::vector<Entrant> entrants;

    const Entrant* entrant(MemberId id) const;
    int presentEntrants() const;
    int votesFor(int game) const;

    static void fields(auto& self, auto& visit)
    {
        visit("setup", self.setup);
        visit("stage", self.stage, upTo(PartyStage::Podium));
        visit("played", self.played, AtMost{kMaxRounds}, textOf(kMaxNameLength));
        visit("next", self.next, textOf(kMaxNameLength));
        visit("secondsLeft", self.secondsLeft, Range{0, kMaxBreakSeconds});
        visit("paused", self.paused);
        visit("minPlayers", self.minPlayers, Range{0, kMaxSeats});
        visit("matchesRunning", self.matchesRunning, Range{0, kMaxRooms});
        visit("roundsEver", self.roundsEver, kCountRange);
        visit("entrants", self.entrants, AtMost{kMaxEntrants});
    }
};

struct Placing {
    const Entrant* entrant = nullptr;
    int place = 0; // from 1
};

// The best first: by points, then by matches won. Those who are equal in both share a place.
std::vector<Placing> scoreboard(const PartyInfo& party);

} // namespace fracas
