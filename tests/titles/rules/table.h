// A top-down match on a map drawn in letters, which a test works by hand.
#pragma once

#include "game/titles/topdown/rules/battle.h"
#include "game/titles/topdown/rules/events.h"
#include "tests/titles/rules/bot_match.h"

namespace fracas {

using Rows = std::vector<std::string>;

// . ground  - road  , mud  " trees  ^ fire  ~ water  = cover  % brick  # wall
// On ground: 0-9 spawns in that order, r and b team spawns, R and B flags, d a drop area.
TileMap drawMap(const Rows& rows);
// Open ground, with spawns 0 and 1 in two corners.
Rows openRows(int width, int height);
// With the built-in weapons, unless others are given.
ContentPack packOf(const TileMap& map, const std::string& weapons = {});
std::string builtInWeapons();

template <class G>
struct Table {
    typename G::Level level;
    typename G::State state;
    std::vector<typename G::Input> keys; // held until the test changes them
    Events events;

    // People sit in all the seats, and the countdown is over, unless `ticks` is too few for it.
    explicit Table(const Rows& rows, const std::vector<std::string>& assignments = {}, int seats = 2,
                   Tick ticks = topdown::kCountdownTicks)
        : level(G::load(packOf(drawMap(rows))).value()), keys(seats)
    {
        state = G::start(level, settingsWith(G::info(), seats, assignments), 1);
        Frame<typename G::Input> frame{{}, keys};
        for (Seat seat = 0; seat < seats; ++seat)
            frame.changes.push_back({seat, Occupant::Person});
        G::step(state, level, frame, events);
        run(ticks - 1);
    }

    topdown::Battle& battle() { return state.battle; }
    topdown::Player& operator[](Seat seat) { return state.battle.players[seat]; }

    void run(Tick ticks)
    {
        for (Tick i = 0; i < ticks; ++i)
            G::step(state, level, {{}, keys}, events);
    }
    // False if it has not come about in so many ticks.
    bool runUntil(const auto& done, Tick most = 20 * kTicksPerSecond)
    {
        for (; most > 0 && !done(); --most)
            run(1);
        return done();
    }
    void change(const SeatChange& change) { G::step(state, level, {{change}, keys}, events); }
    void tap(bool& key)
    {
        key = true;
        run(1);
        key = false;
    }
    // Fires once, and waits for the shot to end and the weapon to be ready.
    void shoot(Seat seat)
    {
        tap(keys[seat].fire);
        runUntil([&] { return battle().shots.empty() && (*this)[seat].reloadIn == 0; });
    }
    void place(Seat seat, Vec2i cell, Angle facing = 0)
    {
        (*this)[seat].position = topdown::centreOf(cell);
        (*this)[seat].facing = facing;
    }
    Vec2i cell(Seat seat) { return topdown::cellOf((*this)[seat].position); }
    int count(topdown::EventKind kind) const
    {
        return static_cast<int>(std::ranges::count(events, static_cast<int>(kind), &Event::kind));
    }
};

} // namespace fracas
