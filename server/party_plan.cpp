#include "server/party_plan.h"

#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"

#include <ranges>

namespace fracas {
namespace {

// In a larger match a newcomer would be lost, and most places would be worth the same.
constexpr int kLargestMatch = 16;

bool hasSetting(const GameInfo& game, std::string_view assignment)
{
    return std::ranges::count(game.settings, normalised(assignment.substr(0, assignment.find('='))),
                              &SettingInfo::key) > 0;
}

// The one that the game's party settings name as level=ID. Without that, the default level if it seats
// everybody; otherwise the smallest that does, or else the largest.
const LevelInfo& levelFor(const GameInfo& game, int people)
{
    for (const LevelInfo& level : game.levels) {
        if (std::ranges::count(game.partySettings, "level=" + level.id) > 0)
            return level;
    }
    const LevelInfo* best = &game.levels.front();
    if (best->seats >= people)
        return *best;
    for (const LevelInfo& level : game.levels) {
        const bool better = best->seats < people ? level.seats > best->seats
                                                 : level.seats >= people && level.seats < best->seats;
        if (better && level.seats <= kLargestMatch)
            best = &level;
    }
    return *best;
}

} // namespace

PartySetup defaultParty(GameTable games)
{
    PartySetup setup{.rounds = static_cast<int>(games.size())};
    for (const Rules* game : games)
        setup.games.push_back(game->info().id);
    return setup;
}

Result<> checkParty(GameTable games, const PartySetup& setup)
{
    if (setup.games.empty() || std::ssize(setup.games) > kMaxRounds)
        return failure(Phrase::tr("A party has 1 to %1 games.", kMaxRounds));
    for (const std::string& id : setup.games) {
        if (!findGame(games, id))
            return failure(Phrase::tr("There is no game %1.", excerpt(id)));
    }
    return {};
}

Result<> checkPartySetting(GameTable games, const PartySetup& setup, const std::string& assignment)
{
    if (setup.settings.size() >= MatchSettings::kMaxValues || std::ssize(assignment) > kMaxTitleLength)
        return failure(Phrase::tr("a party takes up to %1 settings of %2 characters",
                                  MatchSettings::kMaxValues, kMaxTitleLength));
    bool known = false;
    for (const std::string& id : setup.games) {
        const GameInfo& game = findGame(games, id)->info();
        if (!hasSetting(game, assignment))
            continue;
        known = true;
        MatchSettings settings = defaultSettings(game);
        if (const Result<> applied = applySetting(game, settings, assignment); !applied)
            return failure(Phrase::tr("in %1, %2", id, applied.error().message));
    }
    return known ? Result<>()
                 : failure(Phrase::tr("no game of the party has a setting like %1", excerpt(assignment)));
}

Result<MatchPlan> planRound(const Rules& game, const PartySetup& setup, int people, int largestGroup)
{
    const GameInfo& info = game.info();
    const LevelInfo& choice = levelFor(info, setup.seats > 0 ? setup.seats : people);
    const auto level = hostLevel(game, QString::fromStdString(choice.id));
    if (!level)
        return failure(level.error());
    MatchSettings settings = defaultSettings(info);
    for (const std::vector<std::string>* assignments : {&info.partySettings, &setup.settings}) {
        for (const std::string& assignment : *assignments) {
            const Result<> applied =
                hasSetting(info, assignment) ? applySetting(info, settings, assignment) : Result<>();
            if (!applied)
                return failure(applied.error());
        }
    }
    const int seats = std::max(setup.seats > 0 ? setup.seats : choice.seats, largestGroup);
    return planMatch(
        *level, {.seats = std::min(seats, (*level)->name.capacity), .seed = setup.seed, .settings = settings},
        0);
}

std::vector<std::vector<MemberId>> dealIntoMatches(std::vector<std::vector<MemberId>> groups, int seats)
{
    const auto size = [](const std::vector<MemberId>& people) { return std::ssize(people); };
    std::ptrdiff_t people = 0;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (size(groups[index]) > seats) {
            groups.push_back({groups[index].begin() + seats, groups[index].end()});
            groups[index].resize(seats);
        }
        people += size(groups[index]);
    }
    std::ranges::stable_sort(groups, std::greater(), size);
    std::vector<std::vector<MemberId>> matches((people + seats - 1) / seats);
    for (const std::vector<MemberId>& group : groups) {
        auto match = std::ranges::min_element(matches, {}, size);
        if (size(*match) + size(group) > seats)
            match = matches.emplace(matches.end());
        match->insert(match->end(), group.begin(), group.end());
    }
    return matches;
}

std::string winnerOfVote(const PartyInfo& party)
{
    const std::vector<std::string>& games = party.setup.games;
    const auto appeal = [&](int game) {
        return std::pair(party.votesFor(game), -std::ranges::count(party.played, games[game]));
    };
    return games[std::ranges::max(std::views::iota(0, static_cast<int>(games.size())), {}, appeal)];
}

} // namespace fracas
