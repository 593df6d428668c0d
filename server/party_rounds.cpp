// A party's way from the gathering through its rounds to the podium, and round again.
#include "game/engine/core/phrase.h"
#include "server/party.h"

namespace fracas {
namespace {

// For the first game, and for one that a vote has just chosen.
constexpr int kNoticeSeconds = 4;
constexpr int kPodiumBreaks = 4;
constexpr int kDesertedSeconds = 120;

} // namespace

void Party::passSecond()
{
    const bool deserted = m_info.presentEntrants() == 0 && m_info.stage != PartyStage::Gathering;
    m_desertedSeconds = deserted ? m_desertedSeconds + 1 : 0;
    if (m_desertedSeconds >= kDesertedSeconds && m_venue.m_options.unattended) {
        wrapUp();
        return;
    }
    if (m_info.paused)
        return;
    ++m_stageSeconds;
    if (m_info.secondsLeft == 0 || (deserted && m_info.stage != PartyStage::Podium))
        return;
    m_venue.m_hooks.changed();
    if (--m_info.secondsLeft == 0)
        goOn();
}

Result<> Party::setUp(const PartySetup& setup)
{
    if (m_info.stage != PartyStage::Gathering)
        return failure(Phrase::tr("The games cannot change once the party has begun."));
    return checkParty(m_games, setup).map([&] {
        m_info.setup = setup;
        enter(PartyStage::Gathering, 0);
    });
}

Result<> Party::goOn()
{
    countHeads();
    if (m_info.stage == PartyStage::Playing)
        return failure(Phrase::tr("A round is running already."));
    if (m_info.stage != PartyStage::Podium && m_info.presentEntrants() == 0)
        return failure(Phrase::tr("Nobody has a seat yet."));
    if (m_info.stage == PartyStage::Gathering) {
        if (!m_venue.m_options.unattended)
            m_info.minPlayers = 0;
        prepareRound();
    } else if (m_info.stage == PartyStage::Voting) {
        announce(winnerOfVote(m_info), kNoticeSeconds);
    } else if (m_info.stage == PartyStage::Break) {
        beginRound();
    } else {
        gather();
    }
    return {};
}

Result<> Party::endRound()
{
    if (m_info.stage != PartyStage::Playing)
        return failure(Phrase::tr("No round is running."));
    for (const auto& room : matches())
        room->end();
    return {};
}

Result<> Party::wrapUp()
{
    if (m_info.stage == PartyStage::Playing) {
        for (const auto& room : matches()) {
            room->end();
            if (room->info().phase == Phase::Results)
                collect(*room);
        }
        m_venue.m_rooms.erase(m_venue.m_rooms.begin(), m_venue.m_rooms.end() - 1);
    }
    if (m_info.stage == PartyStage::Podium || m_info.played.empty())
        gather();
    else
        showPodium();
    return {};
}

void Party::setPaused(bool paused)
{
    m_info.paused = paused;
}

void Party::strikeOff(MemberId id)
{
    std::erase_if(m_info.entrants, [id](const Entrant& entrant) { return entrant.member.id == id; });
}

void Party::gather()
{
    m_info.played.clear();
    for (Entrant& entrant : m_info.entrants)
        entrant.rounds.clear();
    enter(PartyStage::Gathering, 0);
}

void Party::prepareRound()
{
    const PartySetup& setup = m_info.setup;
    for (Entrant& entrant : m_info.entrants)
        entrant.vote = kNoVote;
    if (setup.vote && setup.games.size() > 1)
        enter(PartyStage::Voting, setup.breakSeconds);
    else
        announce(setup.games[m_info.played.size() % setup.games.size()],
                 m_info.played.empty() ? kNoticeSeconds : setup.breakSeconds);
}

void Party::announce(const std::string& game, int seconds)
{
    m_info.next = game;
    enter(PartyStage::Break, std::min(seconds, m_info.setup.breakSeconds));
}

void Party::beginRound()
{
    const std::vector<std::vector<MemberId>> groups = groupsInHall();
    const auto largest = std::ranges::max(groups, {}, &std::vector<MemberId>::size).size();
    const Result<MatchPlan> plan = planRound(*findGame(m_games, m_info.next), m_info.setup,
                                             hall().info().seatedPeople(), static_cast<int>(largest));
    if (!plan) {
        log(QString::fromStdString(plan.error().text()));
        return showPodium();
    }
    m_info.played.push_back(m_info.next);
    ++m_info.roundsEver;
    log(Phrase::tr("Round %1 of %2: %3", m_info.played.size(), m_info.setup.rounds, m_info.next));
    for (const std::vector<MemberId>& people : dealIntoMatches(groups, plan->settings.seats)) {
        Room& match = openMatch(*plan);
        for (const MemberId id : people)
            match.lodge(hall().release(id));
    }
    for (const auto& match : matches())
        startMatch(*match);
    moveSpectators(hall());
    m_info.matchesRunning = static_cast<int>(matches().size());
    enter(PartyStage::Playing, 0);
}

// In the order of the scoreboard, so that the leaders are spread over the matches and rivals change.
std::vector<std::vector<MemberId>> Party::groupsInHall() const
{
    std::vector<Fingerprint> machines;
    std::vector<std::vector<MemberId>> groups;
    for (const auto& [entrant, place] : scoreboard(m_info)) {
        const Ticket* ticket = entrant->present ? hall().ticketOf(entrant->member.id) : nullptr;
        if (!ticket)
            continue;
        const std::size_t index = std::ranges::find(machines, ticket->group()) - machines.begin();
        if (index == machines.size()) {
            machines.push_back(ticket->group());
            groups.emplace_back();
        }
        groups[index].push_back(ticket->id);
    }
    return groups;
}

Room& Party::openMatch(const MatchPlan& plan)
{
    Room& room =
        m_venue.addRoom({.name = m_venue.m_options.name}, plan, matches().size(), m_info.roundsEver - 1);
    for (int number = 0; const auto& match : matches())
        match->place(number++, static_cast<int>(matches().size()));
    return room;
}

void Party::startMatch(Room& room) const
{
    room.fillWithBots(m_info.setup.skill);
    room.start();
}

void Party::showPodium()
{
    QString line = Phrase::tr("The party is over");
    for (const char* separator = ": "; const auto& [entrant, place] : scoreboard(m_info))
        line += std::exchange(separator, ", ") + QString::fromStdString(entrant->member.name) + ' ' +
                QString::number(entrant->points());
    log(line);
    const int seconds =
        std::min(kPodiumBreaks * std::max(m_info.setup.breakSeconds, kNoticeSeconds), kMaxBreakSeconds);
    m_info.matchesRunning = 0;
    enter(PartyStage::Podium, m_venue.m_options.unattended ? seconds : 0);
    m_venue.m_hooks.partyEnded(m_info);
}

void Party::enter(PartyStage stage, int seconds)
{
    m_info.stage = stage;
    m_info.secondsLeft = seconds;
    m_info.paused = false;
    m_stageSeconds = 0;
    const bool looksAhead = stage == PartyStage::Gathering || stage == PartyStage::Break;
    hall().serveAsHall(looksAhead ? hallPlan() : hall().plan(),
                       stage == PartyStage::Gathering ? Phase::Lobby : Phase::Results);
}

} // namespace fracas
