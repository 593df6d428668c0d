#include "game/engine/net/host_probe.h"

#include "game/engine/net/server_link.h"

namespace fracas {
namespace {

// TCP would try again less and less often.
constexpr int kAttemptMs = 1000;
// The kernel accepts a connection for a frozen program, which then does not greet.
constexpr int kGreetingMs = 400;

} // namespace

HostProbe::HostProbe(Address address, const Digest& server) : m_address(std::move(address)), m_server(server)
{
    attempt(0);
}

HostProbe::Verdict HostProbe::poll(int nowMs)
{
    if (m_verdict == Verdict::Alive)
        return m_verdict;
    if (m_link->isConnected()) {
        m_connectedAt = m_connectedAt.value_or(nowMs);
        if (nowMs - *m_connectedAt >= kGreetingMs)
            m_verdict = Verdict::Gone;
    } else if (m_link->isClosed() || nowMs - m_attemptedAt >= kAttemptMs) {
        attempt(nowMs);
    }
    return m_verdict;
}

void HostProbe::attempt(int nowMs)
{
    delete m_link;
    m_link = new ServerLink(m_address, this);
    m_attemptedAt = nowMs;
    m_connectedAt.reset();
    connect(m_link, &ServerLink::messageReceived, this, [this](const ServerMessage& message) {
        if (const auto* challenge = std::get_if<Challenge>(&message)) {
            m_verdict = challenge->server == m_server ? Verdict::Alive : Verdict::Gone;
            m_link->close();
        }
    });
    connect(m_link, &ServerLink::failed, this, [this] {
        if (m_link->wasRefused())
            m_verdict = Verdict::Gone;
        m_link->close();
    });
}

} // namespace fracas
