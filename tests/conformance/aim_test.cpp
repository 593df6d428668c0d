// Ping does not decide a fight: in the top-down games, a shot at an opponent as drawn hits as often on a bad
// link as on a perfect one.
#include "game/engine/content/levels.h"
#include "game/engine/core/rules_of.h"
#include "game/engine/core/tile_map.h"
#include "game/titles/infantry/rules/infantry.h"
#include "game/titles/tanks/rules/tanks.h"
#include "tests/conformance/every_game.h"
#include "tests/support/virtual_match.h"

#include <cmath>

using namespace fracas;
using namespace fracas::test;
using topdown::EventKind;

namespace {

constexpr Seat kShooter = 0;
constexpr Seat kTarget = 1;
constexpr int kSide = 21;
constexpr int kTilePixels = 16;
constexpr int kRangeTiles = 5;

// Open ground, with the shooter due west of the target.
std::shared_ptr<const Level> firingRange(const Rules& game)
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
    return game.load(pack).value();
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

struct Tally {
    int shots = 0;
    int hits = 0;

    double percent() const { return 100.0 * hits / shots; }
};

// The shooter knows only what its screen shows: where the target is drawn, and which way it is going there.
template <class G>
void script(VirtualClient& shooter, int shotSpeed, bool claimsDelay)
{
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
        const Angle aim = angleOf(way + scaled(drawn->velocity, lengthOf(way), shotSpeed));
        const bool open = drawn->alive() && drawn->shieldFor == 0;
        input = shoot(state, aim, --rest <= 0 && open && state.battle.players[kShooter].reloadIn == 0, input);
        if (input.fire) {
            rest = 31;
            input.viewDelay = claimsDelay ? viewDelay : 0;
        }
        return packInput(input);
    };
}

template <class G>
Tally duel(const LinkConditions& link, int shotSpeed, bool claimsDelay)
{
    const Rules& game = *findGame(allGames(), G::info().id);
    Tally tally;
    for (Seed seed = 1; seed <= 6; ++seed) {
        VirtualMatch match(game, firingRange(game), endlessPlan(game, 2).settings, seed);
        script<G>(match.join({kShooter, link}), shotSpeed, claimsDelay);
        match.join({kTarget}).input = [random = Random(seed), left = 0, south = false](const World& world,
                                                                                       Tick) mutable {
            const typename G::State& state = WorldOf<G>::from(world).state();
            if (--left <= 0) {
                south = state.battle.players[kTarget].position.y < kSide * topdown::kTile / 2;
                left = random.between(30, 75);
            }
            return packInput(strafe(state, south));
        };
        match.run(900);
        for (const Events& events : match.events()) {
            for (const Event& event : events) {
                tally.shots += topdown::kindOf(event) == EventKind::Fired ? 1 : 0;
                tally.hits += topdown::kindOf(event) == EventKind::Hit ? 1 : 0;
            }
        }
    }
    return tally;
}

template <class G>
void verifyPingDoesNotMatter(int shotSpeed)
{
    constexpr LinkConditions bad{150, 50, 5};
    const Tally perfect = duel<G>({}, shotSpeed, true);
    const Tally rewound = duel<G>(bad, shotSpeed, true);
    const Tally plain = duel<G>(bad, shotSpeed, false);
    qInfo("hits: %.1f%% of %d at 0 ms; at 150 ms %.1f%% of %d, and %.1f%% without the rewind",
          perfect.percent(), perfect.shots, rewound.percent(), rewound.shots, plain.percent());
    QVERIFY(perfect.shots > 1000 && perfect.percent() > 30);
    QVERIFY(std::abs(rewound.percent() - perfect.percent()) <= 3);
    QVERIFY(plain.percent() < perfect.percent() - 10); // or else this duel could not tell
}

} // namespace

class AimTest : public QObject {
    Q_OBJECT

private slots:
    void shellsHitAsOftenOnABadLink() { verifyPingDoesNotMatter<Tanks>(Tanks::kShellSpeed); }

    void bulletsHitAsOftenOnABadLink()
    {
        const Rules& game = *findGame(allGames(), "infantry");
        const std::unique_ptr<World> world = firingRange(game)->start(endlessPlan(game, 2).settings, 0);
        verifyPingDoesNotMatter<Infantry>(
            WorldOf<Infantry>::from(*world).level().weapons[infantry::Weapon::Gun].speed);
    }
};

QTEST_GUILESS_MAIN(AimTest)
#include "aim_test.moc"
