// Finding servers on the LAN. Browsers ask, and servers answer and announce their changes, on every
// interface, by multicast and by broadcast.
#pragma once

#include "game/engine/net/address.h"
#include "game/engine/net/allowance.h"
#include "game/engine/netcode/room_info.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUdpSocket>

namespace fracas {

struct Advert {
    std::string game;
    std::string level;
    int players = 0; // people, not bots
    int seats = 0;
    Phase phase = Phase::Lobby;
    bool locked = false; // by a password
    bool party = false;

    bool operator==(const Advert&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("game", self.game, textOf(kMaxNameLength));
        visit("level", self.level, textOf(kMaxTitleLength));
        visit("players", self.players, Range{0, 65535});
        visit("seats", self.seats, Range{0, 65535});
        visit("phase", self.phase, upTo(Phase::Results));
        visit("locked", self.locked);
        visit("party", self.party);
    }
};

struct FoundServer {
    quint64 id = 0;
    QString name;
    Address address;
    bool compatible = true; // if not, it runs another version of Fracas and `advert` is empty
    Advert advert;

    bool operator==(const FoundServer& other) const;
};

class ServerBrowser : public QObject {
    Q_OBJECT
public:
    // Searches for as long as it lives.
    explicit ServerBrowser(QObject* parent = nullptr);

    // In the order in which they were first heard.
    QList<FoundServer> servers() const;

signals:
    void changed();

private:
    struct Entry {
        FoundServer server;
        QElapsedTimer heard; // at server.address
    };

    void ask();
    void read(QUdpSocket& socket);
    void note(const FoundServer& server);

    QUdpSocket m_asker{this};
    QUdpSocket m_listener{this};
    QTimer m_timer{this};
    int m_asked = 0;
    QList<QNetworkInterface> m_interfaces;
    QList<Entry> m_entries;
};

class ServerBeacon : public QObject {
    Q_OBJECT
public:
    // An answer is longer than its question, whose sender may be forged. A browser asks about once a second.
    static constexpr Allowance::Terms kAnswers{.burst = 1000, .perSecond = 300};

    ServerBeacon(const QString& name, quint16 port, Advert advert, QObject* parent = nullptr);
    ~ServerBeacon() override;

    void update(const Advert& advert);

private:
    QByteArray datagram(bool leaving) const;
    void refreshInterfaces();
    void answer();

    QUdpSocket m_socket{this};
    QTimer m_refresh{this};
    QTimer m_announce{this};
    QList<QNetworkInterface> m_interfaces;
    QElapsedTimer m_refreshed;
    Allowance m_answers{kAnswers};
    quint64 m_id;
    std::string m_name;
    quint16 m_port;
    Advert m_advert;
};

} // namespace fracas
