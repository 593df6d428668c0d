#include "game/titles/gallery/view/cast.h"

#include "game/titles/common/view/timing.h"
#include "game/titles/gallery/rules/paths.h"

#include <utility>

namespace fracas::gallery {
namespace {

constexpr Art kForbidden{"gallery/forbidden"};
// It hangs in the air for a moment, to be seen to be surprised.
constexpr double kShockSeconds = 0.32;
constexpr double kSulkSeconds = 0.9;
constexpr double kVanishTicks = 10;
// What the view finds to be older than this happened before it was looking.
constexpr Tick kNewsTicks = kWindowTicks + 15;

} // namespace

void Cast::draw(const Moment& moment, Effects& effects)
{
    m_exposed.clear();
    for (auto& [serial, actor] : m_actors)
        actor.inState = false;
    for (const Target& target : moment.predicted.targets)
        follow(moment, target, effects);

    const auto isFalling = [&](const Actor& actor) {
        return actor.hitAt && !actor.landed && !moment.booth.kinds[actor.kind].forbidden;
    };
    std::erase_if(m_actors,
                  [&](const auto& entry) { return !entry.second.inState && !isFalling(entry.second); });
    for (auto& [serial, actor] : m_actors) {
        if (isFalling(actor))
            fall(moment, actor, effects);
    }
}

// Its sounds come from the predicted state and not from events, or a host would hear a target sooner than a
// guest does.
void Cast::follow(const Moment& moment, const Target& target, Effects& effects)
{
    const TargetKind& kind = moment.booth.kinds[target.kind];
    const auto [entry, isNew] = m_actors.try_emplace(target.serial, Actor{target.kind});
    Actor& actor = entry->second;
    actor.inState = true;
    const float pitch = std::sqrt(125.0F / static_cast<float>(kind.size));
    if (const auto pose = poseOf(moment.booth, target, target.hitAt.value_or(target.bornAt)); isNew && pose) {
        actor.place = pointOf(pose->place);
        actor.facesLeft = actor.place.x > kStageWidth / 2.0F;
    }
    if (isNew && moment.time < target.bornAt + kNewsTicks)
        moment.play(target.path == Path::Pop ? "target-pop" : kind.call, actor.place, 0.6F, pitch);

    const bool offended = std::exchange(actor.shooters, target.shooters) < target.shooters && !isNew;
    if (kind.forbidden && offended && (!actor.hitAt || moment.clock > *actor.hitAt + kShockSeconds)) {
        actor.hitAt = moment.clock;
        moment.play(kind.sound, actor.place, 1, pitch);
    } else if (target.hitAt && !actor.hitAt) {
        actor.hitAt = moment.clock;
        actor.landed = isNew && moment.time > *target.hitAt + kNewsTicks;
        if (!actor.landed) {
            effects.scatter(actor.place, kind);
            moment.play(kind.sound, actor.place, 1, pitch);
        }
    } else if (!target.hitAt && !kind.forbidden) {
        actor.hitAt.reset(); // a guess that it was hit can turn out wrong
        actor.landed = false;
    }
    if (!target.hitAt)
        fly(moment, target, actor);
}

void Cast::fly(const Moment& moment, const Target& target, Actor& actor)
{
    const auto shown = static_cast<Tick>(std::lround(moment.time));
    const std::optional<Pose> pose = poseOf(moment.booth, target, shown);
    if (!pose)
        return;
    const TargetKind& kind = moment.booth.kinds[target.kind];
    const auto at = [&](Tick tick) { return poseOf(moment.booth, target, tick).value_or(*pose); };
    const Pose other = at(moment.time > shown ? shown + 1 : shown - 1);
    const auto share = static_cast<float>(std::abs(moment.time - shown));
    actor.place = pointOf(pose->place) + pointOf(other.place - pose->place) * share;
    actor.zoom = std::lerp<float>(pose->size, other.size, share) / static_cast<float>(kind.size);

    const Point velocity = pointOf(at(shown + 2).place - at(shown - 2).place) * 0.25F;
    if (std::abs(velocity.x) > 0.6F && target.path != Path::Hide)
        actor.facesLeft = velocity.x < 0;
    const float climb = target.path == Path::Hide ? 0 : std::clamp(velocity.y * 0.05F, -0.4F, 0.4F);
    actor.tilt +=
        ((actor.facesLeft ? -climb : climb) - actor.tilt) * easing(moment.context.elapsedSeconds, 0.08F);

    const Contest& contest = moment.predicted;
    const bool closed = contest.phase == Phase::Closing && shown >= contest.phaseAt;
    if (closed)
        actor.zoom *=
            static_cast<float>(std::clamp(1 - (moment.time - contest.phaseAt) / kVanishTicks, 0.0, 1.0));
    const bool sulks = actor.hitAt && moment.clock < *actor.hitAt + kSulkSeconds;
    Sprite sprite = targetSprite(kind, sulks ? Look::Hit : Look::Flying, moment.clock + target.serial * 0.37,
                                 actor.place);
    sprite.angle = actor.tilt + (sulks ? static_cast<float>(0.12 * std::sin(moment.clock * 30)) : 0);
    sprite.zoom = actor.zoom;
    sprite.mirrored = actor.facesLeft;
    moment.pen().draw(std::move(sprite));

    const float size = static_cast<float>(kind.size) * actor.zoom;
    if (kind.forbidden)
        moment.pen().draw(Sprite{kForbidden,
                                 actor.place + Point{actor.facesLeft ? 0.3F : -0.3F, -0.3F} * size,
                                 {46, 46},
                                 0,
                                 0,
                                 kWhite,
                                 kWhite,
                                 actor.zoom});
    const Point middle = pointOf(pose->place);
    if (!closed && isExposed(moment.booth, *pose))
        m_exposed.push_back({middle.x - size / 2, middle.y - size / 2, size, size});
}

void Cast::fall(const Moment& moment, Actor& actor, Effects& effects)
{
    const TargetKind& kind = moment.booth.kinds[actor.kind];
    const auto age = static_cast<float>(moment.clock - *actor.hitAt);
    const float falling = std::max(0.0F, age - static_cast<float>(kShockSeconds));
    const Point place = actor.place + Point{0, falling * (1300 * falling - 260)};
    if (falling > 0 && falling <= moment.context.elapsedSeconds && place.y < 380)
        moment.play("target-fall", place, 0.45F);
    if (place.y > kGround + static_cast<float>(kind.size) / 2) {
        actor.landed = true;
        effects.smoke({place.x, kGround - 14}, 4, 40);
        moment.play("target-thud", place, 0.7F);
        return;
    }
    Sprite sprite = targetSprite(kind, falling > 0 ? Look::Falling : Look::Hit, 0, place);
    sprite.angle = falling * (actor.facesLeft ? 6.0F : -6.0F);
    sprite.zoom =
        std::lerp(actor.zoom, 1.0F, easing(age, 0.05F)) + 0.3F * std::exp(-9 * age) * std::sin(24 * age);
    sprite.mirrored = actor.facesLeft;
    moment.pen().draw(std::move(sprite));
}

} // namespace fracas::gallery
