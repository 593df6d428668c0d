#include "server/match_plan.h"

#include "game/engine/content/levels.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/core/phrase.h"
#include "game/engine/net/text.h"

namespace fracas {

Result<std::shared_ptr<const HostedLevel>> hostLevel(const Rules& game, const QString& idOrFile)
{
    const QString source =
        idOrFile.isEmpty() ? QString::fromStdString(game.info().levels.front().id) : idOrFile;
    const Result<PackedLevel> packed = packLevel(game.info(), source);
    if (!packed)
        return failure(packed.error());
    Result<std::shared_ptr<const HostedLevel>> level = hostLevel(game, *packed);
    if (!level && level.error().file.empty())
        level.error().file = source.toStdString();
    return level;
}

Result<std::shared_ptr<const HostedLevel>> hostLevel(const Rules& game, const PackedLevel& packed)
{
    const Result<std::shared_ptr<const Level>> level = game.load(packed.pack);
    if (!level)
        return failure(level.error());
    const std::vector<LevelInfo>& builtIn = game.info().levels;
    const int capacity = std::min((*level)->capacity(), kMaxSeats);
    const auto info = std::ranges::find(builtIn, packed.id, &LevelInfo::id);
    const int seats = std::min((info == builtIn.end() ? builtIn.front() : *info).seats, capacity);
    return std::make_shared<const HostedLevel>(
        HostedLevel{&game,
                    {packed.id, cleanText(packed.title, kMaxTitleLength), packed.hash, capacity},
                    seats,
                    *level,
                    compressPack(packed.pack)});
}

Result<MatchPlan> planMatch(const Rules& game, const MatchOptions& options, int people)
{
    return hostLevel(game, options.level).and_then([&](const auto& level) {
        return planMatch(level, options, people);
    });
}

Result<MatchPlan> planMatch(std::shared_ptr<const HostedLevel> level, const MatchOptions& options, int people)
{
    const Rules& game = *level->game;
    MatchPlan plan{
        &game, std::move(level), options.settings.value_or(defaultSettings(game.info())), {}, options.seed};
    const int seats = std::max(options.seats.value_or(plan.level->seats), options.bots.value_or(0) + people);
    const LevelName& name = plan.level->name;
    if (seats > name.capacity)
        return failure(Phrase::tr("%1 has room for %2 players, not %3", Phrase::ofLevel(name.title),
                                  name.capacity, seats));
    plan.settings.seats = seats;
    plan.bots.assign(options.bots.value_or(options.fillWithBots ? seats - people : 0), options.skill);
    return plan;
}

} // namespace fracas
