#include "game/titles/dogfight/view/dogfight_view.h"

#include "game/engine/scene/copyable_view.h"
#include "game/titles/common/view/timing.h"
#include "game/titles/dogfight/rules/dogfight.h"
#include "game/titles/dogfight/view/backdrop.h"
#include "game/titles/dogfight/view/camera_rig.h"
#include "game/titles/dogfight/view/effects.h"
#include "game/titles/dogfight/view/fleet.h"
#include "game/titles/dogfight/view/flight_controls.h"
#include "game/titles/dogfight/view/hud.h"
#include "game/titles/dogfight/view/sounds.h"

#include <utility>

namespace fracas {
namespace {

using namespace dogfight;

// A jump shows at once, and a loss only when it is confirmed.
ShipId ownShip(const Moment& moment)
{
    const Seat seat = moment.context.seat;
    if (seat == kNoSeat)
        return kNoShip;
    const ShipId guessed = moment.now.players[seat].ship;
    const ShipId ship = moment.shows(guessed) ? guessed : moment.confirmed.players[seat].ship;
    return moment.shows(ship) ? ship : kNoShip;
}

class DogfightView final : public GameView, public Copyable<DogfightView> {
public:
    DogfightView(const Mission& mission, const ContentPack& pack)
        : m_backdrop(makeBackdrop(mission.file.backdrop)), m_fleet(mission, pack)
    {
    }

    InputBits read(const Controls& controls) override { return packInput(m_controls.read(controls)); }
    void present(const Timeline& timeline, const ViewContext& context, Scene& scene) override;

private:
    void jolt(const Moment& moment, float rumble, float shake);
    void feel(const Happening& happening, const Event& event, const Moment& moment);
    void feelBeams(const Moment& moment);

    FlightControls m_controls;
    Backdrop m_backdrop;
    Fleet m_fleet;
    CameraRig m_camera;
    Effects m_effects;
    Ambience m_ambience;
    Hud m_hud;
    double m_clock = 0;
    bool m_burning = false;
    double m_scorchedAt = 0;
};

void DogfightView::present(const Timeline& timeline, const ViewContext& context, Scene& scene)
{
    m_clock += context.elapsedSeconds;
    m_fleet.follow(timeline, context.elapsedSeconds);
    const Tick tick = tickAfter(timeline.ownTime);
    const Battle& now = battleOf(timeline.at(tick));
    const auto space = std::make_shared<Space>(Space{.window = {0, 0, context.width, context.height}});
    Moment moment{context,
                  scene,
                  *space,
                  missionOf(timeline.at(tick)),
                  now,
                  battleOf(timeline.at(std::min(tick, timeline.confirmed))),
                  now.tick - (tick - timeline.ownTime),
                  m_clock,
                  m_fleet.shapes(),
                  m_fleet.poses()};
    moment.own = ownShip(moment);
    m_controls.setWindow(space->window);
    m_camera.aim(moment);

    for (const Event& event : timeline.events) {
        if (const std::optional<Happening> happening = happeningOf(event, moment.mission)) {
            m_effects.react(*happening, moment);
            m_hud.react(*happening, moment);
            playHappening(*happening, moment);
            feel(*happening, event, moment);
        }
    }
    feelBeams(moment);

    addBackdrop(*space, m_backdrop);
    m_fleet.draw(moment);
    m_effects.draw(moment);
    m_ambience.play(moment);
    m_hud.draw(moment, m_controls.mouseSteers());
    scene.spaces.push_back(space);
}

void DogfightView::jolt(const Moment& moment, float rumble, float shake)
{
    moment.scene.rumble = std::max(moment.scene.rumble, rumble);
    m_camera.shake(shake);
}

void DogfightView::feel(const Happening& happening, const Event& event, const Moment& moment)
{
    const Seat seat = moment.context.seat;
    if (seat == kNoSeat ||
        (event.seat != seat && (happening.kind != EventKind::Collided || event.other != seat)))
        return;
    if (happening.kind == EventKind::BallFired)
        jolt(moment, 0.3F, 0);
    else if (happening.kind == EventKind::BallHit && happening.amount > 0)
        jolt(moment, 0.6F, 0.45F);
    else if (happening.kind == EventKind::Collided || happening.kind == EventKind::Destroyed)
        jolt(moment, 1, 1);
}

void DogfightView::feelBeams(const Moment& moment)
{
    constexpr double pause = 0.3;
    const bool burning = moment.own != kNoShip && moment.now.ships[moment.own].laser.burning != 0;
    if (!std::exchange(m_burning, burning) && burning)
        jolt(moment, 0.4F, 0);
    const auto scorches = [&](const Ship& ship) {
        return ship.flying() && ship.laser.burning != 0 && ship.laser.victim == moment.own;
    };
    if (moment.own != kNoShip && m_clock - m_scorchedAt > pause &&
        std::ranges::any_of(moment.now.ships, scorches)) {
        m_scorchedAt = m_clock;
        jolt(moment, 0.5F, 0.15F);
        moment.scene.sound.cues.push_back({.name = "hull-hit", .gain = 0.4F, .pitch = 1.3F});
    }
}

} // namespace

ViewInfo dogfightView()
{
    return {Dogfight::info().id, flightActions(), [](const ContentPack& pack) {
                return Dogfight::load(pack).map([&](const Mission& mission) -> std::unique_ptr<GameView> {
                    return std::make_unique<DogfightView>(mission, pack);
                });
            }};
}

} // namespace fracas
