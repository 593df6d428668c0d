#include "server/connection.h"

#include "game/engine/net/framing.h"
#include "game/engine/net/identity.h"
#include "server/gate.h"
#include "server/venue.h"

#include <QRandomGenerator>
#include <QTcpSocket>
#include <QUdpSocket>
#include <QtEndian>

namespace fracas {
namespace {

// What a client has not read, beyond the kernel's buffer, before it is given up on.
constexpr qint64 kMaxBacklogBytes = 1 << 20;
constexpr qint64 kReadBufferBytes = 16 << 10;

constexpr int kLoginSeconds = 10;
constexpr int kSilenceSeconds = 60;
// During a match packets show that both ends are alive, and a ping costs as much as three of them.
constexpr int kMatchPingSeconds = 5;
constexpr std::size_t kPingsKept = 3;

constexpr Allowance::Terms kMessages{.burst = 100, .perSecond = 20};

// By how much work a message makes for the server and the other clients.
double costOf(const ClientMessage& message)
{
    if (std::holds_alternative<WantState>(message))
        return 15;
    if (std::holds_alternative<Chat>(message) || std::holds_alternative<WatchRoom>(message))
        return 4;
    if (std::holds_alternative<Tunnelled>(message) || std::holds_alternative<WantPack>(message))
        return 0.1;
    return 0.5;
}

} // namespace

Connection::Connection(QTcpSocket* tcp, QUdpSocket& udp, Venue& venue, Gate& gate, bool handsOver,
                       QObject* parent)
    : QObject(parent), m_tcp(tcp), m_udp(udp), m_venue(venue), m_gate(gate), m_address(tcp->peerAddress()),
      m_challenge{venue.charter().server, randomDigest(), handsOver},
      m_secret(QRandomGenerator::system()->generate64()), m_allowance(kMessages)
{
    m_tcp->setParent(this);
    m_tcp->setReadBufferSize(kReadBufferBytes);
    m_tcp->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(m_tcp, &QTcpSocket::readyRead, this, &Connection::read);
    // Queued, because writing can find that the socket is closed, and a room must not be re-entered.
    connect(m_tcp, &QTcpSocket::disconnected, this, &Connection::close, Qt::QueuedConnection);
    send(encode(ServerMessage(Greeting{})));
    send(encode(ServerMessage(m_challenge)));
}

void Connection::join(const Login& login)
{
    m_venue.admit(*this, login);
    if (!m_room)
        return;
    allowOffer(m_room->awaitsOffers());
    ping();
    // Or a thousand who came together would all be pinged in the same beat.
    m_secondsSincePing = static_cast<int>(m_secret % kMatchPingSeconds);
}

void Connection::enter(Room& room, MemberId id)
{
    m_room = &room;
    m_member = id;
}

// The one message that may be long.
void Connection::allowOffer(bool allowed)
{
    if (std::exchange(m_mayOffer, allowed) != allowed)
        m_tcp->setReadBufferSize(kReadBufferBytes + (allowed ? qint64{kMaxOfferedStateBytes} : 0));
}

void Connection::read()
{
    while (!m_finishing) {
        const Result<std::optional<Bytes>> bytes =
            readMessage(*m_tcp, kMaxClientMessageBytes + (m_mayOffer ? kMaxOfferedStateBytes : 0));
        if (bytes && !*bytes)
            return;
        allowOffer(false);
        const Result<ClientMessage> message = bytes ? decodeClientMessage(**bytes) : failure(bytes.error());
        const bool inTurn = message && std::holds_alternative<Login>(*message) == (m_room == nullptr);
        if (!inTurn || !m_allowance.spend(costOf(*message)) || !m_gate.spend(m_address, costOf(*message))) {
            leaveRoom();
            return dismiss(Cause::Misbehaved);
        }
        m_silentSeconds = 0;
        handle(*message);
    }
}

void Connection::handle(const ClientMessage& message)
{
    if (const auto* login = std::get_if<Login>(&message)) {
        emit loginReceived(*login);
    } else if (const auto* tunnelled = std::get_if<Tunnelled>(&message)) {
        if (m_room->receivePacket(m_member, tunnelled->packet))
            m_udpPort = 0;
    } else if (!std::holds_alternative<Ping>(message)) {
        m_venue.receive(*m_room, m_member, message);
    } else if (m_pingSent.isValid()) {
        if (m_pingsMs.size() == kPingsKept)
            m_pingsMs.erase(m_pingsMs.begin());
        m_pingsMs.push_back(static_cast<int>(std::min<qint64>(m_pingSent.elapsed(), UINT16_MAX)));
        m_pingSent.invalidate();
    }
}

void Connection::receiveDatagram(ByteView packet, const QHostAddress& sender, quint16 port)
{
    // Otherwise a client could have its frames sent to somebody else's address.
    if (!m_room || sender != m_address)
        return;
    if (packet.empty()) {
        const quint64 knock = qToLittleEndian<quint64>(m_secret);
        m_udp.writeDatagram(reinterpret_cast<const char*>(&knock), kSecretBytes, m_address, port);
    } else if (m_room->receivePacket(m_member, packet)) {
        m_udpPort = port;
        m_silentSeconds = 0;
    }
}

void Connection::passSecond()
{
    if (++m_silentSeconds > (m_room ? kSilenceSeconds : kLoginSeconds))
        return close();
    if (m_room && ++m_secondsSincePing >= (m_room->running() ? kMatchPingSeconds : 1) &&
        !m_pingSent.isValid())
        ping();
}

void Connection::ping()
{
    m_secondsSincePing = 0;
    m_pingSent.start();
    send(encode(ServerMessage(Ping{static_cast<std::uint16_t>(pingMs())})));
}

// The least of the last few, because a ping that TCP had to send again says little about the link.
int Connection::pingMs() const
{
    return m_pingsMs.empty() ? 0 : std::ranges::min(m_pingsMs);
}

void Connection::send(ByteView message)
{
    if (m_finishing || m_tcp->state() != QAbstractSocket::ConnectedState)
        return;
    if (m_tcp->bytesToWrite() > kMaxBacklogBytes) {
        m_finishing = true;
        return m_tcp->abort();
    }
    writeMessage(*m_tcp, message);
}

void Connection::sendPacket(ByteView packet)
{
    if (m_udpPort == 0)
        send(encode(ServerMessage(Tunnelled{{packet.begin(), packet.end()}})));
    else
        m_udp.writeDatagram(reinterpret_cast<const char*>(packet.data()), std::ssize(packet), m_address,
                            m_udpPort);
}

void Connection::dismiss(Cause cause)
{
    send(encode(ServerMessage(Refusal{cause})));
    finish();
}

void Connection::finish()
{
    m_room = nullptr;
    m_finishing = true;
    m_silentSeconds = 0;
    m_tcp->flush();
    m_tcp->disconnectFromHost();
}

void Connection::leaveRoom()
{
    if (Room* room = std::exchange(m_room, nullptr))
        room->drop(m_member);
}

void Connection::close()
{
    if (std::exchange(m_closed, true))
        return;
    m_finishing = true;
    leaveRoom();
    m_tcp->abort();
    emit closed();
    deleteLater();
}

} // namespace fracas
