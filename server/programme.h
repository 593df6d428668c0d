// What a server is started with: a match for each room, a party, or what a former host has left.
#pragma once

#include "game/engine/netcode/host_record.h"
#include "server/party_plan.h"

#include <variant>

namespace fracas {

struct Inheritance {
    GameTable games;
    HostRecord record;
    std::vector<MatchPlan> plans; // one for each room of the record
};

// Checks the record, and finds its levels: built in, cached, or `ownLevel`, which may be null. A room whose
// level this machine has never had goes back to its lobby, with a built-in one.
Result<Inheritance> inherit(GameTable games, HostRecord record, const ContentPack* ownLevel);

using Programme = std::variant<MatchPlan, PartyPlan, Inheritance>;

} // namespace fracas
