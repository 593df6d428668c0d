// A group of people and bots who go from the lobby through one match after another. It has no sockets and no
// clock: the server hands it messages and calls beat() and passSecond().
#pragma once

#include "game/engine/netcode/host_match.h"
#include "server/match_plan.h"
#include "server/peer.h"
#include "server/roster.h"
#include "server/server_options.h"

#include <set>

namespace fracas {

namespace replay {
class Recorder;
}

class Room {
public:
    struct Hooks {
        std::function<void(const QString&)> log;
        std::function<void()> changed; // whatever RoomInfo holds
        Roster::IdSource newId;
    };
    struct Person {
        Peer* peer = nullptr; // null while a bot holds their seat, or they have yet to find a new host
        Ticket ticket;
        Tick expectedSince = 0; // when they could first have asked for the match's state
    };
    // Somebody on the way from one room to another.
    struct Resident {
        Member member;
        Person person;
    };

    Room(ServerOptions options, MatchPlan plan, Hooks hooks, int matchesSoFar = 0);
    // As a former host left it. A running match waits for its players to offer their states.
    Room(ServerOptions options, MatchPlan plan, Hooks hooks, const RoomRecord& record);

    const RoomInfo& info() const { return m_info; }
    const Rules& game() const { return *m_plan.game; }
    const MatchPlan& plan() const { return m_plan; }
    RoomStatus status() const;
    RoomRecord record() const;
    bool running() const { return m_match && !m_info.paused && !m_awaited; }
    bool awaitsOffers() const { return m_awaited.has_value(); }

    std::size_t people() const { return m_people.size(); }
    std::vector<Ticket> tickets() const;
    // Null for a bot.
    const Ticket* ticketOf(MemberId id) const;
    bool holds(const Fingerprint& token) const;
    bool hasRoomFor(Role role) const { return m_roster.hasRoomFor(role == Role::Player); }
    // The room must hold the login's token, or have room. `known` is who they are elsewhere on the server.
    MemberId admit(Peer& peer, const Login& login, const std::optional<Member>& known = {});
    // A private match makes a seat for whoever picks up a pad, if it can.
    void growForCompanion();
    // The connection has gone without a Leave.
    void drop(MemberId id);
    void forgetPeers();
    void receive(MemberId from, const ClientMessage& message);
    bool receivePacket(MemberId from, ByteView packet);

    void beat();
    void passSecond();
    // Resumes with the best state that has been offered, or with the first that is.
    void stopWaiting();

    // For moving people about. These tell nobody until publish().
    Resident release(MemberId id);
    void lodge(const Resident& resident); // there must be room for a spectator at least
    void fillWithBots(Occupant skill);
    void publish();
    void place(int number, int rooms);
    // A party's hall has seats for everybody whatever its level, and is never started.
    void serveAsHall(const MatchPlan& plan, Phase phase);
    // Empties a party's room of its bots and results.
    void shut();

    void broadcast(const ServerMessage& message) const;
    void broadcast(ByteView message) const;
    void log(const QString& line) const { m_hooks.log(line); }

    // The host's commands.
    Result<> start();
    Result<> end();
    Result<> returnToLobby();
    void setPaused(bool paused);
    void setChatOff(bool off);
    Result<> addBot(Occupant skill);
    Result<> kick(MemberId id, Cause cause = Cause::Kicked);
    Result<> setLevel(std::shared_ptr<const HostedLevel> level);
    Result<> setSettings(const MatchSettings& settings);

private:
    struct Awaited {
        std::set<MemberId> offers;
        std::set<MemberId> askingForState;
        bool impatient = false;
    };
    // What the match has been told of a seat.
    struct Sitter {
        MemberId id = 0;
        Occupant occupant = Occupant::Empty;
    };

    void handle(Member& member, const ChooseLook& look);
    void handle(Member& member, const TakeSeat& choice);
    void handle(Member& member, const VoteToEnd& vote);
    void handle(Member& member, const Leave& leave);
    void handle(Member& member, const WantPack& want);
    void handle(Member& member, const WantState& want);
    void handle(Member& member, const Offer& offer);

    void remove(MemberId id);
    void noteAbsences();
    void reconsider();
    void enter(Phase phase);
    void beginMatch();
    void finishMatch();
    void adopt(const MatchPlan& plan);
    std::unique_ptr<World> newWorld() const;
    void resume();
    void awaitReturns();

    ServerOptions m_options;
    MatchPlan m_plan;
    Hooks m_hooks;
    Roster m_roster;
    std::map<MemberId, Person> m_people;
    RoomInfo m_info;

    std::shared_ptr<replay::Recorder> m_recorder;
    std::unique_ptr<HostMatch> m_match;
    std::vector<Sitter> m_sitters;
    std::optional<Tick> m_finishedAt;
    int m_idleSeconds = 0; // on the results, or in a match that nobody is connected to

    std::optional<Awaited> m_awaited;
    std::optional<int> m_secondsSinceTakeover; // while people may still be on their way
};

} // namespace fracas
