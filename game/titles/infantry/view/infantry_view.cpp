#include "game/titles/infantry/view/infantry_view.h"

#include "game/engine/core/rules_of.h"
#include "game/engine/scene/copyable_view.h"
#include "game/titles/infantry/view/weapon_strip.h"
#include "game/titles/topdown/view/battle_view.h"

#include <utility>

namespace fracas {
namespace {

using namespace infantry;
using namespace topdown;

// After the five of Steer.
enum class Action : std::uint8_t {
    Strafe = 5,
    Cycle,
    FirstWeapon,
    AimUp = FirstWeapon + kWeaponCount,
    AimDown,
    AimLeft,
    AimRight,
    NextTrack
};

constexpr std::array kModels{Art{"infantry/trooper"}, Art{"infantry/scout"}};
constexpr Art kLegs{"infantry/legs", 8};
constexpr Art kHeld{"infantry/held", kWeaponCount};
constexpr Art kShots{"infantry/shots", kWeaponCount};
constexpr Art kFallen{"infantry/fallen"};
constexpr Art kDropPad{"infantry/drop-pad"};
constexpr Art kLock{"infantry/lock"};
constexpr Art kBlob{"effects/blob"};
constexpr std::array kTracks{"infantry-1", "infantry-2", "infantry-3"};
constexpr std::array kFireSounds{"gun-fire", "grenade-throw", "homing-fire", "power-fire"};

// In tiles.
constexpr Point kSize{1.6F, 1.6F};
constexpr float kStrideLength = 2.4F; // two steps
constexpr float kMuzzle = 0.8F;

const Infantry::State& stateOf(const World& world)
{
    return WorldOf<Infantry>::from(world).state();
}

const WeaponTable& weaponsOf(const Moment& moment)
{
    return WorldOf<Infantry>::from(moment.worldFor(kNoSeat)).level().weapons;
}

Argb colourOf(DropKind kind)
{
    constexpr std::array colours{palette::kGood, palette::kPlayers[6], palette::kPlayers[5],
                                 palette::kPlayers[2], palette::kPaper};
    return colours[static_cast<int>(kind) - 1];
}

class InfantryView final : public BattleView, public Copyable<InfantryView> {
public:
    explicit InfantryView(TileWorld world)
        : BattleView(std::move(world),
                     [](const World& infantry) -> const Battle& { return stateOf(infantry).battle; })
    {
    }

    InputBits read(const Controls& controls) override;

private:
    struct Gait {
        float stride = 0; // from 0 to 1
        float heading = 0;
        float facing = 0; // turns quickly, where the rules snap
    };

    const Arena& arenaOf(const World& world) const override
    {
        return WorldOf<Infantry>::from(world).level().arena;
    }
    void react(const Event& event, const Moment& moment) override;
    void animate(const Moment& moment) override;
    void drawGround(const Moment& moment) override;
    void drawFigure(const Figure& soldier, const Moment& moment, Canvas& canvas, Argb tint) override;
    void drawShot(const Flight& flight, const Moment& moment) override;
    void drawHud(const Moment& moment) override;

    std::optional<float> aimOf(const Controls& controls) const;
    void fire(const Event& event, const Moment& moment);
    void fall(const Figure& soldier, const Moment& moment);
    void pickUp(const Event& event, const Moment& moment);
    void walk(const Figure& soldier, const Moment& moment);
    void chooseMusic(const Moment& moment);

    Infantry::Input m_input;
    std::optional<Point> m_ownCentre; // on the screen
    std::array<Gait, kMaxSeats> m_gaits;
    std::size_t m_track = 0;
    bool m_trackKeyHeld = false;
};

std::optional<float> InfantryView::aimOf(const Controls& controls) const
{
    const Point stick{controls.value(Action::AimRight) - controls.value(Action::AimLeft),
                      controls.value(Action::AimDown) - controls.value(Action::AimUp)};
    if (lengthOf(stick) > 0.4F)
        return angleOf(stick);
    if (controls.pointer && m_ownCentre)
        return angleOf(Point{(*controls.pointer)[0], (*controls.pointer)[1]} - *m_ownCentre);
    return std::nullopt;
}

InputBits InfantryView::read(const Controls& controls)
{
    const Infantry::Input before = m_input;
    m_input.up = controls.down(Steer::Up);
    m_input.down = controls.down(Steer::Down);
    m_input.left = controls.down(Steer::Left);
    m_input.right = controls.down(Steer::Right);
    m_input.fire = controls.down(Steer::Fire);
    m_input.strafe = controls.down(Action::Strafe);
    m_input.cycle = controls.down(Action::Cycle);
    m_input.select = 0;
    for (int weapon = 0; weapon < kWeaponCount; ++weapon) {
        if (controls.down(static_cast<int>(Action::FirstWeapon) + weapon))
            m_input.select = weapon + 1;
    }

    const bool shooting = couldFire(m_input.fire, before.fire);
    if (shooting)
        m_input.viewDelay = controls.viewDelay;
    const std::optional<float> aim = aimOf(controls);
    // A hand that trembles on the line between two facings would otherwise send a change every tick.
    constexpr float sector = kTurn / Infantry::Input::kFacings;
    if (!aim) {
        m_input.facing = 0;
    } else if (shooting || before.facing == 0 ||
               std::abs(turnFrom(static_cast<float>(before.facing - 1) * sector, *aim)) > 0.8F * sector) {
        m_input.point(static_cast<Angle>(std::lround(*aim / kTurn * kFullTurn)));
        m_input.aim = shooting ? m_input.aim : before.aim;
    }
    return packInput(m_input);
}

void InfantryView::react(const Event& event, const Moment& moment)
{
    const Point place = placeOf(event);
    switch (kindOf(event)) {
    case EventKind::Fired:
        return fire(event, moment);
    case EventKind::HitWall:
        effects().sparks(place, angleOf(event) + kTurn / 2, 2.4F, 3);
        effects().dust(place, 0.3F, 0xffd8d4cc, 2);
        return moment.play("bullet-wall", place);
    case EventKind::HitGround:
        return effects().dust(place, 0.28F, 0xffc9b48c, 2);
    case EventKind::Splashed:
        effects().splash(place, 0.6F);
        return moment.play("shell-splash", place, 0.3F);
    case EventKind::Exploded:
        effects().explode(
            place,
            std::clamp(inTiles({weaponsOf(moment).specs[event.value].blastRadius, 0}).x * 0.8F, 1.1F, 2.6F));
        return moment.play(
            event.value == static_cast<int>(Weapon::Grenade) ? "grenade-explode" : "missile-explode", place);
    case EventKind::Hit:
        effects().sparks(place, angleOf(event), 1.6F, 3 + event.value, moment.colourOf(event.other));
        if (moment.isOwn(event.seat) && event.value > 1)
            effects().caption(place + Point{1, 0.5F}, number(-event.value));
        return moment.play("soldier-hit", place);
    case EventKind::Burned:
        return moment.play("soldier-hit", place, 0.7F);
    case EventKind::Died:
        return fall(moment.figures[event.seat], moment);
    case EventKind::WeaponSwitched:
    case EventKind::ClickedEmpty:
        if (event.seat == moment.watched)
            moment.play(kindOf(event) == EventKind::ClickedEmpty ? "empty-click" : "weapon-switch");
        return;
    case EventKind::DropAppeared:
        effects().ring(place, 3, colourOf(static_cast<DropKind>(event.value)), 0.6F);
        return moment.play("drop-appear", place);
    case EventKind::PickedUp:
        return pickUp(event, moment);
    default:
        return;
    }
}

void InfantryView::fire(const Event& event, const Moment& moment)
{
    const Point place = moment.figures[event.seat].place;
    const float angle = angleOf(event);
    const auto weapon = static_cast<Weapon>(event.value);
    m_gaits[event.seat].facing = angle;
    if (weapon != Weapon::Grenade)
        effects().muzzleFlash(place + along(angle, kMuzzle), angle, weapon == Weapon::Gun ? 0.7F : 1.1F);
    if (weapon >= Weapon::HomingMissile) {
        effects().smoke(place - along(angle, 0.6F), 1, 0xe0e8e4dc, 0.6F, along(angle, -3));
        effects().shake(place, event.seat == moment.watched ? 0.5F : 0);
    }
    moment.play(kFireSounds[event.value], place);
}

void InfantryView::fall(const Figure& soldier, const Moment& moment)
{
    const Argb colour = moment.colourOf(soldier.seat);
    effects().mark({kFallen, soldier.place, kSize, soldier.facing, 0, colour, 0xd0a8a8b0}, 4);
    effects().dust(soldier.place, 0.7F, mixed(colour, kWhite, 0.6F), 8);
    effects().debris(soldier.place, colour, 6, 0.35F);
    effects().ring(soldier.place, 2.6F, colour);
    moment.play("soldier-die", soldier.place);
}

void InfantryView::pickUp(const Event& event, const Moment& moment)
{
    const Point place = placeOf(event);
    const auto kind = static_cast<DropKind>(event.value);
    effects().ring(place, 2, colourOf(kind));
    effects().sparks(place, 0, kTurn, 8, colourOf(kind));
    const bool weapon = kind < DropKind::Ammunition;
    const bool health = kind == DropKind::MedicalKit;
    moment.play(weapon ? "pickup-weapon" : health ? "pickup-health" : "pickup-ammo", place);
    if (event.seat != moment.watched)
        return;
    const QString name = weapon   ? nameOf(static_cast<Weapon>(kind))
                         : health ? Words::tr("Medical kit")
                                  : Words::tr("Ammunition");
    effects().caption(place, words(name, colourOf(kind)));
}

void InfantryView::animate(const Moment& moment)
{
    m_ownCentre = moment.stage.place(Stage::kField).centre();
    chooseMusic(moment);
    for (const Figure& soldier : moment.figures) {
        if (soldier.standing)
            walk(soldier, moment);
    }
}

void InfantryView::chooseMusic(const Moment& moment)
{
    const bool held = moment.context.controls->down(Action::NextTrack);
    if (!std::exchange(m_trackKeyHeld, held) && held) {
        m_track = (m_track + 1) % kTracks.size();
        announcer().notify(moment,
                           {words(Words::tr("Music: track %1 of %2").arg(m_track + 1).arg(kTracks.size()))});
    }
    moment.scene.sound.music = kTracks[m_track];
}

void InfantryView::walk(const Figure& soldier, const Moment& moment)
{
    Gait& gait = m_gaits[soldier.seat];
    const std::optional<float> aim =
        moment.isOwn(soldier.seat) ? aimOf(*moment.context.controls) : std::nullopt;
    gait.facing += turnFrom(gait.facing, aim.value_or(soldier.facing)) * easing(moment.seconds(), 0.025F);
    if (moment.seconds() == 0)
        return;
    const float distance = lengthOf(soldier.moved);
    if (distance < 0.3F * moment.seconds()) {
        gait.stride = 0;
        gait.heading = gait.facing;
        return;
    }
    gait.heading = angleOf(soldier.moved);
    const float stride = gait.stride + distance / kStrideLength;
    const bool footfall = std::floor(2 * stride + 0.5F) != std::floor(2 * gait.stride + 0.5F);
    gait.stride = std::fmod(stride, 1.0F);
    if (!footfall || soldier.seen == 0 || !moment.inView(soldier.place, 0))
        return;
    effects().smoke(soldier.place - along(gait.heading, 0.45F), 0.3F, 0x70e8dcc0, 0.35F);
    if (lengthOf(soldier.place - moment.camera) < 7)
        moment.play("footstep", soldier.place, soldier.seat == moment.watched ? 0.8F : 0.45F);
}

void InfantryView::drawGround(const Moment& moment)
{
    Canvas& canvas = moment.scene.field.figures;
    for (const Drop& drop : stateOf(moment.timeline.at(moment.timeline.confirmed)).drops) {
        const Point place = inTiles(drop.position);
        if (!moment.inView(place, 1))
            continue;
        const float bob = moment.wave(0.9F, static_cast<float>(drop.serial) * 0.37F);
        const Argb tint = faded(kWhite, static_cast<float>(drop.vanishIn) / (2 * kTicksPerSecond));
        canvas.emplace_back(
            Sprite{kDropPad, place, {1.5F, 1.5F}, 0, 0, colourOf(drop.kind), tint, 1 + 0.05F * bob});
        canvas.emplace_back(Sprite{kItems,
                                   place + Point{0, 0.07F * bob - 0.08F},
                                   {1.35F, 1.35F},
                                   0,
                                   static_cast<int>(drop.kind),
                                   kWhite,
                                   tint});
    }
}

void InfantryView::drawFigure(const Figure& soldier, const Moment& moment, Canvas& canvas, Argb tint)
{
    const Gait& gait = m_gaits[soldier.seat];
    const Argb colour = moment.colourOf(soldier.seat);
    const auto weapon =
        static_cast<int>(stateOf(moment.worldFor(soldier.seat)).soldiers[soldier.seat].weapon);
    const float sway = 0.13F * std::sin(gait.stride * kTurn);
    const float kick = soldier.recoil * soldier.recoil;
    const int step = static_cast<int>(gait.stride * kLegs.frames) % kLegs.frames;
    canvas.emplace_back(Sprite{kBlob, soldier.place + Point{0.08F, 0.12F}, {1, 1}, 0, 0, kWhite, tint});
    canvas.emplace_back(Sprite{kLegs, soldier.place, kSize, gait.heading, step, kWhite, tint});
    canvas.emplace_back(Sprite{kHeld, soldier.place + along(gait.facing, 0.2F - 0.13F * kick), kSize,
                               gait.facing, weapon, colour, tint});
    canvas.emplace_back(Sprite{kModels[moment.look(soldier.seat).model % kModels.size()],
                               soldier.place - along(gait.facing, 0.04F * kick), kSize, gait.facing + sway, 0,
                               colour, tint});
}

void InfantryView::drawShot(const Flight& flight, const Moment& moment)
{
    Canvas& sky = moment.scene.field.sky;
    const Shot& shot = flight.shot;
    Sprite sprite{kShots, flight.place, {1.6F, 0.8F}, flight.angle, shot.weapon, moment.colourOf(shot.owner)};
    if (static_cast<Weapon>(shot.weapon) == Weapon::Grenade) {
        const float progress = std::min(1.0F, flight.age / static_cast<float>(shot.lifetime));
        const float height = 4 * progress * (1 - progress);
        sky.emplace_back(Sprite{.art = kBlob, .centre = flight.place, .size = {1, 1}, .zoom = 0.5F});
        sprite.centre.y -= 0.9F * height;
        sprite.zoom += 0.4F * height;
        sprite.angle += flight.age * 0.25F;
    } else if (static_cast<Weapon>(shot.weapon) != Weapon::Gun) {
        const Point tail = flight.place - along(flight.angle, 0.55F);
        if (effects().chance(45))
            effects().smoke(tail, 0.55F, 0xd0e8e4dc, 0.55F);
        sky.emplace_back(glow(tail, 1.3F, faded(kFlame, 0.8F)));
        if (moment.scene.sound.loops.size() < 6)
            moment.loop(shot.owner << 16 | shot.serial, moment.cueAt("missile-fly", flight.place));
    }
    sky.emplace_back(sprite);
    if (moment.isSeat(shot.target) && (shot.target == moment.watched || shot.owner == moment.watched))
        sky.emplace_back(Sprite{kLock, moment.figures[shot.target].place, {2.2F, 2.2F}, flight.age * 0.05F});
}

void InfantryView::drawHud(const Moment& moment)
{
    if (moment.isSeat(moment.watched))
        drawWeaponStrip(moment, stateOf(moment.worldFor(moment.watched)).soldiers[moment.watched],
                        weaponsOf(moment));
    if (const auto& pointer = moment.context.controls->pointer; pointer && moment.isOwn(moment.watched)) {
        moment.scene.hud.emplace_back(Sprite{kCrosshair,
                                             {(*pointer)[0], (*pointer)[1]},
                                             Point{30, 30} * moment.stage.scale,
                                             0,
                                             0,
                                             palette::kPaper});
    }
}

std::vector<ActionInfo> actions()
{
    std::vector<ActionInfo> all = steeringActions(
        {{{"up", "Move up"}, {"down", "Move down"}, {"left", "Move left"}, {"right", "Move right"}}});
    all[static_cast<int>(Steer::Fire)].keys.emplace_back("MouseLeft");
    const auto add = [&](std::string id, std::string label, std::vector<std::string> keys,
                         std::vector<std::string> pad, bool inCountdown = false) {
        all.push_back({std::move(id), std::move(label), std::move(keys), std::move(pad), inCountdown});
    };
    add("strafe", "Hold facing", {"ShiftLeft", "ShiftRight"}, {"+lefttrigger", "leftshoulder"}, true);
    add("cycle", "Next weapon", {"KeyQ", "Tab", "WheelDown", "WheelUp"}, {"rightshoulder", "y"}, true);
    for (int weapon = 0; weapon < kWeaponCount; ++weapon) {
        const std::string digit = std::to_string(weapon + 1);
        add("weapon-" + digit, kWeaponLabels[weapon], {"Digit" + digit}, {});
    }
    add("aim-up", "Aim up", {}, {"-righty"});
    add("aim-down", "Aim down", {}, {"+righty"});
    add("aim-left", "Aim left", {}, {"-rightx"});
    add("aim-right", "Aim right", {}, {"+rightx"});
    add("next-track", "Next music", {"KeyM"}, {"back"}, true);
    return all;
}

} // namespace

ViewInfo infantryView()
{
    return {"infantry", actions(), createView<InfantryView>};
}

} // namespace fracas
