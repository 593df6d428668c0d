// Bots see the settled trails, as people do, and never anybody's orders.
#include "game/titles/cycles/rules/cycles.h"

#include <bit>

namespace fracas {
namespace {

using namespace cycles;

// The cells of a box round a bot, a bit each, so that a flood covers a whole layer in a few instructions and
// costs the same in any arena.
class Region {
public:
    static constexpr int kSide = 15;

    static bool holds(Vec3i cell)
    {
        return std::min({cell.x, cell.y, cell.z}) >= 0 && std::max({cell.x, cell.y, cell.z}) < kSide;
    }
    void setRow(int y, int z, std::uint64_t bits) { m_rows[indexOf(y, z)] = lowBits(bits, kSide); }
    void add(Vec3i cell) { m_rows[indexOf(cell.y, cell.z)] |= 1 << cell.x; }

    // Takes one step in every direction, into the cells of `free`.
    Region spread(const Region& free) const
    {
        Region next;
        for (int i = kPitch; i < kPitch + kRows; ++i) {
            next.m_rows[i] = (m_rows[i] << 1 | m_rows[i] >> 1 | m_rows[i - 1] | m_rows[i + 1] |
                              m_rows[i - kPitch] | m_rows[i + kPitch]) &
                             free.m_rows[i];
        }
        return next;
    }
    // Returns whether `other` has any cell.
    bool remove(const Region& other)
    {
        std::uint16_t any = 0;
        for (int i = kPitch; i < kPitch + kRows; ++i) {
            m_rows[i] &= ~other.m_rows[i];
            any |= other.m_rows[i];
        }
        return any != 0;
    }
    int count() const
    {
        int cells = 0;
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof(Rows) / 8>>(m_rows))
            cells += word == 0 ? 0 : std::popcount(word);
        return cells;
    }

private:
    // An empty row ends each layer, and an empty layer lies above and below.
    static constexpr int kPitch = kSide + 1;
    static constexpr int kRows = kPitch * kSide;
    using Rows = std::array<std::uint16_t, kRows + 2 * kPitch>;

    static int indexOf(int y, int z) { return (z + 1) * kPitch + y; }

    Rows m_rows{};
};

struct Surroundings {
    Vec3i corner;
    Region free;
    Region rivals; // their heads

    Surroundings(const Race& race, const Arena& arena, Seat seat)
    {
        const auto near = [](int head, int size) {
            return std::clamp(head - Region::kSide / 2, 0, std::max(0, size - Region::kSide));
        };
        const Vec3i head = race.riders[seat].head;
        corner = {near(head.x, arena.size.x), near(head.y, arena.size.y), near(head.z, arena.size.z)};
        const Vec3i last{0, std::min(Region::kSide, arena.size.y) - 1,
                         std::min(Region::kSide, arena.size.z) - 1};
        forEachCell({}, last, [&](Vec3i row) {
            free.setRow(row.y, row.z,
                        lowBits(~race.taken[arena.rowOf(corner + row)], arena.size.x) >> corner.x);
        });
        for (const Rider& rider : race.riders) {
            if (rider.riding() && rider.head != head && Region::holds(rider.head - corner))
                rivals.add(rider.head - corner);
        }
    }

    // How many cells can be reached within so many steps, the first of which is to `cell`.
    int room(Vec3i cell, int steps) const
    {
        Region left = free;
        Region front;
        front.add(cell - corner);
        while (steps-- > 0 && left.remove(front))
            front = front.spread(left);
        return free.count() - left.count();
    }

    // How many cells it would reach before any rival: what is cut off from them counts in full.
    int territory(Vec3i cell) const
    {
        Region left = free;
        Region unclaimed = free;
        Region own;
        own.add(cell - corner);
        Region theirs = rivals.spread(left);
        while (left.remove(own)) {
            unclaimed.remove(own);
            left.remove(theirs);
            theirs = theirs.spread(left);
            own = own.spread(left);
            own.remove(theirs);
        }
        return free.count() - unclaimed.count();
    }
};

class Driver {
public:
    Driver(const Race& race, const Arena& arena, Seat seat)
        : m_race(race), m_arena(arena), m_rider(race.riders[seat]), m_around(race, arena, seat)
    {
    }

    // Looks three cells ahead, and is careless now and then.
    int judgeRoughly(Vec3i cell, Random& random) const
    {
        constexpr int enoughRoom = 12;
        return 4 * std::min(m_around.room(cell, 3), enoughRoom) + (isStraight(cell) ? 6 : 0) +
               8 * nearerToFood(cell) - (isContested(cell) ? 18 : 0) + random.below(10);
    }

    int judgeWell(Vec3i cell, Random& random) const
    {
        constexpr int plenty = 1500;
        const int room = m_around.room(cell, INT32_MAX);
        const int risk = isContested(cell) ? 1 : 0;
        if (m_race.terms.mode == Mode::Worms) {
            const int safe = std::min(room, 2 * m_rider.length);
            return 40 * safe - 20 * safe * risk + 16 * nearerToFood(cell) + (isStraight(cell) ? 4 : 0) +
                   random.below(3);
        }
        const int territory = m_around.territory(cell);
        // With the neighbourhood to itself in a vast arena, it goes looking for somebody.
        if (room > plenty && territory == room)
            return 24 * Region::kSide * Region::kSide * Region::kSide + 8 * nearerToRival(cell) +
                   (isStraight(cell) ? 10 : 0) + random.below(12);
        // Keeping close to what is solid wastes the least room.
        return 16 * room + 8 * territory - 12 * room * risk - 12 * freeNeighbours(cell) +
               (isStraight(cell) ? 4 : 0) + random.below(6);
    }

private:
    bool isStraight(Vec3i cell) const { return cell == m_rider.head + m_rider.facing.forward; }
    bool isRival(const Rider& other) const { return other.riding() && &other != &m_rider; }
    bool isContested(Vec3i cell) const
    {
        return std::ranges::any_of(m_race.riders, [&](const Rider& other) {
            return isRival(other) && stepsBetween(other.head, cell) == 1;
        });
    }
    int freeNeighbours(Vec3i cell) const
    {
        return static_cast<int>(std::ranges::count_if(
            kDirections, [&](Vec3i way) { return !m_arena.isSet(m_race.taken, cell + way); }));
    }
    // 1 if the move to `cell` brings the nearest of some things nearer, and -1 if it leads away.
    int nearer(Vec3i cell, const auto& things, const auto& stepsTo) const
    {
        const auto nearest = [&](Vec3i from) {
            int least = INT32_MAX;
            for (const auto& thing : things)
                least = std::min(least, stepsTo(thing, from));
            return least;
        };
        return nearest(m_rider.head) - nearest(cell);
    }
    int nearerToFood(Vec3i cell) const { return nearer(cell, m_race.food, stepsBetween); }
    int nearerToRival(Vec3i cell) const
    {
        return nearer(cell, m_race.riders, [&](const Rider& other, Vec3i from) {
            return isRival(other) ? stepsBetween(other.head, from) : INT32_MAX;
        });
    }

    const Race& m_race;
    const Arena& m_arena;
    const Rider& m_rider;
    Surroundings m_around;
};

Turn choose(const Race& race, const Arena& arena, Seat seat, Random& random)
{
    const Rider& rider = race.riders[seat];
    const Occupant skill = race.players[seat].occupant;
    std::optional<Driver> driver;
    if (skill != Occupant::EasyBot)
        driver.emplace(race, arena, seat);
    const auto judge = [&](Turn turn, Vec3i cell) {
        if (!driver)
            return random.below(turn == Turn::Straight ? 2500 : 1000);
        return skill == Occupant::NormalBot ? driver->judgeRoughly(cell, random)
                                            : driver->judgeWell(cell, random);
    };
    Turn best = Turn::Straight;
    int bestScore = INT32_MIN;
    for (const Turn turn : {Turn::Straight, Turn::Up, Turn::Down, Turn::Left, Turn::Right}) {
        const Vec3i cell = rider.head + rider.facing.toward(turn);
        if (arena.isSet(race.taken, cell))
            continue;
        if (const int score = judge(turn, cell); score > bestScore) {
            best = turn;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

// A person's autopilot rides as the hard bot does.
Cycles::Input Cycles::think(const State& state, const Level& level, Seat seat, BotMemory& memory)
{
    const int next = state.nextStep();
    // The seats think on different ticks, which spreads the work, and all well before the step is shown.
    const bool due = state.tick >= state.settlingTick(next - 1) + seat % 4;
    if (!due || memory.step == next || next < state.firstStep || state.lastStep ||
        !state.riders[seat].riding())
        return {};
    memory.step = next;
    const Turn turn = choose(state, level, seat, memory.random);
    return turn == Turn::Straight ? Input{} : Input::ordering(turn, next);
}

} // namespace fracas
