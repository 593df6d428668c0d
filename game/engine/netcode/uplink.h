// A client's side of getting its input to the server: what to send, when, and how often to repeat it.
// Times are local, in ticks.
#pragma once

#include "game/engine/netcode/packets.h"

namespace fracas {

class Uplink {
public:
    bool hasRoom() const;
    void add(const InputChange& change);
    int acknowledged() const { return m_acknowledged; }
    void acknowledge(int changesReceived);

    // Called for each packet of the server's that should have arrived.
    void noteDelivery(bool lost);
    double loss() const { return m_loss; }
    // How many extra copies of everything the loss calls for.
    int repeats() const;

    // A packet if one is due: for a change, a repeat, a gap in the frames, or as a heartbeat.
    std::optional<ClientPacket> poll(double now, std::optional<Tick> gapAfter);
    // When the packet with this serial left; each is given once.
    std::optional<double> takeSentTime(int serial);

private:
    std::vector<InputChange> m_unacknowledged;
    int m_acknowledged = 0;
    int m_copiesOwed = 1; // the first packet goes at once
    int m_serial = 0;
    double m_sentAt = 0;
    double m_loss = 0;
    std::array<std::optional<double>, 1 << kSerialBits> m_sentTimes;
};

} // namespace fracas
