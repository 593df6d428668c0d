// Finds out whether a server is still there, by connecting to it again and again without logging in.
#pragma once

#include "game/engine/net/address.h"
#include "game/engine/netcode/host_record.h"

namespace fracas {

class ServerLink;

class HostProbe : public QObject {
public:
    enum class Verdict : std::uint8_t {
        Unreachable, // which may be the fault of this machine's network
        Gone,        // its machine answers, but the program has ended or is frozen
        Alive,
    };

    HostProbe(Address address, const Digest& server);

    // Call every tenth of a second or so, with the time since it was made.
    Verdict poll(int nowMs);
    const Address& address() const { return m_address; }

private:
    void attempt(int nowMs);

    Address m_address;
    Digest m_server;
    ServerLink* m_link = nullptr;
    int m_attemptedAt = 0;
    std::optional<int> m_connectedAt;
    Verdict m_verdict = Verdict::Unreachable;
};

} // namespace fracas
