#include "editor/document/bot_trial.h"

#include <QThreadPool>
#include <atomic>

namespace fracas::editor {
namespace {

constexpr Tick kLongestMatch = 15 * 60 * kTicksPerSecond;
// Standings cost as much as a step, and the dead lie still for longer than this.
constexpr Tick kTicksPerLook = 6;

int leaderOf(const Standings& standings)
{
    std::vector<int> scores = standings.teamScores;
    if (scores.empty())
        std::ranges::transform(standings.seats, std::back_inserter(scores), &Standing::score);
    const auto best = std::ranges::max_element(scores);
    return std::ranges::count(scores, *best) == 1 ? static_cast<int>(best - scores.begin()) : -1;
}

TrialReport playMatch(const Playable& playable, const Level& level, Seed seed, const std::atomic<bool>& stop)
{
    const std::unique_ptr<World> world = level.start(playable.settings, seed);
    Frame<InputBits> frame{{}, std::vector<InputBits>(playable.settings.seats)};
    for (Seat seat = 0; seat < playable.settings.seats; ++seat)
        frame.changes.push_back({seat, Occupant::NormalBot});
    TrialReport match{.played = 1};
    Standings standings = world->standings();
    Events events;
    while (!standings.finished && match.ticks < kLongestMatch && !stop) {
        for (int step = 0; step < kTicksPerLook; ++step, ++match.ticks) {
            world->step(frame, events);
            frame.changes.clear();
            events.clear();
        }
        const Standings before = std::exchange(standings, world->standings());
        for (std::size_t seat = 0; seat < std::min(before.seats.size(), standings.seats.size()); ++seat) {
            if (standings.seats[seat].deaths > before.seats[seat].deaths)
                match.deaths.push_back(standings.seats[seat].position);
        }
    }

    match.byTeam = !standings.teamScores.empty();
    const std::size_t sides = match.byTeam ? standings.teamScores.size() : standings.seats.size();
    match.wins.resize(playable.sides.isEmpty() ? sides : playable.sides.size());
    const int winner = playable.winner ? playable.winner(*world) : leaderOf(standings);
    if (!standings.finished)
        match.unfinished = 1;
    else if (winner < 0 || winner >= std::ssize(match.wins))
        match.draws = 1;
    else
        match.wins[winner] = 1;
    return match;
}

} // namespace

struct BotTrial::Run {
    Playable playable;
    std::shared_ptr<const Level> level;
    std::atomic<bool> stop = false;
    QThreadPool threads; // last, so that it waits for them before the rest goes
};

BotTrial::BotTrial(QObject* parent) : QObject(parent) {}

BotTrial::~BotTrial()
{
    if (m_run)
        m_run->stop = true;
}

Result<> BotTrial::start(const Playable& playable, int matches)
{
    cancel();
    const Result<std::shared_ptr<const Level>> level = playable.game->load(playable.level.pack);
    if (!level)
        return failure(level.error());
    m_report = {};
    m_matches = matches;
    m_run = std::make_unique<Run>();
    m_run->playable = playable;
    m_run->level = *level;
    // One core is left to the window.
    m_run->threads.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1));
    for (Seed seed = 1; seed <= static_cast<Seed>(matches); ++seed) {
        m_run->threads.start([this, run = m_run.get(), seed, serial = m_serial] {
            if (run->stop)
                return;
            QMetaObject::invokeMethod(
                this, [this, serial, match = playMatch(run->playable, *run->level, seed, run->stop)] {
                    if (serial == m_serial)
                        add(match);
                });
        });
    }
    emit progressed();
    return {};
}

void BotTrial::cancel()
{
    if (!m_run)
        return;
    ++m_serial;
    m_run->stop = true;
    m_run.reset();
    emit progressed();
}

void BotTrial::add(const TrialReport& match)
{
    m_report.played += match.played;
    m_report.draws += match.draws;
    m_report.unfinished += match.unfinished;
    m_report.ticks += match.ticks;
    m_report.byTeam = match.byTeam;
    m_report.wins.resize(match.wins.size());
    std::ranges::transform(m_report.wins, match.wins, m_report.wins.begin(), std::plus());
    m_report.deaths.insert(m_report.deaths.end(), match.deaths.begin(), match.deaths.end());
    if (m_report.played == m_matches)
        m_run.reset();
    emit progressed();
}

} // namespace fracas::editor
