// A bot plays as a person does: it takes time to notice a target and to move its hand there, and it aims at
// where the target was a moment ago, not quite truly.
#include "game/titles/gallery/rules/gallery.h"
#include "game/titles/gallery/rules/paths.h"

namespace fracas {
namespace {

using namespace gallery;

struct Skill {
    Tick reaction = 0;   // the least; chance adds up to as much again
    int handSpeed = 0;   // pixels a tick
    int tremor = 0;      // the most that it is off, in pixels
    Tick lag = 0;        // how far it trails a moving target
    int foulPercent = 0; // how often it does not see that a target is forbidden
    Tick fumble = 0;     // from an empty gun to reloading
};

// Its crosshair moves in steps, like one that comes over the network.
constexpr Tick kAimInterval = 12;

Skill skillOf(Occupant occupant)
{
    if (occupant == Occupant::EasyBot)
        return {50, 14, 86, 5, 12, 50};
    if (occupant == Occupant::NormalBot)
        return {26, 26, 72, 3, 5, 20};
    return {17, 36, 62, 2, 1, 10};
}

std::optional<Vec2i> sight(const Booth& booth, const Target& target, Tick tick)
{
    const std::optional<Pose> pose = poseOf(booth, target, tick);
    return pose && isExposed(booth, *pose) ? std::optional(pose->place) : std::nullopt;
}

// Mostly the nearest, but not always, or all bots would go for the same.
void lookRound(const Contest& contest, const Booth& booth, const Skill& skill, BotMemory& memory)
{
    Random& random = *memory.random;
    memory.quarry = 0;
    memory.due = contest.tick + random.between(1, 4);
    int leastEffort = INT32_MAX;
    for (const Target& target : contest.targets) {
        const std::optional<Vec2i> place = target.hitAt ? std::nullopt : sight(booth, target, contest.tick);
        // Whether it is fooled is decided once for each target, however often it looks.
        const auto fooled = static_cast<int>((target.seed ^ memory.quirk) % 100) < skill.foulPercent;
        if (!place || (booth.kinds[target.kind].forbidden && (!fooled || target.shooters != 0)))
            continue;
        const int distance = lengthOf(*place - memory.input.aim());
        if (const int effort = distance + random.below(600); effort < leastEffort) {
            leastEffort = effort;
            memory.quarry = target.serial;
            memory.due =
                contest.tick + skill.reaction + random.below(skill.reaction) + distance / skill.handSpeed;
        }
    }
}

void shoot(const Contest& contest, Vec2i place, const Skill& skill, BotMemory& memory)
{
    const auto error = [&] {
        const int first = memory.random->between(-skill.tremor, skill.tremor);
        return (first + memory.random->between(-skill.tremor, skill.tremor)) * 2 / 3;
    };
    memory.input.fire(place + Vec2i{error(), error()}, contest.tick);
    memory.quarry = 0;
    memory.due = contest.tick + skill.reaction / 3;
}

void hunt(const Contest& contest, const Booth& booth, const Skill& skill, BotMemory& memory)
{
    const auto target = std::ranges::find(contest.targets, memory.quarry, &Target::serial);
    // It takes a moment to see that somebody else has been quicker.
    if (target == contest.targets.end() || contest.tick >= target->goneAt() ||
        (target->hitAt && contest.tick > *target->hitAt + 10)) {
        if (memory.quarry != 0 || contest.tick >= memory.due)
            lookRound(contest, booth, skill, memory);
        return;
    }
    const Tick left = memory.due - contest.tick;
    if (left > 0 && left % kAimInterval != 0)
        return;
    const std::optional<Vec2i> place = sight(booth, *target, contest.tick - skill.lag);
    const Vec2i aim = memory.input.aim();
    if (!place && left <= 0)
        lookRound(contest, booth, skill, memory);
    else if (left <= 0)
        shoot(contest, *place, skill, memory);
    else if (place)
        memory.input.aimAt(aim + scaled(*place - aim, 2 * kAimInterval, left + kAimInterval));
}

} // namespace

Gallery::Input Gallery::think(const State& state, const Level& level, Seat seat, BotMemory& memory)
{
    const Player& player = state.players[seat];
    const Skill skill = skillOf(player.occupant);
    if (!memory.random) {
        memory.random.emplace(state.seed + 0x2545f4914f6cdd1d * static_cast<Seed>(seat + 1));
        memory.quirk = memory.random->next();
        memory.input = {.stamp = player.stamp};
        memory.input.aimAt(
            {memory.random->between(200, kStageWidth - 200), memory.random->between(200, 400)});
    }
    memory.input.reload =
        !memory.input.reload && player.shells == 0 && state.tick >= memory.due + skill.fumble;
    if (player.shells > 0 && state.tick >= player.loadedAt)
        hunt(state, level, skill, memory);
    return memory.input;
}

} // namespace fracas
