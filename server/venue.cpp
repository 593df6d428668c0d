#include "server/venue.h"

#include "game/engine/core/phrase.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/text.h"
#include "server/party.h"

#include <QHostAddress>

namespace fracas {

Venue::Venue(ServerOptions options, const Programme& programme, Hooks hooks)
    : m_options(std::move(options)), m_hooks(std::move(hooks)), m_charter{.server = randomDigest(),
                                                                          .key = randomDigest(),
                                                                          .unattended = m_options.unattended,
                                                                          .chatOff = m_options.chatOff}
{
    if (!m_options.password.isEmpty())
        m_charter.passwordLock = passwordLock(m_options.password, m_charter.server);
    std::visit([this](const auto& kind) { open(kind); }, programme);
}

Venue::~Venue() = default;

void Venue::open(const MatchPlan& plan)
{
    for (int number = 0; number < m_options.rooms; ++number)
        addRoom(m_options, plan, number).place(number, m_options.rooms);
}

void Venue::open(const PartyPlan& plan)
{
    m_party = std::make_unique<Party>(*this, plan.games,
                                      PartyInfo{.setup = plan.setup, .minPlayers = m_options.minPlayers});
    m_party->openHall();
}

void Venue::open(const Inheritance& inheritance)
{
    const HostRecord& record = inheritance.record;
    m_charter = record.charter;
    m_options.name = QString::fromStdString(record.rooms.front().info.serverName);
    m_options.unattended = m_charter.unattended;
    const ServerOptions options{.unattended = m_charter.unattended && !record.party};
    for (const RoomRecord& room : record.rooms) {
        const std::size_t index = m_rooms.size();
        const bool isHall = record.party && index + 1 == record.rooms.size();
        m_rooms.push_back(std::make_unique<Room>(options, inheritance.plans[index],
                                                 hooksFor(isHall ? -1 : room.info.number), room));
    }
    if (record.party)
        m_party = std::make_unique<Party>(*this, inheritance.games, *record.party);
}

// The hall has no number.
Room::Hooks Venue::hooksFor(int number)
{
    return {[this, number](const QString& line) {
                const bool oneOfSeveral = number >= 0 && m_rooms.size() > (m_party ? 2U : 1U);
                m_hooks.log(oneOfSeveral ? QString(Phrase::tr("Room %1: %2", number + 1, line)) : line);
            },
            m_hooks.changed, [this] { return ++m_charter.lastId; }};
}

Room& Venue::addRoom(const ServerOptions& options, const MatchPlan& plan, std::size_t index, int matchesSoFar)
{
    const bool isHall = m_party && m_rooms.empty();
    ServerOptions current = options;
    current.chatOff = m_charter.chatOff;
    return **m_rooms.insert(
        m_rooms.begin() + static_cast<std::ptrdiff_t>(index),
        std::make_unique<Room>(current, plan, hooksFor(isHall ? -1 : static_cast<int>(index)), matchesSoFar));
}

Room& Venue::homeRoom() const
{
    const auto home = std::ranges::find_if(
        m_rooms, [](const auto& room) { return std::ranges::any_of(room->tickets(), &Ticket::hosts); });
    return home == m_rooms.end() ? *m_rooms.front() : **home;
}

Room* Venue::roomOf(MemberId id) const
{
    const auto room =
        std::ranges::find_if(m_rooms, [&](const auto& each) { return each->info().member(id); });
    return room == m_rooms.end() ? nullptr : room->get();
}

Room* Venue::roomHolding(const Fingerprint& token) const
{
    const auto room = std::ranges::find_if(m_rooms, [&](const auto& each) { return each->holds(token); });
    return room == m_rooms.end() ? nullptr : room->get();
}

const PartyInfo* Venue::party() const
{
    return m_party ? &m_party->info() : nullptr;
}

Result<> Venue::checkNoParty() const
{
    return m_party ? failure(Phrase::tr("A party chooses its levels, settings and bots by itself."))
                   : Result<>();
}

ServerStatus Venue::status() const
{
    ServerStatus status{.name = m_rooms.front()->info().serverName,
                        .chatOff = m_charter.chatOff,
                        .bans = static_cast<int>(m_charter.bans.size()),
                        .epoch = m_charter.epoch};
    for (const auto& room : m_rooms) {
        if (!m_party || !room->info().members.empty() || m_rooms.size() == 1)
            status.rooms.push_back(room->status());
    }
    if (m_party)
        status.party = m_party->info();
    return status;
}

HostRecord Venue::record() const
{
    HostRecord record{m_charter};
    std::size_t people = 0;
    for (const auto& room : m_rooms)
        people += room->people();
    if (people > kMaxPeopleInRecord)
        return {{.server = m_charter.server, .key = m_charter.key}};
    for (const auto& room : m_rooms)
        record.rooms.push_back(room->record());
    if (m_party)
        record.party = m_party->info();
    return record;
}

bool Venue::running() const
{
    return std::ranges::any_of(m_rooms, &Room::running);
}

bool Venue::idle() const
{
    return std::ranges::all_of(m_rooms,
                               [](const auto& room) { return !room->running() && room->people() == 0; }) &&
           (!m_party || m_party->info().stage == PartyStage::Gathering);
}

bool Venue::bars(const Fingerprint& token, std::uint32_t address) const
{
    return std::ranges::any_of(m_charter.bans,
                               [&](const Ban& ban) { return ban.token == token || ban.address == address; });
}

void Venue::admit(Peer& peer, const Login& login)
{
    // A client knows that it is at a party before it hears of its room.
    if (m_party)
        peer.send(encode(ServerMessage(m_party->info())));
    if (Room* known = roomHolding(fingerprintOf(login.token)))
        known->admit(peer, login);
    else if (Room* room = m_party ? m_party->roomFor(login) : roomFor(login))
        room->admit(peer, login, m_party ? std::optional(m_party->memberFor(login)) : std::nullopt);
    else
        peer.dismiss(login.role == Role::Player ? Cause::SeatsFull : Cause::ServerFull);
}

Room* Venue::roomFor(const Login& login) const
{
    if (Room* leaders = login.leader ? roomHolding(*login.leader) : nullptr) {
        leaders->growForCompanion();
        return leaders->hasRoomFor(login.role) ? leaders : nullptr;
    }
    const auto room =
        std::ranges::find_if(m_rooms, [&](const auto& each) { return each->hasRoomFor(login.role); });
    return room == m_rooms.end() ? nullptr : room->get();
}

void Venue::receive(Room& room, MemberId from, const ClientMessage& message)
{
    if (const auto* line = std::get_if<Chat>(&message))
        chat(room, from, line->text);
    else if (const auto* choice = std::get_if<WatchRoom>(&message))
        watch(room, from, choice->number);
    else if (const auto* vote = std::get_if<VoteForGame>(&message); vote && m_party)
        m_party->vote(from, vote->game);
    else
        room.receive(from, message);
}

void Venue::chat(Room& room, MemberId from, const std::string& text) const
{
    const ChatLine line{*room.info().member(from), cleanText(text, kMaxChatLength)};
    if (m_charter.chatOff || line.text.empty())
        return;
    room.log(QString::fromStdString('<' + line.from.name + "> " + line.text));
    if (m_party)
        broadcast(line);
    else
        room.broadcast(line);
}

void Venue::say(const std::string& text) const
{
    const ChatLine line{{}, cleanText(text, kMaxChatLength)};
    if (line.text.empty())
        return;
    m_hooks.log(QString::fromStdString('<' + m_rooms.front()->info().serverName + "> " + line.text));
    broadcast(line);
}

void Venue::watch(Room& from, MemberId id, int number)
{
    Room* to = number < std::ssize(m_rooms) ? m_rooms[number].get() : &from;
    if (to == &from || from.info().member(id)->seat != kNoSeat || !to->hasRoomFor(Role::Spectator) ||
        (m_party && to->info().phase != Phase::Playing))
        return;
    to->lodge(from.release(id));
    from.publish();
    to->publish();
}

void Venue::settle()
{
    if (!m_party)
        return;
    m_party->settle();
    if (Bytes party = encode(ServerMessage(m_party->info())); party != m_sentParty) {
        m_sentParty = std::move(party);
        for (const auto& room : m_rooms)
            room->broadcast(m_sentParty);
    }
}

void Venue::passSecond()
{
    for (const auto& room : m_rooms)
        room->passSecond();
    if (m_party)
        m_party->passSecond();
}

void Venue::forgetPeers()
{
    for (const auto& room : m_rooms)
        room->forgetPeers();
}

void Venue::broadcast(const ServerMessage& message) const
{
    const Bytes bytes = encode(message);
    for (const auto& room : m_rooms)
        room->broadcast(bytes);
}

Result<> Venue::start(Room& room)
{
    return m_party ? m_party->goOn() : room.start();
}

Result<> Venue::end(Room& room)
{
    return m_party ? m_party->endRound() : room.end();
}

Result<> Venue::returnToLobby(Room& room)
{
    return m_party ? m_party->wrapUp() : room.returnToLobby();
}

Result<> Venue::setParty(const PartySetup& setup)
{
    return m_party ? m_party->setUp(setup) : failure(Phrase::tr("This is not a party."));
}

Result<> Venue::setPaused(bool paused)
{
    if (m_party)
        m_party->setPaused(paused);
    for (const auto& room : m_rooms)
        room->setPaused(paused);
    if (!m_options.isPrivate)
        m_hooks.log(paused ? Phrase::tr("The host has paused all matches") : Phrase::tr("The matches go on"));
    return {};
}

Result<> Venue::setChatOff(bool off)
{
    m_charter.chatOff = off;
    for (const auto& room : m_rooms)
        room->setChatOff(off);
    m_hooks.log(off ? Phrase::tr("The chat is off") : Phrase::tr("The chat is on"));
    return {};
}

Result<> Venue::kick(MemberId id)
{
    return expel(id, Cause::Kicked);
}

Result<> Venue::ban(MemberId id)
{
    const Room* room = roomOf(id);
    const Ticket* ticket = room ? room->ticketOf(id) : nullptr;
    if (!ticket)
        return failure(Phrase::tr("Only a person who is here can be banned."));
    if (m_charter.bans.size() == kMaxBans)
        return failure(Phrase::tr("There are %1 bans already. Lift them first.", kMaxBans));
    // A class behind one router must not suffer for one of them.
    bool shared = QHostAddress(ticket->address).isLoopback();
    for (const auto& each : m_rooms) {
        shared =
            shared || std::ranges::any_of(each->tickets(), [&](const Ticket& other) {
                return other.address == ticket->address && other.id != id && other.leader != ticket->token;
            });
    }
    m_charter.bans.push_back({ticket->token, shared ? 0 : ticket->address});
    if (m_party)
        m_party->strikeOff(id);
    return expel(id, Cause::Banned);
}

Result<> Venue::expel(MemberId id, Cause cause)
{
    Room* room = roomOf(id);
    if (!room)
        return failure(Phrase::tr("That player is not here."));
    if (const Ticket* ticket = room->ticketOf(id)) {
        const Fingerprint token = ticket->token;
        for (const auto& each : m_rooms) {
            for (const Ticket& other : each->tickets()) {
                if (other.leader == token)
                    each->kick(other.id, cause);
            }
        }
    }
    return room->kick(id, cause);
}

Result<> Venue::liftBans()
{
    m_hooks.log(Phrase::tr("Bans lifted: %1", std::exchange(m_charter.bans, {}).size()));
    m_hooks.changed();
    return {};
}

Result<> Venue::setPassword(const QString& password)
{
    m_charter.passwordLock.reset();
    if (!password.isEmpty())
        m_charter.passwordLock = passwordLock(password, m_charter.server);
    m_hooks.changed();
    return {};
}

} // namespace fracas
