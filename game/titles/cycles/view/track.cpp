#include "game/titles/cycles/view/track.h"

#include "game/engine/core/rules_of.h"
#include "game/titles/common/view/timing.h"
#include "game/titles/cycles/rules/cycles.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas::cycles {
namespace {

// The others' time runs two or three ticks beyond what is confirmed. When frames are later than this allows
// for, the grace period is a second margin: an order that came in time is known that much earlier.
constexpr Tick kOthersDelay = kGraceTicks + 4;
// How far beyond the middle of its last cell a rider's nose meets something.
constexpr double kReachToWall = 0.3;
constexpr double kReachToPipe = 0.49;
// A worm's tail is drawn later than it is settled, so the cells that it has just left are kept.
constexpr int kKeptCells = 4;

Turn orderFor(const Timeline& timeline, Seat seat, int step)
{
    const Tick lastChance = raceOf(timeline.at(timeline.confirmed)).settlingTick(step) - 1;
    const Race& race = raceOf(timeline.at(std::min(lastChance, tickAfter(timeline.ownTime))));
    const auto& orders = race.players[seat].orders;
    const int place = step - race.nextStep();
    return place >= 0 && place < std::ssize(orders) ? orders[place] : Turn::Straight;
}

double reachInto(const Arena& arena, Vec3i cell)
{
    return arena.at(cell) == Ground::Open ? kReachToPipe : kReachToWall;
}

} // namespace

const Race& raceOf(const World& world)
{
    return WorldOf<Cycles>::from(world).state();
}

const Arena& arenaOf(const World& world)
{
    return WorldOf<Cycles>::from(world).level();
}

Rotation rotationOf(const Facing& facing)
{
    return glm::quat_cast(
        glm::mat3(vectorOf(facing.right()), vectorOf(facing.up), vectorOf(-facing.forward)));
}

Vec3 Track::pointAt(double distance) const
{
    const double whole = std::floor(distance);
    const int index = static_cast<int>(whole);
    return glm::mix(middleOf(cell(index)), middleOf(cell(index + 1)), static_cast<float>(distance - whole));
}

void Track::follow(const Timeline& timeline, Seat seat, bool own)
{
    const World& world = timeline.at(timeline.confirmed);
    const Race& race = raceOf(world);
    const Rider& rider = race.riders[seat];
    if (race.firstStep != m_firstStep || rider.status == Status::Waiting)
        *this = {};
    if (rider.status == Status::Waiting)
        return;
    m_firstStep = race.firstStep;
    copySettled(rider);

    const double time = own ? timeline.ownTime : timeline.othersTime - kOthersDelay;
    const double due = std::max(m_progress, time / race.terms.stepTicks - race.firstStep);
    const bool over = !rider.riding() || race.lastStep;
    m_plan = Turn::Straight;
    m_limit = rider.moves;
    if (!over) {
        guess(timeline, seat, own ? due : std::min(due, m_limit + kReachToPipe));
        m_limit = own ? m_limit : std::min(m_limit, rider.moves + kReachToPipe);
    } else if (!rider.riding() && rider.cause != Cause::Left) {
        m_cells.push_back(rider.head + rider.facing.forward);
        m_limit += reachInto(arenaOf(world), m_cells.back());
        m_facing = due > rider.moves ? rider.facing : m_facing;
    }
    // A rider that has been drawn beyond its end, by what it could not yet know, stops where it is.
    if (m_limit >= m_progress)
        moveTo(std::min(due, m_limit), rider);
    m_halted = over && m_progress >= m_limit;
    m_crashed = m_halted && !rider.riding();
}

void Track::copySettled(const Rider& rider)
{
    if (present() && m_settled == rider.moves && cell(m_settled) == rider.head) {
        m_cells.resize(m_settled - m_first + 1);
        return;
    }
    const int tailIndex = rider.moves - rider.trail.size();
    const bool joins = present() && tailIndex >= m_first && tailIndex <= m_settled;
    const int first = joins ? std::max(m_first, tailIndex - kKeptCells) : tailIndex;
    m_cells.resize(joins ? tailIndex - m_first : 0);
    m_cells.erase(m_cells.begin(), m_cells.end() - (tailIndex - first));
    rider.forEachCell([&](Vec3i each) { m_cells.push_back(each); });
    m_first = first;
    m_settled = rider.moves;
}

// Only what is settled can stop it, since a guess at a crash with somebody else may be wrong.
void Track::guess(const Timeline& timeline, Seat seat, double due)
{
    const World& world = timeline.at(timeline.confirmed);
    const Race& race = raceOf(world);
    Facing facing = race.riders[seat].facing;
    for (int index = m_settled; index < due + 1; ++index) {
        const Turn turn = orderFor(timeline, seat, race.firstStep + index);
        m_facing = facing;
        m_plan = turn;
        if (index >= due)
            return;
        facing = facing.turned(turn);
        m_cells.push_back(m_cells.back() + facing.forward);
        m_limit = index + 1;
        if (arenaOf(world).isSet(race.taken, m_cells.back())) {
            m_limit = index + reachInto(arenaOf(world), m_cells.back());
            m_facing = facing;
            m_plan = Turn::Straight;
            return;
        }
    }
}

void Track::moveTo(double distance, const Rider& rider)
{
    const double moved = distance - m_progress;
    m_progress = distance;
    m_position = pointAt(distance);
    const Vec3i way = cell(nextIndex()) - cell(nextIndex() - 1);
    m_heading = way == Vec3i{} ? rider.facing.forward : way;
    // The tail waits while the worm grows, and otherwise keeps pace with the head.
    const int settledTail = rider.moves - rider.trail.size();
    const double wanted = settledTail - std::max(0.0, rider.moves - distance);
    m_tail = std::max<double>(m_first, std::clamp(wanted, m_tail, m_tail + 1.5 * moved));
}

} // namespace fracas::cycles
