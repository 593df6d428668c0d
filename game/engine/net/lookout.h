// A client's part in host migration. When the host falls silent it probes the host and calls the heirs, and
// then says what to do: wait, connect again, follow a new host, or take over. docs/protocol.md has the rules.
#pragma once

#include "game/engine/net/host_probe.h"
#include "game/engine/net/roll_call.h"

#include <QElapsedTimer>
#include <QTimer>
#include <map>

namespace fracas {

// `address` as a host wrote it, for a client that reaches that host at `host`.
QHostAddress seenFromHere(std::uint32_t address, const QHostAddress& host);

class Lookout : public QObject {
    Q_OBJECT
public:
    explicit Lookout(QObject* parent);

    quint16 openRollCall() { return m_roll.open(); }
    // The newest record, from the server at `host`.
    void follow(HostRecord record, MemberId self, const QHostAddress& host, quint16 port);
    // The client is on its way to another server, which may be its own.
    void moveOn(bool hosting, quint16 port);
    void stop();

    // Null before the first. Its addresses are valid from this machine.
    const HostRecord* record() const { return m_record ? &*m_record : nullptr; }
    Address host() const { return m_host; }
    // Whether anybody would take over.
    bool hasHeirs() const { return !m_heirs.empty(); }

    void doubt();
    void hostHasQuit();
    void reassure();

signals:
    void hostLost();
    void hostAnswers();
    void hostFound(const fracas::Address& address);
    void takeoverDue();
    void gaveUp();
    // For a client that hosts: the party goes on there.
    void outranked(const fracas::Address& address);

private:
    enum class Mode : std::uint8_t { Following, Searching, Moving, Hosting };
    struct Heard {
        Call::State state = Call::State::Calm;
        int atMs = 0;
    };

    void tick();
    void search();
    bool mayTakeOver() const;
    void advertise();
    void hear(const Call& call, const QHostAddress& sender, quint16 port);
    void hearRival(const Call& rival, const QHostAddress& sender);
    Call ownCall() const;
    void enter(Mode mode);

    RollCall m_roll{this};
    QTimer m_timer{this};
    std::optional<HostRecord> m_record;
    MemberId m_self = 0;
    Address m_host;
    std::vector<Ticket> m_heirs; // in the order of succession
    int m_witnesses = 0;         // the machines that were present, other than the host's

    Mode m_mode = Mode::Moving;
    QElapsedTimer m_sinceTick;
    int m_nowMs = 0; // in this mode, without the times when this program stood still itself
    std::unique_ptr<HostProbe> m_probe;
    bool m_gone = false;
    std::optional<int> m_lostAtMs;
    std::map<MemberId, Heard> m_heard;

    bool m_firm = true;
    int m_mostWitnesses = 0;
    std::vector<Ticket> m_missing; // who has yet to find this host
};

} // namespace fracas
