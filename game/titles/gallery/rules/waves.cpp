#include "game/titles/gallery/rules/waves.h"

#include "game/titles/gallery/rules/paths.h"

namespace fracas::gallery {
namespace {

constexpr Tick kLapPause = kTicksPerSecond;
constexpr Wave kPracticeWave{.path = Path::Pop, .every = 66};
constexpr Wave kSuddenDeathWave{.path = Path::Pop, .every = 4 * kTicksPerSecond};

// A generator of its own for each appearance, so that none needs to be kept.
Random chanceFor(const Contest& contest, int stream, Tick tick)
{
    Random first(contest.seed + 0x9e3779b97f4a7c15 * static_cast<Seed>(stream + 1));
    const Seed high = first.next();
    Random second((high << 32 | first.next()) ^ 0xbf58476d1ce4e5b9 * static_cast<Seed>(tick));
    second.next();
    return second;
}

// In the open, and clear of the others that have popped up, if such a spot is soon found.
Vec2i chooseSpot(const Contest& contest, const Booth& booth, int size, Random& random)
{
    Vec2i spot;
    for (int tries = 0; tries < 24; ++tries) {
        spot = {random.between(size, kStageWidth - size), random.between(size / 2 + 60, kGround - size / 2)};
        const auto isNear = [&](const Target& other) {
            return other.path == Path::Pop && other.goneAt() > contest.tick && within(other.spot, spot, size);
        };
        const auto isCovered = [&](Vec2i way) { return booth.covers(spot + way * (size / 3)); };
        if (std::ranges::none_of(std::array<Vec2i, 4>{{{0, 0}, {-1, 1}, {1, 1}, {0, -1}}}, isCovered) &&
            std::ranges::none_of(contest.targets, isNear))
            break;
    }
    return spot;
}

void spawn(Contest& contest, const Booth& booth, const Wave& wave, Random& random)
{
    if (contest.targets.size() == kMaxTargets || contest.spawned == kMostCount)
        return;
    const int spread = random.between(100 - kLifeSpreadPercent, 100 + kLifeSpreadPercent);
    Target target{.serial = ++contest.spawned,
                  .kind = wave.kind,
                  .path = wave.path,
                  .seed = random.next(),
                  .bornAt = contest.tick,
                  .life = usualLife(wave.path) * spread / wave.speed};
    if (wave.path == Path::Pop)
        target.spot = chooseSpot(contest, booth, booth.kinds[wave.kind].size, random);
    contest.targets.push_back(target);
}

// The chance of this tick's appearance, if it has one. The wave is `age` ticks old.
std::optional<Random> dueIn(const Contest& contest, const Wave& wave, int stream, Tick age)
{
    const Tick into = age % wave.every;
    Random random = chanceFor(contest, stream, contest.tick - into);
    return random.below(wave.every * 2 / 3) == into ? std::optional(random) : std::nullopt;
}

// One at a time, of any kind that may be shot.
void spawnSingles(Contest& contest, const Booth& booth, Wave wave, Tick age)
{
    std::optional<Random> random = age >= 0 ? dueIn(contest, wave, 0, age) : std::nullopt;
    if (!random)
        return;
    do
        wave.kind = random->below(static_cast<int>(booth.kinds.size()));
    while (booth.kinds[wave.kind].forbidden);
    spawn(contest, booth, wave, *random);
}

void spawnWaves(Contest& contest, const Booth& booth, Tick age)
{
    const int crowd = contest.mode == Mode::Versus ? copiesFor(contest.seats()) : 1;
    for (int stream = 0; const Wave& wave : booth.waves) {
        const bool running = age >= wave.start && age < wave.end();
        const int copies = booth.kinds[wave.kind].forbidden ? 1 : crowd;
        for (int copy = 0; copy < copies; ++copy, ++stream) {
            std::optional<Random> random =
                running ? dueIn(contest, wave, stream, age - wave.start) : std::nullopt;
            for (int i = 0; random && i < wave.together; ++i)
                spawn(contest, booth, wave, *random);
        }
    }
}

} // namespace

void spawnTargets(Contest& contest, const Booth& booth)
{
    const Tick age = contest.tick - kCountdownTicks;
    if (contest.phase == Phase::SuddenDeath)
        spawnSingles(contest, booth, kSuddenDeathWave, contest.tick - contest.phaseAt - kSuddenDeathPause);
    else if (contest.phase != Phase::Playing)
        return;
    else if (contest.mode == Mode::Practice)
        spawnSingles(contest, booth, kPracticeWave, age);
    else
        spawnWaves(contest, booth, contest.mode == Mode::Versus ? age % (booth.length() + kLapPause) : age);
}

} // namespace fracas::gallery
