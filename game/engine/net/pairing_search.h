// Finds an opponent on the LAN: the sockets and the clock of netcode/pairing.h, and the join that makes the pair.
#pragma once

#include "game/engine/core/game_info.h"
#include "game/engine/net/address.h"
#include "game/engine/netcode/pairing.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUdpSocket>
#include <memory>

namespace fracas {

class Session;

// Where a pair meets. It holds one session at a time, with its server if it is the host.
class Venue {
public:
    virtual ~Venue() = default;

    // Opens a room of two seats that waits for start(), enters it, and gives its port.
    virtual Result<quint16> host(const QString& password) = 0;
    virtual void join(const Address& address, const QString& password) = 0;
    virtual Session& session() = 0;
    // The host's. The password has done its job by then.
    virtual void start() = 0;
    virtual void close() = 0;
};

// Searches until it has emitted `paired`. Delete it with deleteLater from its own signals.
class PairingSearch : public QObject {
    Q_OBJECT
public:
    // It meets only those who search for the same version of the same game.
    PairingSearch(const GameInfo& game, Venue& venue, QObject* parent = nullptr);

    SearcherId id() const { return m_pairing.id(); }
    int others() const { return m_pairing.others(m_clock.elapsed()); }

signals:
    // The venue's room is playing, with both seated. The session has yet to emit matchStarted.
    void paired(fracas::SearcherId opponent);
    // The search goes on: somebody else may be able to host.
    void cannotHost(const QString& cause);

private:
    void refreshInterfaces();
    void read(QUdpSocket& socket);
    void advance();
    void send(std::optional<Endpoint> to, ByteView bytes);
    std::optional<quint16> host(std::uint64_t nonce);
    void watchSession(bool hosting);
    void followRoom(bool hosting);
    void breakOff();

    Venue& m_venue;
    Pairing m_pairing;
    QUdpSocket m_own{this};
    QUdpSocket m_group{this};
    QTimer m_due{this};
    QTimer m_refresh{this};
    QElapsedTimer m_clock;
    QList<QNetworkInterface> m_interfaces;
    std::unique_ptr<QObject> m_attempt; // receives the session's signals, so that none outlives it
};

} // namespace fracas
