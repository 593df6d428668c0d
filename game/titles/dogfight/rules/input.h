// What a player sends: keys, and a stick in a few steps.
#pragma once

#include "game/engine/core/match.h"

#include <type_traits>

namespace fracas::dogfight {

// Those from NextRace on act when they go down, and the others while they are held.
enum class Button : std::uint8_t {
    PitchUp,
    PitchDown,
    TurnLeft,
    TurnRight,
    RollLeft,
    RollRight,
    Faster,
    Slower,
    Laser,
    Ball,
    NextRace,
    NextWing,
    NextShip,
    TargetNearest, // the nearest enemy
    TargetAhead,   // the enemy that is closest to the crosshair
    Jump,
    OrderAttack,
    OrderCover,
    OrderBreak,
};

constexpr std::array kButtonNames{"pitchUp",   "pitchDown",   "turnLeft",   "turnRight",     "rollLeft",
                                  "rollRight", "faster",      "slower",     "laser",         "ball",
                                  "nextRace",  "nextWing",    "nextShip",   "targetNearest", "targetAhead",
                                  "jump",      "orderAttack", "orderCover", "orderBreak"};

// Each way from the centre. They lie closer together near it, for fine aim.
constexpr int kStickSteps = 7;
// 0 is the centre; odd values are steps one way, and even values the other.
constexpr Range kStickRange{0, 2 * kStickSteps};
using StickSteps = std::array<int, 3>; // pitch up, turn right, roll right

// From -1 to 1.
float deflectionOf(int step);

struct Input {
    std::array<bool, kButtonNames.size()> buttons{};
    StickSteps stick{};

    bool& operator[](Button button) { return buttons[static_cast<std::size_t>(button)]; }
    bool operator[](Button button) const { return buttons[static_cast<std::size_t>(button)]; }

    bool operator==(const Input&) const = default;
    static void fields(auto& self, auto& visit)
    {
        for (std::size_t i = 0; i < kButtonNames.size(); ++i)
            visit(kButtonNames[i], self.buttons[i]);
        // The axes change together, and as one field they cost half as much to send.
        constexpr int base = kStickRange.max + 1;
        int all = (self.stick[2] * base + self.stick[1]) * base + self.stick[0];
        visit("stick", all, Axis{{0, base * base * base - 1}});
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(self)>>)
            self.stick = {all % base, all / base % base, all / base / base};
    }
};

// Makes a stick or a mouse into steps that change seldom, as each change is sent to everybody. A stick that
// keeps moving is read every kHoldTicks. After a rest, `burst` changes follow each other more closely.
struct StickFilter {
    static constexpr Tick kHoldTicks = 9;
    static constexpr Tick kBurstTicks = 2;
    // A hand takes a few ticks over a flick, and its first small step must not hold up the rest.
    static constexpr int kHandBurst = 4;

    StickSteps steps{};
    Tick hold = 0; // kHoldTicks for each change, running down
    Tick pause = 0;

    // Call once a tick, with deflections from -1 to 1.
    StickSteps next(std::array<float, 3> deflections, int burst = 1);

    static void fields(auto& self, auto& visit)
    {
        visit("steps", self.steps, kStickRange);
        visit("hold", self.hold, Range{0, kHandBurst * kHoldTicks});
        visit("pause", self.pause, Range{0, kBurstTicks});
    }
};

} // namespace fracas::dogfight
