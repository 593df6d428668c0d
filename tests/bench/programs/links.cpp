// What the network makes a player wait for, over real sockets.
#include "game/engine/net/discovery.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/session.h"
#include "game/engine/netcode/key_presser.h"
#include "game/engine/netcode/match_witness.h"
#include "game/titles/rules_table.h"
#include "tests/bench/programs/parts.h"

#include <QEventLoop>
#include <deque>

namespace fracas::bench {
namespace {

constexpr int kFrameMs = 1000 / kTicksPerSecond;

// As the launcher does.
double msToFindHost()
{
    const double begun = nowMs();
    QEventLoop loop;
    const ServerBrowser browser;
    QObject::connect(&browser, &ServerBrowser::changed, &loop, &QEventLoop::quit);
    QTimer::singleShot(5000, &loop, &QEventLoop::quit);
    loop.exec();
    require(!browser.servers().isEmpty(), "no host was found");
    return nowMs() - begun;
}

// Two clients whose frames are out of step. It times each key of one, from a moment between two of its frames
// until the first frame of the other that shows the key's tick.
class KeyRelay : MatchWitness {
public:
    KeyRelay()
    {
        QObject::connect(&m_presser, &Session::matchStarted, [this] {
            m_presser.setInputSource(
                [this, keys = KeyPresser(m_presser.game().inputLayout(), 1)](const World&, Tick) mutable {
                    const InputBits input = m_warm ? keys.next() : 0;
                    if (std::exchange(m_sent, input) != input)
                        m_pressedAt.push_back(nowMs() - m_random.bounded(nowMs() - m_lastRead));
                    m_lastRead = nowMs();
                    return input;
                });
        });
        QObject::connect(&m_watcher, &Session::matchStarted, [this] { m_watcher.setWitness(this); });
        drawFrames(m_pressersFrames, kFrameMs, [this] { m_presser.advance(); });
        drawFrames(m_watchersFrames, kFrameMs + 1, [this] { watch(m_watcher.advance()); });
    }

    double medianMs(double seconds)
    {
        waitSeconds(3); // for the clocks to settle
        m_warm = true;
        waitSeconds(seconds);
        return median(m_delaysMs);
    }

private:
    static SessionOptions options()
    {
        return {.address = {"localhost", kDefaultPort}, .secret = randomDigest()};
    }

    void drawFrames(QTimer& timer, int ms, const auto& draw)
    {
        timer.setTimerType(Qt::PreciseTimer);
        timer.callOnTimeout([this, draw] {
            if (m_presser.inMatch() && m_watcher.inMatch())
                draw();
        });
        timer.start(ms);
    }

    void restart(const World&, Tick tick) override { m_tick = tick; }
    void step(const Frame<InputBits>& frame) override
    {
        ++m_tick;
        if (m_warm && std::exchange(m_seen, frame.inputs[m_presser.seat()]) != frame.inputs[m_presser.seat()])
            m_arrived.push_back(m_tick);
    }

    void watch(const Timeline& timeline)
    {
        for (; !m_arrived.empty() && timeline.othersTime > m_arrived.front() - 1; m_arrived.pop_front()) {
            require(!m_pressedAt.empty(), "a key arrived that nobody pressed");
            m_delaysMs.push_back(nowMs() - m_pressedAt.front());
            m_pressedAt.pop_front();
        }
    }

    Session m_presser{allGames(), options()};
    Session m_watcher{allGames(), options()};
    QTimer m_pressersFrames;
    QTimer m_watchersFrames;
    QRandomGenerator m_random;
    bool m_warm = false;
    Tick m_tick = 0;
    InputBits m_sent = 0;
    InputBits m_seen = 0;
    double m_lastRead = nowMs();
    std::deque<double> m_pressedAt;
    std::deque<Tick> m_arrived;
    std::vector<double> m_delaysMs;
};

void measureCleanLink(Report& report, const Game& game)
{
    ServerProcess server(QStringList{"--game", game.id, "--level", game.largestLevel, "--bots",
                                     QString::number(game.mostSeats - 2), "--min-players", "2"} +
                         game.endless);
    report.add({game.id + ": finding the host", msToFindHost(), "ms", 300});
    KeyRelay relay;
    report.add({game.id + ": another player's key, median", relay.medianMs(9), "ms", 50});
    report.add({game.id + ": joining its largest match", Swarm(1, 1).json()["join_ms"].toDouble(HUGE_VAL),
                "ms", 500});
}

void measureBadLink(Report& report, const Game& game)
{
    const ServerProcess server(QStringList{"--game", game.id, "--min-players", "8"} + game.endless);
    Swarm swarm(8, 25, {"--rtt", "150", "--jitter", "50", "--loss", "5"});
    const QJsonValue result = swarm.json();
    require(result["joined"] == 8 && result["inputs"].toInt() > 0, swarm.errors());
    report.add({QString("%1: late inputs, of %2").arg(game.id).arg(result["inputs"].toInt()),
                result["late_inputs_percent"].toDouble(), "%", 0.5});
    report.add({game.id + ": backward frames and desyncs",
                result["backward_frames"].toDouble() + result["desyncs"].toDouble(), "", 0});
}

} // namespace

void measureLinks(Report& report, Inputs&)
{
    report.heading("A clean link");
    for (const Game& game : games())
        measureCleanLink(report, game);
    report.heading("Eight players at 150 +/- 50 ms, with 5% loss each way");
    for (const Game& game : games())
        measureBadLink(report, game);
}

} // namespace fracas::bench
