#include "game/titles/gallery/rules/shots.h"

#include "game/titles/gallery/rules/paths.h"

#include <utility>

namespace fracas::gallery {
namespace {

// A round drawing fills its square, and an aim is good to a pixel or two.
constexpr int kReachPercent = 54;
constexpr int kSlackPixels = 3;

Event actionOf(Player& player, Seat seat, EventKind kind, int value = 0)
{
    player.actions = (player.actions + 1) & 0xffff;
    return {.kind = static_cast<int>(kind), .seat = seat, .serial = player.actions, .value = value};
}

// How far from the target's middle a shot is, in thousandths of its size squared, if it hits. A frame shows a
// moment up to half a tick from its own, so the target counts as being at those places too.
std::optional<std::int64_t> offCentre(const Booth& booth, const Target& target, Tick shown, Vec2i aim)
{
    const std::optional<Pose> pose = poseOf(booth, target, shown);
    for (Tick near = shown - 1; pose && near <= shown + 1; ++near) {
        const Pose other = poseOf(booth, target, near).value_or(*pose);
        const int reach = std::max(pose->size, other.size) * kReachPercent / 100 + kSlackPixels;
        if (within((pose->place + other.place) / 2, aim, reach))
            return 1000 * distanceSquared(pose->place, aim) / squared(reach);
    }
    return std::nullopt;
}

bool isBeaten(const Target& target, Tick shown)
{
    return target.hitAt && (*target.hitAt < shown || target.settled);
}

// Of several, the one whose middle is nearest; but one that is still to be had comes before one that is not.
Target* targetAt(Contest& contest, const Booth& booth, Seat seat, Tick shown, Vec2i aim)
{
    Target* best = nullptr;
    std::pair<bool, std::int64_t> bestRank;
    for (Target& target : contest.targets) {
        // By then everybody has seen it fall.
        const bool down =
            target.hitAt && (includes(target.shooters, seat) || shown > *target.hitAt + kWindowTicks);
        const std::optional<std::int64_t> distance =
            down ? std::nullopt : offCentre(booth, target, shown, aim);
        if (!distance)
            continue;
        if (const std::pair rank{isBeaten(target, shown), *distance}; !best || rank < bestRank) {
            best = &target;
            bestRank = rank;
        }
    }
    return best;
}

Verdict foul(Contest& contest, const Booth& booth, Seat seat, Target& target)
{
    Tally& tally = contest.players[seat].tally;
    // Each costs a player once, however often it is hit.
    if (!includes(std::exchange(target.shooters, target.shooters | 1 << seat), seat)) {
        add(tally.fouls, 1);
        add(tally.score, contest.mode == Mode::Versus ? -1 : -booth.kinds[target.kind].points);
    }
    return Verdict::Foul;
}

Verdict hit(Tally& tally, Seat seat, Target& target, Tick shown)
{
    const Tick reaction = shown - target.bornAt;
    tally.bestReactionTicks = tally.hits == 0 ? reaction : std::min(tally.bestReactionTicks, reaction);
    add(tally.reactionTicks, reaction);
    add(tally.hits, 1);
    target.shooters |= 1 << seat;
    if (isBeaten(target, shown))
        return Verdict::Beaten;
    target.winners = (target.hitAt == shown ? target.winners : 0) | 1 << seat;
    target.hitAt = shown;
    return Verdict::Hit;
}

void followStreak(Contest& contest, const Booth& booth, Seat seat, Verdict verdict, Events& events)
{
    Player& player = contest.players[seat];
    Tally& tally = player.tally;
    if (verdict != Verdict::Hit && verdict != Verdict::Beaten) {
        tally.streak = 0;
        return;
    }
    add(tally.streak, 1);
    tally.bestStreak = std::max(tally.bestStreak, tally.streak);
    if (tally.streak % kStreakStep == 0) {
        fillMagazine(contest, booth, seat);
        events.push_back(actionOf(player, seat, EventKind::Streak, tally.streak));
    }
}

bool isOpen(const Contest& contest, Seat seat, Tick shown)
{
    switch (contest.phase) {
    case Phase::Playing:
        return shown >= kCountdownTicks;
    case Phase::Closing:
        return shown < contest.phaseAt;
    case Phase::SuddenDeath:
        return includes(contest.contenders, seat);
    default:
        return false;
    }
}

void fire(Contest& contest, const Booth& booth, Seat seat, Tick shown, Events& events)
{
    Player& player = contest.players[seat];
    if (!isOpen(contest, seat, shown))
        return;
    if (player.shells == 0 || contest.tick < player.loadedAt)
        return events.push_back(actionOf(player, seat, EventKind::Click));
    player.shells -= contest.mode == Mode::Practice ? 0 : 1;
    add(player.tally.shots, 1);

    const bool covered = booth.covers(player.aim);
    const bool inTime = contest.tick - shown <= kWindowTicks;
    Target* target = inTime && !covered ? targetAt(contest, booth, seat, shown, player.aim) : nullptr;
    Verdict verdict = covered ? Verdict::Ricochet : Verdict::Miss;
    if (target) {
        verdict = booth.kinds[target->kind].forbidden ? foul(contest, booth, seat, *target)
                                                      : hit(player.tally, seat, *target, shown);
    }
    Event& shot = events.emplace_back(actionOf(player, seat, EventKind::Shot, static_cast<int>(verdict)));
    shot.position = {player.aim.x, player.aim.y, target ? target->serial : 0};
    followStreak(contest, booth, seat, verdict, events);
}

void reload(Contest& contest, const Booth& booth, Seat seat, Events& events)
{
    Player& player = contest.players[seat];
    const int before = player.shells;
    fillMagazine(contest, booth, seat);
    if (player.shells > before) {
        player.loadedAt = contest.tick + kReloadTicks;
        events.push_back(actionOf(player, seat, EventKind::Reload));
    }
}

void award(Contest& contest, const Booth& booth, Target& target, Events& events)
{
    target.settled = true;
    const Vec2i place = poseOf(booth, target, *target.hitAt).value_or(Pose{}).place;
    for (Seat seat = 0; seat < contest.seats(); ++seat) {
        if (!includes(target.winners, seat))
            continue;
        Tally& tally = contest.players[seat].tally;
        const int points =
            contest.mode == Mode::Versus ? 1 : booth.kinds[target.kind].points * tally.multiplier();
        add(tally.won, 1);
        add(tally.score, points);
        events.push_back({.kind = static_cast<int>(EventKind::Scored),
                          .seat = seat,
                          .serial = target.serial,
                          .onlyConfirmed = true,
                          .value = points,
                          .position = {place.x, place.y}});
    }
}

} // namespace

void add(int& counter, int amount)
{
    counter = std::clamp(counter + amount, 0, kMostCount);
}

void fillMagazine(Contest& contest, const Booth& booth, Seat seat)
{
    contest.players[seat].shells =
        std::min(booth.magazine, contest.shotsLeft(booth, seat).value_or(kMaxMagazine));
}

void takeInput(Contest& contest, const Booth& booth, Seat seat, const Input& input, Events& events)
{
    Player& player = contest.players[seat];
    player.aim = input.aim();
    // The host zeroes a silent player's input, and its return must not fire the last shot again.
    if (input.stamp != 0 && std::exchange(player.stamp, input.stamp) != input.stamp)
        fire(contest, booth, seat, input.shownTick(contest.tick), events);
    if (!std::exchange(player.reloadHeld, input.reload) && input.reload)
        reload(contest, booth, seat, events);
}

void settleTargets(Contest& contest, const Booth& booth, Events& events)
{
    // Somebody who plays alone has nobody to wait for.
    const Tick window = contest.attendance() > 1 ? kWindowTicks : 0;
    for (Target& target : contest.targets) {
        if (target.hitAt && !target.settled && contest.tick >= *target.hitAt + window)
            award(contest, booth, target, events);
        if (!target.hitAt && contest.tick == target.goneAt() && !booth.kinds[target.kind].forbidden)
            events.push_back({.kind = static_cast<int>(EventKind::Escaped), .serial = target.serial});
    }
    std::erase_if(contest.targets,
                  [&](const Target& target) { return contest.tick >= target.goneAt() + kWindowTicks; });
}

} // namespace fracas::gallery
