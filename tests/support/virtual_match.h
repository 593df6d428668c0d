// A host and its clients in virtual time, joined by model links: the real netcode without sockets or sleeps.
#pragma once

#include "game/engine/netcode/client_match.h"
#include "game/engine/netcode/delay_line.h"
#include "game/engine/netcode/host_match.h"

#include <list>

namespace fracas::test {

struct VirtualClient {
    struct Options {
        Seat seat = kNoSeat;
        LinkConditions link;
        double clockRate = 1; // 1.01 is a clock that gains 1%
        double framesPerSecond = 60;
    };

    Options options;
    MemberId id = 0;
    DelayLine up, down, requests, snapshots;

    // Set by the test.
    ClientMatch::InputSource input;
    std::function<void(const Timeline&)> onFrame;
    std::function<void(Snapshot&)> tamper; // applied to the first snapshot
    bool frozen = false;

    std::unique_ptr<ClientMatch> match;
    double nextFrame = 0;
    bool asked = false;
    int snapshotCount = 0;
    std::size_t bytesDown = 0, bytesUp = 0; // as UDP over IPv4 would carry them
    std::vector<std::string> desyncReports;

    NetStats stats() const;
};

class VirtualMatch {
public:
    VirtualMatch(const Rules& game, std::shared_ptr<const Level> level, MatchSettings settings, Seed seed);

    VirtualClient& join(const VirtualClient::Options& options);
    void leave(const VirtualClient& client);
    void run(double seconds);

    HostMatch& host() { return *m_host; }
    double now() const { return m_now; }
    // All that the host has stepped: the entry at index i is of tick i + 1.
    const std::vector<Frame<InputBits>>& frames() const { return m_frames; }
    const std::vector<Events>& events() const { return m_events; }

private:
    void beat();
    void frame(VirtualClient& client);
    void takeSnapshot(VirtualClient& client, const Bytes& message, double localNow);

    const Rules& m_game;
    std::shared_ptr<const Level> m_level;
    MatchSettings m_settings;
    Random m_random;
    std::vector<Frame<InputBits>> m_frames;
    std::vector<Events> m_events;
    std::unique_ptr<HostMatch> m_host;
    std::list<VirtualClient> m_clients;
    MemberId m_lastId = 0;
    double m_now = 0;
    double m_nextBeat = 0;
};

} // namespace fracas::test
