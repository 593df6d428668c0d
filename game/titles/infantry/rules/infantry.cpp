#include "game/titles/infantry/rules/infantry.h"

#include "game/engine/core/phrase.h"
#include "game/titles/infantry/rules/drops.h"
#include "game/titles/infantry/rules/ordnance.h"
#include "game/titles/topdown/rules/match_flow.h"
#include "game/titles/topdown/rules/movement.h"
#include "game/titles/topdown/rules/shots.h"

namespace fracas {
namespace {

using namespace infantry;
using namespace topdown;
using Input = Infantry::Input;

constexpr std::uint8_t kDiagonalGraceTicks = 4;

// Nobody lets go of two keys in the same tick, so without some grace nobody could stop on a diagonal.
void faceAlongKeys(Player& player, Soldier& soldier, Angle heading)
{
    if (heading % kQuarterTurn != 0)
        soldier.diagonalFor = kDiagonalGraceTicks;
    else if (soldier.diagonalFor > 0 && std::abs(turnBetween(player.facing, heading)) == kEighthTurn)
        return;
    player.facing = heading;
}

void walk(Step& step, Seat seat, Soldier& soldier, const Input& input)
{
    Player& player = step.battle.players[seat];
    const Vec2i keys{keyAxis(input.left, input.right), keyAxis(input.up, input.down)};
    const bool moving = keys != Vec2i{};
    const Angle heading = angleOf(keys);
    movePlayer(step, seat, heading, moving ? Infantry::kWalkSpeed : 0);
    soldier.diagonalFor -= soldier.diagonalFor > 0 ? 1 : 0;
    if (input.facing != 0)
        player.facing = wrapped((input.facing - 1) * kFullTurn / Input::kFacings);
    else if (moving && !input.strafe)
        faceAlongKeys(player, soldier, heading);
}

void select(Step& step, Seat seat, Soldier& soldier, Weapon weapon, const WeaponTable& weapons)
{
    if (weapon == soldier.weapon)
        return;
    const bool usable = soldier.canUse(weapon, weapons);
    if (usable)
        soldier.weapon = weapon;
    const Player& player = step.battle.players[seat];
    report(step.events, usable ? EventKind::WeaponSwitched : EventKind::ClickedEmpty, seat,
           ++soldier.selections, {player.position, player.facing, static_cast<int>(weapon)});
}

void chooseWeapon(Step& step, Seat seat, Soldier& soldier, const Input& input, const WeaponTable& weapons)
{
    if (input.select != 0 && input.select != soldier.selectHeld)
        select(step, seat, soldier, static_cast<Weapon>(input.select - 1), weapons);
    if (input.cycle && !soldier.cycleHeld) {
        Weapon next = soldier.weapon;
        do
            next = static_cast<Weapon>((static_cast<int>(next) + 1) % kWeaponCount);
        while (!soldier.canUse(next, weapons));
        select(step, seat, soldier, next, weapons);
    }
    soldier.selectHeld = static_cast<std::uint8_t>(input.select);
    soldier.cycleHeld = input.cycle;
}

void shoot(Step& step, Seat seat, Soldier& soldier, const Input& input, const WeaponTable& weapons)
{
    Player& player = step.battle.players[seat];
    if (!pullTrigger(player, input.fire) || player.reloadIn > 0)
        return;
    const WeaponSpec& spec = weapons[soldier.weapon];
    const Angle aim = input.facing != 0 ? input.aim * kFullTurn / Input::kAims : player.facing;
    fireWeapon(step, seat, soldier.weapon, spec, aim, input.viewDelay);
    if (!spec.endless() && --soldier.ammunition[static_cast<int>(soldier.weapon)] == 0)
        select(step, seat, soldier, Weapon::Gun, weapons);
}

} // namespace

const GameInfo& Infantry::info()
{
    static const GameInfo info{.id = "infantry",
                               .title = "Infantry 401",
                               .tagline = "Race for the weapons, and choose the right one.",
                               .rulesVersion = 1,
                               .maxHealth = kPhysique.health,
                               .levels = {{"outpost", "Outpost", 6},
                                          {"furnace", "Furnace", 4},
                                          {"river-line", "River Line", 10},
                                          {"frontier", "Frontier", 64}},
                               .settings = battleSettings(),
                               .models = {"Trooper", "Scout"},
                               .dataFiles = {{std::string(kWeaponsFile),
                                              [](std::string_view text) {
                                                  return parseWeapons(text).map([](const WeaponTable&) {});
                                              }}},
                               .partySettings = {"score_limit=0", "time_limit=180"}};
    return info;
}

Result<Infantry::Level> Infantry::load(const ContentPack& pack)
{
    const Bytes* text = pack.find(kWeaponsFile);
    if (!text)
        return failure(Phrase::tr("the level lacks its %1", kWeaponsFile));
    Result<WeaponTable> weapons = parseWeapons(std::string(text->begin(), text->end()));
    if (!weapons) {
        weapons.error().file = kWeaponsFile;
        return failure(weapons.error().text());
    }
    return loadArena(pack, kPhysique).map([&](Arena&& arena) { return Level{std::move(arena), *weapons}; });
}

Infantry::State Infantry::start(const Level& level, const MatchSettings& settings, Seed seed)
{
    return {startBattle(level.arena, settings, seed), std::vector<Soldier>(settings.seats),
            std::vector<BotMemory>(settings.seats)};
}

bool Infantry::fits(const State& state, const Level& level)
{
    const auto armed = [&](const Soldier& soldier) {
        return soldier.canUse(Weapon::Gun, level.weapons) && soldier.canUse(soldier.weapon, level.weapons);
    };
    const auto onMap = [&](const Drop& drop) { return level.arena.grid.contains(cellOf(drop.position)); };
    return battleFits(state.battle, level.arena, state.bots) &&
           state.soldiers.size() == state.battle.players.size() &&
           std::ranges::all_of(state.soldiers, armed) && std::ranges::all_of(state.drops, onMap);
}

bool Infantry::eventFits(const Event& event, const State& state, const Level&)
{
    return eventFitsBattle(event, state.battle, kWeaponCount, static_cast<int>(DropKind::MedicalKit));
}

void Infantry::step(State& state, const Level& level, const Frame<Input>& frame, Events& events)
{
    if (state.battle.finished)
        return;
    Step step{state.battle, level.arena, events};
    for (const Seat seat : beginTick(step, frame.changes, state.bots))
        state.soldiers[seat] = {.selections = state.soldiers[seat].selections};
    playInputs<Infantry>(state, level, frame, [&](Seat seat, const Input& input) {
        Soldier& soldier = state.soldiers[seat];
        walk(step, seat, soldier, input);
        chooseWeapon(step, seat, soldier, input, level.weapons);
        shoot(step, seat, soldier, input, level.weapons);
    });
    stepShots(step, level.weapons);
    stepDrops(step, state, level.weapons);
    endTick(step);
}

Standings Infantry::standings(const State& state)
{
    return standingsOf(state.battle);
}

} // namespace fracas
