#include "server/server.h"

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
constexpr int kPortsToTry = 32;
constexpr int kMaxDatagramsAtOnce = 1024;
// The socket's buffer holds a few hundred. Past this many in a beat, they are read as they come.
constexpr int kBusyDatagrams = 100;

} // namespace

Server::Server(ServerOptions options, const MatchPlan& plan)
    : m_options(std::move(options)), m_id(randomDigest())
{
    for (int number = 1; number <= m_options.rooms; ++number) {
        const QString prefix = m_options.rooms > 1 ? QString("Room %1: ").arg(number) : QString();
        m_rooms.push_back(std::make_unique<Room>(
            m_options, plan,
            Room::Hooks{[this, prefix](const QString& line) { emit logged(prefix + line); },
                        [this] { m_adjust.start(0); }}));
    }
    m_clock.start();
    m_beat.setTimerType(Qt::PreciseTimer);
    m_beat.setSingleShot(true);
    m_adjust.setSingleShot(true);
    connect(&m_beat, &QTimer::timeout, this, &Server::beat);
    connect(&m_second, &QTimer::timeout, this, &Server::passSecond);
    connect(&m_adjust, &QTimer::timeout, this, &Server::adjustToRooms);
    connect(&m_tcp, &QTcpServer::newConnection, this, &Server::accept);
    connect(&m_udp, &QUdpSocket::readyRead, this, [this] { m_datagramsThisBeat += drainDatagrams(); });
}

Server::~Server()
{
    for (const auto& [secret, connection] : std::exchange(m_connections, {})) {
        connection->dismiss(Cause::Stopped);
        delete connection;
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
        m_beacon = std::make_unique<ServerBeacon>(QString::fromStdString(m_rooms.front()->info().serverName),
                                                  port(), advert());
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
    ServerStatus status{m_rooms.front()->info().serverName};
    for (const auto& room : m_rooms)
        status.rooms.push_back(room->status());
    return status;
}

void Server::setPassword(const QString& password)
{
    m_options.password = password;
    adjustToRooms();
}

void Server::accept()
{
    while (QTcpSocket* socket = m_tcp.nextPendingConnection()) {
        auto* connection = new Connection(socket, m_udp, m_id, this);
        if (!m_gate.open(connection->address())) {
            connection->dismiss(Cause::ServerFull);
            continue;
        }
        m_connections.emplace(connection->secret(), connection);
        connect(connection, &Connection::loginReceived, this,
                [this, connection](const Login& received) { login(*connection, received); });
        connect(connection, &Connection::closed, this, [this, connection] {
            m_gate.close(connection->address());
            m_connections.erase(connection->secret());
        });
    }
    if (!m_second.isActive())
        m_second.start(1000);
}

void Server::login(Connection& connection, const Login& login)
{
    if (!m_options.password.isEmpty()) {
        if (!m_gate.mayTryPassword(connection.address()))
            return connection.dismiss(Cause::TooManyTries);
        if (login.proof != passwordProof(m_options.password, connection.nonce())) {
            // A first attempt without any password is how a client learns that there is one.
            if (login.proof != passwordProof({}, connection.nonce())) {
                m_gate.noteWrongPassword(connection.address());
                emit logged(QString("A wrong password came from %1").arg(connection.address().toString()));
            }
            return connection.dismiss(Cause::Password);
        }
    }
    if (login.role == Role::Visitor) {
        connection.send(encode(ServerMessage(status())));
        connection.finish();
    } else if (Room* room = roomFor(login)) {
        connection.enter(*room, login);
    } else {
        connection.dismiss(login.role == Role::Player ? Cause::SeatsFull : Cause::ServerFull);
    }
}

Room* Server::roomFor(const Login& login) const
{
    auto room = std::ranges::find_if(m_rooms, [&](const auto& each) { return each->holds(login.token); });
    if (room == m_rooms.end())
        room = std::ranges::find_if(m_rooms, [&](const auto& each) { return each->hasRoomFor(login.role); });
    return room == m_rooms.end() ? nullptr : room->get();
}

Advert Server::advert() const
{
    const RoomInfo& first = m_rooms.front()->info();
    Advert advert{first.game, first.level.title, 0, 0, first.phase, !m_options.password.isEmpty()};
    for (const auto& room : m_rooms) {
        advert.seats += room->info().settings.seats;
        advert.players += room->seatedPeople();
    }
    return advert;
}

void Server::adjustToRooms()
{
    if (m_beacon)
        m_beacon->update(advert());
    if (std::ranges::none_of(m_rooms, &Room::running)) {
        m_beat.stop();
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
        emit logged(QString("The server fell %1 ms behind").arg((now - m_beatDueNs) / 1'000'000));
        m_beatDueNs = now;
    }
    do {
        for (const auto& room : m_rooms)
            room->beat();
        m_beatDueNs += kBeatNs;
    } while (m_beatDueNs <= now);
    wakeForDatagrams(datagrams > kBusyDatagrams);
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
    for (const auto& room : m_rooms)
        room->passSecond();
    if (m_connections.empty() && std::ranges::none_of(m_rooms, &Room::running))
        m_second.stop();
}

} // namespace fracas
