#include "server/match_plan.h"

#include "game/engine/content/levels.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/net/text.h"

namespace fracas {

Result<std::shared_ptr<const HostedLevel>> hostLevel(const Rules& game, const QString& idOrFile)
{
    const std::vector<LevelInfo>& builtIn = game.info().levels;
    const QString source = idOrFile.isEmpty() ? QString::fromStdString(builtIn.front().id) : idOrFile;
    const Result<PackedLevel> packed = packLevel(game.info(), source);
    if (!packed)
        return failure(packed.error());
    const Result<std::shared_ptr<const Level>> level = game.load(packed->pack);
    if (!level)
        return failure(level.error().message,
                       level.error().file.empty() ? source.toStdString() : level.error().file,
                       level.error().line);

    const int capacity = std::min((*level)->capacity(), kMaxSeats);
    const auto info = std::ranges::find(builtIn, packed->id, &LevelInfo::id);
    const int seats = std::min((info == builtIn.end() ? builtIn.front() : *info).seats, capacity);
    return std::make_shared<const HostedLevel>(
        HostedLevel{{packed->id, cleanText(packed->title, kMaxTitleLength), packed->hash, capacity},
                    seats,
                    *level,
                    compressPack(packed->pack)});
}

Result<MatchPlan> planMatch(const Rules& game, const MatchOptions& options, int people)
{
    Result<std::shared_ptr<const HostedLevel>> level = hostLevel(game, options.level);
    if (!level)
        return failure(level.error());
    MatchPlan plan{
        &game, std::move(*level), options.settings.value_or(defaultSettings(game.info())), {}, options.seed};
    const int seats = std::max(options.seats.value_or(plan.level->seats), options.bots.value_or(0) + people);
    const LevelName& name = plan.level->name;
    if (seats > name.capacity)
        return failure(name.title + " has room for " + std::to_string(name.capacity) + " players, not " +
                       std::to_string(seats));
    plan.settings.seats = seats;
    plan.bots.assign(options.bots.value_or(options.fillWithBots ? seats - people : 0), options.skill);
    return plan;
}

} // namespace fracas
