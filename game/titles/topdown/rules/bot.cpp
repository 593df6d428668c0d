#include "game/titles/topdown/rules/bot.h"

#include "game/titles/topdown/rules/step.h"

namespace fracas::topdown {
namespace {

constexpr Skill kEasy{42, 70, degrees(12), 0, 0};
constexpr Skill kNormal{22, 24, degrees(6), 65, 40};
constexpr Skill kHard{10, 0, degrees(3) / 2, 100, 85};

} // namespace

bool BotMemory::fits(const Battle& battle, const Arena& arena) const
{
    Route rest = route;
    while (rest.stepsLeft > 0 && arena.grid.contains(rest.waypoint))
        rest.advance();
    return target < battle.seats() && arena.grid.contains(rest.waypoint) && arena.grid.contains(route.goal) &&
           arena.grid.contains(haunt);
}

const Player* Bot::target() const
{
    if (memory.target == kNoSeat || memory.reactIn > 0 || !battle.players[memory.target].alive())
        return nullptr;
    return &battle.players[memory.target];
}

std::optional<Bot> wakeBot(const Battle& battle, const Arena& arena, Seat seat, BotMemory& memory)
{
    const Player& self = battle.players[seat];
    if (!self.alive() || battle.countingDown() || battle.finished)
        return std::nullopt;
    if (memory.life != self.life) {
        const Vec2i cell = cellOf(self.position);
        memory = {.random = memory.random,
                  .life = self.life,
                  .route = {cell, cell},
                  .haunt = cell,
                  .anchor = self.position};
    }
    for (Tick* timer : {&memory.reactIn, &memory.holdFireFor, &memory.hauntFor, &memory.manoeuvreFor,
                        &memory.coverIn, &memory.swayFor})
        countDown(*timer);
    if (memory.manoeuvreFor == 0)
        memory.manoeuvre = Manoeuvre::None;
    const Skill& skill = self.occupant == Occupant::EasyBot   ? kEasy
                         : self.occupant == Occupant::HardBot ? kHard
                                                              : kNormal;
    return Bot{battle, arena, seat, self, skill, memory};
}

void ponder(Bot& bot, const std::optional<Goal>& errand)
{
    const Goal goal = chooseGoal(bot, lookRound(bot), errand);
    bot.memory.purpose = goal.purpose;
    updateRoute(bot, goal.cell);
    considerManoeuvres(bot);
    bot.memory.health = bot.self.health;
}

} // namespace fracas::topdown
