// The server's end of one client: its socket, its allowance of messages, its ping, and the way its packets
// go.
#pragma once

#include "game/engine/net/allowance.h"
#include "server/peer.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QObject>

class QTcpSocket;
class QUdpSocket;

namespace fracas {

class Gate;
class Venue;

class Connection : public QObject, public Peer {
    Q_OBJECT
public:
    // Takes over `tcp`, and sends the greeting and the challenge.
    Connection(QTcpSocket* tcp, QUdpSocket& udp, Venue& venue, Gate& gate, bool handsOver, QObject* parent);

    const QHostAddress& hostAddress() const { return m_address; }
    const Challenge& challenge() const { return m_challenge; }

    void join(const Login& login);
    // A datagram that began with this connection's secret, without the secret.
    void receiveDatagram(ByteView packet, const QHostAddress& sender, quint16 port);
    void passSecond();
    // Sends what is queued, and closes.
    void finish();

    void enter(Room& room, MemberId id) override;
    void send(ByteView message) override;
    void sendPacket(ByteView packet) override;
    void dismiss(Cause cause) override;
    std::uint64_t secret() const override { return m_secret; }
    std::uint32_t address() const override { return m_address.toIPv4Address(); }
    int pingMs() const override;

signals:
    void loginReceived(const fracas::Login& login);
    // It deletes itself afterwards.
    void closed();

private:
    void read();
    void handle(const ClientMessage& message);
    void ping();
    void allowOffer(bool allowed);
    void leaveRoom();
    void close();

    QTcpSocket* m_tcp;
    QUdpSocket& m_udp;
    Venue& m_venue;
    Gate& m_gate;
    QHostAddress m_address;
    quint16 m_udpPort = 0; // 0 while packets go over TCP
    Challenge m_challenge;
    std::uint64_t m_secret;

    Room* m_room = nullptr;
    MemberId m_member = 0;
    bool m_mayOffer = false;
    bool m_finishing = false;
    bool m_closed = false;

    Allowance m_allowance;
    int m_silentSeconds = 0;
    int m_secondsSincePing = 0;
    QElapsedTimer m_pingSent; // invalid when none is under way
    std::vector<int> m_pingsMs;
};

} // namespace fracas
