// The mind that the bots of both games share. It decides whom to fight and which way to go; each game turns
// that into its own keys. A bot knows what a player does: its view and the minimap, without those among
// trees.
#pragma once

#include "game/titles/topdown/rules/bot_memory.h"

namespace fracas::topdown {

struct Skill {
    Tick reactionTicks = 0;
    Tick pauseTicks = 0; // the most that it dawdles after a shot
    Angle aimError = 0;
    int leadPercent = 0;
    int wilePercent = 0; // how often it dodges, sidesteps and takes cover
};

struct Goal {
    Vec2i cell;
    Purpose purpose = Purpose::Hunt;
};

// One bot in one tick.
struct Bot {
    const Battle& battle;
    const Arena& arena;
    Seat seat;
    const Player& self;
    const Skill& skill;
    BotMemory& memory;

    Terrain terrainAt(Vec2i cell) const { return topdown::terrainAt(battle, arena, cell); }
    // Bots take turns to do their costly thinking, so that no tick has much of it.
    bool pondering() const { return (battle.tick + seat) % 8 == 0; }
    // The enemy in sight, once it has had the time to react.
    const Player* target() const;
};

// None while the seat cannot act. A person's seat is played as by a normal bot.
std::optional<Bot> wakeBot(const Battle& battle, const Arena& arena, Seat seat, BotMemory& memory);
// Looks round, picks a goal and plans the way. `errand` is something that the game wants fetched.
void ponder(Bot& bot, const std::optional<Goal>& errand = {});

// bot_senses.cpp
// Chooses the target, and returns the nearest enemy on the minimap, if there is one.
Seat lookRound(Bot& bot);
Line lineBetween(const Bot& bot, Vec2i from, Vec2i to);
// Where to fire at the target: ahead of it as far as the bot's skill goes, and a little wrong.
Angle aimAtTarget(const Bot& bot, int shotSpeed);
void noteShot(Bot& bot, Tick reloadTicks);

// bot_goals.cpp
Goal chooseGoal(Bot& bot, Seat nearestEnemy, const std::optional<Goal>& errand);

// bot_steering.cpp
struct Steering {
    std::optional<Angle> heading; // none when it has arrived
    bool atBrick = false;         // which lies that way and must be shot first
};
void updateRoute(Bot& bot, Vec2i goal);
Steering followRoute(Bot& bot);
// Whether it can go so far without meeting a barrier or fire.
bool wayIsOpen(const Bot& bot, Angle heading, int distance);
// Starts a manoeuvre if a shot is coming, if it is losing a fight or if it has been in one place for long.
void considerManoeuvres(Bot& bot);
// Tells the bot whether it is trying to move, so that it notices a jam.
void noteEffort(Bot& bot, bool moving);

} // namespace fracas::topdown
