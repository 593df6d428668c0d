#include "game/titles/infantry/rules/drops.h"

#include "game/titles/topdown/rules/movement.h"

namespace fracas::infantry {
namespace {

using namespace topdown;

// Each player adds a drop about so often.
constexpr Tick kDropTicksPerPlayer = 11 * kTicksPerSecond;
constexpr int kDropSpacing = 2 * kTile;
constexpr int kPlacingAttempts = 16;

DropKind randomKind(Random& random)
{
    constexpr std::array<int, 5> percents{21, 18, 15, 18, 28};
    int kind = 0;
    for (int roll = random.below(100); roll >= percents[kind]; ++kind)
        roll -= percents[kind];
    return static_cast<DropKind>(kind + 1);
}

// In one of the map's areas for drops; anywhere, if it has none or they are out of reach.
std::optional<Vec2i> randomPlace(Step& step, const std::vector<Drop>& drops)
{
    const Arena& arena = step.arena;
    Random& random = step.battle.random;
    bool areasUsable = false;
    for (int attempt = 0; attempt < (areasUsable ? 1 : 2) * kPlacingAttempts; ++attempt) {
        Vec2i cell;
        if (!arena.dropAreas.empty() && attempt < kPlacingAttempts) {
            const CellBox& area = arena.dropAreas[random.below(static_cast<int>(arena.dropAreas.size()))];
            cell = area.corner + Vec2i{random.below(area.size.x), random.below(area.size.y)};
            areasUsable = areasUsable || arena.isSafeGround(cell);
        } else {
            cell = arena.randomFieldCell(random, step.battle.seats());
        }
        const auto crowds = [&](const Drop& drop) {
            return within(drop.position, centreOf(cell), kDropSpacing);
        };
        const bool free =
            std::ranges::none_of(drops, crowds) && firstToTouch(step, centreOf(cell)) == kNoSeat;
        if (free && arena.isSafeGround(cell))
            return centreOf(cell);
    }
    return std::nullopt;
}

void addDrop(Step& step, Infantry::State& state)
{
    Random& random = step.battle.random;
    const int players = std::max(3, step.battle.seatsTaken());
    // The countdown strews the first ones, so that the match opens with a race.
    const Tick interval =
        (step.battle.countingDown() ? kCountdownTicks * 3 / 2 : kDropTicksPerPlayer) / players;
    state.nextDropIn = random.between(interval / 3, interval * 5 / 3);
    if (state.drops.size() >= std::min<std::size_t>(Drop::kMaxCount, players + 4))
        return;
    if (const std::optional<Vec2i> place = randomPlace(step, state.drops)) {
        const Drop& drop =
            state.drops.emplace_back(Drop{*place, randomKind(random), ++state.dropsMade, kDropLifeTicks});
        report(step.events, EventKind::DropAppeared, kNoSeat, drop.serial,
               {*place, 0, static_cast<int>(drop.kind)});
    }
}

void arm(Soldier& soldier, int weapon, const WeaponTable& weapons)
{
    const WeaponSpec& spec = weapons.specs[weapon];
    soldier.owned[weapon] = true;
    soldier.ammunition[weapon] =
        static_cast<std::uint8_t>(std::min(spec.maxAmmunition, soldier.ammunition[weapon] + spec.ammunition));
}

void give(DropKind kind, Player& player, Soldier& soldier, const WeaponTable& weapons)
{
    if (kind == DropKind::MedicalKit) {
        player.health = std::min(Infantry::kPhysique.health, player.health + Infantry::kMedicalKitHealth);
    } else if (kind != DropKind::Ammunition) {
        arm(soldier, static_cast<int>(kind), weapons);
    } else if (std::ranges::count(soldier.owned, true) == 1) {
        // With nothing to load, a soldier finds grenades in the box.
        arm(soldier, static_cast<int>(Weapon::Grenade), weapons);
    } else {
        for (int weapon = 0; weapon < kWeaponCount; ++weapon) {
            if (soldier.owned[weapon])
                arm(soldier, weapon, weapons);
        }
    }
}

} // namespace

void stepDrops(Step& step, Infantry::State& state, const WeaponTable& weapons)
{
    for (Drop& drop : state.drops) {
        countDown(drop.vanishIn);
        const Seat seat = firstToTouch(step, drop.position);
        if (seat == kNoSeat)
            continue;
        give(drop.kind, step.battle.players[seat], state.soldiers[seat], weapons);
        report(step.events, EventKind::PickedUp, seat, drop.serial,
               {drop.position, 0, static_cast<int>(drop.kind)});
        drop.vanishIn = 0;
    }
    std::erase_if(state.drops, [](const Drop& drop) { return drop.vanishIn == 0; });
    countDown(state.nextDropIn);
    if (state.nextDropIn == 0)
        addDrop(step, state);
}

} // namespace fracas::infantry
