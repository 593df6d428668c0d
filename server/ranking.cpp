#include "server/ranking.h"

namespace fracas {

Ranking::Ranking(const RoomInfo& room)
{
    for (const Member& member : room.finishers) {
        if (member.seat != kNoSeat && member.seat < std::ssize(room.results.seats))
            finishers.push_back({member, room.results.seats[member.seat]});
    }
    std::ranges::stable_sort(finishers, [](const Finisher& a, const Finisher& b) {
        return std::tie(b.standing.score, a.standing.deaths) < std::tie(a.standing.score, b.standing.deaths);
    });
    for (std::size_t index = 0; index < finishers.size(); ++index) {
        const bool tied = index > 0 && finishers[index].standing.score == finishers[index - 1].standing.score;
        finishers[index].place = tied ? finishers[index - 1].place : static_cast<int>(index) + 1;
    }

    const std::vector<int>& teams = room.results.teamScores;
    if (!teams.empty()) {
        const auto best = std::ranges::max_element(teams);
        if (std::ranges::count(teams, *best) == 1)
            winningTeam = static_cast<int>(best - teams.begin());
    } else if (std::ranges::count(finishers, 1, &Finisher::place) == 1) {
        winner = finishers.front().member.id;
    }
}

std::optional<bool> Ranking::hasWon(MemberId id) const
{
    for (const Finisher& finisher : finishers) {
        if (finisher.member.id == id)
            return winner == id || winningTeam == finisher.standing.team;
    }
    return std::nullopt;
}

} // namespace fracas
