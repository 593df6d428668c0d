// Whoever follows the confirmed course of a match, on a client or on its host.
#pragma once

#include "game/engine/core/rules.h"

namespace fracas {

class MatchWitness {
public:
    virtual ~MatchWitness() = default;

    // The frames that follow go on from this state, the one after `tick`. It is called first, and again after
    // a resync, which may go back a little or skip ahead.
    virtual void restart(const World& world, Tick tick) = 0;
    virtual void step(const Frame<InputBits>& frame) = 0;
};

} // namespace fracas
