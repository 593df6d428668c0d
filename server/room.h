// A group of people and bots who go from the lobby through one match after another. It has no sockets and no
// clock: the server hands it messages and calls beat() and passSecond().
#pragma once

#include "game/engine/netcode/host_match.h"
#include "server/match_plan.h"
#include "server/peer.h"
#include "server/roster.h"
#include "server/server_options.h"

namespace fracas {

class Room {
public:
    struct Hooks {
        std::function<void(const QString&)> log;
        std::function<void()> changed; // whatever RoomInfo holds
    };

    Room(ServerOptions options, MatchPlan plan, Hooks hooks);

    const RoomInfo& info() const { return m_info; }
    const Rules& game() const { return *m_plan.game; }
    RoomStatus status() const;
    int seatedPeople() const { return m_roster.seatedPeople(); }
    bool running() const { return m_match && !m_info.paused; }

    bool holds(const Digest& token) const;
    bool hasRoomFor(Role role) const { return m_roster.hasRoomFor(role == Role::Player); }
    // The room must hold the login's token, or have room.
    MemberId admit(Peer& peer, const Login& login);
    // The connection has gone without a Leave.
    void drop(MemberId id);
    void receive(MemberId from, const ClientMessage& message);
    bool receivePacket(MemberId from, ByteView packet);

    void beat();
    void passSecond();

    // The host's commands.
    Result<> start();
    Result<> end();
    Result<> returnToLobby();
    Result<> setPaused(bool paused);
    Result<> addBot(Occupant skill);
    Result<> kick(MemberId id);
    Result<> setLevel(std::shared_ptr<const HostedLevel> level);
    Result<> setSettings(const MatchSettings& settings);
    void say(MemberId from, const std::string& text);

private:
    struct Person {
        Peer* peer = nullptr; // null while a bot holds the seat of somebody whose connection has gone
        Digest token{};
        Tick expectedSince = 0; // when they could first have asked for the match's state
    };
    // What the match has been told of a seat.
    struct Sitter {
        MemberId id = 0;
        Occupant occupant = Occupant::Empty;
    };

    void handle(Member& member, const Chat& chat);
    void handle(Member& member, const ChooseLook& look);
    void handle(Member& member, const TakeSeat& choice);
    void handle(Member& member, const VoteToEnd& vote);
    void handle(Member& member, const Leave& leave);
    void handle(Member& member, const WantPack& want);
    void handle(Member& member, const WantState& want);

    void remove(MemberId id);
    void noteAbsences();
    void reconsider();
    void enter(Phase phase);
    void beginMatch();
    void finishMatch();
    void publish();
    void broadcast(const ServerMessage& message);
    void log(const char* format, const std::string& subject) const;

    ServerOptions m_options;
    MatchPlan m_plan;
    Hooks m_hooks;
    Roster m_roster;
    std::map<MemberId, Person> m_people;
    RoomInfo m_info;

    std::unique_ptr<HostMatch> m_match;
    std::vector<Sitter> m_sitters;
    std::optional<Tick> m_finishedAt;
    int m_idleSeconds = 0; // on the results, or in a match that nobody is connected to
};

} // namespace fracas
