// Pairing in virtual time: a crowd of searchers on a bad network, and the single cases that could stall it.
#include "game/engine/core/field_codec.h"
#include "game/engine/netcode/pairing.h"
#include "tests/support/property.h"
#include "tests/support/soak.h"

#include <deque>

using namespace fracas;

namespace {

using Kind = PairingMessage::Kind;
using Stage = Pairing::Stage;

constexpr std::uint64_t kTopic = 7;

struct Weather {
    int lossPercent = 0;
    int repeatPercent = 0;
    int latePercent = 0; // these take up to two seconds
    int mostDelayMs = 1;
    int vanishPercent = 0;
    int mostStartMs = 0;
};

constexpr Weather kStorm{20, 10, 2, 40, 10, 500};

// Searchers whose address is their index, with a model of the TCP join.
class Crowd {
public:
    Crowd(int count, const Weather& weather, Seed seed) : m_weather(weather), m_random(seed)
    {
        for (int i = 0; i < count; ++i) {
            Searcher& searcher = m_searchers.emplace_back(
                Pairing(m_random.next() * SearcherId{64} + i, kTopic, m_random.next(), hooksOf(i)));
            searcher.startsAt = m_random.between(0, weather.mostStartMs);
            if (m_random.percent(weather.vanishPercent))
                searcher.vanishesAt = m_random.between(0, 1000);
            after(searcher.startsAt, [this, i] { wake(i); });
        }
    }

    // Until all that was under way has arrived, and the odd one out has had every chance to spoil it.
    std::string run(std::int64_t limitMs)
    {
        while (!m_agenda.empty() && m_now < limitMs && m_now < m_changedAt + 3500) {
            auto next = m_agenda.extract(m_agenda.begin());
            m_now = next.key();
            next.mapped()();
        }
        return verdict();
    }

    std::int64_t lastPairedAt() const { return m_pairedAt; }

private:
    struct Searcher {
        explicit Searcher(Pairing machine) : pairing(std::move(machine)) {}

        Pairing pairing;
        std::int64_t startsAt = 0;
        std::int64_t vanishesAt = INT64_MAX;
        std::int64_t wakesAt = -1;
        std::optional<std::uint64_t> room; // its nonce
        bool hosts = false;
        std::optional<int> connected;
    };

    Pairing::Hooks hooksOf(int i)
    {
        return {[this, i](std::optional<Endpoint> to, ByteView bytes) {
                    for (int other = 0; other < std::ssize(m_searchers); ++other) {
                        if (!to || static_cast<int>(to->host) == other)
                            post(i, other, bytes);
                    }
                },
                [this, i](std::uint64_t nonce) {
                    enter(i, nonce, true);
                    return std::optional<std::uint16_t>(1);
                },
                [this, i](Endpoint room, std::uint64_t nonce) {
                    enter(i, nonce, false);
                    overTcp([=, this] { knock(i, static_cast<int>(room.host), nonce); });
                },
                [this, i] {
                    Searcher& searcher = m_searchers[i];
                    const std::uint64_t nonce = *std::exchange(searcher.room, std::nullopt);
                    if (const std::optional<int> other = std::exchange(searcher.connected, std::nullopt))
                        overTcp([=, this] { hangUp(*other, nonce); });
                }};
    }

    void enter(int i, std::uint64_t nonce, bool hosts)
    {
        if (std::exchange(m_searchers[i].room, nonce))
            m_fault = "somebody is in two matches";
        m_searchers[i].hosts = hosts;
        m_changedAt = m_now;
    }

    void knock(int guest, int host, std::uint64_t nonce)
    {
        Searcher& room = m_searchers[host];
        if (!present(host))
            return;
        if (room.room != nonce || !room.hosts)
            return overTcp([=, this] { hangUp(guest, nonce); });
        if (room.connected)
            m_fault = "two guests came to one room";
        shakeHands(host, guest);
        overTcp([=, this] {
            if (m_searchers[guest].room == nonce)
                shakeHands(guest, host);
            else
                overTcp([=, this] { hangUp(host, nonce); });
        });
    }

    void shakeHands(int i, int other)
    {
        m_searchers[i].connected = other;
        m_searchers[i].pairing.joined();
        m_pairedAt = m_changedAt = m_now;
    }

    void hangUp(int i, std::uint64_t nonce)
    {
        if (m_searchers[i].room != nonce)
            return;
        m_searchers[i].pairing.broke(m_now);
        wake(i);
    }

    void post(int from, int to, ByteView bytes)
    {
        do {
            if (m_random.percent(m_weather.lossPercent))
                continue;
            after(m_random.between(1, m_random.percent(m_weather.latePercent) ? 2000 : m_weather.mostDelayMs),
                  [=, this, copy = Bytes(bytes.begin(), bytes.end())] {
                      if (!present(to))
                          return;
                      m_searchers[to].pairing.receive(m_now, {static_cast<std::uint32_t>(from), 9}, copy);
                      wake(to);
                  });
        } while (m_random.percent(m_weather.repeatPercent));
    }

    // A loss costs a retransmission, and each takes twice as long as the one before.
    void overTcp(std::function<void()> arrival)
    {
        std::int64_t delay = m_random.between(1, m_weather.mostDelayMs);
        for (int timeout = 200; timeout < 2000 && m_random.percent(m_weather.lossPercent); timeout *= 2)
            delay += timeout;
        m_changedAt = std::max(m_changedAt, m_now + delay);
        after(delay, std::move(arrival));
    }

    void wake(int i)
    {
        Searcher& searcher = m_searchers[i];
        if (!present(i))
            return;
        searcher.pairing.advance(m_now);
        const std::optional<std::int64_t> due = searcher.pairing.dueAt();
        if (due && std::exchange(searcher.wakesAt, *due) != *due)
            after(*due - m_now, [this, i] { wake(i); });
    }

    void after(std::int64_t delay, std::function<void()> action)
    {
        m_agenda.emplace(m_now + delay, std::move(action));
    }

    bool present(int i) const
    {
        return m_now >= m_searchers[i].startsAt && m_now < m_searchers[i].vanishesAt;
    }

    std::string verdict() const
    {
        int leftOver = 0;
        for (const Searcher& searcher : m_searchers) {
            if (searcher.vanishesAt != INT64_MAX)
                continue;
            if (!searcher.pairing.opponent()) {
                ++leftOver;
                continue;
            }
            const Searcher& other = m_searchers[*searcher.connected];
            if (searcher.pairing.opponent() != other.pairing.id())
                return "the opponent is not the one who joined";
            if (other.vanishesAt == INT64_MAX &&
                (other.pairing.opponent() != searcher.pairing.id() || other.hosts == searcher.hosts))
                return "partners disagree";
        }
        return leftOver > 1 ? std::to_string(leftOver) + " are left over" : m_fault;
    }

    Weather m_weather;
    Random m_random;
    std::deque<Searcher> m_searchers;
    std::multimap<std::int64_t, std::function<void()>> m_agenda;
    std::int64_t m_now = 0;
    std::int64_t m_changedAt = 0;
    std::int64_t m_pairedAt = 0;
    std::string m_fault;
};

// One searcher, and a record of all that it does.
struct Probe {
    explicit Probe(SearcherId id)
        : pairing(id, kTopic, id,
                  {[this](std::optional<Endpoint>, ByteView bytes) {
                       sent.push_back(*loadFields<PairingMessage>(bytes));
                   },
                   [this](std::uint64_t) {
                       ++hosted;
                       return port;
                   },
                   [this](Endpoint room, std::uint64_t) { joins.push_back(room); }, [this] { ++abandoned; }})
    {
    }

    void hear(std::int64_t now, const PairingMessage& message)
    {
        pairing.receive(now, {42, 9}, saveFields(message));
    }
    void hear(std::int64_t now, Kind kind, SearcherId from, std::int64_t stampMs)
    {
        hear(
            now,
            {.topic = kTopic, .kind = kind, .from = from, .to = pairing.id(), .stampMs = stampMs, .port = 6});
    }
    Kind last() const { return sent.back().kind; }

    Pairing pairing;
    std::vector<PairingMessage> sent;
    std::optional<std::uint16_t> port = 5;
    int hosted = 0;
    std::vector<Endpoint> joins;
    int abandoned = 0;
};

} // namespace

class PairingTest : public QObject {
    Q_OBJECT
private slots:
    void aCrowdInAStormSplitsIntoPairsThatAgree()
    {
        // The sizes take turns, so under `./run soak` each gets 1,000 seeds.
        const int runs = test::seedCount(4000, 32 * 1000);
        std::vector<std::int64_t> times;
        for (int seed = 0; seed < runs; ++seed) {
            Crowd crowd(2 + seed % 32, kStorm, seed);
            const std::string fault = crowd.run(60000);
            QVERIFY2(fault.empty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault.c_str())));
            times.push_back(crowd.lastPairedAt());
        }
        std::ranges::sort(times);
        qInfo() << "all paired after" << times[times.size() / 2] << "ms in the median, and at most"
                << times.back();
    }

    void searchersInPerfectStepDoNotStall()
    {
        for (int seed = 0; seed < 320; ++seed) {
            Crowd crowd(2 + seed % 32, {}, seed);
            QCOMPARE(crowd.run(60000), "");
            QCOMPARE_LT(crowd.lastPairedAt(), 2000);
        }
    }

    void whenTwoAskEachOtherTheLowerIdHosts()
    {
        Probe low(1);
        Probe high(2);
        low.hear(0, Kind::Search, 2, 0);
        high.hear(0, Kind::Search, 1, 0);
        high.hear(1, low.sent.back());
        low.hear(1, high.sent.back());
        high.hear(2, low.sent.back());
        QCOMPARE(low.pairing.stage(), Stage::Hosting);
        QCOMPARE(high.hosted, 0);
        QVERIFY(high.joins == std::vector<Endpoint>({{42, 5}}));
    }

    void aRingOfThreeBreaksAtTheNextSearch()
    {
        std::array<Probe, 3> ring{Probe(1), Probe(2), Probe(3)};
        const auto everybodyAsksTheNext = [&](std::int64_t now) {
            for (int i = 0; i < 3; ++i)
                ring[i].hear(now, Kind::Search, ring[(i + 1) % 3].pairing.id(), now);
        };
        everybodyAsksTheNext(0);
        for (int i = 0; i < 3; ++i)
            ring[(i + 1) % 3].hear(1, PairingMessage(ring[i].sent.front()));
        for (int i = 0; i < 3; ++i) {
            QCOMPARE(ring[(i + 1) % 3].last(), Kind::Reject);
            ring[i].hear(2, ring[(i + 1) % 3].sent.back());
        }
        everybodyAsksTheNext(100);
        ring[0].hear(101, ring[2].sent.back());
        QCOMPARE(ring[0].last(), Kind::Accept);
    }

    void waitingEndsWhenNoAnswerComes()
    {
        Probe probe(5);
        probe.hear(0, Kind::Search, 1, 0);
        probe.pairing.advance(Pairing::kWaitMs - 1);
        QCOMPARE(probe.last(), Kind::Rsvp);
        probe.pairing.advance(Pairing::kWaitMs);
        QCOMPARE(probe.last(), Kind::Search);
    }

    void withoutTheJoinInASecondBothSearchAgain()
    {
        Probe host(1);
        Probe guest(2);
        guest.hear(0, Kind::Search, 1, 0);
        host.hear(0, guest.sent.back());
        guest.hear(0, host.sent.back());
        // The guest is one whose host has vanished; otherwise the closing of the room ends its wait.
        for (const auto& [probe, limit] : {std::pair{&host, 1000}, {&guest, 1500}}) {
            probe->pairing.advance(limit - 1);
            QCOMPARE(probe->abandoned, 0);
            QVERIFY(!probe->pairing.opponent());
            probe->pairing.advance(limit);
            QCOMPARE(probe->abandoned, 1);
            QCOMPARE(probe->last(), Kind::Search);
        }
    }

    void aRepeatedRsvpGetsTheSameRoomAndAnybodyElseARefusal()
    {
        Probe host(1);
        host.hear(10, Kind::Rsvp, 2, 0);
        host.hear(20, Kind::Rsvp, 2, 0);
        QCOMPARE(host.hosted, 1);
        QCOMPARE(host.last(), Kind::Accept);
        QCOMPARE(host.sent[1].nonce, host.sent[0].nonce);
        host.hear(30, Kind::Rsvp, 3, 0);
        QCOMPARE(host.last(), Kind::Reject);
        QCOMPARE(host.sent.back().nonce, 0U);
    }

    void somebodyWhoCannotHostRefuses()
    {
        Probe probe(1);
        probe.port.reset();
        probe.hear(10, Kind::Rsvp, 2, 0);
        QCOMPARE(probe.last(), Kind::Reject);
        QCOMPARE(probe.pairing.stage(), Stage::Searching);
    }

    void strayRepeatedAndLateMessagesChangeNothing()
    {
        Probe probe(5);
        probe.hear(1000, Kind::Search, 1, 70);
        probe.hear(1001, Kind::Rsvp, 3, 900); // refused, because it is waiting
        probe.hear(1002, Kind::Accept, 2, 70);
        probe.hear(1002, Kind::Accept, 1, 69);
        probe.hear(1002, Kind::Reject, 1, 69);
        probe.hear(1002, {.topic = kTopic, .kind = Kind::Accept, .from = 1, .to = 6, .stampMs = 70});
        QCOMPARE(probe.pairing.stage(), Stage::Waiting);

        probe.hear(1003, Kind::Reject, 1, 70);
        probe.hear(1004, Kind::Accept, 1, 70);
        probe.hear(1004, Kind::Search, 1, 70);
        probe.hear(1004, Kind::Search, 1, 69);
        probe.hear(1004, Kind::Search, 5, 1000); // its own
        probe.hear(1004, Kind::Rsvp, 3, 900);
        probe.hear(1004, Kind::Rsvp, 4, 1004 - Pairing::kWaitMs);
        probe.hear(1004, Kind::Rsvp, 4, 5000);
        probe.hear(1004, {.topic = kTopic + 1, .from = 8});
        probe.hear(1004, {.magic = 0, .topic = kTopic, .from = 8});
        QCOMPARE(probe.pairing.stage(), Stage::Searching);
        QCOMPARE(probe.hosted, 0);
        QVERIFY(probe.joins.empty());
    }

    void nothingPartsAPair()
    {
        VERIFY_PROPERTY([](const Bytes& noise) {
            Probe probe(1);
            probe.hear(0, Kind::Rsvp, 2, 0);
            probe.pairing.joined();
            for (std::int64_t now = 0; now < 3000; now += 100) {
                probe.pairing.receive(now, {}, noise);
                probe.hear(now, static_cast<Kind>(*rc::gen::inRange(0, 4)), *rc::gen::inRange(1, 5),
                           *rc::gen::element<std::int64_t>(0, now));
                probe.pairing.advance(now);
            }
            RC_ASSERT(probe.pairing.opponent() == SearcherId{2});
            RC_ASSERT(probe.hosted == 1 && probe.joins.empty() && probe.abandoned == 0);
        });
    }

    void aFloodOfSearchersIsForgotten()
    {
        Probe probe(1);
        for (SearcherId id = 2; id < 5000; ++id)
            probe.hear(0, Kind::Search, id, 0);
        QCOMPARE(probe.pairing.others(0), 1024);
        probe.pairing.advance(2000);
        probe.hear(2001, Kind::Rsvp, 9000, 2000);
        QCOMPARE(probe.last(), Kind::Accept);
        QCOMPARE(probe.pairing.others(2001), 1);
    }
};

QTEST_APPLESS_MAIN(PairingTest)
#include "pairing_test.moc"
