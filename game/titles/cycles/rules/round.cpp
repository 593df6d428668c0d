#include "game/titles/cycles/rules/round.h"

namespace fracas::cycles {
namespace {

constexpr Tick kIntermissionTicks = 7 * kTicksPerSecond / 2;
constexpr int kCellsPerFood = 120;

void report(Events& events, EventKind kind, Seat seat, int step, Seat other, int value, Vec3i cell = {})
{
    events.push_back({static_cast<int>(kind), seat, step, true, other, value, {cell.x, cell.y, cell.z}});
}

void countUp(int& count)
{
    count = std::min<int>(count + 1, kCountRange.max);
}

// The last bots become clones, and are dealt to the people in turn.
void dealClones(Race& race)
{
    std::vector<Seat> people;
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        if (race.players[seat].occupant == Occupant::Person)
            people.push_back(seat);
    }
    int dealt = 0;
    for (Seat seat = race.seats() - 1; seat >= 0 && dealt < race.terms.clones && !people.empty(); --seat) {
        if (isBot(race.players[seat].occupant))
            race.riders[seat].leader = people[dealt++ % people.size()];
    }
}

// In a crowded arena some tries fail, and the next step tries again.
void scatterFood(Race& race, const Arena& arena)
{
    if (race.terms.mode != Mode::Worms)
        return;
    const int wanted = std::clamp(arena.openCells / kCellsPerFood, 2, kMaxFood);
    for (int tries = 0; tries < 2 * kMaxFood && std::ssize(race.food) < wanted; ++tries) {
        const Vec3i cell{race.random.below(arena.size.x), race.random.below(arena.size.y),
                         race.random.below(arena.size.z)};
        if (!arena.isSet(race.taken, cell) && std::ranges::count(race.food, cell) == 0)
            race.food.push_back(cell);
    }
}

Seat ownerOf(const Race& race, Vec3i cell)
{
    Seat owner = kNoSeat;
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        if (race.riders[seat].status != Status::Waiting)
            race.riders[seat].forEachCell([&](Vec3i each) { owner = each == cell ? seat : owner; });
    }
    return owner;
}

struct Crash {
    Cause cause = Cause::Wall;
    Seat culprit = kNoSeat;
};

// Everybody has turned, and nobody has moved.
std::optional<Crash> crashAhead(const Race& race, const Arena& arena, Seat seat)
{
    const Rider& rider = race.riders[seat];
    const Vec3i target = rider.head + rider.facing.forward;
    if (const Ground ground = arena.at(target); ground != Ground::Open)
        return Crash{ground == Ground::Wall ? Cause::Wall : Cause::Obstacle};
    const bool taken = arena.isSet(race.taken, target);
    for (Seat other = 0; other < race.seats(); ++other) {
        const Rider& rival = race.riders[other];
        const Vec3i rivalTarget = rival.head + rival.facing.forward;
        const bool meet = taken ? rival.head == target && rivalTarget == rider.head : rivalTarget == target;
        if (other != seat && rival.riding() && meet)
            return Crash{Cause::HeadOn, other};
    }
    return taken ? std::optional(Crash{Cause::Trail, ownerOf(race, target)}) : std::nullopt;
}

void advance(Race& race, const Arena& arena, Seat seat, int step, Events& events)
{
    Rider& rider = race.riders[seat];
    rider.head = rider.head + rider.facing.forward;
    rider.trail.addLast(indexOfDirection(rider.facing.forward));
    ++rider.moves;
    arena.set(race.taken, rider.head, true);
    if (race.terms.mode != Mode::Worms)
        return;
    if (std::erase(race.food, rider.head) > 0) {
        rider.length += kGrowthPerFood;
        report(events, EventKind::Ate, seat, step, kNoSeat, rider.moves, rider.head);
    }
    if (rider.trail.size() >= rider.length) {
        arena.set(race.taken, rider.tail, false);
        rider.tail = rider.tail + kDirections[rider.trail.takeFirst()];
    }
}

// All at once, so that the order of the seats decides nothing.
void moveRiders(Race& race, const Arena& arena, int step, Events& events)
{
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        if (Rider& rider = race.riders[seat]; rider.riding())
            rider.facing = rider.facing.turned(race.players[seat].orders.front());
    }
    std::array<std::optional<Crash>, kMaxRiders> crashes;
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        if (race.riders[seat].riding())
            crashes[seat] = crashAhead(race, arena, seat);
    }
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        Rider& rider = race.riders[seat];
        if (const std::optional<Crash>& crash = crashes[seat]) {
            rider.status = Status::Out;
            rider.cause = crash->cause;
            rider.culprit = crash->culprit;
            countUp(race.players[seat].crashes);
            report(events, EventKind::Crashed, seat, step, rider.culprit, static_cast<int>(rider.cause),
                   rider.head);
        } else if (rider.riding()) {
            advance(race, arena, seat, step, events);
        }
    }
}

// Of those still riding; nobody if several are as long.
Seat longestRider(const Race& race)
{
    Seat longest = kNoSeat;
    int most = 0;
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        const Rider& rider = race.riders[seat];
        if (rider.riding() && rider.length >= most) {
            longest = rider.length > most ? seat : kNoSeat;
            most = rider.length;
        }
    }
    return longest;
}

// Somebody who rides alone goes on until they crash, and wins nothing.
void judge(Race& race, int step, Events& events)
{
    const bool contest = race.starters() > 1;
    const bool timeUp = race.tick >= race.deadline().value_or(INT32_MAX);
    if (std::ranges::count_if(race.riders, &Rider::riding) > (contest ? 1 : 0) && !timeUp)
        return;
    race.lastStep = step;
    race.winner = contest ? longestRider(race) : kNoSeat;
    if (race.winner != kNoSeat)
        countUp(race.players[race.winner].wins);
    report(events, EventKind::RoundOver, kNoSeat, step, race.winner, 0);
}

bool limitReached(const Race& race)
{
    const Terms& terms = race.terms;
    const int mostWins = std::ranges::max_element(race.players, {}, &Player::wins)->wins;
    return (terms.rounds > 0 && race.round + 1 >= terms.rounds) ||
           (terms.scoreLimit > 0 && mostWins >= terms.scoreLimit) ||
           (terms.timeLimitSeconds > 0 && race.tick + kCountdownTicks >= race.matchDeadline());
}

} // namespace

void beginRound(Race& race, const Arena& arena)
{
    race.firstStep = (race.tick + kCountdownTicks + race.terms.stepTicks - 1) / race.terms.stepTicks;
    race.lastStep.reset();
    race.winner = kNoSeat;
    lineUp(race, arena);
}

void lineUp(Race& race, const Arena& arena)
{
    race.taken = arena.solid;
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        const Start& start = arena.starts[(seat + race.round) % race.seats()];
        const bool seated = race.players[seat].occupant != Occupant::Empty;
        race.riders[seat] = {seated ? Status::Riding : Status::Waiting, kNoSeat, start.cell, start.cell,
                             start.facing};
        arena.set(race.taken, start.cell, seated);
    }
    dealClones(race);
    std::erase_if(race.food, [&](Vec3i cell) { return arena.isSet(race.taken, cell); });
    scatterFood(race, arena);
}

void settle(Race& race, const Arena& arena, int step, Events& events)
{
    if (race.finished || step < race.firstStep)
        return;
    if (race.starters() == 0) {
        beginRound(race, arena);
    } else if (!race.lastStep) {
        moveRiders(race, arena, step, events);
        scatterFood(race, arena);
        judge(race, step, events);
    } else if (race.tick >= race.settlingTick(*race.lastStep) + kIntermissionTicks) {
        race.finished = limitReached(race);
        if (!race.finished) {
            countUp(race.round);
            beginRound(race, arena);
        }
    }
}

} // namespace fracas::cycles
