// Handing over from one player's server to another's, within one process. Hosts that are killed, frozen or
// cut off are in tests/scenarios/party_night_test.cpp.
#include "game/engine/content/levels.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/net/identity.h"
#include "game/titles/rules_table.h"
#include "server/participant.h"

#include <QTest>

using namespace fracas;

namespace {

const Rules& game()
{
    return *allGames().front();
}

SessionOptions optionsFor(std::uint8_t who, const Address& address = {}, const QString& password = {})
{
    return {.address = address,
            .name = QString("P%1").arg(who),
            .password = password,
            .secret = {who},
            .canHost = true};
}

struct Player : Participant {
    explicit Player(const SessionOptions& options, std::unique_ptr<EmbeddedServer> own = {})
        : Participant(allGames(), options, std::move(own))
    {
        connect(&session(), &Session::ended, this, [this](Cause why) { cause = why; });
        connect(&session(), &Session::matchStarted, this, [this] {
            ++starts;
            const Timeline timeline = session().advance();
            startTick = timeline.confirmed;
        });
    }

    bool inRoom() const { return session().room().member(session().self()) != nullptr; }
    bool playsOn()
    {
        return QTest::qWaitFor(
                   [this] {
                       return session().inMatch() &&
                              session().advance().confirmed > startTick + kHashInterval;
                   },
                   20000) &&
               session().stats().desyncs == 0;
    }

    std::optional<Cause> cause;
    int starts = 0;
    Tick startTick = 0;
};

std::unique_ptr<Player> host(const ServerOptions& options,
                             const MatchPlan& plan = planMatch(game(), {.seats = 6}, 0).value())
{
    return std::make_unique<Player>(optionsFor(1, {}, options.password),
                                    EmbeddedServer::create(options, plan).value());
}

// Ids, and with them the order of succession, are given in the order of arrival.
std::unique_ptr<Player> join(const SessionOptions& options)
{
    auto player = std::make_unique<Player>(options);
    if (!QTest::qWaitFor([&] { return player->cause || player->inRoom(); }, 20000))
        qWarning("%s is not in", qPrintable(options.name));
    QTest::qWait(150); // for the record to go round
    return player;
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void aMatchOutlivesTwoHostsWithItsSeatsAndALevelOfTheirOwn()
    {
        PackedLevel level = packBuiltInLevel(game().info(), "crossroads").value();
        level.pack.entries.push_back({"novelty", {1}});
        const MatchPlan plan =
            planMatch(hostLevel(game(), {"", "Own", level.pack, hashPack(level.pack)}).value(), {.bots = 4},
                      0)
                .value();
        auto first = host({.minPlayers = 3}, plan);
        QTRY_VERIFY(first->inRoom());
        auto second = join(optionsFor(2, first->session().address()));
        const auto third = join(optionsFor(3, first->session().address()));
        QVERIFY(second->playsOn() && third->playsOn());
        const RoomInfo before = third->session().room();
        const Tick tick = third->session().advance().confirmed;

        first.reset();
        QTRY_COMPARE(third->starts, 2);
        QVERIFY(second->server() && !third->server());
        QVERIFY(third->startTick >= tick && third->playsOn());
        second.reset();
        QTRY_COMPARE(third->starts, 3);
        QVERIFY(third->server() && third->playsOn());

        const auto returned = join(optionsFor(1, third->session().address()));
        QVERIFY(returned->playsOn());
        const RoomInfo& after = returned->session().room();
        QVERIFY(after.match == before.match && after.level.hash == before.level.hash);
        QVERIFY(std::ranges::equal(before.members, after.members, [](const Member& a, const Member& b) {
            return a.id == b.id && a.name == b.name && a.seat == b.seat && a.badge == b.badge;
        }));
    }

    void aPasswordThatTheHeirNeverKnewAndTheBansGoOn()
    {
        auto first = host({.password = "old"});
        QTRY_VERIFY(first->inRoom());
        const auto heir = join(optionsFor(2, first->session().address(), "old"));
        const auto follower = join(optionsFor(3, first->session().address(), "old"));
        const auto pest = join(optionsFor(4, first->session().address(), "old"));
        first->server()->setPassword("new");
        first->server()->ban(pest->session().self());
        QTRY_COMPARE(pest->cause, Cause::Banned);
        first.reset();

        QTRY_VERIFY(heir->server() && heir->session().room().members.size() == 2);
        QTRY_VERIFY(!follower->session().isSeekingHost() && !heir->session().isSeekingHost());
        QVERIFY(!follower->cause);
        const Address address = heir->session().address();
        QCOMPARE(join(optionsFor(5, address, "old"))->cause, Cause::Password);
        QCOMPARE(join(optionsFor(3, address))->cause, Cause::Password);
        QCOMPARE(join(optionsFor(4, address, "new"))->cause, Cause::Banned);
        QVERIFY(join(optionsFor(5, address, "new"))->inRoom());
    }

    void aLockChecksAProofThatItCannotMake()
    {
        const Challenge challenge{randomDigest(), randomDigest()};
        const Digest lock = passwordLock("sesame", challenge.server);
        QVERIFY(opens(passwordProof("sesame", challenge), lock, challenge.nonce));
        QVERIFY(!opens(passwordProof("sesame", challenge), lock, randomDigest()));
        QVERIFY(!opens(lock, lock, challenge.nonce));
    }

    void aCompanionFollowsAndNeverHosts()
    {
        auto first = host({.password = "p"});
        QTRY_VERIFY(first->inRoom());
        const auto leader = join({.address = first->session().address(), .password = "p", .secret = {2}});
        SessionOptions options = leader->session().companionOptions();
        options.password.clear();
        options.secret = {3};
        options.canHost = true;
        const auto companion = join(options);
        const auto heir = join(optionsFor(4, first->session().address(), "p"));
        first->server()->start();
        QVERIFY(companion->playsOn());
        first.reset();
        QTRY_COMPARE(companion->starts, 2);
        QVERIFY(heir->server() && !companion->server() && companion->playsOn());
    }

    void aHostWhoClosesTheGameIsNotReplaced()
    {
        const auto first = host({});
        QTRY_VERIFY(first->inRoom());
        const auto guest = join(optionsFor(2, first->session().address()));
        first->server()->close();
        QTRY_COMPARE(guest->cause, Cause::Stopped);
        QVERIFY(!guest->server());
    }
};

QTEST_GUILESS_MAIN(MigrationTest)
#include "migration_test.moc"
