// Every game plays smoothly and fairly over the netcode, on good links and bad ones, in virtual time.
#include "tests/conformance/every_game.h"
#include "tests/support/soak.h"
#include "tests/support/virtual_match.h"

using namespace fracas;
using namespace fracas::test;

namespace {

constexpr LinkConditions kLan{1, 0.5};
constexpr LinkConditions kBad{150, 50, 5};

VirtualMatch makeMatch(int seats, Seed seed)
{
    const MatchPlan plan = endlessPlan(gameOfRow(), seats);
    return {gameOfRow(), plan.level->level, plan.settings, seed};
}

// A client that presses keys, and what it has pressed and been shown.
struct Player {
    Player(VirtualMatch& match, const VirtualClient::Options& options, Seed seed)
        : client(match.join(options)), keys(gameOfRow().inputLayout(), seed)
    {
        client.input = [this, &match](const World&, Tick) {
            const InputBits input = pressing ? keys.next() : pressed.back();
            if (input != pressed.back()) {
                pressed.push_back(input);
                pressedAt.push_back(match.now());
            }
            return input;
        };
        client.onFrame = [this, &match](const Timeline& timeline) { watch(timeline, match.now()); };
    }

    void watch(const Timeline& timeline, double now)
    {
        backwardFrames += timeline.ownTime < ownTime || timeline.othersTime < othersTime ? 1 : 0;
        if (now > kSettledSeconds) {
            const double ticks = (now - frameAt) * kTicksPerSecond;
            for (const double step : {timeline.ownTime - ownTime, timeline.othersTime - othersTime})
                worstSpeedError = std::max(worstSpeedError, std::abs(step / ticks - 1));
        }
        // The host steps its first beat at time 0.
        if (now > trustingSeconds)
            mostAheadMs =
                std::max(mostAheadMs, ((timeline.ownTime - kTicksPerBeat) / kTicksPerSecond - now) * 1000);
        ownTime = timeline.ownTime;
        othersTime = timeline.othersTime;
        frameAt = now;
        for (const Event& event : timeline.events)
            shown.emplace(std::array{event.kind, event.seat, event.serial}, ownTime);
    }

    static constexpr double kSettledSeconds = 5;
    // In a few of the soak's seeds a client allows for loss during its first ten seconds.
    double trustingSeconds = seedCount(5, 12);

    VirtualClient& client;
    KeyPresser keys;
    bool pressing = true;
    std::vector<InputBits> pressed{0};
    std::vector<double> pressedAt{0};
    std::multimap<std::array<int, 3>, double> shown; // when, by the event's name
    double ownTime = 0, othersTime = 0, frameAt = 0;
    int backwardFrames = 0;
    double worstSpeedError = 0;
    double mostAheadMs = 0;
};

std::list<Player> fill(VirtualMatch& match, int seats, VirtualClient::Options options, Seed seed)
{
    std::list<Player> players;
    for (options.seat = 0; options.seat < seats; ++options.seat)
        players.emplace_back(match, options, seed * 100 + options.seat);
    return players;
}

// Stops the keys, and lets all that is under way arrive.
void settle(VirtualMatch& match, std::list<Player>& players)
{
    for (Player& player : players)
        player.pressing = false;
    match.run(3);
}

// The inputs that the host applied for a seat, and the tick of each.
std::pair<std::vector<InputBits>, std::vector<Tick>> applied(const VirtualMatch& match, Seat seat)
{
    std::pair<std::vector<InputBits>, std::vector<Tick>> result{{0}, {0}};
    for (Tick tick = 1; const Frame<InputBits>& frame : match.frames()) {
        if (frame.inputs[seat] != result.first.back()) {
            result.first.push_back(frame.inputs[seat]);
            result.second.push_back(tick);
        }
        ++tick;
    }
    return result;
}

// How many of the host's events the player was not shown exactly once, at about their time.
int eventsNotShownOnce(const VirtualMatch& match, const Player& player)
{
    constexpr Tick margin = 2 * kTicksPerSecond; // for joining, and for what is still under way
    // A player is shown their own shot at once, and in the soak a burst may keep it from the host for long.
    const Tick early = player.client.options.link.burst > 1 ? seedCount(20, 60) : 20;
    int wrong = 0;
    for (Tick tick = margin; tick < std::ssize(match.events()) - margin; ++tick) {
        for (const Event& event : match.events()[tick - 1]) {
            const auto [first, last] = player.shown.equal_range({event.kind, event.seat, event.serial});
            const auto near = [&](const auto& entry) {
                return entry.second > tick - early && entry.second < tick + 60;
            };
            wrong += std::count_if(first, last, near) == 1 ? 0 : 1;
        }
    }
    return wrong;
}

} // namespace

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void playIsSmoothAndNothingIsLost_data()
    {
        QTest::addColumn<VirtualClient::Options>("options");
        QTest::addColumn<double>("mostLatePercent");
        QTest::addColumn<double>("mostAheadMs");
        using Options = VirtualClient::Options;
        QTest::newRow("LAN") << Options{.link = kLan} << 0.5 << 30.0;
        QTest::newRow("LAN, 144 frames/s") << Options{.link = kLan, .framesPerSecond = 144} << 0.5 << 30.0;
        QTest::newRow("LAN, 25 frames/s") << Options{.link = kLan, .framesPerSecond = 25} << 0.5 << 30.0;
        QTest::newRow("150 ms, 5% loss") << Options{.link = kBad} << 0.5 << 180.0;
        QTest::newRow("fast clock") << Options{.link = kBad, .clockRate = 1.01} << 0.5 << 230.0;
        QTest::newRow("slow clock") << Options{.link = kBad, .clockRate = 0.99} << 1.0 << 180.0;
        QTest::newRow("bursts of loss") << Options{.link = {40, 30, 5, 4}} << 8.0 << 130.0;
    }

    void playIsSmoothAndNothingIsLost()
    {
        QFETCH(VirtualClient::Options, options);
        QFETCH(double, mostLatePercent);
        QFETCH(double, mostAheadMs);
        NetStats sum;
        double aheadMs = 0;
        for (int seed = 1; seed <= seedCount(1, 20); ++seed) {
            VirtualMatch match = makeMatch(4, seed);
            std::list<Player> players = fill(match, 4, options, seed);
            match.run(90);
            settle(match, players);
            for (const Player& player : players) {
                QCOMPARE(player.client.snapshotCount, 1);
                QCOMPARE(player.backwardFrames, 0);
                QVERIFY2(player.worstSpeedError < 0.05, qPrintable(QString::number(player.worstSpeedError)));
                // A burst may outlast the half second for which the host holds a key down.
                if (options.link.burst == 1)
                    QCOMPARE(applied(match, player.client.options.seat).first, player.pressed);
                QVERIFY(player.shown.size() > 20);
                QCOMPARE(eventsNotShownOnce(match, player), 0);
                QVERIFY(options.link.burst > 1 ||
                        player.client.stats().keyChangesApplied == player.client.stats().keyChangesMade);
                sum.inputs += player.client.stats().inputs;
                sum.lateInputs += player.client.stats().lateInputs;
                aheadMs = std::max(aheadMs, player.mostAheadMs);
            }
        }
        const double latePercent = 100.0 * sum.lateInputs / sum.inputs;
        qInfo("%.2f%% of %d inputs late, at most %.0f ms ahead", latePercent, sum.inputs, aheadMs);
        QVERIFY(latePercent < mostLatePercent);
        QVERIFY(aheadMs <= mostAheadMs);
    }

    void anotherPlayersKeyShowsWithin50MsOnALan()
    {
        VirtualMatch match = makeMatch(2, 1);
        std::list<Player> players = fill(match, 2, {.link = kLan}, 1);
        std::map<Tick, double> confirmedAt;
        double mostDelay = 0;
        players.back().client.onFrame = [&](const Timeline& timeline) {
            confirmedAt.try_emplace(timeline.confirmed, match.now());
            mostDelay = std::max(mostDelay, match.now() > 5 ? timeline.ownTime - timeline.othersTime : 0);
        };
        match.run(60);
        settle(match, players);

        const std::vector<Tick> ticks = applied(match, 0).second;
        std::vector<double> delaysMs;
        // A key waits half a frame on average before the client reads it.
        for (std::size_t i = 1; i < ticks.size(); ++i)
            delaysMs.push_back(
                (confirmedAt.lower_bound(ticks[i])->second - players.front().pressedAt[i] + 0.5 / 60) * 1000);
        std::ranges::sort(delaysMs);
        qInfo("median %.1f ms", delaysMs[delaysMs.size() / 2]);
        QVERIFY(delaysMs[delaysMs.size() / 2] <= 50);
        QCOMPARE(mostDelay, 0.0); // others are drawn in the present
    }

    void trafficStaysWithinItsBudget_data()
    {
        QTest::addColumn<int>("seats");
        QTest::addColumn<int>("mostDown");
        QTest::newRow("8 players") << 8 << 1200;
        QTest::newRow("64 players") << 64 << 2500;
    }

    void trafficStaysWithinItsBudget()
    {
        QFETCH(int, seats);
        QFETCH(int, mostDown);
        constexpr std::size_t seconds = 10;
        VirtualMatch match = makeMatch(seats, 1);
        const std::list<Player> players =
            fill(match, std::min(seats, endlessPlan(gameOfRow(), seats).settings.seats), {.link = kLan}, 1);
        match.run(seconds);
        const VirtualClient& client = players.front().client;
        qInfo("%zu players: down %zu B/s, up %zu B/s", players.size(), client.bytesDown / seconds,
              client.bytesUp / seconds);
        QVERIFY(client.bytesDown / seconds <= static_cast<std::size_t>(mostDown));
        QVERIFY(client.bytesUp / seconds <= 650);
    }

    void peopleJoinAndLeaveAtAnyTick()
    {
        for (int seed = 1; seed <= seedCount(2, 50); ++seed) {
            VirtualMatch match = makeMatch(4, seed);
            match.host().change({3, Occupant::HardBot});
            std::array<std::optional<Player>, 4> players; // the last one watches
            Random random(seed);
            for (int round = 0; round < 30; ++round) {
                const Seat seat = random.below(4);
                if (std::optional<Player>& player = players[seat]; !player) {
                    player.emplace(match, VirtualClient::Options{seat < 3 ? seat : kNoSeat, kBad}, round);
                } else {
                    QCOMPARE(player->client.stats().desyncs, 0);
                    QCOMPARE(player->backwardFrames, 0);
                    QVERIFY(player->ownTime > match.host().tick() - 10);
                    match.leave(player->client);
                    player.reset();
                }
                match.run(1.5 + random.unit());
            }
        }
    }

    void aCorruptedClientResyncsOnceAndNamesTheField()
    {
        const MatchPlan plan = endlessPlan(gameOfRow(), 3);
        VirtualMatch match = makeMatch(3, 1);
        std::list<Player> players = fill(match, 3, {.link = kBad}, 1);
        VirtualClient& victim = players.front().client;
        victim.tamper = [&](Snapshot& snapshot) {
            snapshot.state = plan.level->level->start(plan.settings, 2)->save();
        };
        match.run(15);
        QCOMPARE(victim.stats().desyncs, 1);
        QCOMPARE(victim.snapshotCount, 2);
        QCOMPARE(victim.desyncReports.size(), 1U);
        QVERIFY2(victim.desyncReports.front().find(", not ") != std::string::npos,
                 victim.desyncReports.front().c_str());
        QCOMPARE(players.front().backwardFrames, 0);
        QCOMPARE(players.back().client.snapshotCount, 1);
    }

    void aFrozenClientDisturbsNobodyAndCatchesUp_data()
    {
        QTest::addColumn<double>("seconds");
        for (const double seconds : {0.7, 2.0, 5.0, 30.0})
            QTest::addRow("%g s", seconds) << seconds;
    }

    void aFrozenClientDisturbsNobodyAndCatchesUp()
    {
        QFETCH(double, seconds);
        VirtualMatch match = makeMatch(2, 1);
        std::list<Player> players = fill(match, 2, {.link = kLan}, 1);
        Player& sleeper = players.front();
        match.run(6);
        sleeper.client.frozen = true;
        match.run(seconds);
        QCOMPARE(match.frames().back().inputs[0], 0U);
        sleeper.client.frozen = false;
        match.run(0.5);
        QVERIFY(std::abs(sleeper.ownTime - match.host().tick()) < 6);

        const NetStats before = sleeper.client.stats();
        match.run(10);
        QVERIFY(sleeper.client.stats().inputs > before.inputs + 30);
        QVERIFY(sleeper.client.stats().lateInputs <= before.lateInputs + 1);
        QCOMPARE(sleeper.client.stats().desyncs + sleeper.backwardFrames, 0);
        QVERIFY(players.back().worstSpeedError < 0.05);
    }

    void theBusiestFrameStillFitsAPacket()
    {
        const InputLayout& layout = gameOfRow().inputLayout();
        InputBits everything = 0;
        for (const InputField& field : layout.fields)
            everything = field.with(everything, field.max);
        const int seats = endlessPlan(gameOfRow(), kMaxSeats).settings.seats;
        VirtualMatch match = makeMatch(seats, 1);
        std::list<Player> players = fill(match, seats, {.link = kLan}, 1);
        for (Player& player : players)
            player.client.input = [&, on = false](const World&, Tick) mutable {
                return (on = !on) ? everything : 0;
            };
        match.run(1.5);
        QCOMPARE(players.front().client.snapshotCount, 1);
        QVERIFY(players.front().ownTime > match.host().tick() - 2);
    }
};

QTEST_GUILESS_MAIN(LinkTest)
#include "link_test.moc"
