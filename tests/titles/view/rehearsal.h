// A match of bots in front of a game's view, with no network in between.
#pragma once

#include "game/engine/scene/game_view.h"
#include "game/engine/scene/scene.h"

#include <QStringList>
#include <deque>

namespace fracas {

struct RehearsalPlan {
    QString game;
    QString level; // empty for the game's default
    int seats = 8;
    QStringList settings; // KEY=VALUE
    Seed seed = 1;
    bool byHand = false; // seat 0 is played by `controls`, not by a bot
    Tick lag = 0;        // how far the confirmed state and the others trail the player
};

// Stops the program if the plan names something that does not exist.
class Rehearsal {
public:
    explicit Rehearsal(const RehearsalPlan& plan);

    // Plays a tick, and presents a frame.
    void advance(int ticks = 1);
    // The newest state, or one up to half a second older.
    World& world(Tick ticksAgo = 0) { return *m_worlds[m_worlds.size() - 1 - ticksAgo]; }
    void present(std::span<const Event> due = {});

    Controls controls;
    std::vector<SeatLook> looks;
    ViewContext context;
    std::unique_ptr<GameView> view;
    Scene scene;
    Events shown; // in the last frame

private:
    void step();

    RehearsalPlan m_plan;
    std::vector<ControlHint> m_hints;
    std::deque<std::unique_ptr<World>> m_worlds;
    std::vector<std::pair<Tick, Event>> m_pending; // with the tick at which each is due
    Tick m_tick = 0;
};

} // namespace fracas
