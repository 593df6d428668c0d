// The limits on each address: its connections, its messages, and its guesses at the password.
#pragma once

#include "game/engine/net/allowance.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QHostAddress>

namespace fracas {

class Gate {
public:
    static constexpr int kMaxConnections = 2048;
    // Room for a class behind one router. Loopback is not limited.
    static constexpr int kMaxConnectionsPerAddress = 128;
    static constexpr int kMaxWrongPasswordsPerMinute = 40;
    // After a change of host, each of that class both probes and logs in.
    static constexpr Allowance::Terms kNewConnections{.burst = 512, .perSecond = 32};
    // In the costs that a Connection gives to messages.
    static constexpr Allowance::Terms kMessages{.burst = 4000, .perSecond = 600};

    // Counts a connection in, unless that would pass a limit.
    bool open(const QHostAddress& address);
    void close(const QHostAddress& address);
    bool spend(const QHostAddress& address, double messageCost);

    bool mayTryPassword(const QHostAddress& address) const;
    void noteWrongPassword(const QHostAddress& address);

private:
    struct Tries {
        int count = 0;
        QDeadlineTimer forgotten;
    };

    struct Caller {
        int connections = 0;
        Allowance newConnections{kNewConnections};
        Allowance messages{kMessages};
    };

    int m_connections = 0;
    QHash<QHostAddress, Caller> m_callers;
    QDeadlineTimer m_tidyingDue;
    QHash<QHostAddress, Tries> m_wrongPasswords;
};

} // namespace fracas
