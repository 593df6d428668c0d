// Finds an opponent on the LAN: the sockets and the clock of netcode/pairing.h.
#pragma once

#include "game/engine/core/game_info.h"
#include "game/engine/net/address.h"
#include "game/engine/netcode/pairing.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUdpSocket>

namespace fracas {

// Where a pair meets. The password is the ACCEPT's nonce, so nobody else can take the second seat.
struct Rendezvous {
    // Opens and enters a room that starts once two are seated, and gives its port.
    std::function<Result<quint16>(const QString& password)> host;
    std::function<void(const Address& address, const QString& password)> join;
    std::function<void()> close;
};

// Once paired it only refuses those who ask.
class PairingSearch : public QObject {
public:
    // It meets those who search for the same version of the same game.
    PairingSearch(const GameInfo& game, Rendezvous rendezvous);

    // The match has begun, or its session has ended.
    void joined() { m_pairing.joined(); }
    void broke();

    const Pairing& pairing() const { return m_pairing; }
    int others() const { return m_pairing.others(m_clock.elapsed()); }
    // Why the last attempt to host failed. The search goes on, since the other may be able to.
    const QString& trouble() const { return m_trouble; }

private:
    void refreshInterfaces();
    void read(QUdpSocket& socket);
    void advance();
    void send(std::optional<Endpoint> to, ByteView bytes);
    std::optional<quint16> host(std::uint64_t nonce);

    Rendezvous m_rendezvous;
    Pairing m_pairing;
    QUdpSocket m_own{this};
    QUdpSocket m_group{this};
    QTimer m_due{this};
    QTimer m_refresh{this};
    QElapsedTimer m_clock;
    QList<QNetworkInterface> m_interfaces;
    QString m_trouble;
};

} // namespace fracas
