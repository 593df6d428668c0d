#include "server/gate.h"

namespace fracas {

bool Gate::open(const QHostAddress& address)
{
    if (m_tidyingDue.hasExpired()) {
        m_tidyingDue.setRemainingTime(std::chrono::seconds(10));
        m_callers.removeIf([](const auto& entry) {
            const Caller& caller = entry.value();
            return caller.connections == 0 && caller.newConnections.isWhole() && caller.messages.isWhole();
        });
    }
    if (m_connections >= kMaxConnections)
        return false;
    Caller& caller = m_callers[address];
    if (!address.isLoopback() &&
        (caller.connections >= kMaxConnectionsPerAddress || !caller.newConnections.spend()))
        return false;
    ++m_connections;
    ++caller.connections;
    return true;
}

void Gate::close(const QHostAddress& address)
{
    --m_connections;
    --m_callers[address].connections;
}

bool Gate::spend(const QHostAddress& address, double messageCost)
{
    return address.isLoopback() || m_callers[address].messages.spend(messageCost);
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
