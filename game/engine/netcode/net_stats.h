// What a client has measured: the bytes since it connected, the counts since its match began.
#pragma once

#include <cstdint>

namespace fracas {

struct NetStats {
    int pingMs = 0;
    double loss = 0; // the share of recent packets that went missing
    bool overTcp = false;
    std::uint64_t bytesDown = 0; // with IP headers
    std::uint64_t bytesUp = 0;
    int viewDelayTicks = 0;
    int rollbacks = 0;  // frames in which somebody's input differed from the guess
    int inputs = 0;     // changes of the player's own input that the server has applied
    int lateInputs = 0; // those of them that it applied after their tick: corrections of one's own figure
    // Equal as long as every press and release has acted exactly once.
    int keyChangesMade = 0;
    int keyChangesApplied = 0;
    int desyncs = 0;
};

} // namespace fracas
