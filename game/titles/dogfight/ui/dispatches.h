// What the player is told before a mission, and after it.
#pragma once

#include "game/titles/common/ui/front.h"
#include "game/titles/dogfight/ui/campaigns.h"
#include "game/titles/dogfight/ui/pages.h"

namespace fracas::dogfight {

// What can be told before the mission's ships have been loaded.
Dispatch outline(const Campaign& campaign, std::size_t chapter);
// With the forces on both sides, and the enemy that is most worth a look. The error has a file and a line.
Result<Dispatch> briefing(const Campaign& campaign, std::size_t chapter);
// For the lobby and the results of co-op.
std::optional<Tale> taleOf(const ContentPack& pack, const MatchSettings& settings, const Standings* results);
// Keeps the briefing's backdrop.
Dispatch debriefing(Dispatch briefed, const Outcome& outcome, std::span<const Exhibit> exhibits);

} // namespace fracas::dogfight
