#include "game/titles/gallery/view/gallery_view.h"

#include "game/titles/common/view/hud_pieces.h"
#include "game/titles/common/view/timing.h"
#include "game/titles/gallery/rules/gallery.h"
#include "game/titles/gallery/view/cast.h"
#include "game/titles/gallery/view/hand.h"
#include "game/titles/gallery/view/hud.h"

namespace fracas {
namespace {

using namespace gallery;

// In a larger crowd, the cries at other people's fouls would hide the targets.
constexpr int kMostRebuked = 4;

Point placeOf(const Event& event)
{
    return pointOf({event.position[0], event.position[1]});
}

void drawProps(const Moment& moment, bool cover)
{
    for (const Sprite& sprite : propSprites(moment.booth, cover, moment.time / kTicksPerSecond))
        moment.pen().draw(sprite);
}

void announce(Phase phase, const Moment& moment)
{
    std::vector<SoundCue>& cues = moment.scene.sound.cues;
    if (phase == Phase::SuddenDeath)
        cues.push_back({"sudden-death"});
    if (phase != Phase::Over)
        return;
    const bool won = !moment.seated() || moment.confirmed.hasWon(moment.context.seat);
    cues.push_back({won ? "level-clear" : "level-failed", 0.7F});
    moment.play(won ? moment.booth.clearedSound : moment.booth.failedSound, kWholeStage.centre());
}

class BoothView final : public GalleryView {
public:
    InputBits read(const Controls& controls) override { return packInput(m_hand.read(controls)); }
    void present(const Timeline& timeline, const ViewContext& context, Scene& scene) override;

    void setOptions(const Options& options) override { m_options = options; }
    Tick shownTick() const override { return m_hand.shownTick(); }
    Box stageBox() const override { return m_hand.stage().place(kWholeStage); }
    std::vector<Box> targetBoxes() const override;
    void fireAt(std::optional<Point> place, Tick shown) override { m_hand.fireAt(place, shown); }
    void reload() override { m_hand.reload(); }
    void shareAmong(std::span<const Seat> seats) override { m_sharers.assign(seats.begin(), seats.end()); }
    const Canvas& ownMarks() const override { return m_ownMarks; }

private:
    struct Sight {
        std::optional<Point> place;
        double firedAt = -1;
    };

    void react(const Event& event, const Moment& moment);
    void showShot(const Event& event, const Moment& moment);
    void drawSights(const Moment& moment);
    void drawSight(const Moment& moment, Seat seat);

    Options m_options;
    double m_clock = 0;
    Hand m_hand;
    Cast m_cast;
    Effects m_effects;
    std::array<Sight, kMaxPlayers> m_sights;
    std::vector<Seat> m_sharers; // none unless several people sit at this screen
    Canvas m_ownMarks;
    bool m_spreadOut = false;
};

// Targets are drawn at the player's own, predicted time: their paths need no guessing.
void BoothView::present(const Timeline& timeline, const ViewContext& context, Scene& scene)
{
    m_clock += context.elapsedSeconds;
    const World& world = timeline.at(tickAfter(timeline.ownTime));
    const Contest& predicted = contestOf(world);
    const Moment moment{context,
                        scene,
                        boothOf(world),
                        predicted,
                        contestOf(timeline.at(timeline.confirmed)),
                        std::max(0.0, predicted.tick + timeline.ownTime - tickAfter(timeline.ownTime)),
                        m_clock,
                        Stage::fitting(context.width, context.height)};
    m_hand.follow(moment);

    scene.panel.box = stageBox();
    HudPen(scene.panel.canvas, moment.stage).draw(backdropSprite(moment.booth.backdrop));
    drawProps(moment, false);
    m_cast.draw(moment, m_effects);
    drawProps(moment, true);
    moment.pen().draw(foregroundSprite(moment.booth.foreground));
    for (const Event& event : timeline.events)
        react(event, moment);
    m_effects.draw(moment);
    drawCounter(moment, m_options.carriedScore);
    if (m_options.signs)
        drawSigns(moment, m_sharers.empty());
    drawBars(scene.hud, {context.width, context.height});
    drawSights(moment);

    scene.noteArea = moment.stage.place(Box{16, 12, kStageWidth - 32, kCounterTop - 24});
    if (moment.confirmed.phase != Phase::Over)
        scene.sound.music = moment.booth.music;
}

std::vector<Box> BoothView::targetBoxes() const
{
    std::vector<Box> boxes = m_cast.exposed();
    for (Box& box : boxes)
        box = m_hand.stage().place(box);
    return boxes;
}

void BoothView::react(const Event& event, const Moment& moment)
{
    const bool own = moment.isOwn(event.seat);
    const Point middle = kWholeStage.centre();
    switch (kindOf(event)) {
    case EventKind::Countdown:
        return moment.play(event.value > 0 ? "count-tick" : "count-go", middle);
    case EventKind::Shot:
        return showShot(event, moment);
    case EventKind::Click:
        return moment.play(own ? "gallery-empty" : "", middle);
    case EventKind::Reload:
        return moment.play(own ? "gallery-reload" : "", middle);
    case EventKind::Streak:
        if (own) {
            m_effects.say(pointOf(moment.predicted.players[event.seat].aim) + Point{0, 70},
                          words(Words::tr("%1 in a row!").arg(event.value), palette::kGood), 30);
            moment.play("streak-up", middle, 1, 1 + 0.012F * static_cast<float>(std::min(event.value, 25)));
        }
        return;
    case EventKind::Scored:
        return m_effects.say(placeOf(event),
                             {"+" + std::to_string(event.value), moment.predicted.attendance() > 1
                                                                     ? moment.colourOf(event.seat)
                                                                     : palette::kAmber},
                             own ? 44 : 30);
    case EventKind::Escaped:
        return moment.play("target-escape", middle, 0.4F);
    case EventKind::Phase:
        return announce(static_cast<Phase>(event.value), moment);
    }
}

void BoothView::showShot(const Event& event, const Moment& moment)
{
    const bool own = moment.isOwn(event.seat);
    const Point place = placeOf(event);
    const auto verdict = static_cast<Verdict>(event.value);
    m_sights[event.seat] = {place, m_clock};
    moment.play("gallery-shot", place, own ? 1 : 0.3F, own ? 1 : 0.85F);
    if (own)
        moment.scene.rumble = verdict == Verdict::Foul ? 1 : 0.45F;
    if (place.y >= kCounterTop)
        return;
    m_effects.ring(place, moment.colourOf(event.seat));
    if (!moment.context.reduceFlashing)
        m_effects.flash(place, own ? 64 : 36);
    if (verdict == Verdict::Miss) {
        m_effects.smoke(place, own ? 3 : 1, 22);
    } else if (verdict == Verdict::Ricochet) {
        m_effects.hole(place);
        m_effects.sparks(place);
        moment.play("gallery-ricochet", place, own ? 0.8F : 0.25F);
    } else if (verdict == Verdict::Foul && (own || moment.predicted.attendance() <= kMostRebuked)) {
        const std::array cries{Words::tr("OI!"), Words::tr("How rude!"), Words::tr("Do you mind?")};
        m_effects.say(place, words(cries[static_cast<unsigned>(event.serial) % cries.size()], palette::kBad),
                      own ? 44 : 26);
        moment.play(own ? "target-wrong" : "", place);
    } else if (verdict == Verdict::Beaten && own) {
        m_effects.say(place + Point{0, 50}, words(Words::tr("Too slow!"), palette::kPaper), 24);
    }
}

void BoothView::drawSights(const Moment& moment)
{
    m_ownMarks.clear();
    for (Seat seat = 0; seat < moment.predicted.seats(); ++seat) {
        if (moment.predicted.players[seat].present() && !moment.isOwn(seat) &&
            std::ranges::count(m_sharers, seat) == 0)
            drawSight(moment, seat);
    }
    if (!moment.seated())
        return;
    const auto place =
        static_cast<int>(std::ranges::find(m_sharers, moment.context.seat) - m_sharers.begin());
    if (const auto count = static_cast<int>(m_sharers.size()); place < count) {
        // Each sight starts over its owner's keys, and not on the others.
        if (!std::exchange(m_spreadOut, true))
            m_hand.moveTo(pointOf({place % 2 == 0 ? 330 - 70 * place : 880 + 70 * place, 350}));
        drawSharersHints(moment, m_ownMarks, place, count);
    }
    if (m_options.crosshair)
        drawSight(moment, moment.context.seat);
}

// The player's own is where the hand is. The others glide, since their aim comes only now and then.
void BoothView::drawSight(const Moment& moment, Seat seat)
{
    const bool own = moment.isOwn(seat);
    const Vec2i aim = moment.predicted.players[seat].aim;
    Sight& sight = m_sights[seat];
    if (own && m_hand.isPlaying()) {
        sight.place = m_hand.aim();
    } else if (aim == Vec2i{} || moment.confirmed.phase == Phase::Over) {
        return;
    } else {
        const Point from = sight.place.value_or(pointOf(aim));
        sight.place = from + (pointOf(aim) - from) * easing(moment.context.elapsedSeconds, 0.11F);
    }
    const auto kick = static_cast<float>(std::exp(-14 * (m_clock - sight.firedAt)));
    const float size = own ? 64 : 40;
    const Argb colour = moment.colourOf(seat);
    const float opacity = own ? 1 : 0.7F;
    const bool sharing = own && !m_sharers.empty();
    const HudPen pen(sharing ? m_ownMarks : moment.scene.hud, moment.stage);
    pen.draw(
        Sprite{kSight, *sight.place, {size, size}, 0, 0, colour, faded(kWhite, opacity), 1 + 0.45F * kick});
    if (!own || sharing)
        pen.draw(Badge{moment.lookOf(seat).badge, *sight.place + Point{0.47F, 0.47F} * size, 0.38F * size,
                       faded(colour, opacity)});
    if (sharing)
        drawShellsUnder(moment, pen, *sight.place);
}

} // namespace

std::unique_ptr<GalleryView> makeGalleryView()
{
    return std::make_unique<BoothView>();
}

ViewInfo galleryView()
{
    return {Gallery::info().id,
            {{"up", "Aim up", {"ArrowUp", "KeyW"}, {"-lefty", "dpup"}, true},
             {"down", "Aim down", {"ArrowDown", "KeyS"}, {"+lefty", "dpdown"}, true},
             {"left", "Aim left", {"ArrowLeft", "KeyA"}, {"-leftx", "dpleft"}, true},
             {"right", "Aim right", {"ArrowRight", "KeyD"}, {"+leftx", "dpright"}, true},
             {"fire", "Fire", {"MouseLeft", "Space"}, {"+righttrigger", "a"}, true},
             {"reload", kReloadLabel, {"MouseRight", "KeyR"}, {"+lefttrigger", "x"}, true},
             {.id = "light", .label = "Light sensor", .pad = {"y"}, .sensor = true}},
            [](const ContentPack&) -> Result<std::unique_ptr<GameView>> { return makeGalleryView(); },
            [](const ContentPack& pack) {
                return Gallery::load(pack).map(stillOf).value_or(std::vector<Sprite>());
            }};
}

} // namespace fracas
