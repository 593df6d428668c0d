// A measure of fairness for tanks and infantry: a scripted shooter aims at a strafing target as it is drawn.
#pragma once

#include "game/engine/core/timeline.h"

#include <functional>

namespace fracas::test::duel {

constexpr Seat kShooter = 0;
constexpr Seat kTarget = 1;

struct Script {
    std::function<InputBits(const World& world, Tick viewDelay)> input;
    std::function<void(const Timeline&)> onFrame; // may be empty
};

struct Tally {
    int shots = 0;
    int hits = 0;
    int shotsAtTheDead = 0; // fired after the kill, and before the shooter was told of it
    bool targetIsDead = false;

    void add(std::span<const Event> events);
    void add(const Tally& other);
    double percent() const { return 100.0 * hits / shots; }
};

// Open ground, with the shooter due west of the target.
ContentPack firingRange(const Rules& game);
// One that does not claim its view delay shows what the rewind is worth.
Script shooter(const Rules& game, bool claimsDelay);
Script target(const Rules& game, Seed seed);

} // namespace fracas::test::duel
