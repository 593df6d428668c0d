// What every part of one tick's rules works on.
#pragma once

#include "game/titles/topdown/rules/battle.h"
#include "game/titles/topdown/rules/events.h"

#include <bit>

namespace fracas::topdown {

// Seats as bits, visited from the lowest.
class SeatSet {
public:
    SeatSet() = default;
    explicit SeatSet(std::uint64_t bits) : m_bits(bits) {}

    void add(Seat seat) { m_bits |= std::uint64_t{1} << seat; }

    SeatSet begin() const { return *this; }
    SeatSet end() const { return {}; }
    Seat operator*() const { return std::countr_zero(m_bits); }
    void operator++() { m_bits &= m_bits - 1; }
    bool operator==(const SeatSet&) const = default;

private:
    std::uint64_t m_bits = 0;
};

// Finds the players round a place without looking at all of them. The map is cut into rows and columns, which
// repeat, and each knows who stood in it as the tick began.
class Crowd {
public:
    void add(Seat seat, Vec2i position)
    {
        m_columns[(position.x >> kBandShift) & (kBands - 1)] |= std::uint64_t{1} << seat;
        m_rows[(position.y >> kBandShift) & (kBands - 1)] |= std::uint64_t{1} << seat;
    }

    // Everybody within `reach`, whether or not they have moved yet in this tick, and perhaps some others.
    SeatSet around(Vec2i position, int reach) const
    {
        return SeatSet(inBands(m_columns, position.x, reach) & inBands(m_rows, position.y, reach));
    }

private:
    static constexpr int kBands = 32;
    static constexpr int kBandShift = kTileShift + 1;
    using Bands = std::array<std::uint64_t, kBands>;

    static std::uint64_t inBands(const Bands& bands, int middle, int reach)
    {
        std::uint64_t seats = 0;
        const int last = (middle + reach + kMaxPlayerSpeed) >> kBandShift;
        for (int band = (middle - reach - kMaxPlayerSpeed) >> kBandShift; band <= last; ++band)
            seats |= bands[band & (kBands - 1)];
        return seats;
    }

    Bands m_columns{};
    Bands m_rows{};
};

struct Step {
    Battle& battle;
    const Arena& arena;
    Events& events;
    Crowd crowd;

    Terrain terrainAt(Vec2i cell) const { return topdown::terrainAt(battle, arena, cell); }
};

inline void countDown(Tick& timer)
{
    timer -= timer > 0 ? 1 : 0;
}

} // namespace fracas::topdown
