#include "game/titles/tanks/rules/tanks.h"

#include "game/titles/topdown/rules/match_flow.h"
#include "game/titles/topdown/rules/movement.h"
#include "game/titles/topdown/rules/shots.h"

namespace fracas {
namespace {

using namespace topdown;

constexpr int kAcceleration = 10;
constexpr int kBraking = 16;
constexpr int kShellDamageToBrick = 2;
// Longer than any flight: it is the edge of the view that ends a shell.
constexpr Tick kShellLifetime = 2 * kTicksPerSecond;

void steer(Player& player, Tanks::Tank& tank, int direction)
{
    player.facing = wrapped(player.facing + Tanks::turnOf(tank, direction));
    tank.turning = direction * std::clamp(tank.turning * direction + 1, 1, Tanks::kTurnRampTicks);
}

void accelerate(Tanks::Tank& tank, int direction)
{
    const int wanted = direction * (direction > 0 ? Tanks::kForwardSpeed : Tanks::kReverseSpeed);
    const int most = direction * tank.speed > 0 || tank.speed == 0 ? kAcceleration : kBraking;
    tank.speed += std::clamp(wanted - tank.speed, -most, most);
}

void play(Step& step, Tanks::State& state, Seat seat, const Tanks::Input& input)
{
    Player& player = step.battle.players[seat];
    Tanks::Tank& tank = state.tanks[seat];
    steer(player, tank, keyAxis(input.left, input.right));
    accelerate(tank, keyAxis(input.back, input.forward));
    movePlayer(step, seat, player.facing, tank.speed);
    if (pullTrigger(player, input.fire) && Tanks::canFire(state, seat))
        fire(step, seat,
             {player.facing, Tanks::kShellSpeed, kShellLifetime, Tanks::kReloadTicks, input.viewDelay});
}

bool advanceShell(Step& step, Shot& shell)
{
    const std::optional<Impact> impact = fly(step, shell);
    if (impact) {
        reportMiss(step, shell, *impact);
        strike(step, shell, *impact, 1, kShellDamageToBrick);
    }
    return !impact;
}

} // namespace

const GameInfo& Tanks::info()
{
    static const GameInfo info = [] {
        GameInfo game{.id = "tanks",
                      .title = "Survival of the Fittest",
                      .tagline = "Drive, take cover, destroy every other tank.",
                      .rulesVersion = 1,
                      .maxHealth = kPhysique.health,
                      .levels = {{"crossroads", "Crossroads", 4},
                                 {"standoff", "Standoff", 2},
                                 {"two-forts", "Two Forts", 8},
                                 {"badlands", "Badlands", 64}},
                      .settings = battleSettings(),
                      .partySettings = {"score_limit=0", "time_limit=180"}};
        game.settings.push_back({"shells", "Shells in flight", 1, 1, kMaxShells});
        return game;
    }();
    return info;
}

Result<Tanks::Level> Tanks::load(const ContentPack& pack)
{
    return loadArena(pack, kPhysique);
}

Tanks::State Tanks::start(const Level& level, const MatchSettings& settings, Seed seed)
{
    return {startBattle(level, settings, seed), settings.values[FirstOwnSetting],
            std::vector<Tank>(settings.seats), std::vector<BotMemory>(settings.seats)};
}

bool Tanks::fits(const State& state, const Level& level)
{
    return battleFits(state.battle, level, state.bots) && state.tanks.size() == state.battle.players.size() &&
           std::ranges::all_of(state.battle.shots, [](const Shot& shot) { return shot.weapon == 0; });
}

bool Tanks::eventFits(const Event& event, const State& state, const Level&)
{
    return eventFitsBattle(event, state.battle, 1, 0);
}

bool Tanks::canFire(const State& state, Seat seat)
{
    return state.battle.players[seat].reloadIn == 0 &&
           std::ranges::count(state.battle.shots, seat, &Shot::owner) < state.shellsInFlight;
}

void Tanks::step(State& state, const Level& level, const Frame<Input>& frame, Events& events)
{
    if (state.battle.finished)
        return;
    Step step{state.battle, level, events};
    for (const Seat seat : beginTick(step, frame.changes, state.bots))
        state.tanks[seat] = {};
    playInputs<Tanks>(state, level, frame,
                      [&](Seat seat, const Input& input) { play(step, state, seat, input); });
    advanceShots(state.battle, [&](Shot& shell) { return advanceShell(step, shell); });
    endTick(step);
}

Standings Tanks::standings(const State& state)
{
    return standingsOf(state.battle);
}

} // namespace fracas
