// Real sessions on a real server, over loopback.
#include "game/engine/content/levels.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/net/framing.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/qt_bytes.h"
#include "game/engine/net/session.h"
#include "game/engine/netcode/key_presser.h"
#include "game/titles/rules_table.h"
#include "server/server.h"

#include <QTcpSocket>
#include <QTest>

using namespace fracas;

namespace {

const Rules& game()
{
    return *allGames().front();
}

struct Host {
    explicit Host(ServerOptions options = {}, const MatchPlan& plan = planMatch(game(), {}, 0).value())
        : server((options.port = 0, options), plan)
    {
        if (const Result<> listening = server.listen(); !listening)
            qFatal("%s", listening.error().text().c_str());
    }

    Room& room() const { return *server.rooms().front(); }
    Address address() const { return {"127.0.0.1", server.port()}; }

    Server server;
};

struct Guest {
    explicit Guest(const Address& address, SessionOptions options = {})
        : session(allGames(), (options.address = address, options.secret = randomDigest(), options))
    {
        QObject::connect(&session, &Session::ended, [this](Cause why, const QString& text) {
            cause = why;
            message = text;
        });
        QObject::connect(&session, &Session::levelProgress, [this] { ++parts; });
        QObject::connect(&session, &Session::chatReceived, [this](const Member& from, const QString& text) {
            chat << from.name.c_str() + (": " + text);
        });
        session.setInputSource(
            [keys = KeyPresser(game().inputLayout(), 1)](const World&, Tick) mutable { return keys.next(); });
    }

    bool inRoom() const { return session.room().member(session.self()) != nullptr; }
    // Whether the server goes on applying this guest's keys.
    bool keepsPlaying() const
    {
        const int before = session.stats().inputs;
        return QTest::qWaitFor([&] { return session.stats().inputs > before + 1; }, 20000) && !cause &&
               session.stats().desyncs == 0;
    }

    std::optional<Cause> cause;
    QString message;
    QStringList chat;
    int parts = 0;
    Session session;
};

// A client that logs in, and then says whatever a test likes.
struct Rogue {
    explicit Rogue(const Host& host)
    {
        socket.connectToHost("127.0.0.1", host.server.port());
        socket.waitForConnected();
        send(Login{.name = "rogue", .token = randomDigest()});
    }

    void send(const ClientMessage& message) { writeMessage(socket, encode(message)); }
    template <class Kind>
    std::optional<Kind> await()
    {
        std::optional<Kind> found;
        const auto read = [&] {
            while (const auto bytes =
                       found ? std::nullopt : readMessage(socket, kMaxServerMessageBytes).value()) {
                if (const ServerMessage message = decodeServerMessage(*bytes).value();
                    std::holds_alternative<Kind>(message))
                    found = std::get<Kind>(message);
            }
            return found.has_value();
        };
        return QTest::qWaitFor(read) ? found : std::nullopt;
    }

    QTcpSocket socket;
};

// A level that no client has: a built-in one with noise added, too large for one part.
std::shared_ptr<const HostedLevel> novelLevel(Seed seed)
{
    ContentPack pack = packBuiltInLevel(game().info(), game().info().levels.front().id.c_str()).value().pack;
    Random random(seed);
    pack.entries.push_back({"noise", Bytes(3 * kPackPartBytes)});
    std::ranges::generate(pack.entries.back().data, [&] { return static_cast<std::uint8_t>(random.next()); });
    return hostLevel(game(), PackedLevel{"", QString("Поле ../../боя ").repeated(40).toStdString(), pack,
                                         hashPack(pack)})
        .value();
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void addressesAreReadAsPeopleTypeThem()
    {
        QCOMPARE(parseAddress(" 10.0.0.2 ")->port, kDefaultPort);
        QCOMPARE(parseAddress("lab-3.local : 4000\n")->text(), "lab-3.local:4000");
        for (const char* bad : {"", "a b", "host:", "host:0", "host:65536", "http://host"})
            QVERIFY2(!parseAddress(bad), bad);
    }

    void twoCopiesAreTwoPlayersAndARestartIsTheSameOne()
    {
        std::optional<Identity> first(std::in_place);
        const Digest secret = first->secret();
        const Identity second;
        QVERIFY(second.secret() != secret);
        first.reset();
        QVERIFY(Identity().secret() == secret);
    }

    void peopleChatPlayAndLeave()
    {
        Host host;
        Guest stays(host.address(), {.name = "one"});
        std::optional<Guest> leaves(std::in_place, host.address(), SessionOptions{.name = "two"});
        QTRY_VERIFY(stays.inRoom() && leaves->inRoom());
        leaves->session.say("<b>hi</b>\x1b[2J");
        QTRY_COMPARE(stays.chat, QStringList("two: <b>hi</b>[2J"));
        QVERIFY(host.room().start());
        QVERIFY(stays.keepsPlaying() && leaves->keepsPlaying());
        QVERIFY(!stays.session.stats().overTcp);
        QCOMPARE(stays.parts, 0); // a built-in level travels by name
        leaves.reset();
        QTRY_COMPARE(stays.session.room().members.size(), 1U);
        QVERIFY(host.room().end() && host.room().start());
        QTRY_COMPARE(stays.session.room().match, 2);
        QTRY_VERIFY(stays.session.inMatch());
        QVERIFY(stays.keepsPlaying());
    }

    void slowFramesLoseNoEvents()
    {
        Host host({.isPrivate = true, .minPlayers = 1});
        Guest guest(host.address());
        QTRY_VERIFY(guest.session.inMatch());
        guest.session.advance();
        // The countdown's last three calls belong to no seat.
        int calls = 0;
        for (Tick tick = 0; tick < 3 * kTicksPerSecond + 10; QTest::qWait(400)) {
            const Timeline timeline = guest.session.advance();
            calls += static_cast<int>(std::ranges::count(timeline.events, kNoSeat, &Event::seat));
            tick = timeline.confirmed;
        }
        QVERIFY(calls >= 3);
    }

    void aPausedMatchStandsStillAndResumesInStep()
    {
        Host host({.isPrivate = true, .minPlayers = 1});
        Guest guest(host.address());
        QVERIFY(guest.keepsPlaying());
        host.room().setPaused(true);
        QTRY_VERIFY(guest.session.room().paused);
        const double time = guest.session.advance().ownTime;
        QTest::qWait(1500);
        QCOMPARE(guest.session.advance().ownTime, time);
        host.room().setPaused(false);
        QTRY_VERIFY(!guest.session.room().paused);
        QVERIFY(guest.session.advance().ownTime < host.room().status().tick + 30);
        QVERIFY(guest.keepsPlaying());
    }

    void aPasswordIsNeededAndAWrongOneIsSaidToBeWrong()
    {
        const Host host({.password = "caf\u00e9"});
        const Guest without(host.address());
        const Guest wrong(host.address(), {.password = "cafe"});
        const Guest peeks(host.address(), {.role = Role::Visitor});
        const Guest right(host.address(), {.password = "cafe\u0301"});
        QTRY_VERIFY(without.cause && wrong.cause && peeks.cause && right.inRoom());
        QCOMPARE(without.message, "This game needs a password.");
        QCOMPARE(wrong.message, "The password is wrong.");
        QCOMPARE(peeks.cause, Cause::Password);
    }

    void oneAddressHasLimitsThatSpareLoopback()
    {
        Gate gate;
        const QHostAddress router("192.0.2.1");
        const QHostAddress loopback(QHostAddress::LocalHost);
        for (int i = 0; i < Gate::kMaxConnectionsPerAddress; ++i)
            QVERIFY(gate.open(router) && gate.open(loopback));
        QVERIFY(!gate.open(router) && gate.open(loopback));
        gate.close(router);
        QVERIFY(gate.open(router));
        for (int i = 0; i < Gate::kMaxWrongPasswordsPerMinute; ++i) {
            QVERIFY(gate.mayTryPassword(router));
            gate.noteWrongPassword(router);
        }
        QVERIFY(!gate.mayTryPassword(router) && gate.mayTryPassword(QHostAddress("192.0.2.2")));
    }

    void aFullGameSaysSoAndCanBeWatched()
    {
        const Host host({.minPlayers = 1, .rooms = 2}, planMatch(game(), {.seats = 1}, 0).value());
        const Guest first(host.address());
        const Guest second(host.address());
        QTRY_VERIFY(first.session.inMatch() && second.session.inMatch());
        const Guest third(host.address());
        Guest watcher(host.address(), {.role = Role::Spectator});
        QTRY_COMPARE(third.cause, Cause::SeatsFull);
        QTRY_VERIFY(watcher.session.inMatch());
        QCOMPARE(watcher.session.seat(), kNoSeat);
        QTRY_VERIFY(watcher.session.advance().confirmed > 2 * kHashInterval);
        QCOMPARE(watcher.session.stats().desyncs, 0);
    }

    void whatAnswersInsteadOfAServerIsNamed_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("message");
        const auto framed = [](const Bytes& bytes) {
            return QByteArray(1, static_cast<char>(bytes.size())) + QByteArray(3, 0) + toByteArray(bytes);
        };
        const QByteArray greeting = framed(encode(ServerMessage(Greeting{})));
        QTest::newRow("newer") << framed(encode(ServerMessage(Greeting{kMagic, kProtocolVersion + 1})))
                               << "different version of Fracas: theirs is newer";
        QTest::newRow("other rules") << greeting +
                                            framed(encode(ServerMessage(RoomInfo{"", game().info().id, -1})))
                                     << "different version of Fracas: yours is newer";
        QTest::newRow("not Fracas") << QByteArray("SSH-2.0-OpenSSH\r\n") << "is not Fracas";
        QTest::newRow("garbage") << greeting + framed({200, 1, 2}) << "cannot be used";
        QTest::newRow("vanishes") << greeting << "connection to the host was lost";
    }

    void whatAnswersInsteadOfAServerIsNamed()
    {
        QFETCH(QByteArray, answer);
        QFETCH(QString, message);
        QTcpServer impostor;
        QVERIFY(impostor.listen(QHostAddress::LocalHost));
        const Guest guest({"127.0.0.1", impostor.serverPort()});
        QTRY_VERIFY(impostor.hasPendingConnections());
        QTcpSocket* socket = impostor.nextPendingConnection();
        socket->write(answer);
        socket->disconnectFromHost();
        QTRY_VERIFY(guest.cause);
        QVERIFY2(guest.message.contains(message), qPrintable(guest.message));
    }

    void beingKickedAndAStoppedHostAreEachSaid()
    {
        std::optional<Host> host(std::in_place, ServerOptions{.minPlayers = 2});
        const Guest kicked(host->address());
        const Guest other(host->address());
        QTRY_VERIFY(kicked.session.inMatch() && other.session.inMatch());
        QVERIFY(host->room().kick(kicked.session.self()));
        QTRY_COMPARE(kicked.cause, Cause::Kicked);
        host.reset();
        QTRY_COMPARE(other.cause, Cause::Stopped);
    }

    void aTakenPortIsNamed()
    {
        const Host host;
        Server second({.port = host.server.port()}, planMatch(game(), {}, 0).value());
        QVERIFY(second.listen().error().message.starts_with("TCP port " + std::to_string(host.server.port()) +
                                                            " is taken"));
    }

    void aLevelComesFromTheHostOnceAndIsKnownByItsContents()
    {
        Host host;
        QVERIFY(host.room().setLevel(novelLevel(1)));
        std::optional<Guest> interrupted(std::in_place, host.address());
        connect(&interrupted->session, &Session::levelProgress, this,
                [&] { host.room().kick(interrupted->session.self()); });
        QTRY_VERIFY(interrupted->cause);
        QVERIFY(!interrupted->session.pack());

        const Guest first(host.address());
        QTRY_VERIFY(first.session.pack());
        QCOMPARE(first.parts, 4);
        const Guest second(host.address());
        QTRY_VERIFY(second.session.pack());
        QCOMPARE(second.parts, 0);

        const std::shared_ptr<const HostedLevel> edited = novelLevel(2);
        QVERIFY(host.room().setLevel(edited) && host.room().start());
        QVERIFY(first.keepsPlaying());
        QVERIFY(hashPack(*first.session.pack()) == edited->name.hash);
    }

    void aBadClientHarmsOnlyItself_data()
    {
        using Mischief = std::function<void(Rogue&)>;
        QTest::addColumn<Mischief>("mischief");
        QTest::newRow("garbage") << Mischief(
            [](Rogue& rogue) { writeMessage(rogue.socket, Bytes(40, 0xee)); });
        QTest::newRow("a huge length")
            << Mischief([](Rogue& rogue) { rogue.socket.write("\xff\xff\xff\x7f"); });
        QTest::newRow("a second login") << Mischief([](Rogue& rogue) { rogue.send(Login{}); });
        for (const auto& [name, message] :
             {std::pair<const char*, ClientMessage>{"a flood of chat", Chat{"spam"}},
              {"a flood of state requests", WantState{}}}) {
            QTest::newRow(name) << Mischief([message = message](Rogue& rogue) {
                for (int i = 0; i < 200; ++i)
                    rogue.send(message);
            });
        }
    }

    void aBadClientHarmsOnlyItself()
    {
        QFETCH(std::function<void(Rogue&)>, mischief);
        const Host host({.minPlayers = 1});
        const Guest guest(host.address());
        Rogue rogue(host);
        QVERIFY(rogue.await<Welcome>());
        mischief(rogue);
        QCOMPARE(rogue.await<Refusal>().value_or(Refusal{}).cause, Cause::Misbehaved);
        QVERIFY(guest.keepsPlaying());
        QVERIFY(guest.chat.size() < 30);
    }

    void malformedDatagramsChangeNothingForOthers()
    {
        const Host host({.minPlayers = 1});
        const Guest guest(host.address());
        Rogue rogue(host);
        const std::uint64_t secret = rogue.await<Welcome>().value().secret;
        rogue.send(WantState{});
        QVERIFY(rogue.await<Snapshot>());
        QUdpSocket udp;
        Random random(1);
        for (int i = 0; i < 5000; ++i) {
            BitWriter datagram;
            datagram.write(i % 4 == 0 ? 0 : secret, 64);
            datagram.write(1, 4); // the match's number, so that the rest is looked at
            datagram.write(std::uint64_t{random.next()} * random.next(), random.below(65));
            udp.writeDatagram(toByteArray(datagram.bytes()), QHostAddress::LocalHost, host.server.port());
            if (i % 100 == 0)
                QTest::qWait(5);
        }
        QVERIFY(guest.keepsPlaying());
    }

    void aClientThatNeverReadsIsDroppedBeforeItsBacklogGrows()
    {
        Host host;
        QVERIFY(host.room().setLevel(novelLevel(3)));
        Rogue rogue(host);
        rogue.socket.setReadBufferSize(1);
        QTRY_COMPARE(host.room().info().members.size(), 1U);
        for (int i = 0; i < 40; ++i)
            rogue.send(WantPack{host.room().info().level.hash, 0});
        QTRY_VERIFY(host.room().info().members.empty());
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
