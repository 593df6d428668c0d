#include "game/engine/netcode/uplink.h"

#include "game/engine/netcode/input_queue.h"

#include <utility>

namespace fracas {
namespace {

// In ticks. The heartbeat is an odd number of 60 Hz frames, so that it samples both halves of the server's
// beat.
constexpr double kHeartbeat = 12.5;
constexpr double kResend = 4.5;
constexpr double kAskAgain = 2.5;
constexpr double kRepeat = 0.5;

} // namespace

bool Uplink::hasRoom() const
{
    return std::ssize(m_unacknowledged) < kMaxPendingChanges;
}

void Uplink::add(const InputChange& change)
{
    m_unacknowledged.push_back(change);
    m_copiesOwed = 1 + repeats();
}

void Uplink::acknowledge(int changesReceived)
{
    const int count = changesReceived - m_acknowledged;
    if (count <= 0 || count > std::ssize(m_unacknowledged))
        return;
    m_unacknowledged.erase(m_unacknowledged.begin(), m_unacknowledged.begin() + count);
    m_acknowledged = changesReceived;
}

void Uplink::noteDelivery(bool lost)
{
    constexpr double remembered = 128; // packets: about four seconds
    m_loss += ((lost ? 1 : 0) - m_loss) / remembered;
}

int Uplink::repeats() const
{
    // One loss is enough to count as lossy for the next ten seconds.
    return m_loss < 0.0008 ? 0 : m_loss < 0.12 ? 2 : kMaxRepeats;
}

std::optional<ClientPacket> Uplink::poll(double now, std::optional<Tick> gapAfter)
{
    double interval = kHeartbeat;
    if (m_copiesOwed > 0)
        interval = m_copiesOwed > repeats() ? 0 : kRepeat;
    else if (gapAfter)
        interval = kAskAgain;
    else if (!m_unacknowledged.empty() || repeats() > 0)
        interval = kResend;
    if (interval > 0 && now - m_sentAt < interval)
        return std::nullopt;

    m_copiesOwed = std::max(m_copiesOwed - 1, 0);
    m_sentAt = now;
    m_sentTimes[m_serial] = now;
    const auto count = std::min<std::ptrdiff_t>(std::ssize(m_unacknowledged), kMaxChangesInPacket);
    return ClientPacket{std::exchange(m_serial, static_cast<int>(lowBits(m_serial + 1, kSerialBits))),
                        repeats(),
                        gapAfter,
                        count > 0 ? m_acknowledged : 0,
                        {m_unacknowledged.begin(), m_unacknowledged.begin() + count}};
}

std::optional<double> Uplink::takeSentTime(int serial)
{
    return std::exchange(m_sentTimes[serial], std::nullopt);
}

} // namespace fracas
