#include "tests/support/duel.h"

#include "game/engine/content/levels.h"
#include "game/engine/core/rules_of.h"
#include "game/engine/core/tile_map.h"
#include "game/titles/infantry/rules/infantry.h"
#include "game/titles/tanks/rules/tanks.h"

#include <cmath>

namespace fracas::test::duel {
namespace {

constexpr int kSide = 21;
constexpr int kTilePixels = 16;
constexpr int kRangeTiles = 5;

int shotSpeed(const Tanks::Level&)
{
    return Tanks::kShellSpeed;
}

int shotSpeed(const Infantry::Level& level)
{
    return level.weapons[infantry::Weapon::Gun].speed;
}

Tanks::Input shoot(const Tanks::State& state, Angle aim, bool wanted, Tanks::Input)
{
    const int error = turnBetween(state.battle.players[kShooter].facing, aim);
    return {.left = error<-20, .right = error> 20, .fire = wanted && std::abs(error) < 60};
}

Infantry::Input shoot(const Infantry::State&, Angle aim, bool wanted, Infantry::Input input)
{
    input.fire = wanted;
    input.point(aim);
    return input;
}

Tanks::Input strafe(const Tanks::State& state, bool south)
{
    const int error = turnBetween(state.battle.players[kTarget].facing, kQuarterTurn);
    const bool across = std::abs(error) < 200;
    return {.forward = across && south, .back = across && !south, .left = error<-40, .right = error> 40};
}

Infantry::Input strafe(const Infantry::State&, bool south)
{
    return {.up = !south, .down = south};
}

// The shooter knows only what its screen shows: where the target is drawn, and which way it is going there.
template <class G>
Script shooterOf(bool claimsDelay)
{
    Script shooter;
    const auto drawn = std::make_shared<topdown::Player>();
    shooter.onFrame = [drawn](const Timeline& timeline) {
        const auto tick = static_cast<Tick>(timeline.othersTime) + 1;
        *drawn = WorldOf<G>::from(timeline.at(tick)).state().battle.players[kTarget];
        drawn->position =
            drawn->position - scaled(drawn->velocity, std::lround(100 * (tick - timeline.othersTime)), 100);
    };
    shooter.input = [=, input = typename G::Input(), rest = 0](const World& world, Tick viewDelay) mutable {
        const typename G::State& state = WorldOf<G>::from(world).state();
        const Vec2i way = drawn->position - state.battle.players[kShooter].position;
        const Angle aim =
            angleOf(way + scaled(drawn->velocity, lengthOf(way), shotSpeed(WorldOf<G>::from(world).level())));
        const bool open = drawn->alive() && drawn->shieldFor == 0;
        input = shoot(state, aim, --rest <= 0 && open && state.battle.players[kShooter].reloadIn == 0, input);
        if (input.fire) {
            rest = 31;
            input.viewDelay = claimsDelay ? viewDelay : 0;
        }
        return packInput(input);
    };
    return shooter;
}

template <class G>
Script targetOf(Seed seed)
{
    return {[random = Random(seed), left = 0, south = false](const World& world, Tick) mutable {
        const typename G::State& state = WorldOf<G>::from(world).state();
        if (--left <= 0) {
            south = state.battle.players[kTarget].position.y < kSide * topdown::kTile / 2;
            left = random.between(30, 75);
        }
        return packInput(strafe(state, south));
    }};
}

bool isTanks(const Rules& game)
{
    return &game.info() == &Tanks::info();
}

} // namespace

ContentPack firingRange(const Rules& game)
{
    TileMap map{kSide,
                kSide,
                kTilePixels,
                kTilePixels,
                0,
                {{"sheet", true, 16, 16}},
                {{0, 0, 0, 16, 16, 0, 0, "ground"}}};
    map.layers.push_back({.cells = std::vector<Cell>(kSide * kSide, 1)});
    for (const int x : {8, 8 + kRangeTiles})
        map.objects.push_back({"spawn", x * kTilePixels, 10 * kTilePixels, kTilePixels, kTilePixels});
    ContentPack pack = packBuiltInLevel(game.info(), game.info().levels.front().id.c_str()).value().pack;
    *std::ranges::find(pack.entries, TileMap::kEntry, &PackEntry::name) = packTileMap(map);
    return pack;
}

Script shooter(const Rules& game, bool claimsDelay)
{
    return isTanks(game) ? shooterOf<Tanks>(claimsDelay) : shooterOf<Infantry>(claimsDelay);
}

Script target(const Rules& game, Seed seed)
{
    return isTanks(game) ? targetOf<Tanks>(seed) : targetOf<Infantry>(seed);
}

void Tally::add(std::span<const Event> events)
{
    for (const Event& event : events) {
        using enum topdown::EventKind;
        const topdown::EventKind kind = topdown::kindOf(event);
        shots += kind == Fired ? 1 : 0;
        hits += kind == Hit ? 1 : 0;
        shotsAtTheDead += kind == Fired && targetIsDead ? 1 : 0;
        targetIsDead = kind == Died || (targetIsDead && kind != Spawned);
    }
}

void Tally::add(const Tally& other)
{
    shots += other.shots;
    hits += other.hits;
    shotsAtTheDead += other.shotsAtTheDead;
}

} // namespace fracas::test::duel
