// Rooms on the network: listening, logging in, and the beat that drives every running match.
#pragma once

#include "server/gate.h"
#include "server/venue.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QTimer>
#include <QUdpSocket>
#include <unordered_map>

namespace fracas {

class Connection;
class ServerBeacon;
struct Advert;

class Server : public QObject {
    Q_OBJECT
public:
    Server(ServerOptions options, const Programme& programme);
    // Hands over to an heir, or tells the clients that it has stopped.
    ~Server() override;

    Result<> listen();
    // An address at which this machine reaches it.
    QHostAddress localAddress() const;
    quint16 port() const { return m_tcp.serverPort(); }

    Venue& venue() { return m_venue; }
    std::span<const std::unique_ptr<Room>> rooms() const { return m_venue.rooms(); }
    ServerStatus status() const;

    // Each stops it, and nobody takes over.
    void close();
    void sendEverybodyTo(const QHostAddress& address, quint16 port);

signals:
    void logged(const QString& line);
    void partyEnded(const fracas::PartyInfo& party);

private:
    Result<> bind(const QHostAddress& address, quint16 port);
    void accept();
    void login(Connection& connection, const Login& login);
    std::optional<Cause> objectionTo(const Connection& connection, const Login& login);
    void stop(const ServerMessage& farewell);
    bool handsOver() const { return m_options.handsOver && !m_options.isPrivate; }
    void shareRecord();
    Advert advert() const;

    void adjustToRooms();
    void beat();
    int drainDatagrams();
    void wakeForDatagrams(bool wake);
    void passSecond();

    ServerOptions m_options;
    QTimer m_adjust{this};
    Venue m_venue;
    Bytes m_sharedRecord;

    QTcpServer m_tcp{this};
    QUdpSocket m_udp{this};
    Gate m_gate;
    std::unordered_map<std::uint64_t, Connection*> m_connections; // by secret
    std::unique_ptr<ServerBeacon> m_beacon;

    QTimer m_beat{this};
    QTimer m_second{this};
    QTimer m_share{this};
    QTimer m_drain{this};
    QElapsedTimer m_clock;
    qint64 m_beatDueNs = 0;
    int m_datagramsThisBeat = 0;
    std::int64_t m_lateTicks = 0;
};

} // namespace fracas
