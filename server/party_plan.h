// From what the host of a party has chosen to its matches: their levels, their settings, and who meets whom.
#pragma once

#include "game/engine/netcode/party_info.h"
#include "server/match_plan.h"

namespace fracas {

struct PartyPlan {
    GameTable games;
    PartySetup setup;
};

// Every game once.
PartySetup defaultParty(GameTable games);
// That the games exist, and that each setting suits at least one of them and harms none.
Result<> checkParty(GameTable games, const PartySetup& setup);
Result<> checkPartySetting(GameTable games, const PartySetup& setup, const std::string& assignment);

// What each of a round's matches is made from, without its bots. `largestGroup` people share a machine.
Result<MatchPlan> planRound(const Rules& game, const PartySetup& setup, int people, int largestGroup);

// Deals groups of people into as few matches as hold them, as evenly as it can. A group is parted only if it
// is larger than a match.
std::vector<std::vector<MemberId>> dealIntoMatches(std::vector<std::vector<MemberId>> groups, int seats);

// Of the games with most votes, the one that has been played least.
std::string winnerOfVote(const PartyInfo& party);

} // namespace fracas
