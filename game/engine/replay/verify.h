// Reads a replay to its end, and holds it against its own inputs if today's rules are those that made it.
#pragma once

#include "game/engine/replay/playback.h"

namespace fracas::replay {

struct Verdict {
    bool rerun = false; // the inputs were run again, and gave the states and events that are stored
    Standings standings;
    std::uint64_t hash = 0;
    Tick steps = 0;
    std::int64_t steppingNs = 0;
};

// The error says where the replay is damaged, or where it first differs from what its inputs give.
Result<Verdict> verify(Playback& playback);

} // namespace fracas::replay
