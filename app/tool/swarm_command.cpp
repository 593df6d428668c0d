#include "app/tool/swarm_command.h"

#include "app/tool/bad_link.h"
#include "app/tool/output.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/level_fetcher.h"
#include "game/engine/netcode/key_presser.h"
#include "server/command_line.h"
#include "server/participant.h"
#include "server/quit_on_signals.h"

#include <QCoreApplication>
#include <cmath>
#include <set>

namespace fracas {
namespace {

// Sums over all clients, of the time that they spend in matches.
struct Totals {
    int joined = 0;
    int disconnects = 0;
    int desyncs = 0;
    int inputs = 0;
    int lateInputs = 0;
    int keyChangesMade = 0;
    int keyChangesApplied = 0;
    int backwardFrames = 0;
    int takeovers = 0;
    int fewestMatches = INT_MAX; // in which one client has had a seat
    qint64 longestStallMs = 0;
    Tick ticksUndone = 0;
    double aheadTicks = 0; // the most that a clock has been beyond the freshest frames
    std::uint64_t bytesDown = 0;
    std::uint64_t bytesUp = 0;
    double seconds = 0;
    double tcpSeconds = 0;
    std::vector<double> joinMs; // from connecting to the first match
    std::set<QString> messages;
};

class Client : public QObject {
public:
    Client(GameTable games, const SwarmOptions& options, int number,
           const std::shared_ptr<LevelShelf>& levels, Totals& totals)
        : m_totals(totals),
          m_link(options.link.clean() ? nullptr
                                      : std::make_unique<BadLink>(options.address, options.link, number)),
          m_participant(games, {.address = m_link ? m_link->address() : options.address,
                                .name = options.name + ' ' + QString::number(number),
                                .password = options.password,
                                .secret = randomDigest(),
                                .simulate = !options.light,
                                .canHost = options.canHost,
                                .levels = levels}),
          m_session(m_participant.session())
    {
        m_age.start();
        connect(&m_session, &Session::roomChanged, this,
                [this] { m_totals.joined += std::exchange(m_joined, true) ? 0 : 1; });
        connect(&m_session, &Session::matchStarted, this, [this, number] { begin(number); });
        connect(&m_session, &Session::partyChanged, this, [this, number] { vote(number); });
        connect(&m_participant, &Participant::serverChanged, this,
                [this] { m_totals.takeovers += m_participant.server() ? 1 : 0; });
        connect(&m_session, &Session::ended, this, [this](Cause, const QString& message) {
            m_totals.disconnects += m_joined ? 1 : 0;
            m_totals.messages.insert(message);
            m_ended = true;
        });
    }

    bool ended() const { return m_ended; }
    int matchesSeated() const { return static_cast<int>(m_seatedIn.size()); }

    void frame(double seconds)
    {
        if (!m_session.inMatch())
            return;
        const Timeline timeline = m_session.advance();
        const bool ownBackward = timeline.ownTime < std::exchange(m_ownTime, timeline.ownTime);
        const bool othersBackward = timeline.othersTime < std::exchange(m_othersTime, timeline.othersTime);
        m_totals.backwardFrames += ownBackward || othersBackward ? 1 : 0;
        measureLead(timeline);
        measureStall(timeline);

        const NetStats now = m_session.stats();
        const NetStats before = std::exchange(m_stats, now);
        m_totals.desyncs += now.desyncs - before.desyncs;
        m_totals.inputs += now.inputs - before.inputs;
        m_totals.lateInputs += now.lateInputs - before.lateInputs;
        m_totals.keyChangesMade += now.keyChangesMade - before.keyChangesMade;
        m_totals.keyChangesApplied += now.keyChangesApplied - before.keyChangesApplied;
        m_totals.bytesDown += now.bytesDown - before.bytesDown;
        m_totals.bytesUp += now.bytesUp - before.bytesUp;
        m_totals.seconds += seconds;
        m_totals.tcpSeconds += now.overTcp ? seconds : 0;
    }

private:
    // The frame that came soonest tells the server's time best.
    void measureLead(const Timeline& timeline)
    {
        constexpr double settledTicks = 5 * kTicksPerSecond;
        const double now = static_cast<double>(m_inMatch.nsecsElapsed()) / 1e9 * kTicksPerSecond;
        m_serverOffset = std::max(m_serverOffset, timeline.confirmed - now);
        if (now > settledTicks)
            m_totals.aheadTicks = std::max(m_totals.aheadTicks, timeline.ownTime - now - m_serverOffset);
    }

    // Within one match, across a change of host too.
    void measureStall(const Timeline& timeline)
    {
        const bool goesOn = std::exchange(m_match, m_session.room().match) == m_session.room().match &&
                            !m_session.room().paused;
        const Tick before = std::exchange(m_confirmed, timeline.confirmed);
        if (goesOn) {
            m_totals.longestStallMs = std::max(m_totals.longestStallMs, m_sinceFrames.elapsed());
            m_totals.ticksUndone = std::max(m_totals.ticksUndone, before - m_confirmed);
        }
        if (!goesOn || before != m_confirmed)
            m_sinceFrames.start();
    }

    void vote(int number)
    {
        const PartyInfo& party = *m_session.party();
        const Entrant* self = party.entrant(m_session.self());
        if (party.stage == PartyStage::Voting && self && self->vote == kNoVote &&
            std::exchange(m_votedIn, party.roundsEver) != party.roundsEver)
            m_session.voteForGame(static_cast<int>(
                Random(number + party.roundsEver).below(std::max<int>(1, std::ssize(party.setup.games)))));
    }

    void begin(int number)
    {
        if (m_session.seat() != kNoSeat)
            m_seatedIn.insert(m_session.room().match);
        if (m_age.isValid())
            m_totals.joinMs.push_back(static_cast<double>(m_age.elapsed()));
        m_age.invalidate();
        m_stats = m_session.stats();
        m_ownTime = m_othersTime = 0;
        m_serverOffset = -HUGE_VAL;
        m_inMatch.start();
        m_session.setInputSource([keys = KeyPresser(m_session.game().inputLayout(), number)](
                                     const World&, Tick) mutable { return keys.next(); });
    }

    Totals& m_totals;
    std::unique_ptr<BadLink> m_link;
    Participant m_participant;
    Session& m_session;
    std::set<int> m_seatedIn; // by their numbers
    int m_match = 0;
    int m_votedIn = -1;
    Tick m_confirmed = 0;
    QElapsedTimer m_sinceFrames;
    QElapsedTimer m_age;
    bool m_joined = false;
    bool m_ended = false;
    NetStats m_stats;
    QElapsedTimer m_inMatch;
    double m_serverOffset = 0;
    double m_ownTime = 0;
    double m_othersTime = 0;
};

double ratio(double part, double whole)
{
    return whole > 0 ? std::round(100 * part / whole) / 100 : 0;
}

void report(Totals& totals, const LinkConditions& link, bool json)
{
    const double quickestWayDownMs = std::max(0.0, link.roundTripMs - link.jitterMs) / 2;
    std::ranges::sort(totals.joinMs);
    const QJsonObject result{
        {"joined", totals.joined},
        {"disconnects", totals.disconnects},
        {"desyncs", totals.desyncs},
        {"inputs", totals.inputs},
        {"late_inputs_percent", ratio(100.0 * totals.lateInputs, totals.inputs)},
        {"key_changes", totals.keyChangesMade},
        {"key_changes_applied", totals.keyChangesApplied},
        {"ahead_ms",
         std::round(std::max(0.0, totals.aheadTicks * 1000 / kTicksPerSecond - quickestWayDownMs))},
        {"backward_frames", totals.backwardFrames},
        {"down_Bps", ratio(static_cast<double>(totals.bytesDown), totals.seconds)},
        {"up_Bps", ratio(static_cast<double>(totals.bytesUp), totals.seconds)},
        {"over_tcp_percent", ratio(100 * totals.tcpSeconds, totals.seconds)},
        {"matches_seated", totals.fewestMatches},
        {"takeovers", totals.takeovers},
        {"longest_stall_ms", totals.longestStallMs},
        {"ticks_undone", totals.ticksUndone},
        {"join_ms", totals.joinMs.empty() ? QJsonValue() : totals.joinMs[totals.joinMs.size() / 2]},
    };
    QStringList lines;
    for (const QString& key : result.keys())
        lines << key.leftJustified(21) + result[key].toVariant().toString();
    printResult(json, result, lines);
}

} // namespace

int swarmCommand(GameTable games, const SwarmOptions& options, bool json)
{
    allowManySockets();
    quitOnSignals();
    const auto levels = std::make_shared<LevelShelf>();
    Totals totals;
    std::vector<std::unique_ptr<Client>> clients;
    for (int number = 1; number <= options.clients; ++number)
        clients.push_back(std::make_unique<Client>(games, options, number, levels, totals));

    QElapsedTimer clock;
    clock.start();
    double last = 0;
    QTimer timer;
    timer.setSingleShot(true);
    timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer, &QTimer::timeout, [&] {
        const double now = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        for (const auto& client : clients)
            client->frame(now - last);
        last = now;
        if (now >= options.seconds || std::ranges::all_of(clients, &Client::ended))
            return QCoreApplication::quit();
        const double dueMs = (std::round(now * kTicksPerSecond) + 1) * 1000 / kTicksPerSecond;
        timer.start(std::max(0, static_cast<int>(dueMs) - static_cast<int>(clock.elapsed())));
    });
    timer.start(0);
    QCoreApplication::exec();

    for (const auto& client : clients)
        totals.fewestMatches = std::min(totals.fewestMatches, client->matchesSeated());
    for (const QString& message : totals.messages)
        reportFailure({message.toStdString()});
    report(totals, options.link, json);
    return totals.joined > 0 ? 0 : kExitFailure;
}

} // namespace fracas
