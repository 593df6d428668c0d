#include "game/titles/tanks/view/tanks_view.h"

#include "game/engine/core/rules_of.h"
#include "game/engine/scene/copyable_view.h"
#include "game/titles/tanks/rules/tanks.h"
#include "game/titles/topdown/view/battle_view.h"

namespace fracas {
namespace {

using namespace topdown;

constexpr Art kTrack{"tanks/track", 4};
constexpr Art kHull{"tanks/hull"};
constexpr Art kBarrel{"tanks/barrel"};
constexpr Art kTurret{"tanks/turret"};
constexpr Art kSilhouette{"tanks/shadow"};
constexpr Art kWreck{"tanks/wreck"};
constexpr Art kShell{"tanks/shell"};
constexpr Art kTreadMark{"tanks/tread-mark"};

// In tiles.
constexpr Point kSize{1.35F, 1.35F};
constexpr float kTrackGauge = 0.385F; // from the middle of the hull
constexpr float kLinkLength = 0.34F;
constexpr float kMarkLength = 0.5F;
constexpr float kMuzzle = 0.82F;
constexpr float kTopSpeed = static_cast<float>(Tanks::kForwardSpeed * kTicksPerSecond) / kTile;

constexpr Argb kEarth = 0xffb59f7a;
constexpr Argb kSoot = 0xd03a3742;

class TanksView final : public BattleView, public Copyable<TanksView> {
public:
    explicit TanksView(TileWorld world)
        : BattleView(std::move(world), [](const World& tanks) -> const Battle& {
              return WorldOf<Tanks>::from(tanks).state().battle;
          })
    {
    }

    InputBits read(const Controls& controls) override;

private:
    struct Tracks {
        std::array<float, 2> travel{}; // of the left and the right
        std::array<float, 2> unmarked{};
        float effort = 0; // 1 at full speed
    };

    const Arena& arenaOf(const World& world) const override { return WorldOf<Tanks>::from(world).level(); }
    void react(const Event& event, const Moment& moment) override;
    void animate(const Moment& moment) override;
    void drawFigure(const Figure& figure, const Moment& moment, Canvas& canvas, Argb tint) override;
    void drawShot(const Flight& flight, const Moment& moment) override;

    void destroy(const Figure& tank, const Moment& moment);
    void roll(const Figure& tank, const Moment& moment);
    void hum(const Figure& tank, const Moment& moment) const;

    Tanks::Input m_input;
    std::array<Tracks, kMaxSeats> m_tracks;
};

Point trackCentre(const Figure& tank, int side)
{
    return tank.place + along(tank.facing + kTurn / 4, side == 0 ? -kTrackGauge : kTrackGauge);
}

InputBits TanksView::read(const Controls& controls)
{
    const bool fire = controls.down(Steer::Fire);
    m_input = {.forward = controls.down(Steer::Up),
               .back = controls.down(Steer::Down),
               .left = controls.down(Steer::Left),
               .right = controls.down(Steer::Right),
               .fire = fire,
               .viewDelay = couldFire(fire, m_input.fire) ? controls.viewDelay : m_input.viewDelay};
    return packInput(m_input);
}

void TanksView::react(const Event& event, const Moment& moment)
{
    const Point place = placeOf(event);
    const float back = angleOf(event) + kTurn / 2;
    switch (kindOf(event)) {
    case EventKind::Fired: {
        const Figure& tank = moment.figures[event.seat];
        effects().muzzleFlash(tank.place + along(tank.facing, kMuzzle), tank.facing, 1);
        if (event.seat == moment.watched)
            effects().shake(tank.place, 0.45F);
        return moment.play("tank-fire", tank.place);
    }
    case EventKind::HitWall:
        effects().dust(place, 0.45F, 0xffd8d4cc, 4);
        effects().sparks(place, back, 2.6F, 6);
        return moment.play("shell-wall", place);
    case EventKind::HitGround:
        effects().dust(place, 0.5F, kEarth, 5);
        return moment.play("shell-ground", place);
    case EventKind::Splashed:
        effects().splash(place, 0.9F);
        return moment.play("shell-splash", place);
    case EventKind::Hit:
        effects().fireball(place, 0.6F, 4);
        effects().sparks(place, back, 3.5F, 9);
        effects().debris(place, moment.colourOf(event.other), 3, 0.3F);
        return moment.play("tank-hit", place);
    case EventKind::Burned:
        return moment.play("tank-hit", place, 0.5F);
    case EventKind::Died:
        return destroy(moment.figures[event.seat], moment);
    default:
        return;
    }
}

void TanksView::destroy(const Figure& tank, const Moment& moment)
{
    const Argb colour = moment.colourOf(tank.seat);
    effects().explode(tank.place, 1.45F);
    effects().debris(tank.place, colour, 7, 0.42F);
    effects().debris(tank.place, palette::kSteel, 5, 0.36F);
    effects().mark(
        {.art = kWreck, .centre = tank.place, .size = kSize, .angle = tank.facing, .paint = colour}, 7);
    moment.play("tank-explode", tank.place);
}

void TanksView::animate(const Moment& moment)
{
    moment.scene.sound.music = "tanks";
    int heard = 0;
    for (const Figure& tank : moment.figures) {
        if (!moment.inView(tank.place, 3) || moment.others.players[tank.seat].occupant == Occupant::Empty)
            continue;
        if (!tank.standing) {
            if (effects().chance(9))
                effects().smoke(tank.place, 0.8F, kSoot, 1.3F, {0.7F, -1.4F});
            if (effects().chance(14))
                effects().ember(tank.place);
            continue;
        }
        roll(tank, moment);
        if (tank.health * 2 <= Tanks::kPhysique.health && tank.seen > 0 &&
            effects().chance(tank.health == 1 ? 12 : 5))
            effects().smoke(tank.place - along(tank.facing, 0.35F), 0.5F, kSoot, 0.8F, {0.4F, -0.8F});
        if (tank.seat == moment.watched || heard++ < 3)
            hum(tank, moment);
    }
}

void TanksView::roll(const Figure& tank, const Moment& moment)
{
    Tracks& tracks = m_tracks[tank.seat];
    const Point heading = along(tank.facing, 1);
    const float ahead = tank.moved.x * heading.x + tank.moved.y * heading.y;
    const Terrain terrain = moment.arena.grid.at(cellUnder(tank.place));
    if (moment.seconds() > 0) {
        const float speed = (std::abs(ahead) + std::abs(tank.turned) * 0.6F) / moment.seconds();
        tracks.effort +=
            (std::min(1.3F, speed / kTopSpeed) - tracks.effort) * easing(moment.seconds(), 0.15F);
    }
    for (int side = 0; side < 2; ++side) {
        const float travel = ahead + tank.turned * (side == 0 ? kTrackGauge : -kTrackGauge);
        tracks.travel[side] +=
            travel - kLinkLength * std::floor((tracks.travel[side] + travel) / kLinkLength);
        tracks.unmarked[side] += std::abs(travel);
        if (tracks.unmarked[side] < kMarkLength || tank.seen == 0)
            continue;
        tracks.unmarked[side] = std::fmod(tracks.unmarked[side], kMarkLength);
        const float depth = terrain == Terrain::Mud ? 1 : terrain == Terrain::Road ? 0.35F : 0.55F;
        const Point centre = trackCentre(tank, side) - heading * std::copysign(tracks.unmarked[side], travel);
        effects().mark(
            {kTreadMark, centre, {kMarkLength, 0.2F}, tank.facing, 0, kWhite, faded(kWhite, depth)}, 3);
        if (terrain == Terrain::Mud)
            effects().dust(centre - heading * std::copysign(0.5F, travel), 0.25F, 0xff6b4a2f, 1);
    }
}

void TanksView::hum(const Figure& tank, const Moment& moment) const
{
    const float effort = m_tracks[tank.seat].effort;
    const float gain = tank.seat == moment.watched ? 1 : 0.5F * tank.seen;
    SoundCue engine = moment.cueAt("tank-engine", tank.place, gain * (0.55F + 0.35F * effort));
    engine.pitch = 0.85F + 0.45F * effort + 0.02F * static_cast<float>(tank.seat % 5);
    moment.loop(2 * tank.seat, std::move(engine));
    SoundCue treads = moment.cueAt("tank-treads", tank.place, gain * std::min(1.0F, effort));
    treads.pitch = 0.7F + 0.35F * effort;
    moment.loop(2 * tank.seat + 1, std::move(treads));
}

void TanksView::drawFigure(const Figure& tank, const Moment& moment, Canvas& canvas, Argb tint)
{
    const Argb colour = moment.colourOf(tank.seat);
    const auto part = [&](Art art, Point centre, Argb paint) {
        canvas.emplace_back(Sprite{art, centre, kSize, tank.facing, 0, paint, tint});
    };
    const float kick = tank.recoil * tank.recoil;
    part(kSilhouette, tank.place + Point{0.07F, 0.1F}, kWhite);
    for (int side = 0; side < 2; ++side) {
        const int frame = static_cast<int>(m_tracks[tank.seat].travel[side] / kLinkLength * kTrack.frames);
        canvas.emplace_back(
            Sprite{kTrack, trackCentre(tank, side), kSize, tank.facing, frame % kTrack.frames, kWhite, tint});
    }
    part(kHull, tank.place - along(tank.facing, 0.03F * kick), colour);
    part(kBarrel, tank.place + along(tank.facing, 0.33F - 0.22F * kick), colour);
    part(kTurret, tank.place - along(tank.facing, 0.07F * kick), colour);
}

void TanksView::drawShot(const Flight& flight, const Moment& moment)
{
    Canvas& sky = moment.scene.field.sky;
    // The trail grows out of the muzzle.
    const float grown = std::min(1.0F, 0.3F + flight.age / 5);
    sky.emplace_back(glow(flight.place, 0.9F, faded(kFlame, 0.6F)));
    sky.emplace_back(Sprite{.art = kShell,
                            .centre = flight.place - along(flight.angle, 0.6F * grown),
                            .size = {1.6F, 0.4F},
                            .angle = flight.angle,
                            .paint = moment.colourOf(flight.shot.owner),
                            .zoom = grown});
}

} // namespace

ViewInfo tanksView()
{
    return {
        "tanks",
        steeringActions(
            {{{"forward", "Drive"}, {"back", "Reverse"}, {"left", "Turn left"}, {"right", "Turn right"}}}),
        createView<TanksView>};
}

} // namespace fracas
