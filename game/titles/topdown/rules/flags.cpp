#include "game/titles/topdown/rules/flags.h"

#include "game/titles/topdown/rules/lives.h"
#include "game/titles/topdown/rules/movement.h"

namespace fracas::topdown {
namespace {

constexpr int kCaptureDistance = kTile;

void announce(Step& step, EventKind kind, int team, Seat seat)
{
    Flag& flag = step.battle.flags[team];
    report(step.events, kind, seat, ++flag.moves * kTeams + team, {flag.position, 0, team});
}

void sendHome(Step& step, EventKind kind, int team, Seat seat)
{
    announce(step, kind, team, seat);
    Flag& flag = step.battle.flags[team];
    flag = {centreOf(step.arena.flagHomes[team]), kNoSeat, 0, flag.moves};
}

void stepCarriedFlag(Step& step, int team)
{
    Battle& battle = step.battle;
    Flag& flag = battle.flags[team];
    const Flag& carriersFlag = battle.flags[1 - team];
    Player& carrier = battle.players[flag.carrier];
    flag.position = carrier.position;
    if (carriersFlag.atHome() && within(flag.position, carriersFlag.position, kCaptureDistance)) {
        addScore(carrier.score, kCapturePoints);
        addScore(battle.teamScores[1 - team], kCapturePoints);
        sendHome(step, EventKind::FlagCaptured, team, flag.carrier);
    }
}

void stepStandingFlag(Step& step, int team)
{
    Flag& flag = step.battle.flags[team];
    const Seat seat = firstToTouch(step, flag.position, flag.atHome() ? 1 - team : kNoTeam);
    if (seat != kNoSeat && step.battle.teamOf(seat) != team) {
        flag.carrier = seat;
        flag.returnIn = 0;
        step.battle.players[seat].shieldFor = 0;
        announce(step, EventKind::FlagTaken, team, seat);
    } else if (seat != kNoSeat || flag.returnIn == 1) {
        sendHome(step, EventKind::FlagReturned, team, seat);
    } else {
        countDown(flag.returnIn);
    }
}

} // namespace

void stepFlags(Step& step)
{
    for (int team = 0; team < kTeams; ++team) {
        if (step.battle.flags[team].carrier == kNoSeat)
            stepStandingFlag(step, team);
    }
    for (int team = 0; team < kTeams; ++team) {
        if (step.battle.flags[team].carrier != kNoSeat)
            stepCarriedFlag(step, team);
    }
}

void dropFlag(Step& step, Seat seat)
{
    if (!step.battle.carriesFlag(seat))
        return;
    const int team = 1 - seat % kTeams;
    Flag& flag = step.battle.flags[team];
    flag = {step.battle.players[seat].position, kNoSeat, kFlagReturnTicks, flag.moves};
    announce(step, EventKind::FlagDropped, team, seat);
}

} // namespace fracas::topdown
