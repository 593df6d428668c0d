#include "game/engine/net/local_link.h"

#include "game/engine/netcode/packets.h"

#include <QNetworkDatagram>

namespace fracas {
namespace {

constexpr quint32 kGroup = 0xefff4652; // 239.255.70.82, in the range that stays within a site
constexpr int kMaxDatagramsAtOnce = 256;

} // namespace

bool onLocalLink(const QList<QNetworkInterface>& interfaces, const QHostAddress& sender)
{
    return std::ranges::any_of(interfaces, [&](const QNetworkInterface& interface) {
        return std::ranges::any_of(interface.addressEntries(), [&](const QNetworkAddressEntry& entry) {
            return sender.isInSubnet(entry.ip(), entry.prefixLength());
        });
    });
}

void bindShared(QUdpSocket& socket)
{
    socket.bind(QHostAddress::AnyIPv4, kDiscoveryPort,
                QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
}

// Refusals do no harm: the group is joined already, or the interface has broadcast only.
void joinGroup(QUdpSocket& socket, const QList<QNetworkInterface>& interfaces)
{
    if (socket.state() != QAbstractSocket::BoundState)
        return;
    for (const QNetworkInterface& interface : interfaces)
        socket.joinMulticastGroup(QHostAddress(kGroup), interface);
}

// Naming the interface and the source makes this work without a default route, and past one that leads to a
// VPN.
void sendEverywhere(QUdpSocket& socket, const QList<QNetworkInterface>& interfaces, const QByteArray& data)
{
    if (socket.state() != QAbstractSocket::BoundState)
        return;
    for (const QNetworkInterface& interface : interfaces) {
        for (const QNetworkAddressEntry& entry : interface.addressEntries()) {
            if (entry.ip().protocol() != QAbstractSocket::IPv4Protocol)
                continue;
            const QHostAddress broadcast(entry.ip().toIPv4Address() | ~entry.netmask().toIPv4Address());
            for (const QHostAddress& destination : {QHostAddress(kGroup), broadcast}) {
                QNetworkDatagram datagram(data, destination, kDiscoveryPort);
                datagram.setSender(entry.ip());
                datagram.setInterfaceIndex(interface.index());
                socket.writeDatagram(datagram);
            }
        }
    }
}

void readDatagrams(QUdpSocket& socket, const std::function<void(const QNetworkDatagram&)>& handle)
{
    for (int i = 0; i < kMaxDatagramsAtOnce && socket.hasPendingDatagrams(); ++i)
        handle(socket.receiveDatagram(kMaxPacketBytes));
}

} // namespace fracas
