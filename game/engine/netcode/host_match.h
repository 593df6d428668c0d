// The authority over one match: it orders the inputs into frames, steps the rules and makes each client's
// packets. It has no clock: its owner calls beat() thirty times a second, and it never waits for anyone.
#pragma once

#include "game/engine/core/rules.h"
#include "game/engine/netcode/input_queue.h"
#include "game/engine/netcode/match_witness.h"
#include "game/engine/netcode/messages.h"

#include <functional>
#include <map>

namespace fracas {

// A silent client's keys are released after this long.
constexpr Tick kHoldInputTicks = kTicksPerSecond / 2;
// And after this long it is sent nothing until it speaks again.
constexpr Tick kAbsentTicks = 3 * kTicksPerSecond;

class HostMatch {
public:
    using Send = std::function<void(MemberId, ByteView)>;

    // `world` is the state after `tick`.
    HostMatch(const Rules& game, std::unique_ptr<World> world, int match, Tick tick = 0);

    const World& world() const { return *m_world; }
    Tick tick() const { return m_tick; }
    // It is told the state at once.
    void setWitness(MatchWitness& witness);

    // Takes effect in the next frame.
    void change(const SeatChange& change) { m_changes.push_back(change); }

    // Starts to send frames to a client, unless it gets them already, and gives the state that they follow.
    Snapshot attach(MemberId client, Seat seat);
    void detach(MemberId client) { m_links.erase(client); }
    // Whether a client is attached and has been heard from lately.
    bool present(MemberId client) const;

    // False for a packet that is malformed, or not for this match. Such a packet changes nothing.
    bool receive(MemberId client, ByteView packet);
    void beat(const Send& send);

private:
    struct Link {
        Seat seat = kNoSeat;
        InputQueue inputs;
        Tick heardAt = 0;
        int changesReceived = 0;
        int nextSerial = 0;
        int repeats = 0;
        // What has come up since the last beat:
        bool missed = false;
        std::optional<int> echo;
        std::optional<Tick> gapAfter;
    };

    void gatherInputs();
    void step();
    void sendFrames(MemberId client, Link& link, const Send& send);
    void sendRange(MemberId client, ServerHeader header, Tick first, const Send& send);
    Tick lastThatFits(Tick first, Tick last) const;

    PacketFormat m_format;
    int m_match;
    std::unique_ptr<World> m_world;
    Tick m_firstTick;
    Tick m_tick;
    MatchWitness* m_witness = nullptr;
    Frame<InputBits> m_frame;
    std::vector<InputBits> m_previous;
    std::vector<SeatChange> m_changes;
    Events m_events;
    std::array<BitWriter, kFrameHistory> m_encoded; // by tick; each frame is encoded once for all clients
    BitWriter m_packet;
    std::map<MemberId, Link> m_links;
};

} // namespace fracas
