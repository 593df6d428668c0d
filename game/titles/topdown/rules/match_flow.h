// The course of a top-down match: its settings, joins and leaves, the countdown, and the limits that end it.
#pragma once

#include "game/titles/topdown/rules/bot_memory.h"
#include "game/titles/topdown/rules/step.h"

namespace fracas::topdown {

// A game's own settings follow these.
enum SettingIndex : std::uint8_t { ModeSetting, ScoreLimitSetting, TimeLimitSetting, FirstOwnSetting };
std::vector<SettingInfo> battleSettings();

Battle startBattle(const Arena& arena, const MatchSettings& settings, Seed seed);
bool battleFits(const Battle& battle, const Arena& arena, std::span<const BotMemory> bots);
// For a game with so many weapons, and kinds of drop.
bool eventFitsBattle(const Event& event, const Battle& battle, int weapons, int drops);
Standings standingsOf(const Battle& battle);

// Advances the clock and the timers, seats people and brings back the dead. Returns those who have spawned.
SeatSet beginTick(Step& step, std::span<const SeatChange> changes, std::span<BotMemory> bots);
// Fire pits, flags and limits.
void endTick(Step& step);

// Gives each living player's input to `act`. All bots think before anybody moves, so that no seat has an
// edge.
template <class G>
void playInputs(typename G::State& state, const typename G::Level& level,
                const Frame<typename G::Input>& frame, const auto& act)
{
    const Battle& battle = state.battle;
    if (battle.countingDown())
        return;
    std::array<typename G::Input, kMaxSeats> inputs;
    for (Seat seat = 0; seat < battle.seats(); ++seat) {
        inputs[seat] = isBot(battle.players[seat].occupant) ? G::think(state, level, seat, state.bots[seat])
                                                            : frame.inputs[seat];
    }
    for (Seat seat = 0; seat < battle.seats(); ++seat) {
        if (battle.players[seat].alive())
            act(seat, inputs[seat]);
    }
}

} // namespace fracas::topdown
