#include "game/titles/cycles/view/cycles_view.h"

#include "game/engine/scene/copyable_view.h"
#include "game/engine/scene/sparks.h"
#include "game/titles/cycles/rules/cycles.h"
#include "game/titles/cycles/view/cameras.h"
#include "game/titles/cycles/view/hud.h"
#include "game/titles/cycles/view/scenery.h"

#include <glm/geometric.hpp>
#include <utility>

namespace fracas {
namespace {

using namespace cycles;

Outlook outlookOf(const Moment& moment)
{
    constexpr double warningCells = 3;
    const Track& track = *moment.own;
    const Facing& facing = track.facing();
    const auto isFree = [&](Vec3i cell) { return !moment.arena.isSet(moment.race.taken, cell); };
    const int index = track.nextIndex();
    const Vec3i cell = track.cell(index);
    // The settled trail includes the cell that the rider is entering, unless it is about to crash there.
    const bool doomed = index > moment.race.riders[moment.context.seat].moves && !isFree(cell);
    const Vec3i way = facing.toward(track.plan());
    Outlook outlook{.block = doomed ? cell : cell + way};
    for (; isFree(outlook.block); outlook.block = outlook.block + way)
        ++outlook.freeCells;
    for (std::size_t i = 0; i < kTurns.size(); ++i)
        outlook.free[i] = !doomed && isFree(cell + facing.toward(kTurns[i]));
    const double left = doomed ? 0 : outlook.freeCells + index - track.progress();
    outlook.danger = static_cast<float>(std::max(0.0, 1 - left / warningCells));
    return outlook;
}

// Heard as from the camera.
SoundCue cueAt(const Moment& moment, std::string name, Vec3 place, float earshot)
{
    const Vec3 local = moment.camera.seen(place);
    const float distance = glm::length(local);
    return {std::move(name), earshot / (earshot + distance), 0.9F * local.x / std::max(distance, 1.0F)};
}

class CyclesView final : public GameView, public Copyable<CyclesView> {
public:
    explicit CyclesView(const Arena& arena) : m_scenery(arena) {}

    InputBits read(const Controls& controls) override;
    void present(const Timeline& timeline, const ViewContext& context, Scene& scene) override;

private:
    bool isDue(const Event& event, const Moment& moment) const;
    void react(const Event& event, const Moment& moment);
    void crash(const Event& event, const Moment& moment);
    void playRiding(const Moment& moment);

    Cycles::Input m_input;
    std::array<bool, kTurns.size()> m_held{};
    int m_stepOnScreen = 0; // the next whose turn can still be made
    bool m_riding = false;

    double m_clock = 0;
    std::array<Track, kMaxRiders> m_tracks;
    Events m_waiting; // for their riders to be drawn where they happened
    Cameras m_cameras;
    Scenery m_scenery;
    Sparks m_sparks;
    Hud m_hud;
    int m_heardIndex = 0;
    Vec3i m_heardHeading;
};

// A press is sent for one tick only, so that a key which is held cannot count again after a stalled link.
InputBits CyclesView::read(const Controls& controls)
{
    for (std::size_t i = 0; i < kTurns.size(); ++i) {
        const bool down = controls.down(i);
        m_input.keys[i] = !std::exchange(m_held[i], down) && down && m_riding;
        if (m_input.keys[i])
            m_input.step = m_stepOnScreen % kStepNames;
    }
    return packInput(m_input);
}

void CyclesView::present(const Timeline& timeline, const ViewContext& context, Scene& scene)
{
    m_clock += context.elapsedSeconds;
    const World& world = timeline.at(timeline.confirmed);
    const Race& race = raceOf(world);
    Moment moment{timeline,
                  context,
                  scene,
                  arenaOf(world),
                  race,
                  m_tracks,
                  Stage::fittingEitherWay(context.width, context.height),
                  m_clock};
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        Track& track = m_tracks[seat];
        track.follow(timeline, seat, moment.isOwn(seat));
        if (moment.isOwn(seat) && track.present() && !track.halted())
            moment.own = &track;
    }
    m_riding = moment.own != nullptr;
    m_stepOnScreen = static_cast<int>(std::ceil(timeline.ownTime / race.terms.stepTicks));
    if (moment.own)
        moment.outlook = outlookOf(moment);
    m_cameras.aim(moment);

    m_sparks.advance(moment.seconds());
    m_waiting.insert(m_waiting.end(), timeline.events.begin(), timeline.events.end());
    std::vector<Vec3i> food = race.food;
    for (const Event& event : std::exchange(m_waiting, {})) {
        if (isDue(event, moment)) {
            react(event, moment);
            continue;
        }
        m_waiting.push_back(event);
        if (kindOf(event) == EventKind::Ate)
            food.push_back({event.position[0], event.position[1], event.position[2]});
    }
    playRiding(moment);

    Space space = m_scenery.draw(moment, food);
    m_sparks.draw(space);
    scene.spaces.push_back(std::make_shared<const Space>(std::move(space)));
    scene.spaces.push_back(
        std::make_shared<const Space>(m_scenery.drawOverview(moment, m_cameras.overview(moment), food)));
    m_hud.draw(moment);
}

bool CyclesView::isDue(const Event& event, const Moment& moment) const
{
    const auto still = [](const Track& track) { return !track.present() || track.halted(); };
    if (!moment.race.started())
        return true;
    switch (kindOf(event)) {
    case EventKind::Ate:
        return still(m_tracks[event.seat]) || m_tracks[event.seat].progress() > event.value - 0.3;
    case EventKind::Crashed:
        return still(m_tracks[event.seat]);
    case EventKind::RoundOver:
        return std::ranges::all_of(m_tracks, still);
    default:
        return true;
    }
}

void CyclesView::react(const Event& event, const Moment& moment)
{
    std::vector<SoundCue>& cues = moment.scene.sound.cues;
    switch (kindOf(event)) {
    case EventKind::Countdown:
        return cues.push_back({event.value > 0 ? "count-tick" : "count-go"});
    case EventKind::Ordered:
        if (moment.isOwn(event.seat))
            cues.push_back({"cycle-order"});
        return;
    case EventKind::Ate: {
        const Vec3 place = middleOf({event.position[0], event.position[1], event.position[2]});
        m_sparks.burst(place, palette::kGood, 24, 0.8F);
        return cues.push_back(cueAt(moment, "cycle-eat", place, 2.5F));
    }
    case EventKind::Crashed:
        return crash(event, moment);
    case EventKind::RoundOver:
        return cues.push_back({moment.isOwn(event.other) ? "round-won" : "round-over"});
    }
}

void CyclesView::crash(const Event& event, const Moment& moment)
{
    const Vec3 place = m_tracks[event.seat].position();
    const Argb colour = moment.colourOf(event.seat);
    const bool own = moment.isOwn(event.seat);
    // The player's own burst begins at the camera, where it whitens the picture.
    m_sparks.burst(place, colour, !moment.context.reduceFlashing ? 170 : own ? 0 : 60, 2.6F);
    if (!moment.context.reduceFlashing)
        m_sparks.flash(place, colour, own ? 0.8F : 1.7F, 0.5F);
    m_hud.reportCrash(event, moment);
    moment.scene.sound.cues.push_back(cueAt(moment, "cycle-crash", place, 14));
    if (own) {
        m_cameras.shake();
        moment.scene.rumble = 1;
    } else if (moment.isOwn(event.other) && static_cast<Cause>(event.value) == Cause::Trail) {
        moment.scene.sound.cues.push_back({"kill-confirm"});
    }
}

void CyclesView::playRiding(const Moment& moment)
{
    Soundscape& sound = moment.scene.sound;
    sound.music = "cycles";
    for (Seat seat = 0; seat < moment.race.seats(); ++seat) {
        const Track& track = m_tracks[seat];
        if (track.progress() == 0 || track.halted())
            continue;
        SoundCue hum = cueAt(moment, "cycle-hum", track.position(), 1.5F);
        hum.pitch = &track == moment.own ? 1 + 0.25F * moment.outlook->danger
                                         : 1.1F + 0.03F * static_cast<float>(seat);
        sound.loops.push_back({seat, std::move(hum)});
    }
    if (!moment.own)
        return;
    const Track& own = *moment.own;
    if (std::exchange(m_heardHeading, own.heading()) != own.heading() && own.progress() > 0)
        sound.cues.push_back({"cycle-turn"});
    const int freeCells = moment.outlook->freeCells;
    if (std::exchange(m_heardIndex, own.nextIndex()) < own.nextIndex() && moment.outlook->danger > 0 &&
        freeCells < 2)
        sound.cues.push_back({.name = "cycle-warning",
                              .gain = freeCells == 0 ? 1 : 0.6F,
                              .pitch = freeCells == 0 ? 1.26F : 1});
}

ActionInfo action(const char* id, const char* label, std::vector<std::string> keys,
                  std::vector<std::string> pad, bool inCountdown = false)
{
    return {id, label, std::move(keys), std::move(pad), inCountdown};
}

} // namespace

ViewInfo cyclesView()
{
    return {Cycles::info().id,
            {action("up", "Turn up", {"ArrowUp", "KeyW"}, {"-lefty", "dpup"}, true),
             action("down", "Turn down", {"ArrowDown", "KeyS"}, {"+lefty", "dpdown"}, true),
             action("left", "Turn left", {"ArrowLeft", "KeyA"}, {"-leftx", "dpleft"}, true),
             action("right", "Turn right", {"ArrowRight", "KeyD"}, {"+leftx", "dpright"}, true),
             action("camera", "Change camera", {"KeyC"}, {"y"}, true),
             action("forward", "Fly, once out", {"Space"}, {"+righttrigger"}, true),
             action("back", "Fly backwards", {"ShiftLeft"}, {"+lefttrigger"}),
             action("roll_left", "Roll left", {"KeyQ"}, {"leftshoulder"}),
             action("roll_right", "Roll right", {"KeyE"}, {"rightshoulder"}),
             action("slide_left", "Slide left", {"KeyJ"}, {"-rightx"}),
             action("slide_right", "Slide right", {"KeyL"}, {"+rightx"}),
             action("rise", "Rise", {"KeyI"}, {"-righty"}), action("sink", "Sink", {"KeyK"}, {"+righty"})},
            [](const ContentPack& pack) {
                return Cycles::load(pack).map([](const Arena& arena) -> std::unique_ptr<GameView> {
                    return std::make_unique<CyclesView>(arena);
                });
            }};
}

} // namespace fracas
