// A client's two sockets to one server. Packets go over UDP while that gets through, and otherwise over TCP.
#pragma once

#include "game/engine/net/address.h"
#include "game/engine/netcode/messages.h"
#include "game/engine/netcode/net_stats.h"

#include <QTcpSocket>
#include <QTimer>
#include <QUdpSocket>

namespace fracas {

class ServerLink : public QObject {
    Q_OBJECT
public:
    ServerLink(const Address& address, QObject* parent);

    void send(const ClientMessage& message);
    // Sends what is queued, and emits nothing more.
    void close();
    bool isClosed() const { return m_closed; }
    bool isConnected() const { return m_tcp.state() == QAbstractSocket::ConnectedState; }
    // Whether the machine answered that nothing listens on the port.
    bool wasRefused() const { return m_tcp.error() == QAbstractSocket::ConnectionRefusedError; }
    // From the greeting on.
    const QHostAddress& serverAddress() const { return m_serverAddress; }
    int silentMs() const;

    void openUdp(std::uint64_t secret);
    // While packets are expected, silence on UDP means that it has stopped working.
    void expectPackets(bool expected) { m_expectingPackets = expected; }
    void sendPacket(ByteView packet);
    // Emits packetReceived for all that is waiting, without returning to the event loop.
    void readPackets();

    void fillStats(NetStats& stats) const;

signals:
    void messageReceived(fracas::ServerMessage& message);
    void packetReceived(fracas::ByteView packet);
    void failed(fracas::Cause cause, const QString& detail);
    // Each comes four times a second, for as long as the server is heard, or is silent for longer than usual.
    void lively();
    void quiet();

private:
    void readMessages();
    void watch();
    void sendDatagram(ByteView packet);
    void countSegment(std::uint64_t& way, std::uint64_t& wayBack, std::size_t bytes);

    QTcpSocket m_tcp{this};
    QUdpSocket m_udp{this};
    QTimer m_watch{this};
    QTimer m_readOn{this};
    QHostAddress m_serverAddress;
    QByteArray m_secret;
    QHostAddress m_udpSender; // a host with several addresses may answer from another than the one asked
    bool m_greeted = false;
    bool m_loginSent = false;
    bool m_broken = false; // to be reported once all that came before has been read
    bool m_closed = false;
    bool m_udpWorks = false;
    bool m_expectingPackets = false;
    // Counted in firings of the timer rather than in seconds, so that a client that was itself frozen does
    // not blame the server before it has read its sockets.
    int m_silence = 0;
    int m_udpSilence = 0;
    std::uint64_t m_bytesDown = 0;
    std::uint64_t m_bytesUp = 0;
};

} // namespace fracas
