#include "tests/engine/replay/taping.h"

#include "server/roster.h"
#include "tests/conformance/busy_frames.h"

namespace fracas::test {

MatchPlan botPlan(const Rules& game, int seats, const QString& level)
{
    MatchPlan plan = planMatch(game, {.level = level}, 0).value();
    plan.settings.seats = std::min(seats, plan.level->name.capacity);
    plan.bots.assign(plan.settings.seats, Occupant::NormalBot);
    for (const char* limit : {"score_limit=0", "time_limit=0", "rounds=0"})
        applySetting(game.info(), plan.settings, limit); // where the game has it
    return plan;
}

MatchPlan largestPlan(const Rules& game)
{
    std::vector<MatchPlan> plans;
    for (const LevelInfo& level : game.info().levels)
        plans.push_back(botPlan(game, level.seats, QString::fromStdString(level.id)));
    return *std::ranges::max_element(plans, {}, [](const MatchPlan& plan) {
        return plan.level->level->start(plan.settings, 1)->save().size();
    });
}

replay::Subject subjectOf(const MatchPlan& plan)
{
    return {plan.game, plan.level->name, plan.settings, kNoSeat,
            [level = plan.level] { return level->compressedPack; }};
}

void tape(const MatchPlan& plan, const QString& path, Tick ticks, bool busy, const Onlooker& onlooker)
{
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    replay::ReplayWriter writer(file, subjectOf(plan));
    const std::unique_ptr<World> world = plan.level->level->start(plan.settings, 7);
    const Roster roster(plan.settings.seats, plan.bots);
    writer.restart(*world, 0);
    writer.setPlayers(replay::playersOf(roster.members()));
    BusyFrames busyFrames(*plan.game, plan.settings.seats, 7);
    Frame<InputBits> quiet{{}, std::vector<InputBits>(plan.settings.seats)};
    for (const Member& bot : roster.members())
        quiet.changes.push_back({bot.seat, bot.kind});
    for (Tick tick = 1; tick <= ticks; ++tick) {
        const Frame<InputBits>& frame = busy ? busyFrames.next() : quiet;
        writer.step(frame);
        if (Events events; onlooker) {
            world->step(frame, events);
            onlooker(tick, *world, events);
        }
        quiet.changes.clear();
    }
    if (const Result<> finished = writer.finish(); !finished)
        throw std::runtime_error(finished.error().text());
}

std::unique_ptr<replay::Playback> openReplay(const QString& path, GameTable games)
{
    Result<std::unique_ptr<replay::Playback>> playback = replay::Playback::open(path, games);
    if (!playback)
        throw std::runtime_error(playback.error().text());
    return std::move(*playback);
}

replay::Tables tablesOf(const World& world)
{
    replay::Tables tables;
    replay::capture(*world.clone(), replay::layoutOf(world), tables);
    return tables;
}

} // namespace fracas::test
