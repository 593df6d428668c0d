// A room's people: who comes and goes, and what they ask for. See also room_phases.cpp and room_resuming.cpp.
#include "server/room.h"

#include "game/engine/core/phrase.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/text.h"
#include "game/engine/replay/recorder.h"

namespace fracas {

Room::Room(ServerOptions options, MatchPlan plan, Hooks hooks, int matchesSoFar)
    : m_options(std::move(options)), m_plan(std::move(plan)), m_hooks(std::move(hooks)),
      m_roster(m_plan.settings.seats, m_plan.bots, m_hooks.newId)
{
    m_info.serverName = cleanText(m_options.name, kMaxTitleLength).toStdString();
    adopt(MatchPlan(m_plan));
    m_info.match = matchesSoFar;
    m_info.minPlayers = m_options.minPlayers;
    m_info.chatOff = m_options.chatOff;
    m_info.members = m_roster.members();
}

RoomStatus Room::status() const
{
    RoomStatus status{m_info.game,
                      m_info.level.title,
                      game().info().dimensions,
                      m_info.phase,
                      m_match ? m_match->tick() : 0,
                      {},
                      m_info.number,
                      m_info.paused};
    const Standings standings = m_match ? m_match->world().standings() : m_info.results;
    for (const Member& member : m_roster.members()) {
        PlayerStatus& player = status.players.emplace_back(PlayerStatus{member});
        if (const auto person = m_people.find(member.id); person != m_people.end() && person->second.peer)
            player.pingMs = person->second.peer->pingMs();
        // Seats may have changed hands since the results.
        const auto finisher = std::ranges::find(m_info.finishers, member.id, &Member::id);
        const Seat seat = m_match                              ? member.seat
                          : finisher != m_info.finishers.end() ? finisher->seat
                                                               : kNoSeat;
        if (seat != kNoSeat)
            player.standing = standings.seats[seat];
    }
    return status;
}

std::vector<Ticket> Room::tickets() const
{
    std::vector<Ticket> tickets;
    for (const auto& [id, person] : m_people) {
        const Member* member = m_info.member(id);
        tickets.push_back(person.ticket);
        tickets.back().present = person.peer && !(member && member->away);
    }
    return tickets;
}

const Ticket* Room::ticketOf(MemberId id) const
{
    const auto person = m_people.find(id);
    return person == m_people.end() ? nullptr : &person->second.ticket;
}

bool Room::holds(const Fingerprint& token) const
{
    return std::ranges::any_of(m_people,
                               [&](const auto& entry) { return entry.second.ticket.token == token; });
}

MemberId Room::admit(Peer& peer, const Login& login, const std::optional<Member>& known)
{
    const Fingerprint token = fingerprintOf(login.token);
    const auto held =
        std::ranges::find(m_people, token, [](const auto& entry) { return entry.second.ticket.token; });
    const bool plays = login.role == Role::Player;
    MemberId id = 0;
    if (held == m_people.end()) {
        id = known ? m_roster.addPerson(known->name, known->badge, known->model, plays, known->id)
                   : m_roster.addPerson(login.name, login.badge, login.model, plays);
        const std::string& name = m_roster.find(id)->name;
        log(plays ? Phrase::tr("%1 joined", name) : Phrase::tr("%1 came to watch", name));
    } else {
        id = held->first;
        if (held->second.peer)
            held->second.peer->dismiss(Cause::Replaced);
        if (m_match)
            m_match->detach(id);
        log(Phrase::tr("%1 connected again", m_roster.find(id)->name));
    }
    m_people[id] = {&peer,
                    {id, token, login.leader, peer.address(), login.rollPort, login.canHost, login.hosts},
                    m_match ? m_match->tick() : 0};
    peer.enter(*this, id);
    peer.send(encode(ServerMessage(Welcome{id, peer.secret(), awaitsOffers()})));
    reconsider();
    return id;
}

void Room::growForCompanion()
{
    if (m_options.isPrivate && !m_match && !hasRoomFor(Role::Player) &&
        m_roster.seats() < m_info.level.capacity)
        m_roster.resize(m_roster.seats() + 1);
}

Room::Resident Room::release(MemberId id)
{
    Resident resident{*m_roster.find(id), m_people.at(id)};
    remove(id);
    m_info.members = m_roster.members();
    return resident;
}

void Room::lodge(const Resident& resident)
{
    const auto& [member, person] = resident;
    m_roster.addPerson(member.name, member.badge, member.model,
                       member.seat != kNoSeat && hasRoomFor(Role::Player), member.id);
    m_people[member.id] = {person.peer, person.ticket, m_match ? m_match->tick() : 0};
    m_info.members = m_roster.members();
    if (person.peer)
        person.peer->enter(*this, member.id);
    else
        m_secondsSinceTakeover = 0;
}

void Room::fillWithBots(Occupant skill)
{
    while (m_roster.takenSeats() < m_roster.seats())
        m_roster.addBot(skill);
}

void Room::place(int number, int rooms)
{
    m_info.number = number;
    m_info.rooms = rooms;
    if (m_match)
        publish();
}

void Room::drop(MemberId id)
{
    Member& member = *m_roster.find(id);
    if (m_match && member.seat != kNoSeat) {
        log(Phrase::tr("%1 lost the connection; a bot holds the seat", member.name));
        m_people.at(id).peer = nullptr;
        m_match->detach(id);
        member.away = true;
    } else {
        log(Phrase::tr("%1 lost the connection", member.name));
        remove(id);
    }
    reconsider();
}

void Room::forgetPeers()
{
    for (auto& [id, person] : m_people) {
        person.peer = nullptr;
        if (m_match)
            m_match->detach(id);
    }
}

void Room::receive(MemberId from, const ClientMessage& message)
{
    Member& member = *m_roster.find(from);
    std::visit(
        [&](const auto& kind) {
            // The rest concern the connection, not the room.
            if constexpr (requires { this->handle(member, kind); })
                this->handle(member, kind);
        },
        message);
}

bool Room::receivePacket(MemberId from, ByteView packet)
{
    return m_match && m_match->receive(from, packet);
}

Result<> Room::addBot(Occupant skill)
{
    const bool full = m_roster.takenSeats() == m_roster.seats();
    if (full && (m_match || m_roster.seats() >= m_info.level.capacity))
        return failure(Phrase::tr("There is no seat for another bot."));
    m_roster.addBot(skill);
    if (full)
        m_roster.resize(m_roster.seats() + 1);
    publish();
    return {};
}

Result<> Room::kick(MemberId id, Cause cause)
{
    const Member* member = m_roster.find(id);
    if (!member)
        return failure(Phrase::tr("That player is not here."));
    log(cause == Cause::Banned ? Phrase::tr("%1 was banned by the host", member->name)
                               : Phrase::tr("%1 was removed by the host", member->name));
    if (const auto person = m_people.find(id); person != m_people.end() && person->second.peer)
        person->second.peer->dismiss(cause);
    remove(id);
    reconsider();
    return {};
}

void Room::setChatOff(bool off)
{
    m_info.chatOff = off;
    publish();
}

void Room::handle(Member& member, const ChooseLook& look)
{
    if (!m_match)
        m_roster.chooseLook(member.id, look.badge, look.model);
    publish();
}

void Room::handle(Member& member, const TakeSeat& choice)
{
    if (!m_match)
        m_roster.takeSeat(member.id, choice.seat);
    reconsider();
}

void Room::handle(Member& member, const VoteToEnd& vote)
{
    if (!m_match || member.seat == kNoSeat || std::exchange(member.votedToEnd, vote.yes) == vote.yes)
        return;
    log(vote.yes ? Phrase::tr("%1 asks to end the match", member.name)
                 : Phrase::tr("%1 wants to play on", member.name));
    reconsider();
}

void Room::handle(Member& member, const Leave&)
{
    log(Phrase::tr("%1 left", member.name));
    m_people.at(member.id).peer->dismiss(Cause::Stopped);
    remove(member.id);
    if (m_people.empty() && m_options.unattended && m_match)
        finishMatch();
    reconsider();
}

void Room::handle(Member& member, const WantPack& want)
{
    const ByteView pack = m_plan.level->compressedPack;
    if (want.hash != m_info.level.hash || want.offset >= pack.size())
        return;
    const ByteView part = pack.subspan(want.offset, std::min(kPackPartBytes, pack.size() - want.offset));
    m_people.at(member.id).peer->send(encode(ServerMessage(PackPart{
        want.hash, want.offset, static_cast<std::uint32_t>(pack.size()), {part.begin(), part.end()}})));
}

void Room::handle(Member& member, const WantState&)
{
    if (m_awaited)
        m_awaited->askingForState.insert(member.id);
    else if (m_match)
        m_people.at(member.id).peer->send(encode(ServerMessage(m_match->attach(member.id, member.seat))));
}

void Room::remove(MemberId id)
{
    m_people.erase(id);
    m_roster.remove(id);
    if (m_match)
        m_match->detach(id);
}

// Brings the clients, and the seats of a running match, into line with the roster.
void Room::publish()
{
    m_info.members = m_roster.members();
    m_info.settings.seats = m_roster.seats();
    for (Seat seat = 0; m_match && !m_awaited && seat < m_roster.seats(); ++seat) {
        const Member* member = m_roster.at(seat);
        const Sitter now =
            member ? Sitter{member->id, member->away ? Occupant::NormalBot : member->kind} : Sitter{};
        const Sitter before = std::exchange(m_sitters[seat], now);
        if (now.id != before.id || now.occupant != before.occupant)
            m_match->change({seat, now.occupant, now.id == before.id});
    }
    if (m_recorder)
        m_recorder->setPlayers(replay::playersOf(m_info.members));
    broadcast(m_info);
    m_hooks.changed();
}

void Room::broadcast(const ServerMessage& message) const
{
    broadcast(encode(message));
}

void Room::broadcast(ByteView message) const
{
    for (const auto& [id, person] : m_people) {
        if (person.peer)
            person.peer->send(message);
    }
}

} // namespace fracas
