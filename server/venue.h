// All the rooms of one server, and what concerns more than one of them: who goes where, the chat, the bans,
// the party, and the record for the heirs. Like a room it has no sockets and no clock.
#pragma once

#include "server/programme.h"
#include "server/room.h"

namespace fracas {

class Party;

class Venue {
public:
    struct Hooks {
        std::function<void(const QString&)> log;
        std::function<void()> changed; // call settle() soon, but not from within this
        std::function<void(const PartyInfo&)> partyEnded;
    };

    Venue(ServerOptions options, const Programme& programme, Hooks hooks);
    ~Venue();

    const Charter& charter() const { return m_charter; }
    // At a party: the matches of this round, and then the hall, where everybody else is.
    std::span<const std::unique_ptr<Room>> rooms() const { return m_rooms; }
    // That of the player whose program this is, or else the first.
    Room& homeRoom() const;
    Room* roomOf(MemberId id) const;
    // Null without a party.
    const PartyInfo* party() const;
    // A party chooses the levels, the settings and the bots of its rooms by itself.
    Result<> checkNoParty() const;
    ServerStatus status() const;
    HostRecord record() const;
    bool running() const;
    // Whether time makes no difference while nobody is connected.
    bool idle() const;

    bool knows(const Fingerprint& token) const { return roomHolding(token) != nullptr; }
    bool bars(const Fingerprint& token, std::uint32_t address) const;
    // Puts somebody into a room, or dismisses them.
    void admit(Peer& peer, const Login& login);
    void receive(Room& room, MemberId from, const ClientMessage& message);

    // Draws the consequences of whatever has changed.
    void settle();
    void passSecond();
    // For a server that has stopped, and whose connections are about to go.
    void forgetPeers();
    void broadcast(const ServerMessage& message) const;

    // The host's commands. At a party the first three concern all of it, whatever the room.
    Result<> start(Room& room);
    Result<> end(Room& room);
    Result<> returnToLobby(Room& room);
    Result<> setParty(const PartySetup& setup);
    Result<> setPaused(bool paused);
    Result<> setChatOff(bool off);
    Result<> kick(MemberId id); // with their companions
    Result<> ban(MemberId id);
    Result<> liftBans();
    Result<> setPassword(const QString& password);
    void say(const std::string& text) const;

private:
    friend class Party;

    void open(const MatchPlan& plan);
    void open(const PartyPlan& plan);
    void open(const Inheritance& inheritance);
    Room::Hooks hooksFor(int number);
    // The room takes this place among the others.
    Room& addRoom(const ServerOptions& options, const MatchPlan& plan, std::size_t index,
                  int matchesSoFar = 0);

    Room* roomHolding(const Fingerprint& token) const;
    Room* roomFor(const Login& login) const;
    void chat(Room& room, MemberId from, const std::string& text) const;
    void watch(Room& from, MemberId id, int number);
    Result<> expel(MemberId id, Cause cause);

    ServerOptions m_options;
    Hooks m_hooks;
    Charter m_charter;
    std::vector<std::unique_ptr<Room>> m_rooms;
    std::unique_ptr<Party> m_party;
    Bytes m_sentParty;
};

} // namespace fracas
