// Rooms on the network: listening, logging in, and the beat that drives every running match.
#pragma once

#include "server/gate.h"
#include "server/room.h"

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
    // Every room starts from the same plan.
    Server(ServerOptions options, const MatchPlan& plan);
    // Tells the clients that it has stopped.
    ~Server() override;

    Result<> listen();
    // An address at which this machine reaches it.
    QHostAddress localAddress() const;
    quint16 port() const { return m_tcp.serverPort(); }

    std::span<const std::unique_ptr<Room>> rooms() const { return m_rooms; }
    ServerStatus status() const;
    // For later logins. Empty for none.
    void setPassword(const QString& password);

signals:
    void logged(const QString& line);

private:
    Result<> bind(const QHostAddress& address, quint16 port);
    void accept();
    void login(Connection& connection, const Login& login);
    Room* roomFor(const Login& login) const;
    Advert advert() const;

    void adjustToRooms();
    void beat();
    int drainDatagrams();
    void wakeForDatagrams(bool wake);
    void passSecond();

    ServerOptions m_options;
    Digest m_id;
    std::vector<std::unique_ptr<Room>> m_rooms;

    QTcpServer m_tcp{this};
    QUdpSocket m_udp{this};
    Gate m_gate;
    std::unordered_map<std::uint64_t, Connection*> m_connections; // by secret
    std::unique_ptr<ServerBeacon> m_beacon;

    QTimer m_beat{this};
    QTimer m_second{this};
    QTimer m_adjust{this};
    QElapsedTimer m_clock;
    qint64 m_beatDueNs = 0;
    int m_datagramsThisBeat = 0;
};

} // namespace fracas
