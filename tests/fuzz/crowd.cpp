#include "tests/fuzz/crowd.h"

#include "tests/fuzz/field_editor.h"

namespace fracas::fuzz {

Bytes partOf(Deed deed, int client, ByteView bytes)
{
    Bytes part(bytes.begin(), bytes.end());
    part.insert(part.begin(), static_cast<std::uint8_t>(4 * static_cast<int>(deed) + client));
    return part;
}

std::vector<Bytes> evening(const MatchPlan& plan)
{
    std::vector<Bytes> parts;
    const auto say = [&](int client, std::initializer_list<ClientMessage> messages) {
        for (const ClientMessage& message : messages)
            parts.push_back(partOf(Deed::Message, client, encode(message)));
    };
    const auto login = [](std::uint8_t token, Role role) {
        return Login{.role = role, .name = "Ada", .token = {token}, .rollPort = 9, .canHost = true};
    };
    say(0, {login(0, Role::Player), ChooseLook{3, 1}, TakeSeat{2}, Chat{"hello"}, VoteForGame{0},
            WantPack{plan.level->name.hash}});
    say(1, {login(1, Role::Player), Offer{0, 1, 9, plan.level->level->start(plan.settings, 1)->save()}});
    say(2, {login(2, Role::Spectator), WatchRoom{1}});
    say(3, {login(3, Role::Visitor)});
    parts.insert(parts.end(), 3, partOf(Deed::Second, 0));
    say(0, {WantState{}});
    const PacketFormat format(plan.game->inputLayout(), plan.settings.seats, 1);
    parts.push_back(partOf(Deed::Packet, 0, format.write(ClientPacket{0, 2, 0, 0, {{3, 1}, {5, 0}}})));
    parts.insert(parts.end(), {partOf(Deed::Beats, 0), partOf(Deed::Drop, 1), partOf(Deed::Beats, 0)});
    say(1, {login(1, Role::Player), WantState{}, VoteToEnd{}});
    say(0, {VoteToEnd{}});
    parts.insert(parts.end(), {partOf(Deed::Beats, 0), partOf(Deed::Second, 0)});
    say(1, {Leave{}});
    return parts;
}

Crowd::Crowd(const Programme& programme)
    : m_venue({.name = "Den", .minPlayers = 2, .unattended = true, .rooms = 2}, programme,
              {[](const QString&) {}, [] {}, [](const PartyInfo&) {}})
{
}

bool Crowd::play(Case& input, std::span<const Bytes> parts)
{
    bool wellFormed = true;
    for (const ByteView part : parts) {
        if (part.empty())
            continue;
        const auto deed = static_cast<Deed>(part[0] / 4 % 5);
        if (deed != Deed::Message) {
            act(deed, *m_guests[part[0] % 4], part.subspan(1));
        } else if (Result<ClientMessage> message = decodeClientMessage(part.subspan(1))) {
            std::visit([&](auto& kind) { applyEdits(input, "request", kind); }, *message);
            receive(part[0] % 4, *message);
        } else {
            wellFormed = false;
        }
        m_venue.settle();
    }
    for (const ServerMessage& message : {ServerMessage(m_venue.status()), ServerMessage(m_venue.record())})
        Guest().send(encode(message));
    return wellFormed;
}

void Crowd::act(Deed deed, Guest& guest, ByteView bytes)
{
    if (deed == Deed::Packet && guest.room)
        guest.room->receivePacket(guest.id, bytes);
    else if (deed == Deed::Drop && guest.room)
        std::exchange(guest.room, nullptr)->drop(guest.id);
    else if (deed == Deed::Second)
        m_venue.passSecond();
    for (int beat = 0; deed == Deed::Beats && beat < 4; ++beat) {
        for (const auto& room : m_venue.rooms())
            room->beat();
    }
}

// As a Connection does, which takes a login first and only then.
void Crowd::receive(int client, const ClientMessage& message)
{
    Guest& guest = *m_guests[client];
    const auto* login = std::get_if<Login>(&message);
    if (login && !guest.room && login->role != Role::Visitor)
        m_venue.admit(*(m_guests[client] = &m_everybody.emplace_back()), *login);
    else if (!login && guest.room)
        m_venue.receive(*guest.room, guest.id, message);
}

void Crowd::Guest::enter(Room& newRoom, MemberId newId)
{
    room = &newRoom;
    id = newId;
}

void Crowd::Guest::send(ByteView message)
{
    const Result<ServerMessage> decoded = decodeServerMessage(message);
    expect(decoded.has_value(),
           "a server sends what can be read, but " + (decoded ? "" : decoded.error().message));
    heard.emplace_back(message.begin(), message.end());
}

void Crowd::Guest::sendPacket(ByteView packet)
{
    send(encode(ServerMessage(Tunnelled{{packet.begin(), packet.end()}})));
}

} // namespace fracas::fuzz
