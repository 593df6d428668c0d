// How a room passes from one host to the next: its record, and the states that its players bring.
#include "game/engine/core/phrase.h"
#include "server/room.h"

namespace fracas {
namespace {

// A room that nobody has brought a state for starts its match again after this long.
constexpr int kAwaitStateSeconds = 3;
constexpr int kAwaitPeopleSeconds = 10;

} // namespace

Room::Room(ServerOptions options, MatchPlan plan, Hooks hooks, const RoomRecord& record)
    : m_options(std::move(options)), m_plan(std::move(plan)), m_hooks(std::move(hooks)),
      m_roster(record.info.settings.seats, record.waitingBots, m_hooks.newId, record.info.members),
      m_info(record.info), m_secondsSinceTakeover(0)
{
    m_info.level = m_plan.level->name;
    if (m_info.phase == Phase::Playing) {
        m_match = std::make_unique<HostMatch>(game(), newWorld(), m_info.match);
        m_sitters.resize(m_roster.seats());
        m_awaited = Awaited{};
    }
    for (Ticket ticket : record.tickets) {
        const bool expected = ticket.present && !ticket.hosts;
        if (expected && m_awaited)
            m_awaited->offers.insert(ticket.id);
        ticket.hosts = false;
        m_people[ticket.id] = {.ticket = ticket};
        Member& member = *m_roster.find(ticket.id);
        member.away = !expected && m_match && member.seat != kNoSeat;
        if (!expected && !member.away)
            remove(ticket.id);
    }
    m_info.members = m_roster.members();
}

RoomRecord Room::record() const
{
    return {m_info, m_roster.waitingBots(), m_plan.seed, tickets()};
}

void Room::handle(Member& member, const Offer& offer)
{
    if (!m_awaited)
        return;
    m_awaited->offers.erase(member.id);
    if (offer.room == m_info.number && offer.match == m_info.match && offer.tick > m_match->tick()) {
        std::unique_ptr<World> world = newWorld();
        if (world->load(offer.state))
            m_match = std::make_unique<HostMatch>(game(), std::move(world), m_info.match, offer.tick);
    }
    if (m_awaited->offers.empty() || m_awaited->impatient)
        stopWaiting();
}

void Room::stopWaiting()
{
    if (!m_awaited)
        return;
    m_awaited->impatient = true;
    if (m_match->tick() > 0 || m_awaited->offers.empty())
        resume();
}

void Room::resume()
{
    const std::set<MemberId> asking = std::exchange(m_awaited, std::nullopt)->askingForState;
    // The state may be a little older or newer than the record. Publishing mends the difference.
    const Standings standings = m_match->world().standings();
    for (Seat seat = 0; seat < m_roster.seats(); ++seat) {
        const Member* member = m_roster.at(seat);
        const Occupant occupant = standings.seats[seat].occupant;
        m_sitters[seat] = {member && occupant != Occupant::Empty ? member->id : 0, occupant};
    }
    for (auto& [id, person] : m_people)
        person.expectedSince = m_match->tick();
    const Tick tick = m_match->tick();
    log(tick > 0 ? Phrase::tr("The match goes on from tick %1", tick)
                 : Phrase::tr("Nobody had the match's state; it starts from tick %1", tick));
    publish();
    for (const MemberId id : asking) {
        if (const auto person = m_people.find(id); person != m_people.end() && person->second.peer)
            handle(*m_roster.find(id), WantState{});
    }
}

void Room::awaitReturns()
{
    if (!m_secondsSinceTakeover)
        return;
    if (++*m_secondsSinceTakeover >= kAwaitStateSeconds && m_awaited)
        resume();
    if (m_secondsSinceTakeover < kAwaitPeopleSeconds)
        return;
    m_secondsSinceTakeover.reset();
    for (const Ticket& ticket : tickets()) {
        const auto person = m_people.find(ticket.id);
        if (person != m_people.end() && !person->second.peer && !m_roster.find(ticket.id)->away)
            drop(ticket.id);
    }
}

} // namespace fracas
