// A party's people: who is in, where they go, and what they earn. Its stages are in party_rounds.cpp.
#include "server/party.h"

#include "game/engine/net/identity.h"
#include "server/ranking.h"

namespace fracas {
namespace {

// Once everybody has voted, for changing one's mind.
constexpr int kLastCallSeconds = 2;
// A latecomer who finds no seat gets a match of their own, as long as that will not hold up the others.
constexpr int kLateMatchSeconds = 20;

MemberId idOf(const Entrant& entrant)
{
    return entrant.member.id;
}

bool hasPlayers(const Room& room)
{
    return std::ranges::any_of(room.info().members,
                               [](const Member& member) { return member.isSeatedPerson() && !member.away; });
}

} // namespace

Party::Party(Venue& venue, GameTable games, PartyInfo info)
    : m_venue(venue), m_games(games), m_info(std::move(info)), m_stageSeconds(kLateMatchSeconds)
{
}

void Party::openHall()
{
    m_venue.addRoom({.name = m_venue.m_options.name}, hallPlan(), 0);
}

// Its level is the one that is likely to come next, so that the clients have it ready.
MatchPlan Party::hallPlan() const
{
    const Rules& game =
        *findGame(m_games, m_info.stage == PartyStage::Break ? m_info.next : m_info.setup.games.front());
    MatchPlan plan = planRound(game, {.seats = m_info.setup.seats}, m_info.presentEntrants(), 1).value();
    plan.settings.seats = kMaxSeats;
    return plan;
}

Room* Party::roomFor(const Login& login)
{
    int players = 0;
    std::size_t people = 0;
    for (const auto& room : m_venue.rooms()) {
        players += room->info().seatedPeople();
        people += room->people();
    }
    // The hall must have room for everybody.
    if ((login.role == Role::Player ? players : static_cast<int>(people) - players) >= kMaxSeats)
        return nullptr;
    if (Room* leaders = login.leader ? m_venue.roomHolding(*login.leader) : nullptr;
        leaders && leaders->hasRoomFor(login.role))
        return leaders;
    if (Room* match = matchWithRoomFor(login.role))
        return match;
    if (login.role == Role::Player && m_info.stage == PartyStage::Playing &&
        m_stageSeconds < kLateMatchSeconds && !m_info.paused && matches().size() < std::size_t{kMaxSeats}) {
        Room& match = openMatch(MatchPlan(matches().front()->plan()));
        startMatch(match);
        return &match;
    }
    return hall().hasRoomFor(login.role) ? &hall() : nullptr;
}

// A player evens out the matches, and a spectator sees the liveliest.
Room* Party::matchWithRoomFor(Role role) const
{
    const auto appeal = [role](const Room& room) {
        return (role == Role::Player ? -1 : 1) * room.info().seatedPeople();
    };
    Room* best = nullptr;
    for (const auto& room : matches()) {
        if (room->info().phase == Phase::Playing && room->hasRoomFor(role) &&
            (!best || appeal(*room) > appeal(*best)))
            best = room.get();
    }
    return best;
}

Member Party::memberFor(const Login& login)
{
    countHeads();
    const auto known = std::ranges::find(m_info.entrants, fingerprintOf(login.token), &Entrant::token);
    if (known != m_info.entrants.end())
        return known->member;
    std::vector<Member> others = hall().info().members;
    for (const Entrant& entrant : m_info.entrants)
        others.push_back(entrant.member);
    for (const auto& room : matches())
        std::ranges::copy_if(room->info().members, std::back_inserter(others),
                             [](const Member& each) { return each.seat == kNoSeat; });
    return {.id = ++m_venue.m_charter.lastId,
            .name = freeName(others, login.name),
            .badge = freeBadge(others, login.badge),
            .model = login.model};
}

void Party::vote(MemberId id, int game)
{
    const auto voter = std::ranges::find(m_info.entrants, id, idOf);
    if (m_info.stage == PartyStage::Voting && voter != m_info.entrants.end() &&
        game < std::ssize(m_info.setup.games))
        voter->vote = game;
    m_venue.m_hooks.changed();
}

void Party::settle()
{
    countHeads();
    const bool someoneHasFinished = std::ranges::any_of(m_info.entrants, [this](const Entrant& entrant) {
        return entrant.present && entrant.rounds.size() == m_info.played.size();
    });
    // Nobody should wait for a match that only bots are left in.
    const bool onlyBotsPlay = std::ranges::none_of(matches(), [](const auto& room) {
        return room->info().phase == Phase::Playing && hasPlayers(*room);
    });
    for (const auto& room : matches()) {
        if (room->info().phase == Phase::Playing &&
            (room->info().seatedPeople() == 0 || (onlyBotsPlay && someoneHasFinished)))
            room->end();
        if (room->info().phase == Phase::Results)
            collect(*room);
    }
    m_info.matchesRunning = static_cast<int>(
        std::ranges::count(matches(), Phase::Playing, [](const auto& room) { return room->info().phase; }));
    countHeads();

    const int present = m_info.presentEntrants();
    if (m_info.stage == PartyStage::Gathering && m_info.minPlayers > 0 && present >= m_info.minPlayers) {
        goOn();
    } else if (m_info.stage == PartyStage::Voting && present > 0 && m_info.votesFor(kNoVote) == 0) {
        m_info.secondsLeft = std::min(m_info.secondsLeft, kLastCallSeconds);
    } else if (m_info.stage == PartyStage::Playing && m_info.matchesRunning == 0) {
        m_venue.m_rooms.erase(m_venue.m_rooms.begin(), m_venue.m_rooms.end() - 1);
        if (std::ssize(m_info.played) < m_info.setup.rounds)
            prepareRound();
        else
            showPodium();
    }
}

void Party::countHeads()
{
    for (Entrant& entrant : m_info.entrants)
        entrant.present = false;
    for (const auto& room : m_venue.rooms()) {
        for (const Member& member : room->info().members) {
            if (member.isSeatedPerson())
                enrol(*room, member);
        }
    }
    // During a round, somebody who has dropped out may yet be given a place.
    if (m_info.stage != PartyStage::Playing)
        std::erase_if(m_info.entrants,
                      [](const Entrant& entrant) { return !entrant.present && entrant.rounds.empty(); });
}

void Party::enrol(const Room& room, const Member& member)
{
    std::vector<Entrant>& entrants = m_info.entrants;
    auto entrant = std::ranges::find(entrants, member.id, idOf);
    if (entrant == entrants.end()) {
        if (entrants.size() == kMaxEntrants) {
            entrants.erase(std::ranges::min_element(entrants, {}, [this](const Entrant& each) {
                return std::pair(m_venue.roomOf(each.member.id) != nullptr, each.points());
            }));
        }
        entrant = entrants.insert(entrants.end(), {member, room.ticketOf(member.id)->token});
    } else if (&room == &hall()) {
        entrant->member = member; // in a match, a bot may have had their name or badge first
    }
    entrant->present = !member.away;
}

void Party::collect(Room& room)
{
    const std::size_t rounds = m_info.played.size();
    const std::vector<Finisher> finishers = Ranking(room.info()).finishers;
    for (const Finisher& finisher : finishers) {
        const auto entrant = std::ranges::find(m_info.entrants, finisher.member.id, idOf);
        if (entrant == m_info.entrants.end() || rounds == 0)
            continue;
        entrant->rounds.resize(rounds);
        // Or doing nothing in a quiet match would be worth as much as a win.
        const int score = finisher.standing.score;
        entrant->rounds.back() = {score > 0 ? finisher.place : static_cast<int>(finishers.size()), score};
    }
    moveSpectators(room);
    for (const Ticket& ticket : room.tickets()) {
        Room::Resident resident = room.release(ticket.id);
        if (const Entrant* entrant = m_info.entrant(ticket.id)) {
            resident.member.name = entrant->member.name;
            resident.member.badge = entrant->member.badge;
        }
        hall().lodge(resident);
    }
    room.shut();
    hall().publish();
}

void Party::moveSpectators(Room& from) const
{
    for (const Member& member : std::vector(from.info().members)) {
        if (Room* match = member.seat == kNoSeat ? matchWithRoomFor(Role::Spectator) : nullptr) {
            match->lodge(from.release(member.id));
            match->publish();
        }
    }
}

} // namespace fracas
