// fracas-tool swarm: many real client sessions that press keys, and what they measure.
#pragma once

#include "game/engine/core/rules.h"
#include "game/engine/net/address.h"
#include "game/engine/netcode/delay_line.h"

namespace fracas {

struct SwarmOptions {
    Address address;
    QString password;
    int clients = 1;
    double seconds = 0;
    LinkConditions link;
    bool light = false; // the clients skip their own simulation
    bool canHost = false;
    QString name;
};

// Returns the exit status, which is a failure only if nobody could join.
int swarmCommand(GameTable games, const SwarmOptions& options, bool json);

} // namespace fracas
