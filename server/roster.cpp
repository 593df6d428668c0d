#include "server/roster.h"

#include "game/engine/net/text.h"

namespace fracas {
namespace {

constexpr std::array kBotNames{"Rivet",  "Gasket", "Piston", "Sprocket", "Ratchet", "Widget",
                               "Bolt",   "Cog",    "Dynamo", "Flange",   "Gimbal",  "Magneto",
                               "Nozzle", "Pawl",   "Spigot", "Tappet"};

} // namespace

int freeBadge(std::span<const Member> others, int wanted)
{
    const auto taken = [&](int badge) {
        return std::ranges::any_of(
            others, [&](const Member& other) { return other.seat != kNoSeat && other.badge == badge; });
    };
    int badge = taken(wanted) ? 0 : wanted;
    while (taken(badge) && badge + 1 < kBadgeCount)
        ++badge;
    return badge;
}

std::string freeName(std::span<const Member> others, const std::string& wanted)
{
    QString base = cleanText(QString::fromStdString(wanted), kMaxNameLength);
    if (base.isEmpty())
        base = "Player";
    const auto taken = [&](const QString& name) {
        return std::ranges::any_of(others, [&](const Member& other) {
            return name.compare(QString::fromStdString(other.name), Qt::CaseInsensitive) == 0;
        });
    };
    QString name = base;
    for (int number = 2; taken(name); ++number) {
        const QString suffix = ' ' + QString::number(number);
        name = cleanText(base, kMaxNameLength - static_cast<int>(suffix.size())) + suffix;
    }
    return name.toStdString();
}

Roster::Roster(int seats, std::vector<Occupant> bots, IdSource newId, std::vector<Member> members)
    : m_seats(seats), m_members(std::move(members)), m_waitingBots(std::move(bots)),
      m_newId(newId ? std::move(newId) : [last = 0]() mutable { return ++last; })
{
    settle();
}

Member* Roster::find(MemberId id)
{
    const auto member = std::ranges::find(m_members, id, &Member::id);
    return member == m_members.end() ? nullptr : &*member;
}

const Member* Roster::at(Seat seat) const
{
    const auto member = std::ranges::find(m_members, seat, &Member::seat);
    return seat == kNoSeat || member == m_members.end() ? nullptr : &*member;
}

int Roster::takenSeats() const
{
    return static_cast<int>(std::ssize(m_members) - std::ranges::count(m_members, kNoSeat, &Member::seat));
}

bool Roster::hasRoomFor(bool seated) const
{
    if (seated)
        return seatedPeople() < m_seats;
    return std::ssize(m_members) - takenSeats() < static_cast<int>(kMaxMembers) - kMaxSeats;
}

MemberId Roster::addPerson(const std::string& name, int badge, int model, bool seated,
                           std::optional<MemberId> formerId)
{
    const MemberId id = formerId ? *formerId : m_newId();
    m_members.push_back({id, freeName(m_members, name), Occupant::Person, kNoSeat, badge, model});
    if (seated)
        takeSeat(id, seatForPerson());
    return id;
}

void Roster::remove(MemberId id)
{
    if (isBot(find(id)->kind))
        m_waitingBots.clear();
    std::erase_if(m_members, [&](const Member& member) { return member.id == id; });
    settle();
}

void Roster::addBot(Occupant skill)
{
    m_waitingBots.assign(1, skill);
    settle();
}

void Roster::chooseLook(MemberId id, int badge, int model)
{
    Member& member = *find(id);
    member.model = model;
    const auto holder = std::ranges::find_if(
        m_members, [&](const Member& other) { return other.seat != kNoSeat && other.badge == badge; });
    if (member.seat == kNoSeat || holder == m_members.end())
        member.badge = badge;
    else if (isBot(holder->kind))
        std::swap(member.badge, holder->badge);
}

void Roster::takeSeat(MemberId id, Seat seat)
{
    const Member* sitter = at(seat);
    if (seat >= m_seats || (sitter && !isBot(sitter->kind)) || (seat == kNoSeat && !hasRoomFor(false)))
        return;
    displaceBot(seat);
    Member& member = *find(id);
    if (member.seat == kNoSeat)
        member.badge = freeBadge(m_members, member.badge);
    member.seat = seat;
    settle();
}

void Roster::resize(int seats)
{
    m_seats = std::max(seats, seatedPeople());
    for (Seat seat = m_seats; seat < kMaxSeats; ++seat) {
        displaceBot(seat);
        if (const Member* person = at(seat)) {
            const MemberId id = person->id;
            const Seat target = seatForPerson();
            displaceBot(target);
            find(id)->seat = target;
        }
    }
    settle();
}

// Teams are the even and the odd seats, so people are dealt to both in turn.
Seat Roster::seatForPerson() const
{
    std::array<int, 2> people{};
    for (const Member& member : m_members) {
        if (member.isSeatedPerson())
            ++people[member.seat % 2];
    }
    const auto cost = [&](Seat seat) { return std::pair(at(seat) != nullptr, people[seat % 2]); };
    Seat best = kNoSeat;
    for (Seat seat = 0; seat < m_seats; ++seat) {
        if ((!at(seat) || isBot(at(seat)->kind)) && (best == kNoSeat || cost(seat) < cost(best)))
            best = seat;
    }
    return best;
}

Seat Roster::firstEmptySeat() const
{
    for (Seat seat = 0; seat < m_seats; ++seat) {
        if (!at(seat))
            return seat;
    }
    return kNoSeat;
}

void Roster::displaceBot(Seat seat)
{
    if (const Member* sitter = at(seat); sitter && isBot(sitter->kind)) {
        m_waitingBots.insert(m_waitingBots.begin(), sitter->kind);
        std::erase_if(m_members, [&](const Member& member) { return member.seat == seat; });
    }
}

void Roster::settle()
{
    for (Seat seat = firstEmptySeat(); seat != kNoSeat && !m_waitingBots.empty(); seat = firstEmptySeat()) {
        // The first badge, which people have by default, goes to a bot last.
        const int badge = freeBadge(m_members, (seat + 1) % kBadgeCount);
        m_members.push_back({m_newId(), freeName(m_members, kBotNames[seat % kBotNames.size()]),
                             m_waitingBots.front(), seat, badge, seat / 2 % kMaxModels});
        m_waitingBots.erase(m_waitingBots.begin());
    }
    std::ranges::stable_sort(m_members, {},
                             [](const Member& member) { return static_cast<unsigned>(member.seat); });
}

} // namespace fracas
