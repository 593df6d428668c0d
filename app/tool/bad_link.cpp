#include "app/tool/bad_link.h"

#include "game/engine/net/qt_bytes.h"

#include <QNetworkDatagram>
#include <cmath>

namespace fracas {
namespace {

constexpr int kPortsToTry = 32;

Bytes toBytes(const QByteArray& data)
{
    return {data.begin(), data.end()};
}

// An empty piece stands for the end of the stream.
void deliverStream(DelayLine& line, double now, QTcpSocket& to)
{
    while (const std::optional<Bytes> piece = line.receive(now)) {
        if (piece->empty())
            to.disconnectFromHost();
        else if (to.state() == QAbstractSocket::ConnectedState)
            to.write(toByteArray(*piece));
    }
}

} // namespace

BadLink::BadLink(const Address& server, const LinkConditions& conditions, Seed seed)
    : m_streamUp(conditions, true, 4 * seed), m_streamDown(conditions, true, 4 * seed + 1),
      m_packetsUp(conditions, false, 4 * seed + 2), m_packetsDown(conditions, false, 4 * seed + 3)
{
    m_clock.start();
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &BadLink::deliver);

    for (int i = 0; i < kPortsToTry && m_clientUdp.state() != QAbstractSocket::BoundState; ++i) {
        m_listener.close();
        if (m_listener.listen(QHostAddress::LocalHost))
            m_clientUdp.bind(QHostAddress::LocalHost, m_listener.serverPort(),
                             QAbstractSocket::DontShareAddress);
    }
    connect(&m_listener, &QTcpServer::newConnection, this, [this, server] { accept(server); });
    connect(&m_clientUdp, &QUdpSocket::readyRead, this, [this] {
        while (m_clientUdp.hasPendingDatagrams()) {
            const QNetworkDatagram datagram = m_clientUdp.receiveDatagram();
            m_clientUdpPort = datagram.senderPort();
            m_packetsUp.send(now(), toBytes(datagram.data()));
        }
        deliver();
    });
    connect(&m_serverUdp, &QUdpSocket::readyRead, this, [this] {
        while (m_serverUdp.hasPendingDatagrams())
            m_packetsDown.send(now(), toBytes(m_serverUdp.receiveDatagram().data()));
        deliver();
    });
}

void BadLink::accept(const Address& server)
{
    m_clientTcp = m_listener.nextPendingConnection();
    m_listener.pauseAccepting();
    m_clientTcp->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    carry(*m_clientTcp, m_streamUp);
    carry(m_serverTcp, m_streamDown);
    connect(&m_serverTcp, &QTcpSocket::connected, this, [this] {
        m_serverTcp.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_serverUdp.bind(m_serverTcp.localAddress(), 0);
    });
    m_serverTcp.connectToHost(server.host, server.port, QIODevice::ReadWrite, QAbstractSocket::IPv4Protocol);
}

void BadLink::carry(QTcpSocket& from, DelayLine& line)
{
    connect(&from, &QTcpSocket::readyRead, this, [this, &from, &line] {
        if (from.bytesAvailable() > 0)
            line.send(now(), toBytes(from.readAll()));
        deliver();
    });
    connect(&from, &QTcpSocket::errorOccurred, this, [this, &line] {
        line.send(now(), {});
        m_timer.start(0);
    });
}

void BadLink::deliver()
{
    const double time = now();
    if (m_clientTcp) {
        deliverStream(m_streamUp, time, m_serverTcp);
        deliverStream(m_streamDown, time, *m_clientTcp);
    }
    while (const std::optional<Bytes> packet = m_packetsUp.receive(time))
        m_serverUdp.writeDatagram(toByteArray(*packet), m_serverTcp.peerAddress(), m_serverTcp.peerPort());
    while (const std::optional<Bytes> packet = m_packetsDown.receive(time))
        m_clientUdp.writeDatagram(toByteArray(*packet), QHostAddress::LocalHost, m_clientUdpPort);

    double next = HUGE_VAL;
    for (const DelayLine* line : {&m_streamUp, &m_streamDown, &m_packetsUp, &m_packetsDown})
        next = std::min(next, line->nextArrival().value_or(next));
    if (next != HUGE_VAL)
        m_timer.start(static_cast<int>(std::ceil((next - time) * 1000)));
}

} // namespace fracas
