// A relay on loopback that puts delay, jitter and loss between one client and its server.
#pragma once

#include "game/engine/net/address.h"
#include "game/engine/netcode/delay_line.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <QUdpSocket>

namespace fracas {

class BadLink : public QObject {
public:
    BadLink(const Address& server, const LinkConditions& conditions, Seed seed);

    // Where the client connects instead of to the server.
    Address address() const { return {m_listener.serverAddress().toString(), m_listener.serverPort()}; }

private:
    void accept(const Address& server);
    void carry(QTcpSocket& from, DelayLine& line);
    void deliver();
    double now() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e9; }

    DelayLine m_streamUp;
    DelayLine m_streamDown;
    DelayLine m_packetsUp;
    DelayLine m_packetsDown;
    QElapsedTimer m_clock;
    QTimer m_timer;

    QTcpServer m_listener;
    QTcpSocket* m_clientTcp = nullptr;
    QTcpSocket m_serverTcp;
    QUdpSocket m_clientUdp;
    QUdpSocket m_serverUdp;
    quint16 m_clientUdpPort = 0;
};

} // namespace fracas
