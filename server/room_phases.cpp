// A room's way from the lobby through a match to the results, and round again.
#include "game/engine/core/phrase.h"
#include "server/room.h"

#include "game/engine/replay/recorder.h"
#include <QRandomGenerator>

namespace fracas {
namespace {

// The view announces the winner for this long before the results replace it.
constexpr Tick kAfterglowTicks = 5 * kTicksPerSecond / 2;
constexpr int kResultsSeconds = 10;
constexpr int kDesertedSeconds = 120;

tl::unexpected<Error> notDuringMatch()
{
    return failure(Phrase::tr("That cannot change while a match is running."));
}

tl::unexpected<Error> tooFewSeats(const LevelName& level)
{
    return failure(
        Phrase::tr("%1 has room for only %2 players.", Phrase::ofLevel(level.title), level.capacity));
}

} // namespace

void Room::beat()
{
    if (!running())
        return;
    m_match->beat([this](MemberId id, ByteView packet) { m_people.at(id).peer->sendPacket(packet); });
    noteAbsences();
    if (!m_match) // those who remain had voted to end it
        return;
    if (!m_finishedAt && m_match->world().standings().finished)
        m_finishedAt = m_match->tick();
    if (m_finishedAt && m_match->tick() >= *m_finishedAt + kAfterglowTicks) {
        finishMatch();
        reconsider();
    }
}

void Room::passSecond()
{
    awaitReturns();
    const auto connected = [](const auto& entry) { return entry.second.peer != nullptr; };
    const bool deserted = m_match && !m_people.empty() && std::ranges::none_of(m_people, connected);
    const bool resting = m_info.phase == Phase::Results && m_options.unattended;
    m_idleSeconds = deserted || resting ? m_idleSeconds + 1 : 0;
    if (deserted && m_idleSeconds >= kDesertedSeconds)
        end();
    else if (resting && m_idleSeconds >= kResultsSeconds)
        returnToLobby();
}

Result<> Room::start()
{
    if (m_match)
        return failure(Phrase::tr("A match is running already."));
    if (m_roster.takenSeats() == 0)
        return failure(Phrase::tr("Nobody has a seat yet."));
    beginMatch();
    publish();
    return {};
}

Result<> Room::end()
{
    if (!m_match)
        return failure(Phrase::tr("No match is running."));
    finishMatch();
    reconsider();
    return {};
}

Result<> Room::returnToLobby()
{
    if (m_match)
        finishMatch();
    enter(Phase::Lobby);
    reconsider();
    return {};
}

void Room::setPaused(bool paused)
{
    m_info.paused = paused && m_match;
    publish();
}

void Room::serveAsHall(const MatchPlan& plan, Phase phase)
{
    adopt(plan);
    enter(phase);
    publish();
}

void Room::shut()
{
    m_roster = Roster(m_roster.seats(), {}, m_hooks.newId);
    enter(Phase::Lobby);
    publish();
}

void Room::adopt(const MatchPlan& plan)
{
    m_plan = plan;
    m_info.game = game().info().id;
    m_info.rulesVersion = game().info().rulesVersion;
    m_info.level = plan.level->name;
    m_info.settings = plan.settings;
}

Result<> Room::setLevel(std::shared_ptr<const HostedLevel> level)
{
    if (m_match)
        return notDuringMatch();
    if (level->name.capacity < m_roster.seatedPeople())
        return tooFewSeats(level->name);
    const Rules& newGame = *level->game;
    const bool sameGame = &newGame == &game();
    adopt({&newGame,
           std::move(level),
           sameGame ? m_info.settings : defaultSettings(newGame.info()),
           {},
           m_plan.seed});
    if (!sameGame)
        enter(Phase::Lobby);
    m_roster.resize(m_plan.level->seats);
    // A private match has nobody else to fill the level.
    const auto bot =
        std::ranges::find_if(m_info.members, [](const Member& member) { return isBot(member.kind); });
    if (m_options.isPrivate && bot != m_info.members.end())
        fillWithBots(bot->kind);
    log(Phrase::tr("The level is now %1", Phrase::ofLevel(m_info.level.title)));
    publish();
    return {};
}

Result<> Room::setSettings(const MatchSettings& settings)
{
    if (m_match)
        return notDuringMatch();
    if (!settingsFit(game().info(), settings))
        return failure(Phrase::tr("Those settings do not fit the game."));
    if (settings.seats > m_info.level.capacity)
        return tooFewSeats(m_info.level);
    m_info.settings = settings;
    m_roster.resize(settings.seats);
    publish();
    return {};
}

// A client that is frozen, cut off or still fetching the level has a bot play for it until it is heard again.
void Room::noteAbsences()
{
    bool changed = false;
    for (const auto& [id, person] : m_people) {
        Member& member = *m_roster.find(id);
        const bool overdue = m_match->tick() - person.expectedSince > kAbsentTicks;
        const bool away = !m_match->present(id) && (member.away || overdue);
        if (member.seat == kNoSeat || std::exchange(member.away, away) == away)
            continue;
        log(away ? Phrase::tr("%1 is not responding; a bot holds the seat", member.name)
                 : Phrase::tr("%1 is back", member.name));
        changed = true;
    }
    if (changed)
        reconsider();
}

// Draws the consequences of a change among the people, and tells everybody.
void Room::reconsider()
{
    int voters = 0;
    int votes = 0;
    for (const Member& member : m_roster.members()) {
        if (member.isSeatedPerson() && !member.away) {
            ++voters;
            votes += member.votedToEnd ? 1 : 0;
        }
    }
    if (m_match && !m_awaited && 2 * votes > voters)
        finishMatch();
    // Nobody is left to read the results, and the next to come should not have to wait for them.
    if (m_info.phase == Phase::Results && m_options.unattended && m_people.empty())
        enter(Phase::Lobby);
    if (m_info.phase == Phase::Lobby && m_info.minPlayers > 0 &&
        voters >= std::min(m_info.minPlayers, m_roster.seats()))
        beginMatch();
    publish();
}

void Room::enter(Phase phase)
{
    m_info.phase = phase;
    m_info.paused = false;
    m_info.finishers.clear();
    m_info.results = {};
    m_idleSeconds = 0;
}

std::unique_ptr<World> Room::newWorld() const
{
    return m_plan.level->level->start(m_info.settings,
                                      m_plan.seed.value_or(QRandomGenerator::global()->generate64()));
}

void Room::beginMatch()
{
    m_info.settings.seats = m_roster.seats();
    m_match = std::make_unique<HostMatch>(game(), newWorld(), ++m_info.match);
    if (m_options.records) {
        m_recorder = std::make_shared<replay::Recorder>(
            replay::Shelf(), replay::Subject{&game(), m_plan.level->name, m_info.settings, kNoSeat,
                                             [level = m_plan.level] { return level->compressedPack; }});
        m_match->setWitness(*m_recorder);
    }
    m_sitters.assign(m_roster.seats(), {});
    m_finishedAt.reset();
    for (auto& [id, person] : m_people)
        person.expectedSince = 0;
    enter(Phase::Playing);
    if (!m_options.unattended)
        m_info.minPlayers = 0;
    log(Phrase::tr("The match on %1 started", Phrase::ofLevel(m_info.level.title)));
}

void Room::finishMatch()
{
    enter(Phase::Results);
    m_info.results = m_match->world().standings();
    m_match.reset();
    m_recorder.reset();
    m_awaited.reset();

    std::ranges::copy_if(m_roster.members(), std::back_inserter(m_info.finishers),
                         [](const Member& member) { return member.seat != kNoSeat; });
    std::string scores;
    for (const Member& finisher : m_info.finishers) {
        scores += (scores.empty() ? ": " : ", ") + finisher.name + ' ' +
                  std::to_string(m_info.results.seats[finisher.seat].score);
        Member& member = *m_roster.find(finisher.id);
        member.away = member.votedToEnd = false;
        if (const auto person = m_people.find(finisher.id); person != m_people.end() && !person->second.peer)
            remove(finisher.id);
    }
    log(Phrase::tr("The match ended%1", scores));
}

} // namespace fracas
