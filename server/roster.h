// Who is in a room and who sits where: unique names and badges, and bots that make way for people.
#pragma once

#include "game/engine/netcode/room_info.h"

#include <functional>
#include <optional>

namespace fracas {

// `wanted`, cleaned, and with a suffix if one of the others has it.
std::string freeName(std::span<const Member> others, const std::string& wanted);
// `wanted`, unless a seated one of the others has it.
int freeBadge(std::span<const Member> others, int wanted);

class Roster {
public:
    using IdSource = std::function<MemberId()>;

    // Without a source of ids it counts by itself.
    Roster(int seats, std::vector<Occupant> bots, IdSource newId = {}, std::vector<Member> members = {});

    // In the order of their seats, spectators last.
    const std::vector<Member>& members() const { return m_members; }
    Member* find(MemberId id);
    const Member* at(Seat seat) const;
    int seats() const { return m_seats; }
    int takenSeats() const;
    int seatedPeople() const { return countSeatedPeople(m_members); }
    const std::vector<Occupant>& waitingBots() const { return m_waitingBots; }
    bool hasRoomFor(bool seated) const;

    // There must be room. The name gets a suffix and the badge changes if somebody else has them.
    MemberId addPerson(const std::string& name, int badge, int model, bool seated,
                       std::optional<MemberId> formerId = {});
    // A bot that is removed stays away; one that made way for a person comes back.
    void remove(MemberId id);
    void addBot(Occupant skill);

    void chooseLook(MemberId id, int badge, int model);
    void takeSeat(MemberId id, Seat seat);
    // Never to fewer than the seated people.
    void resize(int seats);

private:
    Seat seatForPerson() const;
    Seat firstEmptySeat() const;
    void displaceBot(Seat seat);
    void settle();

    int m_seats;
    std::vector<Member> m_members;
    std::vector<Occupant> m_waitingBots;
    IdSource m_newId;
};

} // namespace fracas
