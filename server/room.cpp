// A room's people: who comes and goes, and what they ask for. Its phases are in room_phases.cpp.
#include "server/room.h"

#include "game/engine/net/text.h"

namespace fracas {

Room::Room(ServerOptions options, MatchPlan plan, Hooks hooks)
    : m_options(std::move(options)), m_plan(std::move(plan)), m_hooks(std::move(hooks)),
      m_roster(m_plan.settings.seats, m_plan.bots)
{
    m_info.serverName = cleanText(m_options.name, kMaxTitleLength).toStdString();
    m_info.game = game().info().id;
    m_info.rulesVersion = game().info().rulesVersion;
    m_info.level = m_plan.level->name;
    m_info.settings = m_plan.settings;
    m_info.minPlayers = m_options.minPlayers;
    m_info.members = m_roster.members();
}

RoomStatus Room::status() const
{
    RoomStatus status{m_info.game, m_info.level.title, game().info().dimensions, m_info.phase,
                      m_match ? m_match->tick() : 0};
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

bool Room::holds(const Digest& token) const
{
    return std::ranges::any_of(m_people, [&](const auto& entry) { return entry.second.token == token; });
}

MemberId Room::admit(Peer& peer, const Login& login)
{
    const auto known =
        std::ranges::find(m_people, login.token, [](const auto& entry) { return entry.second.token; });
    MemberId id = 0;
    if (known == m_people.end()) {
        id = m_roster.addPerson(login.name, login.badge, login.model, login.role == Role::Player);
        log(login.role == Role::Player ? "%1 joined" : "%1 came to watch", m_roster.find(id)->name);
    } else {
        id = known->first;
        if (known->second.peer)
            known->second.peer->dismiss(Cause::Replaced);
        if (m_match)
            m_match->detach(id);
        log("%1 connected again", m_roster.find(id)->name);
    }
    m_people[id] = {&peer, login.token, m_match ? m_match->tick() : 0};
    peer.send(encode(ServerMessage(Welcome{id, peer.secret()})));
    reconsider();
    return id;
}

void Room::drop(MemberId id)
{
    Member& member = *m_roster.find(id);
    if (m_match && member.seat != kNoSeat) {
        log("%1 lost the connection; a bot holds the seat", member.name);
        m_people.at(id).peer = nullptr;
        m_match->detach(id);
        member.away = true;
    } else {
        log("%1 lost the connection", member.name);
        remove(id);
    }
    reconsider();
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
        return failure("There is no seat for another bot.");
    m_roster.addBot(skill);
    if (full)
        m_roster.resize(m_roster.seats() + 1);
    publish();
    return {};
}

Result<> Room::kick(MemberId id)
{
    const Member* member = m_roster.find(id);
    if (!member)
        return failure("That player is not here.");
    log("%1 was removed by the host", member->name);
    if (const auto person = m_people.find(id); person != m_people.end() && person->second.peer)
        person->second.peer->dismiss(Cause::Kicked);
    remove(id);
    reconsider();
    return {};
}

void Room::say(MemberId from, const std::string& text)
{
    const std::string line = cleanText(text, kMaxChatLength);
    if (line.empty())
        return;
    const Member* speaker = m_roster.find(from);
    log("%1", '<' + (speaker ? speaker->name : m_info.serverName) + "> " + line);
    broadcast(ChatLine{from, line});
}

void Room::handle(Member& member, const Chat& chat)
{
    say(member.id, chat.text);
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
    log(vote.yes ? "%1 asks to end the match" : "%1 wants to play on", member.name);
    reconsider();
}

void Room::handle(Member& member, const Leave&)
{
    log("%1 left", member.name);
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
    if (m_match)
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
    for (Seat seat = 0; m_match && seat < m_roster.seats(); ++seat) {
        const Member* member = m_roster.at(seat);
        const Sitter now =
            member ? Sitter{member->id, member->away ? Occupant::NormalBot : member->kind} : Sitter{};
        const Sitter before = std::exchange(m_sitters[seat], now);
        if (now.id != before.id || now.occupant != before.occupant)
            m_match->change({seat, now.occupant, now.id == before.id});
    }
    broadcast(m_info);
    m_hooks.changed();
}

void Room::broadcast(const ServerMessage& message)
{
    const Bytes bytes = encode(message);
    for (const auto& [id, person] : m_people) {
        if (person.peer)
            person.peer->send(bytes);
    }
}

void Room::log(const char* format, const std::string& subject) const
{
    m_hooks.log(QString(format).arg(QString::fromStdString(subject)));
}

} // namespace fracas
