// Where servers are: the HOST[:PORT] that people type, and this machine's own interfaces.
#pragma once

#include "game/engine/core/result.h"

#include <QHostAddress>
#include <QNetworkInterface>

namespace fracas {

constexpr quint16 kDefaultPort = 47420;

struct Address {
    QString host;
    quint16 port = kDefaultPort;

    // Leaves out the default port.
    QString text() const;
};

Result<Address> parseAddress(const QString& text);

// The interfaces that are up and have an IPv4 address; only the one that FRACAS_INTERFACE names, if it is
// set.
QList<QNetworkInterface> usableInterfaces();
// The address for a server to bind. It fails when FRACAS_INTERFACE names no usable interface.
Result<QHostAddress> listeningAddress();
// What others can type to reach a server on this machine. Loopback is listed only when there is nothing else.
QList<Address> ownAddresses(quint16 port);

} // namespace fracas
