// All that a server knows, short of the states of its matches. Every client holds a copy, so that one of them
// can take over as the host.
#pragma once

#include "game/engine/netcode/party_info.h"

namespace fracas {

using Digest = std::array<std::uint8_t, 32>;

// With more people than this a server keeps its record to itself: everybody gets all of it on each change.
constexpr std::size_t kMaxPeopleInRecord = 128;
constexpr std::size_t kMaxBans = 256;

// What a server knows of a person, beyond their Member.
struct Ticket {
    MemberId id = 0;
    Fingerprint token{};
    std::optional<Fingerprint> leader; // for a companion: the first player at the same machine
    std::uint32_t address = 0;         // as the host sees it, so loopback is the host's machine
    std::uint16_t rollPort = 0;        // where they take part in a roll call
    bool canHost = false;
    bool hosts = false;
    bool present = false; // connected and responding

    const Fingerprint& group() const { return leader ? *leader : token; }

    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id);
        visit("token", self.token);
        visit("leader", self.leader);
        visit("address", self.address);
        visit("rollPort", self.rollPort);
        visit("canHost", self.canHost);
        visit("hosts", self.hosts);
        visit("present", self.present);
    }
};

struct Ban {
    Fingerprint token{};
    std::uint32_t address = 0; // 0 if others play from the same one

    static void fields(auto& self, auto& visit)
    {
        visit("token", self.token);
        visit("address", self.address);
    }
};

struct RoomRecord {
    RoomInfo info;
    std::vector<Occupant> waitingBots;
    std::optional<Seed> seed;
    std::vector<Ticket> tickets;

    static void fields(auto& self, auto& visit)
    {
        visit("info", self.info);
        visit("waitingBots", self.waitingBots, AtMost{2 * kMaxSeats},
              Range{static_cast<int>(Occupant::EasyBot), static_cast<int>(Occupant::HardBot)});
        visit("seed", self.seed);
        visit("tickets", self.tickets, AtMost{kMaxMembers});
    }
};

// What stays the same from one host to the next.
struct Charter {
    Digest server{};                    // tokens are derived from it
    Digest key{};                       // known to those who have been let in
    std::optional<Digest> passwordLock; // checks a proof of the password, and cannot make one
    int epoch = 0;                      // counts the changes of host
    MemberId lastId = 0;
    bool unattended = false;
    bool chatOff = false;
    std::vector<Ban> bans;

    static void fields(auto& self, auto& visit)
    {
        visit("server", self.server);
        visit("key", self.key);
        visit("passwordLock", self.passwordLock);
        visit("epoch", self.epoch, kCountRange);
        visit("lastId", self.lastId, kCountRange);
        visit("unattended", self.unattended);
        visit("chatOff", self.chatOff);
        visit("bans", self.bans, AtMost{kMaxBans});
    }
};

struct HostRecord {
    Charter charter;
    std::vector<RoomRecord> rooms; // a party's hall comes last; none if nobody is to take over
    std::optional<PartyInfo> party;

    static void fields(auto& self, auto& visit)
    {
        visit("charter", self.charter);
        visit("rooms", self.rooms, AtMost{kMaxRooms});
        visit("party", self.party);
    }
};

} // namespace fracas
