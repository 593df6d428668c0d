// The real server holds each address to its limits. The test's private network gives loopback a second
// address, from which the test is a stranger.
#include "game/engine/core/field_codec.h"
#include "game/engine/net/framing.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/lan_notice.h"
#include "game/engine/net/local_link.h"
#include "game/engine/net/qt_bytes.h"
#include "server/gate.h"
#include "tests/limits/capped.h"

#include <QTcpSocket>
#include <QTest>

#include <deque>

using namespace fracas;
using namespace fracas::test;

namespace {

constexpr auto kOwnAddress = "192.0.2.1";

class Caller {
public:
    explicit Caller(const QString& address = kOwnAddress)
    {
        m_socket.connectToHost(address, kDefaultPort);
        m_challenge = await<Challenge>().value_or(Challenge{});
    }

    void send(const ClientMessage& message, int copies = 1)
    {
        for (int copy = 0; copy < copies; ++copy)
            writeMessage(m_socket, encode(message));
        m_socket.flush();
    }

    // None if it is let in.
    std::optional<Cause> logIn(const QString& password = "sesame")
    {
        send(Login{
            .role = Role::Spectator, .token = randomDigest(), .proof = passwordProof(password, m_challenge)});
        return await<Welcome>() ? std::nullopt : m_refusal;
    }

    // The server answers it in its turn, after all that was sent before.
    std::optional<Cause> chat()
    {
        const std::string words = std::to_string(m_socket.localPort());
        send(Chat{words});
        for (std::optional<ChatLine> line; (line = await<ChatLine>()) && line->text != words;) {
        }
        return m_refusal;
    }

private:
    template <class Kind>
    std::optional<Kind> await()
    {
        while (!m_refusal) {
            const std::optional<Bytes> bytes = readMessage(m_socket, kMaxServerMessageBytes).value();
            if (!bytes && !m_socket.waitForReadyRead())
                m_refusal = Cause::Vanished;
            if (!bytes)
                continue;
            const ServerMessage message = decodeServerMessage(*bytes).value();
            if (const auto* wanted = std::get_if<Kind>(&message))
                return *wanted;
            if (const auto* refusal = std::get_if<Refusal>(&message))
                m_refusal = refusal->cause;
        }
        return std::nullopt;
    }

    QTcpSocket m_socket;
    Challenge m_challenge;
    std::optional<Cause> m_refusal;
};

// Whether so many were granted as the terms allow in that time.
bool keepsTo(Allowance::Terms terms, double granted, const QElapsedTimer& timer, double cost = 1)
{
    return granted > terms.burst - cost &&
           granted <= terms.burst + terms.perSecond * static_cast<double>(timer.elapsed() + 1) / 1000;
}

} // namespace

class ServerLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(Process({"ip", "address", "add", kOwnAddress, "dev", "lo"}).wait(), 0); }

    void init()
    {
        m_seconds = childSeconds();
        m_server.emplace(
            capped(program("fracas-server", {"--game=cycles", "--password=sesame", "--handover=off"})));
        QVERIFY(m_server->waitForErrors("listening"));
    }

    void cleanup()
    {
        QVERIFY(m_server->running());
        m_server.reset();
        QVERIFY(childSeconds() - m_seconds < 1);
    }

    void anAddressHasSoManyConnectionsAtOnce()
    {
        std::deque<Caller> callers(Gate::kMaxConnectionsPerAddress);
        QCOMPARE(callers.back().logIn(), std::nullopt);
        QCOMPARE(Caller().logIn(), Cause::ServerFull);
        QCOMPARE(Caller("127.0.0.1").logIn(), std::nullopt);
    }

    void anAddressOpensSoManyConnectionsASecond()
    {
        QElapsedTimer timer;
        timer.start();
        int granted = 0;
        while (granted < 5000 && Caller().logIn("") == Cause::Password)
            ++granted;
        QVERIFY2(keepsTo(Gate::kNewConnections, granted, timer), qPrintable(QString::number(granted)));
        QCOMPARE(Caller("127.0.0.1").logIn(), std::nullopt);
        QVERIFY(eventually([] { return !Caller().logIn(); }));
    }

    // Each connection stays within its own allowance.
    void anAddressSendsSoManyMessagesASecond()
    {
        constexpr int kPings = 180;
        constexpr double kCost = 0.5 * (kPings + 1) + 4;
        QElapsedTimer timer;
        timer.start();
        const auto flood = [&](const QString& address) {
            Caller caller(address);
            caller.logIn();
            caller.send(Ping{}, kPings);
            return caller.chat();
        };
        int granted = 0;
        std::optional<Cause> refusal;
        while (granted < 400 && !(refusal = flood(kOwnAddress)))
            ++granted;
        QCOMPARE(refusal, Cause::Misbehaved);
        QVERIFY(keepsTo(Gate::kMessages, granted * kCost, timer, kCost));
        QCOMPARE(flood("127.0.0.1"), std::nullopt);
    }

    void anAddressTriesSoManyPasswordsAMinute()
    {
        for (int attempt = 0; attempt < Gate::kMaxWrongPasswordsPerMinute; ++attempt)
            QCOMPARE(Caller().logIn("guess"), Cause::Password);
        QCOMPARE(Caller().logIn(), Cause::TooManyTries);
        QCOMPARE(Caller("127.0.0.1").logIn(), std::nullopt);
    }

    void discoveryAnswersSoManyQuestionsASecond()
    {
        QUdpSocket socket;
        QVERIFY(socket.bind(QHostAddress::LocalHost, 0));
        QElapsedTimer timer;
        timer.start();
        int answers = 0;
        for (; answers < 20'000; ++answers) {
            socket.writeDatagram(toByteArray(saveFields(LanNotice{})), QHostAddress::LocalHost,
                                 kDiscoveryPort);
            if (!socket.waitForReadyRead(answers < ServerBeacon::kAnswers.burst ? 20'000 : 200))
                break;
            socket.readDatagram(nullptr, 0);
        }
        QVERIFY2(keepsTo(ServerBeacon::kAnswers, answers, timer), qPrintable(QString::number(answers)));
    }

private:
    std::optional<Process> m_server;
    double m_seconds = 0;
};

QTEST_GUILESS_MAIN(ServerLimitsTest)
#include "server_limits_test.moc"
