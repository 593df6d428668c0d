// Who came where in the last match, and who won it.
#pragma once

#include "game/engine/netcode/room_info.h"

#include <optional>

namespace fracas {

struct Finisher {
    Member member;
    Standing standing;
    int place = 0; // from 1; equal scores share one
};

struct Ranking {
    std::vector<Finisher> finishers; // the best first
    // With teams at most the first is given, and without them at most the second. A draw has neither.
    std::optional<int> winningTeam;
    std::optional<MemberId> winner;

    explicit Ranking(const RoomInfo& room);

    // Nothing for somebody who did not play.
    std::optional<bool> hasWon(MemberId id) const;
};

} // namespace fracas
