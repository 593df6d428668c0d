#include "tests/fuzz/stage.h"

#include "game/engine/content/levels.h"
#include "game/engine/scene/copyable_view.h"
#include "game/engine/scene/scene.h"
#include "game/engine/scene/space.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"
#include "tests/conformance/busy_frames.h"
#include "tests/fuzz/case.h"

#include <cmath>

namespace fracas::fuzz {
namespace {

constexpr int kSeats = 4;

bool areFinite(std::initializer_list<float> numbers)
{
    return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

bool isFinite(Vec3 vector)
{
    return areFinite({vector.x, vector.y, vector.z});
}

bool isFinite(const Pose& pose)
{
    return isFinite(pose.position) && isFinite(pose.rotation * Vec3(1));
}

void expectDrawable(const Drawable& drawable)
{
    if (const auto* sprite = std::get_if<Sprite>(&drawable)) {
        expect(areFinite({sprite->centre.x, sprite->centre.y, sprite->size.x, sprite->size.y, sprite->angle,
                          sprite->zoom}),
               "a sprite is somewhere");
        expect(sprite->frame >= 0 && sprite->frame < sprite->art.frames, "a sprite has its frame");
    }
    std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.box; })
                expect(areFinite({kind.box.x, kind.box.y, kind.box.width, kind.box.height}),
                       "a box is somewhere");
        },
        drawable);
}

void expectDrawable(const Space& space)
{
    expect(isFinite(space.camera.pose), "the camera is somewhere");
    for (const Flock& flock : space.flocks) {
        for (const Placement& place : flock.places)
            expect(isFinite(place.pose) && isFinite(place.scale), "a model is somewhere");
    }
}

void expectPlayable(const SoundCue& cue)
{
    expect(areFinite({cue.gain, cue.pan, cue.pitch}), "a sound has a gain, a pan and a pitch");
}

MatchSettings settingsFor(const Rules& game, const Level& level, int variety)
{
    return test::variedSettings(game.info(), std::min(kSeats, level.capacity()), variety);
}

} // namespace

std::unique_ptr<GameView> Stage::newView()
{
    if (!unusedView || !dynamic_cast<CopyableView*>(unusedView.get()))
        unusedView = findView(game().info().id)->create(pack).value();
    const auto* copyable = dynamic_cast<CopyableView*>(unusedView.get());
    return copyable ? copyable->copy() : std::move(unusedView);
}

std::unique_ptr<World> Stage::play(int variety, Tick ticks, Events& events) const
{
    const MatchSettings settings = settingsFor(game(), *plan.level->level, variety);
    std::unique_ptr<World> world = plan.level->level->start(settings, variety);
    test::BusyFrames frames(game(), settings.seats, variety);
    for (Tick tick = 0; tick < ticks; ++tick)
        world->step(frames.next(), events);
    return world;
}

Stage& Stages::of(const std::string& game)
{
    const auto [entry, isNew] = m_stages.try_emplace(game);
    if (isNew) {
        const Rules& rules = *findGame(allGames(), game);
        const char* level = game == "tanks"      ? "standoff"
                            : game == "infantry" ? "furnace"
                                                 : rules.info().levels[0].id.c_str();
        const PackedLevel packed = packBuiltInLevel(rules.info(), level).value();
        entry->second = {
            planMatch(hostLevel(rules, packed).value(), {.seats = kSeats, .bots = 1, .seed = 1}, 0).value(),
            packed.pack};
    }
    return entry->second;
}

void present(GameView& view, const Timeline& timeline, Seat seat)
{
    const std::vector<SeatLook> looks(timeline.worlds.back()->standings().seats.size(), {"Ada", 1, 2});
    const Controls controls;
    Scene scene;
    view.present(timeline, {seat, looks, {}, &controls, 1280, 720, 0.05F}, scene);
    view.read(controls);
    for (const Canvas* canvas : {&scene.field.figures, &scene.field.sky, &scene.panel.canvas, &scene.hud}) {
        for (const Drawable& drawable : *canvas)
            expectDrawable(drawable);
    }
    for (const std::shared_ptr<const Space>& space : scene.spaces)
        expectDrawable(*space);
    std::ranges::for_each(scene.sound.cues, expectPlayable);
    std::ranges::for_each(scene.sound.loops, expectPlayable, &SoundLoop::cue);
}

void playOn(const Rules& game, std::vector<std::unique_ptr<World>>& worlds, Tick ticks, GameView* view,
            Events events)
{
    const int seats = static_cast<int>(worlds.back()->standings().seats.size());
    const auto chance = static_cast<int>(worlds.back()->hash() % 1000);
    test::BusyFrames frames(game, seats, chance);
    frames.next(); // would put new players into all seats
    const std::unique_ptr<Pilot> pilot = worlds.back()->makePilot();
    std::vector<const World*> shown;
    for (Tick tick = 0; tick <= ticks; ++tick) {
        if (tick == std::ssize(worlds)) {
            worlds.push_back(worlds.back()->clone());
            worlds.back()->step(frames.next(), events);
        }
        shown.push_back(worlds[tick].get());
        pilot->think(*shown.back(), 0);
        if (!view || (tick > 2 && tick % 8 != 0))
            continue;
        const double time = std::max(0.0, tick - 0.25);
        const Events due = tick == 0 ? Events() : std::exchange(events, {});
        present(*view, {shown, 0, tick, time, time, due}, chance % (seats + 1) - 1);
    }
}

bool playLevel(const Rules& game, const ContentPack& pack, int variety, bool shown)
{
    const Result<std::shared_ptr<const Level>> level = game.load(pack);
    if (!level)
        return false;
    const Overview overview = (*level)->overview();
    expect(std::ssize(overview.argb) == overview.width * overview.height, "an overview has all its pixels");
    const MatchSettings settings = settingsFor(game, **level, variety);
    std::vector<std::unique_ptr<World>> worlds;
    worlds.push_back((*level)->start(settings, variety));
    test::BusyFrames frames(game, settings.seats, variety);
    Events events;
    for (Tick tick = 0; tick < 4 * kTicksPerSecond; ++tick) // a little more than any countdown
        worlds[0]->step(frames.next(), events);
    Result<std::unique_ptr<GameView>> view = shown ? findView(game.info().id)->create(pack) : nullptr;
    playOn(game, worlds, 24, view ? view->get() : nullptr, events);
    const Result<> joined = worlds[0]->load(worlds.back()->save());
    expect(joined.has_value(), "a match can be joined, but " + (joined ? "" : joined.error().message));
    return view.has_value();
}

} // namespace fracas::fuzz
