// A rider as it is drawn: a way through the middles of cells, and how far along it the rider has come.
//
// The player's own way runs on beyond what is settled, by their own orders. The others are drawn so far in
// the past that their steps are settled, so nobody is ever taken back out of a cell.
#pragma once

#include "game/engine/core/timeline.h"
#include "game/engine/scene/space.h"
#include "game/titles/cycles/rules/race.h"

namespace fracas::cycles {

const Race& raceOf(const World& world);
const Arena& arenaOf(const World& world);

inline Vec3 vectorOf(Vec3i vector)
{
    return {vector.x, vector.y, vector.z};
}

inline Vec3 middleOf(Vec3i cell)
{
    return vectorOf(cell) + 0.5F;
}

Rotation rotationOf(const Facing& facing);

// Distances along it are in cells, from the middle of the start.
class Track {
public:
    void follow(const Timeline& timeline, Seat seat, bool own);

    // Whether the seat has a part in this round.
    bool present() const { return !m_cells.empty(); }
    bool riding() const { return present() && !m_crashed; }
    // It has come to the end of its round, by a crash or otherwise.
    bool halted() const { return m_halted; }
    double progress() const { return m_progress; }
    Vec3 position() const { return m_position; }
    // The pipe lies between these.
    double tail() const { return m_tail; }
    double tip() const { return std::min(m_progress, m_limit); }

    Vec3i cell(int index) const { return m_cells[std::clamp(index, m_first, last()) - m_first]; }
    Vec3 pointAt(double distance) const;
    // The index of the cell in whose middle it can next turn.
    int nextIndex() const { return static_cast<int>(std::ceil(m_progress)); }
    Vec3i heading() const { return m_heading; }
    // These two are kept only for the player's own rider.
    const Facing& facing() const { return m_facing; }
    Turn plan() const { return m_plan; }

private:
    int last() const { return m_first + static_cast<int>(m_cells.size()) - 1; }
    void copySettled(const Rider& rider);
    void guess(const Timeline& timeline, Seat seat, double due);
    void moveTo(double distance, const Rider& rider);

    int m_firstStep = -1;
    std::vector<Vec3i> m_cells;
    int m_first = 0;   // the index of the first of them
    int m_settled = 0; // and of the last that is certain
    double m_limit = 0;
    double m_progress = 0;
    double m_tail = 0;
    Vec3 m_position{0};
    Vec3i m_heading;
    Facing m_facing;
    Turn m_plan = Turn::Straight;
    bool m_crashed = false;
    bool m_halted = false;
};

} // namespace fracas::cycles
