#include "app/tool/simulate_command.h"

#include "app/tool/output.h"
#include "server/command_line.h"
#include "server/roster.h"
#include "server/status_table.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <cmath>

namespace fracas {

int simulateCommand(const Rules& game, MatchOptions options, double gameSeconds, bool json)
{
    options.fillWithBots = true;
    const Result<MatchPlan> plan = planMatch(game, options, 0);
    if (!plan)
        return reportFailure(plan.error());
    const Seed seed = plan->seed.value_or(QRandomGenerator::global()->generate());
    const std::unique_ptr<World> world = plan->level->level->start(plan->settings, seed);
    const Roster roster(plan->settings.seats, plan->bots);

    Frame<InputBits> frame{{}, std::vector<InputBits>(roster.seats())};
    for (const Member& bot : roster.members())
        frame.changes.push_back({bot.seat, bot.kind});
    RoomStatus room{game.info().id, plan->level->name.title, game.info().dimensions};
    Events events;
    qint64 steppingNs = 0;
    for (; room.tick < gameSeconds * kTicksPerSecond && !world->standings().finished; ++room.tick) {
        QElapsedTimer timer;
        timer.start();
        world->step(frame, events);
        steppingNs += timer.nsecsElapsed();
        frame.changes.clear();
        events.clear();
    }

    const Standings standings = world->standings();
    room.phase = standings.finished ? Phase::Results : Phase::Playing;
    for (const Member& bot : roster.members())
        room.players.push_back({bot, standings.seats[bot.seat]});
    const QString hash = QString::number(world->hash(), 16).rightJustified(16, '0');
    const double stepUs = std::round(static_cast<double>(steppingNs) / std::max(room.tick, 1)) / 1000;
    printResult(
        json,
        QJsonObject{{"ticks", room.tick},
                    {"finished", standings.finished},
                    {"hash", hash},
                    {"seed", QString::number(seed)},
                    {"step_us", stepUs},
                    {"players", playersJson(room, false)}},
        roomTable(room)
            << QString("%1 ticks of %2 us; seed %3, hash %4").arg(room.tick).arg(stepUs).arg(seed).arg(hash));
    return 0;
}

} // namespace fracas
