#include "app/tool/simulate_command.h"

#include "app/tool/output.h"
#include "game/engine/content/files.h"
#include "game/engine/replay/replay_writer.h"
#include "game/engine/replay/verify.h"
#include "server/command_line.h"
#include "server/roster.h"
#include "server/status_table.h"

#include <QElapsedTimer>
#include <QFileDevice>
#include <QRandomGenerator>
#include <cmath>

namespace fracas {
namespace {

// How a match ended, as both commands print it.
struct Ending {
    const GameInfo& game;
    std::string level;
    Tick tick = 0;
    std::vector<Member> members;
    Standings standings;
    std::uint64_t hash = 0;
    double stepNs = 0;
};

void print(const Ending& ending, bool json, QJsonObject object, const QString& remark)
{
    RoomStatus room{ending.game.id, ending.level, ending.game.dimensions,
                    ending.standings.finished ? Phase::Results : Phase::Playing, ending.tick};
    for (const Member& member : ending.members)
        room.players.push_back({member, ending.standings.seats[member.seat]});
    const QString hash = QString::number(ending.hash, 16).rightJustified(16, '0');
    const double stepUs = std::round(ending.stepNs) / 1000;
    object["ticks"] = ending.tick;
    object["finished"] = ending.standings.finished;
    object["hash"] = hash;
    object["step_us"] = stepUs;
    object["players"] = playersJson(room, false);
    printResult(
        json, object,
        roomTable(room)
            << QString("%1 ticks of %2 us; hash %3; %4").arg(ending.tick).arg(stepUs).arg(hash, remark));
}

Ending play(const MatchPlan& plan, Seed seed, double gameSeconds, replay::ReplayWriter* writer)
{
    const std::unique_ptr<World> world = plan.level->level->start(plan.settings, seed);
    Ending ending{plan.game->info(), plan.level->name.title, 0,
                  Roster(plan.settings.seats, plan.bots).members()};
    if (writer) {
        writer->restart(*world, 0);
        writer->setPlayers(replay::playersOf(ending.members));
    }
    Frame<InputBits> frame{{}, std::vector<InputBits>(plan.settings.seats)};
    for (const Member& bot : ending.members)
        frame.changes.push_back({bot.seat, bot.kind});
    Events events;
    qint64 steppingNs = 0;
    for (; ending.tick < gameSeconds * kTicksPerSecond && !world->standings().finished; ++ending.tick) {
        QElapsedTimer timer;
        timer.start();
        world->step(frame, events);
        steppingNs += timer.nsecsElapsed();
        if (writer)
            writer->step(frame);
        frame.changes.clear();
        events.clear();
    }
    ending.standings = world->standings();
    ending.hash = world->hash();
    ending.stepNs = static_cast<double>(steppingNs) / std::max(ending.tick, 1);
    return ending;
}

Result<Ending> playAndRecord(const MatchPlan& plan, Seed seed, double gameSeconds, const QString& path)
{
    std::optional<Ending> ending;
    Result<> recorded;
    const Result<> written = writeFile(path, [&](QIODevice& file) {
        replay::ReplayWriter writer(static_cast<QFileDevice&>(file),
                                    {plan.game, plan.level->name, plan.settings, kNoSeat,
                                     [&] { return plan.level->compressedPack; }});
        ending.emplace(play(plan, seed, gameSeconds, &writer));
        recorded = writer.finish();
    });
    if (!written)
        return failure(written.error());
    if (!recorded)
        return failureAt(path, 0,
                         QString::fromStdString("the replay ends early: " + recorded.error().message));
    return *ending;
}

} // namespace

int simulateCommand(const Rules& game, MatchOptions options, double gameSeconds, const QString& replayPath,
                    bool json)
{
    options.fillWithBots = true;
    const Result<MatchPlan> plan = planMatch(game, options, 0);
    if (!plan)
        return reportFailure(plan.error());
    const Seed seed = plan->seed.value_or(QRandomGenerator::global()->generate());
    const Result<Ending> ending = replayPath.isEmpty() ? play(*plan, seed, gameSeconds, nullptr)
                                                       : playAndRecord(*plan, seed, gameSeconds, replayPath);
    if (!ending)
        return reportFailure(ending.error());
    print(*ending, json, {{"seed", QString::number(seed)}}, QString("seed %1").arg(seed));
    return 0;
}

int verifyCommand(GameTable games, const QString& path, bool json)
{
    const Result<std::unique_ptr<replay::Playback>> playback = replay::Playback::open(path, games);
    if (!playback)
        return reportFailure(playback.error());
    const Result<replay::Verdict> verdict = replay::verify(**playback);
    if (!verdict)
        return reportFailure(verdict.error());

    const replay::Contents& contents = (*playback)->contents();
    Ending ending{(*playback)->game().info(),
                  contents.heading.level,
                  contents.last(),
                  {},
                  verdict->standings,
                  verdict->hash,
                  static_cast<double>(verdict->steppingNs) / std::max(verdict->steps, 1)};
    for (Seat seat = 0; const replay::Player& player : contents.playersAt(contents.last())) {
        if (verdict->standings.seats[seat].occupant != Occupant::Empty)
            ending.members.push_back(
                {seat + 1, player.name, player.bot ? Occupant::NormalBot : Occupant::Person, seat});
        ++seat;
    }
    print(ending, json, {{"rerun", verdict->rerun}, {"cut_short", !contents.whole}},
          QString(verdict->rerun ? "its inputs give what it shows" : "made by other rules, so only read") +
              (contents.whole ? "" : "; cut short"));
    return 0;
}

} // namespace fracas
