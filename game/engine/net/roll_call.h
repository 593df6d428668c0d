// The datagrams with which the clients of one server speak to each other when its host is in doubt. Each is
// signed with the key of the server's record.
#pragma once

#include "game/engine/netcode/host_record.h"

#include <QUdpSocket>

namespace fracas {

struct Call {
    enum class State : std::uint8_t { Calm, Lost, Hosting };

    State state = State::Calm;
    MemberId from = 0;
    int epoch = 0;
    // For a host:
    std::uint16_t port = 0;
    bool firm = false; // if not, it may be the one whose network has failed
    int followers = 0;

    // Of two hosts, the one who goes on.
    bool outranks(const Call& other) const
    {
        return std::tie(firm, epoch, followers, other.from) >
               std::tie(other.firm, other.epoch, other.followers, from);
    }

    static void fields(auto& self, auto& visit)
    {
        visit("state", self.state, upTo(State::Hosting));
        visit("from", self.from);
        visit("epoch", self.epoch, kCountRange);
        visit("port", self.port);
        visit("firm", self.firm);
        visit("followers", self.followers, Range{0, kMaxPeopleInRecord});
    }
};

class RollCall : public QObject {
    Q_OBJECT
public:
    explicit RollCall(QObject* parent);

    // Starts to listen, unless it does already. The port is 0 if it cannot.
    quint16 open();
    void setKey(const Digest& key);
    void send(const Call& call, const QHostAddress& address, quint16 port);
    // Emits `heard` for all that is waiting, without returning to the event loop.
    void read();

signals:
    void heard(const fracas::Call& call, const QHostAddress& sender, quint16 port);

private:
    QByteArray signature(const QByteArray& body) const;

    QUdpSocket m_socket{this};
    QByteArray m_key;
};

} // namespace fracas
