#include "game/engine/netcode/party_info.h"

#include <numeric>

namespace fracas {

int Entrant::points() const
{
    return std::transform_reduce(rounds.begin(), rounds.end(), 0, std::plus(),
                                 [](const RoundScore& round) { return round.points(); });
}

int Entrant::wins() const
{
    return static_cast<int>(std::ranges::count(rounds, 1, &RoundScore::place));
}

const Entrant* PartyInfo::entrant(MemberId id) const
{
    const auto found = std::ranges::find(entrants, id, [](const Entrant& each) { return each.member.id; });
    return found == entrants.end() ? nullptr : &*found;
}

int PartyInfo::presentEntrants() const
{
    return static_cast<int>(std::ranges::count(entrants, true, &Entrant::present));
}

int PartyInfo::votesFor(int game) const
{
    return static_cast<int>(std::ranges::count_if(
        entrants, [&](const Entrant& each) { return each.present && each.vote == game; }));
}

std::vector<Placing> scoreboard(const PartyInfo& party)
{
    const auto merit = [](const Placing& placing) {
        return std::pair(placing.entrant->points(), placing.entrant->wins());
    };
    std::vector<Placing> board;
    board.reserve(party.entrants.size());
    for (const Entrant& entrant : party.entrants)
        board.push_back({&entrant});
    std::ranges::stable_sort(board, std::greater(), merit);
    for (std::size_t index = 0; index < board.size(); ++index) {
        const bool tied = index > 0 && merit(board[index]) == merit(board[index - 1]);
        board[index].place = tied ? board[index - 1].place : static_cast<int>(index) + 1;
    }
    return board;
}

} // namespace fracas
