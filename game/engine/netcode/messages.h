// The reliable messages, which travel over TCP, each behind its length in four bytes.
//
//     server                          client
//     Greeting, Challenge      ->
//                              <-     Login
//     Welcome, RoomInfo        ->                      or Refusal, or for a visitor ServerStatus
//                              <-     Offer            if the server has just taken over and asks for it
//     PartyInfo, HostRecord    ->                      and again whenever they change
//                              <-     WantPack ...     unless it has the level
//     PackPart ...             ->
//                              <-     WantState        whenever a match is running that it has no state of
//     Snapshot                 ->                      and from then on the packets of packets.h
#pragma once

#include "game/engine/netcode/host_record.h"
#include "game/engine/netcode/packets.h"

#include <optional>
#include <variant>

namespace fracas {

constexpr int kProtocolVersion = 2;
constexpr std::uint32_t kMagic = 0x43415246; // "FRAC"

constexpr std::size_t kPackPartBytes = std::size_t{256} << 10;
constexpr std::size_t kMaxClientMessageBytes = 2048;
constexpr std::size_t kMaxServerMessageBytes = std::size_t{8} << 20;

constexpr std::size_t kMaxOfferedStateBytes = std::size_t{1} << 20;

// The first message of every version of the protocol, so that a client can say which side is out of date.
struct Greeting {
    std::uint32_t magic = kMagic;
    std::int32_t protocol = kProtocolVersion;

    static void fields(auto& self, auto& visit)
    {
        visit("magic", self.magic);
        visit("protocol", self.protocol);
    }
};

struct Challenge {
    Digest server{}; // the same for every connection to one run of a server, and to its heirs
    Digest nonce{};
    bool handsOver = false;

    static void fields(auto& self, auto& visit)
    {
        visit("server", self.server);
        visit("nonce", self.nonce);
        visit("handsOver", self.handsOver);
    }
};

enum class Role : std::uint8_t { Player, Spectator, Visitor }; // a visitor gets the status and goes

struct Login {
    Role role = Role::Player;
    std::string name;
    int badge = 0;
    int model = 0;
    Digest token{}; // owns the seat
    Digest proof{}; // of the password
    Digest pass{};  // proves the charter's key, for somebody who has been in before or is their companion
    std::optional<Fingerprint> leader;
    std::uint16_t rollPort = 0;
    bool canHost = false;
    bool hosts = false;

    static void fields(auto& self, auto& visit)
    {
        visit("role", self.role, upTo(Role::Visitor));
        visit("name", self.name, textOf(kMaxNameLength));
        visit("badge", self.badge, Range{0, kBadgeCount - 1});
        visit("model", self.model, Range{0, kMaxModels - 1});
        visit("token", self.token);
        visit("proof", self.proof);
        visit("pass", self.pass);
        visit("leader", self.leader);
        visit("rollPort", self.rollPort);
        visit("canHost", self.canHost);
        visit("hosts", self.hosts);
    }
};

struct Welcome {
    MemberId id = 0;
    std::uint64_t secret = 0; // heads each of the client's packets
    bool wantsOffer = false;

    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id);
        visit("secret", self.secret);
        visit("wantsOffer", self.wantsOffer);
    }
};

// Why a session ended. The server sends those up to Replaced; a client finds the rest by itself.
enum class Cause : std::uint8_t {
    Password,
    TooManyTries,
    SeatsFull,
    ServerFull,
    Kicked,
    Banned,
    Stopped,
    HandedOver, // the host has stopped, and an heir is to go on
    Misbehaved,
    Replaced,
    Unreachable,
    Version,
    Vanished,
    BadData,
};

struct Refusal {
    Cause cause = Cause::Stopped;

    static void fields(auto& self, auto& visit) { visit("cause", self.cause, upTo(Cause::Replaced)); }
};

struct Chat {
    std::string text;

    static void fields(auto& self, auto& visit) { visit("text", self.text, textOf(kMaxChatLength)); }
};

struct ChatLine {
    Member from; // its id is 0 for the server's console
    std::string text;

    static void fields(auto& self, auto& visit)
    {
        visit("from", self.from);
        visit("text", self.text, textOf(kMaxChatLength));
    }
};

// A badge that another seat has is not given.
struct ChooseLook {
    int badge = 0;
    int model = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("badge", self.badge, Range{0, kBadgeCount - 1});
        visit("model", self.model, Range{0, kMaxModels - 1});
    }
};

// Between matches: moves to a seat that is empty or a bot's, which is how one picks a team, or to none.
struct TakeSeat {
    Seat seat = kNoSeat;

    static void fields(auto& self, auto& visit) { visit("seat", self.seat, kSeatRange); }
};

struct VoteToEnd {
    bool yes = true;

    static void fields(auto& self, auto& visit) { visit("yes", self.yes); }
};

// Gives up the seat. A connection that ends without this has its seat held.
struct Leave {
    static void fields(auto&, auto&) {}
};

// At a party: an index into its games.
struct VoteForGame {
    int game = kNoVote;

    static void fields(auto& self, auto& visit) { visit("game", self.game, Range{kNoVote, kMaxRounds - 1}); }
};

// For a spectator.
struct WatchRoom {
    int number = 0;

    static void fields(auto& self, auto& visit) { visit("number", self.number, Range{0, kMaxRooms - 1}); }
};

// The last state that a client had confirmed when it lost the former host.
struct Offer {
    int room = 0;
    int match = 0; // 0 if it has none
    Tick tick = 0;
    Bytes state;

    static void fields(auto& self, auto& visit)
    {
        visit("room", self.room, Range{0, kMaxRooms - 1});
        visit("match", self.match, kCountRange);
        visit("tick", self.tick, Range{0, INT32_MAX / 4});
        visit("state", self.state, AtMost{kMaxOfferedStateBytes});
    }
};

// From a host who has found that the party went on elsewhere.
struct Moved {
    std::uint32_t address = 0; // as in a Ticket
    std::uint16_t port = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("address", self.address);
        visit("port", self.port);
    }
};

// A visitor's answer.
struct ServerStatus {
    std::string name;
    std::vector<RoomStatus> rooms; // at a party: its running matches, then the hall unless that is empty
    std::optional<PartyInfo> party;
    bool chatOff = false;
    int bans = 0;
    int epoch = 0;
    std::int64_t lateTicks = 0; // those that were stepped a whole beat or more after they were due

    static void fields(auto& self, auto& visit)
    {
        visit("name", self.name, textOf(kMaxTitleLength));
        visit("rooms", self.rooms, AtMost{kMaxRooms});
        visit("party", self.party);
        visit("chatOff", self.chatOff);
        visit("bans", self.bans, Range{0, kMaxBans});
        visit("epoch", self.epoch, kCountRange);
        visit("lateTicks", self.lateTicks);
    }
};

struct WantPack {
    PackHash hash{};
    std::uint32_t offset = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("hash", self.hash);
        visit("offset", self.offset);
    }
};

struct PackPart {
    PackHash hash{};
    std::uint32_t offset = 0;
    std::uint32_t total = 0;
    Bytes data;

    static void fields(auto& self, auto& visit)
    {
        visit("hash", self.hash);
        visit("offset", self.offset);
        // Data that does not compress grows a little.
        visit("total", self.total, Range{1, kMaxPackBytes + kMaxPackBytes / 64});
        visit("data", self.data, AtMost{kPackPartBytes});
    }
};

struct WantState {
    static void fields(auto&, auto&) {}
};

struct Snapshot {
    int match = 0;
    Seat seat = kNoSeat;
    Tick tick = 0;
    std::vector<InputBits> inputs; // of that tick; later frames are changes to them
    Bytes state;

    static void fields(auto& self, auto& visit)
    {
        visit("match", self.match, Range{0, INT32_MAX});
        visit("seat", self.seat, kSeatRange);
        visit("tick", self.tick, Range{0, INT32_MAX / 2});
        visit("inputs", self.inputs, AtMost{kMaxSeats});
        visit("state", self.state, AtMost{kMaxServerMessageBytes / 2});
    }
};

// The client answers with the same message.
struct Ping {
    std::uint16_t lastMs = 0; // the round trip that the server last measured

    static void fields(auto& self, auto& visit) { visit("lastMs", self.lastMs); }
};

// A packet that goes over TCP because UDP does not get through.
struct Tunnelled {
    Bytes packet;

    static void fields(auto& self, auto& visit) { visit("packet", self.packet, AtMost{kMaxPacketBytes}); }
};

using ClientMessage = std::variant<Login, Chat, ChooseLook, TakeSeat, VoteToEnd, Leave, WantPack, WantState,
                                   Ping, Tunnelled, VoteForGame, WatchRoom, Offer>;
using ServerMessage = std::variant<Greeting, Challenge, Welcome, Refusal, RoomInfo, ChatLine, PackPart,
                                   Snapshot, Ping, Tunnelled, ServerStatus, PartyInfo, HostRecord, Moved>;

Bytes encode(const ClientMessage& message);
Bytes encode(const ServerMessage& message);
Result<ClientMessage> decodeClientMessage(ByteView bytes);
Result<ServerMessage> decodeServerMessage(ByteView bytes);

} // namespace fracas
