#include "server/server.h"

#include "game/engine/core/phrase.h"
#include "game/engine/net/discovery.h"
#include "game/engine/net/framing.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/qt_bytes.h"
#include "server/connection.h"

#include <QSocketNotifier>
#include <QTcpSocket>
#include <QtEndian>

namespace fracas {
namespace {

constexpr qint64 kBeatNs = 1'000'000'000LL * kTicksPerBeat / kTicksPerSecond;
// A longer stall is not made up for: the clients have stopped predicting by then.
constexpr qint64 kMaxCatchUpNs = 20 * kBeatNs;
// The record is sent no more often than this, and after a takeover the rooms wait this long for the last
// offers.
constexpr int kShareMs = 100;
constexpr int kAwaitOffersMs = 500;
constexpr int kListenBacklog = 1024;
constexpr int kPortsToTry = 32;
constexpr int kMaxDatagramsAtOnce = 1024;
// The socket's buffer holds a few hundred. Past this many in a beat, they are also read between beats.
constexpr int kBusyDatagrams = 100;
constexpr int kBusyDrainMs = 9;

} // namespace

Server::Server(ServerOptions options, const Programme& programme)
    : m_options(std::move(options)),
      m_venue(m_options, programme,
              {[this](const QString& line) { emit logged(line); }, [this] { m_adjust.start(0); },
               [this](const PartyInfo& party) { emit partyEnded(party); }})
{
    m_clock.start();
    m_beat.setTimerType(Qt::PreciseTimer);
    m_beat.setSingleShot(true);
    m_adjust.setSingleShot(true);
    m_share.setSingleShot(true);
    m_tcp.setListenBacklogSize(kListenBacklog);
    connect(&m_share, &QTimer::timeout, this, &Server::adjustToRooms);
    connect(&m_beat, &QTimer::timeout, this, &Server::beat);
    connect(&m_second, &QTimer::timeout, this, &Server::passSecond);
    connect(&m_adjust, &QTimer::timeout, this, &Server::adjustToRooms);
    connect(&m_tcp, &QTcpServer::newConnection, this, &Server::accept);
    const auto drain = [this] { m_datagramsThisBeat += drainDatagrams(); };
    connect(&m_udp, &QUdpSocket::readyRead, this, drain);
    connect(&m_drain, &QTimer::timeout, this, drain);
}

Server::~Server()
{
    if (handsOver()) {
        m_venue.settle();
        shareRecord();
    }
    stop(Refusal{handsOver() ? Cause::HandedOver : Cause::Stopped});
}

void Server::close()
{
    stop(Refusal{Cause::Stopped});
}

void Server::sendEverybodyTo(const QHostAddress& address, quint16 port)
{
    emit logged(Phrase::tr("The game has gone on at %1:%2", address.toString(), port));
    stop(Moved{address.toIPv4Address(), port});
}

void Server::stop(const ServerMessage& farewell)
{
    m_tcp.close();
    m_udp.close();
    m_beacon.reset();
    for (QTimer* timer : {&m_beat, &m_second, &m_adjust, &m_share, &m_drain}) {
        timer->stop();
        timer->disconnect(this);
    }
    m_venue.forgetPeers();
    for (const auto& [secret, connection] : std::exchange(m_connections, {})) {
        connection->send(encode(farewell));
        connection->finish();
    }
}

Result<> Server::listen()
{
    const Result<QHostAddress> address =
        m_options.isPrivate ? QHostAddress(QHostAddress::LocalHost) : listeningAddress();
    if (!address)
        return failure(address.error());
    Result<> bound;
    for (int i = 0; i < (m_options.port.value_or(0) != 0 ? 1 : kPortsToTry); ++i) {
        bound = bind(*address, m_options.port.value_or(m_options.isPrivate ? 0 : kDefaultPort + i));
        if (bound)
            break;
    }
    if (bound && !m_options.isPrivate)
        m_beacon = std::make_unique<ServerBeacon>(QString::fromStdString(rooms().front()->info().serverName),
                                                  port(), advert());
    if (bound && m_venue.charter().epoch > 0) {
        m_second.start(1000);
        QTimer::singleShot(kAwaitOffersMs, this, [this] {
            for (const auto& room : rooms())
                room->stopWaiting();
        });
    }
    return bound;
}

Result<> Server::bind(const QHostAddress& address, quint16 port)
{
    const auto refusal = [&](const char* protocol, QAbstractSocket::SocketError error, const QString& cause) {
        const QString text =
            error == QAbstractSocket::AddressInUseError
                ? tr("%1 port %2 is taken by another program. Close that, or choose another port.")
                : tr("Cannot listen on %1 port %2:") + ' ' + cause + '.';
        return failure(text.arg(protocol).arg(port).toStdString());
    };
    if (!m_tcp.listen(address, port))
        return refusal("TCP", m_tcp.serverError(), m_tcp.errorString());
    if (!m_udp.bind(address, m_tcp.serverPort(), QAbstractSocket::DontShareAddress)) {
        m_tcp.close();
        return refusal("UDP", m_udp.error(), m_udp.errorString());
    }
    m_udp.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 2 << 20);
    return {};
}

QHostAddress Server::localAddress() const
{
    return m_tcp.serverAddress() == QHostAddress::AnyIPv4 ? QHostAddress(QHostAddress::LocalHost)
                                                          : m_tcp.serverAddress();
}

ServerStatus Server::status() const
{
    ServerStatus status = m_venue.status();
    status.lateTicks = m_lateTicks;
    return status;
}

void Server::accept()
{
    while (QTcpSocket* socket = m_tcp.nextPendingConnection()) {
        auto* connection = new Connection(socket, m_udp, m_venue, m_gate, handsOver(), this);
        if (!m_gate.open(connection->hostAddress())) {
            connection->dismiss(Cause::ServerFull);
            continue;
        }
        m_connections.emplace(connection->secret(), connection);
        // One turn of the event loop reads every socket, which while a crowd arrives takes longer than a
        // beat.
        connect(socket, &QTcpSocket::readyRead, this, [this] {
            if (m_beat.isActive() && m_clock.nsecsElapsed() > m_beatDueNs)
                beat();
        });
        connect(connection, &Connection::loginReceived, this,
                [this, connection](const Login& received) { login(*connection, received); });
        connect(connection, &Connection::closed, this, [this, connection] {
            m_gate.close(connection->hostAddress());
            m_connections.erase(connection->secret());
        });
    }
    if (!m_second.isActive())
        m_second.start(1000);
}

void Server::login(Connection& connection, const Login& login)
{
    if (const std::optional<Cause> objection = objectionTo(connection, login)) {
        connection.dismiss(*objection);
    } else if (login.role == Role::Visitor) {
        connection.send(encode(ServerMessage(status())));
        connection.finish();
    } else {
        connection.join(login);
        m_sharedRecord.clear(); // even if it has not changed, this client lacks it
    }
}

std::optional<Cause> Server::objectionTo(const Connection& connection, const Login& login)
{
    const Charter& charter = m_venue.charter();
    const Challenge& challenge = connection.challenge();
    const Fingerprint token = fingerprintOf(login.token);
    // The password may have changed since they came in.
    const bool belongs = login.pass == sign(toByteArray(charter.key), challenge.nonce) &&
                         (m_venue.knows(token) || (login.leader && m_venue.knows(*login.leader)));
    if (m_venue.bars(token, connection.address()))
        return Cause::Banned;
    if (!charter.passwordLock || belongs)
        return std::nullopt;
    if (!m_gate.mayTryPassword(connection.hostAddress()))
        return Cause::TooManyTries;
    if (opens(login.proof, *charter.passwordLock, challenge.nonce))
        return std::nullopt;
    // A first attempt without any password is how a client learns that there is one.
    if (login.proof != passwordProof({}, challenge)) {
        m_gate.noteWrongPassword(connection.hostAddress());
        emit logged(Phrase::tr("A wrong password came from %1", connection.hostAddress().toString()));
    }
    return Cause::Password;
}

Advert Server::advert() const
{
    const RoomInfo& first = rooms().front()->info();
    Advert advert{first.game,
                  first.level.title,
                  0,
                  0,
                  first.phase,
                  m_venue.charter().passwordLock.has_value(),
                  m_venue.party() != nullptr};
    for (const auto& room : rooms()) {
        advert.seats += room->info().settings.seats;
        advert.players += room->info().seatedPeople();
    }
    if (advert.party)
        advert.seats = kMaxSeats;
    return advert;
}

void Server::shareRecord()
{
    Bytes record = encode(ServerMessage(m_venue.record()));
    if (record == m_sharedRecord)
        return;
    m_sharedRecord = std::move(record);
    for (const auto& room : rooms())
        room->broadcast(m_sharedRecord);
    m_share.start(kShareMs);
}

void Server::adjustToRooms()
{
    m_venue.settle();
    if (handsOver() && !m_share.isActive())
        shareRecord();
    if (m_beacon)
        m_beacon->update(advert());
    if (!m_venue.running()) {
        m_beat.stop();
        m_drain.stop();
        wakeForDatagrams(true);
    } else if (!m_beat.isActive()) {
        m_beatDueNs = m_clock.nsecsElapsed();
        beat();
    }
    if (!m_second.isActive())
        m_second.start(1000);
}

void Server::beat()
{
    const int datagrams = std::exchange(m_datagramsThisBeat, 0) + drainDatagrams();
    const qint64 now = m_clock.nsecsElapsed();
    if (now - m_beatDueNs > kMaxCatchUpNs) {
        emit logged(Phrase::tr("The server fell %1 ms behind", (now - m_beatDueNs) / 1'000'000));
        m_lateTicks += (now - m_beatDueNs) / kBeatNs * kTicksPerBeat;
        m_beatDueNs = now;
    }
    do {
        m_lateTicks += now - m_beatDueNs >= kBeatNs ? kTicksPerBeat : 0;
        for (const auto& room : rooms())
            room->beat();
        m_beatDueNs += kBeatNs;
    } while (m_beatDueNs <= now);
    wakeForDatagrams(false);
    if (datagrams > kBusyDatagrams)
        m_drain.start(kBusyDrainMs);
    else
        m_drain.stop();
    m_beat.start(
        static_cast<int>(std::max<qint64>(0, (m_beatDueNs - m_clock.nsecsElapsed() + 500'000) / 1'000'000)));
}

int Server::drainDatagrams()
{
    std::array<char, kMaxPacketBytes> buffer{};
    QHostAddress sender;
    quint16 senderPort = 0;
    int count = 0;
    for (; count < kMaxDatagramsAtOnce && m_udp.hasPendingDatagrams(); ++count) {
        const qint64 size = m_udp.readDatagram(buffer.data(), buffer.size(), &sender, &senderPort);
        if (size < kSecretBytes)
            continue;
        if (const auto found = m_connections.find(qFromLittleEndian<quint64>(buffer.data()));
            found != m_connections.end())
            found->second->receiveDatagram(viewOf({buffer.data(), size}).subspan(kSecretBytes), sender,
                                           senderPort);
    }
    return count;
}

// Waking for each input would cost more than the matches do, and the beat reads them all anyway. QUdpSocket
// offers no switch for this but its notifier.
void Server::wakeForDatagrams(bool wake)
{
    for (QSocketNotifier* notifier : m_udp.findChildren<QSocketNotifier*>()) {
        if (notifier->type() == QSocketNotifier::Read)
            notifier->setEnabled(wake);
    }
}

void Server::passSecond()
{
    // A connection that times out removes itself from the map.
    for (auto next = m_connections.begin(); next != m_connections.end();)
        next++->second->passSecond();
    m_venue.passSecond();
    if (m_connections.empty() && m_venue.idle())
        m_second.stop();
}

} // namespace fracas
