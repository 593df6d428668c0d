#include "server/gate.h"

namespace fracas {

bool Gate::open(const QHostAddress& address)
{
    if (m_connections >= kMaxConnections ||
        (!address.isLoopback() && m_connectionsFrom.value(address) >= kMaxConnectionsPerAddress))
        return false;
    ++m_connections;
    ++m_connectionsFrom[address];
    return true;
}

void Gate::close(const QHostAddress& address)
{
    --m_connections;
    if (--m_connectionsFrom[address] == 0)
        m_connectionsFrom.remove(address);
}

bool Gate::mayTryPassword(const QHostAddress& address) const
{
    const Tries tries = m_wrongPasswords.value(address);
    return address.isLoopback() || tries.count < kMaxWrongPasswordsPerMinute || tries.forgotten.hasExpired();
}

void Gate::noteWrongPassword(const QHostAddress& address)
{
    m_wrongPasswords.removeIf([](const auto& entry) { return entry.value().forgotten.hasExpired(); });
    Tries& tries = m_wrongPasswords[address];
    if (tries.count++ == 0)
        tries.forgotten.setRemainingTime(std::chrono::minutes(1));
}

} // namespace fracas
