#include "game/engine/net/server_link.h"

#include "game/engine/net/framing.h"
#include "game/engine/net/qt_bytes.h"

#include <QDeadlineTimer>
#include <QtEndian>

namespace fracas {
namespace {

constexpr int kWatchMs = 250;
constexpr int kConnectWatches = 4000 / kWatchMs;
constexpr int kVanishedWatches = 6000 / kWatchMs;
// Outside a match the server pings once a second.
constexpr int kQuietMatchWatches = 500 / kWatchMs;
constexpr int kQuietWatches = 2000 / kWatchMs;
constexpr int kUdpBlockedWatches = 1000 / kWatchMs;
constexpr int kEagerKnocks = 8;
constexpr int kKnockWatches = 2000 / kWatchMs;
constexpr int kMaxDatagramsAtOnce = 1024;
// A short message can make much work, such as loading a level. The window gets its turn after this long.
constexpr int kMaxReadingMs = 50;
// What a host has not read, beyond the kernel's buffer, before it is given up on.
constexpr qint64 kMaxBacklogBytes = 4 << 20;

constexpr std::size_t kUdpHeaderBytes = 28;
constexpr std::size_t kTcpHeaderBytes = 52;

} // namespace

ServerLink::ServerLink(const Address& address, QObject* parent) : QObject(parent)
{
    m_tcp.setReadBufferSize(kMaxServerMessageBytes + kLengthBytes);
    connect(&m_tcp, &QTcpSocket::connected, this, [this] {
        m_tcp.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_serverAddress = m_tcp.peerAddress();
    });
    connect(&m_tcp, &QTcpSocket::readyRead, this, &ServerLink::readMessages);
    // Queued, because a connection can fail before the constructor's caller has connected to `failed`.
    connect(
        &m_tcp, &QTcpSocket::errorOccurred, this,
        [this] {
            m_broken = true;
            readMessages();
        },
        Qt::QueuedConnection);
    connect(&m_udp, &QUdpSocket::readyRead, this, &ServerLink::readPackets);
    m_readOn.setSingleShot(true);
    connect(&m_readOn, &QTimer::timeout, this, &ServerLink::readMessages);
    connect(&m_watch, &QTimer::timeout, this, &ServerLink::watch);
    m_watch.start(kWatchMs);
    m_tcp.connectToHost(address.host, address.port, QIODevice::ReadWrite, QAbstractSocket::IPv4Protocol);
}

void ServerLink::send(const ClientMessage& message)
{
    // A match outlasts its connection, and must not speak to the next server before it has been let in.
    m_loginSent = m_loginSent || std::holds_alternative<Login>(message);
    const bool inTurn = !m_secret.isEmpty() || std::holds_alternative<Login>(message) ||
                        (m_loginSent && std::holds_alternative<Leave>(message));
    if (m_closed || !isConnected() || !inTurn)
        return;
    const Bytes bytes = encode(message);
    writeMessage(m_tcp, bytes);
    countSegment(m_bytesUp, m_bytesDown, bytes.size());
}

void ServerLink::close()
{
    m_closed = true;
    m_watch.stop();
    m_tcp.flush();
    m_tcp.disconnectFromHost();
    m_udp.close();
}

int ServerLink::silentMs() const
{
    return m_silence * kWatchMs;
}

void ServerLink::readMessages()
{
    m_silence = 0;
    for (const QDeadlineTimer turn(kMaxReadingMs); !m_closed;) {
        if (turn.hasExpired())
            return m_readOn.start();
        if (m_tcp.bytesToWrite() > kMaxBacklogBytes)
            return emit failed(Cause::Vanished, tr("It sends, but does not read"));
        const Result<std::optional<Bytes>> bytes = readMessage(m_tcp, kMaxServerMessageBytes);
        if (bytes && !*bytes && std::exchange(m_broken, false))
            emit failed(m_greeted ? Cause::Vanished : Cause::Unreachable, m_tcp.errorString());
        if (bytes && !*bytes)
            return;
        Result<ServerMessage> message = bytes ? decodeServerMessage(**bytes) : failure(bytes.error());
        if (!m_greeted && (!message || !std::holds_alternative<Greeting>(*message)))
            return emit failed(Cause::Unreachable, tr("What answers there is not Fracas"));
        if (!message)
            return emit failed(Cause::BadData, QString::fromStdString(message.error().message));
        m_greeted = true;
        countSegment(m_bytesDown, m_bytesUp, (*bytes)->size());
        emit messageReceived(*message);
    }
}

void ServerLink::openUdp(std::uint64_t secret)
{
    m_secret.resize(kSecretBytes);
    qToLittleEndian<quint64>(secret, m_secret.data());
    if (m_udp.state() != QAbstractSocket::BoundState)
        m_udp.bind(m_tcp.localAddress(), 0);
    m_udpSilence = 0;
    sendDatagram({});
}

void ServerLink::sendPacket(ByteView packet)
{
    if (m_udpWorks) {
        sendDatagram(packet);
    } else {
        send(Tunnelled{{packet.begin(), packet.end()}});
        m_tcp.flush();
    }
}

void ServerLink::sendDatagram(ByteView packet)
{
    if (m_udp.state() != QAbstractSocket::BoundState)
        return;
    m_udp.writeDatagram(m_secret + toByteArray(packet), m_tcp.peerAddress(), m_tcp.peerPort());
    m_bytesUp += kUdpHeaderBytes + kSecretBytes + packet.size();
}

void ServerLink::readPackets()
{
    std::array<char, kMaxPacketBytes> buffer{};
    QHostAddress sender;
    quint16 port = 0;
    for (int i = 0; i < kMaxDatagramsAtOnce && m_udp.isValid() && m_udp.hasPendingDatagrams(); ++i) {
        const qint64 size = m_udp.readDatagram(buffer.data(), buffer.size(), &sender, &port);
        if (size <= 0 || port != m_tcp.peerPort())
            continue;
        const QByteArrayView datagram(buffer.data(), size);
        const bool knock = datagram == m_secret;
        if (knock) {
            m_udpSender = sender;
            m_udpWorks = true;
        } else if (sender != m_udpSender) {
            continue;
        }
        m_silence = m_udpSilence = 0;
        m_bytesDown += kUdpHeaderBytes + size;
        if (!knock)
            emit packetReceived(viewOf(datagram));
    }
}

void ServerLink::watch()
{
    if (++m_silence > (m_greeted ? kVanishedWatches : kConnectWatches))
        return emit failed(m_greeted ? Cause::Vanished : Cause::Unreachable, tr("There was no answer"));
    if (m_greeted && m_silence == 1)
        emit lively();
    else if (m_greeted && m_silence > (m_expectingPackets ? kQuietMatchWatches : kQuietWatches))
        emit quiet();
    if (m_secret.isEmpty() || (m_udpWorks && !m_expectingPackets))
        return;
    ++m_udpSilence;
    if (m_udpWorks && m_udpSilence > kUdpBlockedWatches) {
        m_udpWorks = false;
        m_udpSilence = 0;
    }
    if (!m_udpWorks && (m_udpSilence < kEagerKnocks || m_udpSilence % kKnockWatches == 0))
        sendDatagram({});
}

// The kernel does not tell; this assumes a segment for each message, and an acknowledgement for each segment.
void ServerLink::countSegment(std::uint64_t& way, std::uint64_t& wayBack, std::size_t bytes)
{
    way += kTcpHeaderBytes + kLengthBytes + bytes;
    wayBack += kTcpHeaderBytes;
}

void ServerLink::fillStats(NetStats& stats) const
{
    stats.overTcp = !m_udpWorks;
    stats.bytesDown = m_bytesDown;
    stats.bytesUp = m_bytesUp;
}

} // namespace fracas
