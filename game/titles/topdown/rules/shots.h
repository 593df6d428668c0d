// Pulling the trigger, the flight of a shot, and what it does to brick.
#pragma once

#include "game/titles/topdown/rules/step.h"

namespace fracas::topdown {

// A tap that comes so much too early still fires, once.
constexpr Tick kFireBufferTicks = 15;

// Whether the player wants to fire now: the key is down, or was tapped a moment ago to no effect.
bool pullTrigger(Player& player, bool down);

struct Launch {
    Angle angle = 0;
    int speed = 0;
    Tick lifetime = 0;
    Tick reloadTicks = 0;
    Tick rewind = 0;
    int weapon = 0;
    Seat target = kNoSeat;
};

// Firing ends a shield and gives away a hiding place.
void fire(Step& step, Seat seat, const Launch& launch);

struct Ballistics {
    Terrain stoppedBy = Terrain::Cover; // and by all that come after it
    bool keepsToView = true;
};

struct Impact {
    enum Kind : std::uint8_t { Target, Barrier, Ground };

    Kind kind = Ground;
    Seat seat = kNoSeat; // the target
    Vec2i cell;          // the barrier
};

// Sweeps a shot through one tick. If it ends, it is left at the place of its impact.
std::optional<Impact> fly(const Step& step, Shot& shot, const Ballistics& flight = {});
// What a shot without a blast does at its impact.
void strike(Step& step, const Shot& shot, const Impact& impact, int damage, int damageToBrick);
// A client holds dozens of copies of the state. Once so many bricks are damaged, the others stand.
constexpr std::size_t kMaxDamagedBricks = 32768;

// Does nothing unless the cell is brick.
void damageBrick(Step& step, Vec2i cell, int damage, const Shot& shot);
// Reports a shot that does not explode, and has ended without meeting anybody.
void reportMiss(Step& step, const Shot& shot, const Impact& impact);
void reportShot(Step& step, EventKind kind, const Shot& shot);

// Calls `advance` for each shot in turn, and removes those for which it returns false.
void advanceShots(Battle& battle, const auto& advance)
{
    std::size_t kept = 0;
    for (Shot& shot : battle.shots) {
        if (advance(shot))
            battle.shots[kept++] = shot;
    }
    battle.shots.resize(kept);
}

constexpr bool inView(const Physique& physique, Vec2i viewer, Vec2i position)
{
    return squared(position.x - viewer.x) <= squared(physique.viewTiles.x * kTile / 2) &&
           squared(position.y - viewer.y) <= squared(physique.viewTiles.y * kTile / 2);
}

} // namespace fracas::topdown
