// One seat's input changes that wait for their tick. The server plays them from this queue, and a client
// predicts with a copy of its own, so both treat a late change alike.
#pragma once

#include "game/engine/netcode/packets.h"

namespace fracas {

// Under half of what the low bits of a change's number can tell apart.
constexpr int kMaxPendingChanges = 100;

struct InputQueue {
    InputBits keyMask = 0;
    InputBits current = 0;
    std::vector<InputChange> pending;

    // The input for `tick`. Overdue changes of an axis collapse into the newest, but each change of a key
    // gets a tick of its own: a tap acts once, however late it is.
    InputBits next(Tick tick)
    {
        auto change = pending.begin();
        for (bool keyChanged = false; !keyChanged && change != pending.end() && change->tick <= tick;
             ++change) {
            keyChanged = ((change->input ^ current) & keyMask) != 0;
            current = change->input;
        }
        pending.erase(pending.begin(), change);
        return current;
    }
};

} // namespace fracas
