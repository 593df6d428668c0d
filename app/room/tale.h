// What a game with a story has to tell on the pages before and after a match.
#pragma once

#include "game/titles/common/ui/front.h"

namespace fracas {

class Session;

// Of the room's level, once it is here; with `results`, of how the match on it has ended.
std::optional<Tale> taleOf(const Session& session, const Standings* results = nullptr);
// One for each number that a team can have.
std::vector<TeamLook> teamLooksOf(const Session& session);
// For a label, with a blank line between the paragraphs.
QString paragraphsOf(const Tale& tale);

} // namespace fracas
