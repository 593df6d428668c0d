// One match as a client follows it: frames in, inputs out, and a timeline to draw. It has no sockets and no
// clock; `now` is in seconds on any steady clock.
#pragma once

#include "game/engine/core/timeline.h"
#include "game/engine/netcode/clocks.h"
#include "game/engine/netcode/event_gate.h"
#include "game/engine/netcode/match_witness.h"
#include "game/engine/netcode/messages.h"
#include "game/engine/netcode/net_stats.h"
#include "game/engine/netcode/predictor.h"
#include "game/engine/netcode/uplink.h"

#include <functional>

namespace fracas {

class ClientMatch {
public:
    using InputSource = std::function<InputBits(const World& world, Tick viewDelay)>;

    struct Setup {
        const Rules* game = nullptr;
        std::unique_ptr<World> world; // any state of the match's level and number of seats
        double roundTripSeconds = 0;  // a first guess for the clock
        bool simulate = true;         // if not, the timeline holds only the snapshot's state
    };

    static Result<std::unique_ptr<ClientMatch>> join(Setup setup, const Snapshot& snapshot, double now);

    int number() const { return m_number; }
    Seat seat() const { return m_seat; }
    // It is told the confirmed state at once. Null for none.
    void setWitness(MatchWitness* witness);

    void receive(ByteView packet);
    // Confirms what has arrived, reads the input if a tick has begun, and predicts. The result holds until
    // the next call of anything.
    Timeline advance(double now, const InputSource& source);
    // Call after advance.
    std::optional<Bytes> takePacket(double now);

    // After a desync, or when it is too far behind to catch up by frames.
    bool needsSnapshot() const;
    Result<> resync(const Snapshot& snapshot);
    // Once after each resync that mended a desync: the first field that differed.
    std::optional<std::string> takeDesyncReport();

    // What a new host can go on from. Nothing if this client has not kept in step.
    std::optional<Offer> offer() const;

    // Leaves alone what only the sockets know.
    void fillStats(NetStats& stats) const;

private:
    struct Received {
        Tick tick = -1;
        FrameEdits edits;
        bool endedPacket = false;
    };
    struct Resync {
        Tick tick = 0;
        std::vector<InputBits> inputs;
    };

    ClientMatch(Setup setup, const Snapshot& snapshot, double now);

    void confirmFrames();
    void confirm(const FrameEdits& edits);
    void applyResync();
    void settleOwnInput(Tick tick, InputBits applied);
    void advanceClocks(double now);
    void readInput(const InputSource& source);
    void releaseEvents();

    PacketFormat m_format;
    int m_number;
    Seat m_seat;
    bool m_simulate;
    std::unique_ptr<World> m_snapshotWorld;
    Predictor m_predictor;
    MatchWitness* m_witness = nullptr;

    std::array<Received, kFrameHistory> m_inbox; // by tick
    Frame<InputBits> m_frame;                    // the last confirmed
    Tick m_joinedAt;
    Tick m_confirmed;
    Tick m_settled; // the highest that m_confirmed has been: a resync may go over some frames again
    Tick m_newest;  // the highest that the server is known to have stepped
    bool m_desynced = false;
    std::optional<Resync> m_resync;
    std::optional<std::string> m_desyncReport;

    Uplink m_uplink;
    InputQueue m_own; // what the server has yet to apply
    InputBits m_input = 0;
    InputBits m_applied = 0;
    Tick m_inputTick = 0;

    LeadEstimator m_lead;
    double m_confirmedOffset; // the mean of confirmed tick minus local time
    double m_advancedAt;
    SlewedClock m_ownClock;
    SlewedClock m_othersClock;
    double m_ownTime;
    double m_othersTime;

    EventGate m_gate;
    Events m_events;
    std::vector<const World*> m_worlds;
    NetStats m_stats;
};

} // namespace fracas
