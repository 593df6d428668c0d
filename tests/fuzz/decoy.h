// Sockets on loopback that stand for every machine which a case names, so that nothing is sent anywhere else.
#pragma once

#include "game/engine/netcode/messages.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QUdpSocket>

namespace fracas::fuzz {

struct Decoy {
    QHostAddress address{QHostAddress::LocalHost};
    QTcpServer tcp;
    QUdpSocket udp;

    Decoy()
    {
        tcp.listen(address);
        udp.bind(address, tcp.serverPort());
    }

    void dropCallers()
    {
        while (tcp.hasPendingConnections() || tcp.waitForNewConnection(0))
            delete tcp.nextPendingConnection();
    }

    void redirect(auto&) const {}
    void redirect(Moved& moved) const { moved = {address.toIPv4Address(), tcp.serverPort()}; }
    void redirect(HostRecord& record) const
    {
        for (RoomRecord& room : record.rooms) {
            for (Ticket& ticket : room.tickets) {
                ticket.address = address.toIPv4Address();
                ticket.rollPort = ticket.rollPort == 0 ? 0 : tcp.serverPort();
            }
        }
    }
};

} // namespace fracas::fuzz
