// What everybody in a room knows about it: the game, the level, the phase and the roster.
#pragma once

#include "game/engine/core/content_pack.h"
#include "game/engine/core/game_info.h"

namespace fracas {

using MemberId = std::int32_t;

constexpr int kBadgeCount = 64;
constexpr int kMaxModels = 16;
constexpr int kMaxRooms = 256;
constexpr std::size_t kMaxMembers = 128; // seats and spectators of one room

constexpr Range kCountRange{0, INT32_MAX / 2}; // leaves room to count on

// In characters. A character takes up to four bytes on the wire.
constexpr int kMaxNameLength = 24;
constexpr int kMaxTitleLength = 48;
constexpr int kMaxChatLength = 200;

constexpr AtMost textOf(int characters)
{
    return {static_cast<std::size_t>(characters) * 4};
}

enum class Phase : std::uint8_t { Lobby, Playing, Results };

constexpr const char* phaseName(Phase phase)
{
    return phase == Phase::Lobby ? "lobby" : phase == Phase::Playing ? "playing" : "results";
}

struct Member {
    MemberId id = 0;
    std::string name;
    Occupant kind = Occupant::Person; // a person or one of the bots
    Seat seat = kNoSeat;              // none for a spectator
    int badge = 0;                    // no two seats have the same
    int model = 0;
    bool away = false; // a bot holds the seat until they are back
    bool votedToEnd = false;

    bool isSeatedPerson() const { return seat != kNoSeat && !isBot(kind); }

    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id);
        visit("name", self.name, textOf(kMaxNameLength));
        visit("kind", self.kind,
              Range{static_cast<int>(Occupant::Person), static_cast<int>(Occupant::HardBot)});
        visit("seat", self.seat, kSeatRange);
        visit("badge", self.badge, Range{0, kBadgeCount - 1});
        visit("model", self.model, Range{0, kMaxModels - 1});
        visit("away", self.away);
        visit("votedToEnd", self.votedToEnd);
    }
};

inline int countSeatedPeople(const std::vector<Member>& members)
{
    return static_cast<int>(std::ranges::count_if(members, &Member::isSeatedPerson));
}

struct LevelName {
    std::string id; // of a built-in level; empty for a file of the host's
    std::string title;
    PackHash hash{};
    int capacity = 0; // the most seats that it has room for

    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id, textOf(kMaxTitleLength));
        visit("title", self.title, textOf(kMaxTitleLength));
        visit("hash", self.hash);
        visit("capacity", self.capacity, Range{0, kMaxSeats});
    }
};

struct RoomInfo {
    std::string serverName;
    std::string game;
    int rulesVersion = 0;
    LevelName level;
    MatchSettings settings;
    Phase phase = Phase::Lobby;
    int match = 0; // counts the matches that have started
    bool paused = false;
    int minPlayers = 0; // a match starts by itself once this many people are seated; 0 waits for the host
    std::vector<Member> members;
    // The roster and the standings as the last match ended. They stay whole when people leave afterwards.
    std::vector<Member> finishers;
    Standings results;
    int number = 0; // among the server's rooms
    int rooms = 1;
    bool chatOff = false;

    int seatedPeople() const { return countSeatedPeople(members); }
    const Member* member(MemberId id) const
    {
        const auto found = std::ranges::find(members, id, &Member::id);
        return found == members.end() ? nullptr : &*found;
    }

    static void fields(auto& self, auto& visit)
    {
        visit("serverName", self.serverName, textOf(kMaxTitleLength));
        visit("game", self.game, textOf(kMaxNameLength));
        visit("rulesVersion", self.rulesVersion);
        visit("level", self.level);
        visit("settings", self.settings);
        visit("phase", self.phase, upTo(Phase::Results));
        visit("match", self.match, kCountRange);
        visit("paused", self.paused);
        visit("minPlayers", self.minPlayers, Range{0, kMaxSeats});
        visit("members", self.members, AtMost{kMaxMembers});
        visit("finishers", self.finishers, AtMost{kMaxSeats});
        visit("results", self.results);
        visit("number", self.number, Range{0, kMaxRooms - 1});
        visit("rooms", self.rooms, Range{1, kMaxRooms});
        visit("chatOff", self.chatOff);
    }
};

// Whether what a host has sent is safe to show and to run with this game.
bool roomFits(const RoomInfo& room, const GameInfo& game);

// A line of the server's table.
struct PlayerStatus {
    Member member;
    Standing standing; // all zeros in the lobby and for a spectator
    int pingMs = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("member", self.member);
        visit("standing", self.standing);
        visit("pingMs", self.pingMs);
    }
};

struct RoomStatus {
    std::string game;
    std::string level;
    int dimensions = 2;
    Phase phase = Phase::Lobby;
    Tick tick = 0;
    std::vector<PlayerStatus> players;
    int number = 0;
    bool paused = false;

    static void fields(auto& self, auto& visit)
    {
        visit("game", self.game, textOf(kMaxNameLength));
        visit("level", self.level, textOf(kMaxTitleLength));
        visit("dimensions", self.dimensions, Range{2, 3});
        visit("phase", self.phase, upTo(Phase::Results));
        visit("tick", self.tick, kTickRange);
        visit("players", self.players, AtMost{kMaxMembers});
        visit("number", self.number, Range{0, kMaxRooms - 1});
        visit("paused", self.paused);
    }
};

} // namespace fracas
