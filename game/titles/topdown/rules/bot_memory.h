// What a bot of either top-down game remembers from one tick to the next.
#pragma once

#include "game/titles/topdown/rules/route.h"

namespace fracas::topdown {

// The worst that lies between a bot and its target.
enum class Line : std::uint8_t { Clear, OverCover, ThroughBrick, Blocked };

// How a bot weighs its goal against a fight.
enum class Purpose : std::uint8_t {
    Hunt,   // the goal is only a way to find one
    Errand, // it fights those who come close
    Hurry,  // it stops for nobody
};

// A short move that overrides the route.
enum class Manoeuvre : std::uint8_t { None, Dodge, TakeCover, GetFree };

struct BotMemory {
    Random random;
    Serial life = 0; // everything below belongs to this life of the player

    Seat target = kNoSeat; // in sight
    Line line = Line::Blocked;
    Tick reactIn = 0;
    Tick holdFireFor = 0;
    Angle aimError = 0;
    int health = 0; // when it last looked

    Purpose purpose = Purpose::Hunt;
    Route route;
    Vec2i haunt; // a cell to make for when there is nothing better: a flank, a patrol, a last sighting
    Tick hauntFor = 0;

    Manoeuvre manoeuvre = Manoeuvre::None;
    Angle manoeuvreHeading = 0;
    Tick manoeuvreFor = 0;
    Tick coverIn = 0; // until it may take cover again
    int sway = 0;     // which way it is circling or closing in a fight; 0 stands
    Tick swayFor = 0;
    Angle heading = 0; // in which it last moved

    Vec2i anchor; // where it has been for `lingered` ticks
    Tick lingered = 0;
    Tick jammed = 0; // ticks of pushing against something

    bool fits(const Battle& battle, const Arena& arena) const;

    static void fields(auto& self, auto& visit)
    {
        visit("random", self.random);
        visit("life", self.life);
        visit("target", self.target, kSeatRange);
        visit("line", self.line, upTo(Line::Blocked));
        visit("reactIn", self.reactIn, kTimerRange);
        visit("holdFireFor", self.holdFireFor, kTimerRange);
        visit("aimError", self.aimError, Range{-kEighthTurn, kEighthTurn});
        visit("health", self.health, Range{0, kMaxHealth});
        visit("purpose", self.purpose, upTo(Purpose::Hurry));
        visit("route", self.route);
        visitVector(visit, "hauntX", "hauntY", self.haunt, kCellRange);
        visit("hauntFor", self.hauntFor, kTimerRange);
        visit("manoeuvre", self.manoeuvre, upTo(Manoeuvre::GetFree));
        visit("manoeuvreHeading", self.manoeuvreHeading, kAngleRange);
        visit("manoeuvreFor", self.manoeuvreFor, kTimerRange);
        visit("coverIn", self.coverIn, kTimerRange);
        visit("sway", self.sway, Range{-1, 1});
        visit("swayFor", self.swayFor, kTimerRange);
        visit("heading", self.heading, kAngleRange);
        visitVector(visit, "anchorX", "anchorY", self.anchor, kPositionRange);
        visit("lingered", self.lingered, kTimerRange);
        visit("jammed", self.jammed, kTimerRange);
    }
};

} // namespace fracas::topdown
