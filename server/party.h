// Leads everybody at a venue from game to game. They wait in the hall, a room that never plays; each round
// deals them into new rooms filled with bots; and they come back to the hall with their points.
#pragma once

#include "server/venue.h"

namespace fracas {

class Party {
public:
    Party(Venue& venue, GameTable games, PartyInfo info);
    // Unless the venue has inherited one.
    void openHall();

    const PartyInfo& info() const { return m_info; }

    // For somebody who is in no room. Null if the party is full.
    Room* roomFor(const Login& login);
    // With the id and the name that they had before, if they have a line on the scoreboard.
    Member memberFor(const Login& login);
    void vote(MemberId id, int game);

    void settle();
    void passSecond();

    // The host's commands.
    Result<> setUp(const PartySetup& setup);
    Result<>
    goOn(); // starts the party, cuts a vote or a break short, or after the podium gathers for the next
    Result<> endRound();
    Result<> wrapUp(); // straight to the podium, and from there to a new gathering
    void setPaused(bool paused);
    void strikeOff(MemberId id);

private:
    Room& hall() const { return *m_venue.m_rooms.back(); }
    std::span<const std::unique_ptr<Room>> matches() const
    {
        return m_venue.rooms().first(m_venue.rooms().size() - 1);
    }
    Room* matchWithRoomFor(Role role) const;
    Room& openMatch(const MatchPlan& plan);
    void startMatch(Room& room) const;
    MatchPlan hallPlan() const;

    void countHeads();
    void enrol(const Room& room, const Member& member);
    void collect(Room& room);
    void moveSpectators(Room& from) const;

    void gather();
    void prepareRound();
    void announce(const std::string& game, int seconds);
    void beginRound();
    std::vector<std::vector<MemberId>> groupsInHall() const;
    void showPodium();
    void enter(PartyStage stage, int seconds);
    void log(const QString& line) const { m_venue.m_hooks.log(line); }

    Venue& m_venue;
    GameTable m_games;
    PartyInfo m_info;
    int m_stageSeconds = 0;
    int m_desertedSeconds = 0;
};

} // namespace fracas
