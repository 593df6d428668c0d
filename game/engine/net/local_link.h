// Speaking to everybody on the LAN at once, as discovery and pairing do: on every interface, by multicast and
// by broadcast.
#pragma once

#include <QNetworkInterface>
#include <QUdpSocket>
#include <functional>

namespace fracas {

constexpr quint16 kDiscoveryPort = 47419;

bool onLocalLink(const QList<QNetworkInterface>& interfaces, const QHostAddress& sender);

// To kDiscoveryPort, beside any other program. Unicast to that port reaches only the last socket bound.
void bindShared(QUdpSocket& socket);
void joinGroup(QUdpSocket& socket, const QList<QNetworkInterface>& interfaces);
void sendEverywhere(QUdpSocket& socket, const QList<QNetworkInterface>& interfaces, const QByteArray& data);

// Hands over each datagram that is waiting. A flood cannot keep it from returning.
void readDatagrams(QUdpSocket& socket, const std::function<void(const QNetworkDatagram&)>& handle);

} // namespace fracas
