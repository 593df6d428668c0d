// The limits on who may connect, and on guessing the password.
#pragma once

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

    // Counts a connection in, unless that would pass a limit.
    bool open(const QHostAddress& address);
    void close(const QHostAddress& address);

    bool mayTryPassword(const QHostAddress& address) const;
    void noteWrongPassword(const QHostAddress& address);

private:
    struct Tries {
        int count = 0;
        QDeadlineTimer forgotten;
    };

    int m_connections = 0;
    QHash<QHostAddress, int> m_connectionsFrom;
    QHash<QHostAddress, Tries> m_wrongPasswords;
};

} // namespace fracas
