#include "game/titles/topdown/view/battle_view.h"

#include "game/titles/topdown/view/markers.h"

#include <utility>

namespace fracas::topdown {
namespace {

constexpr Argb kBrick = 0xffc96a48;
constexpr Argb kBrickDust = 0xffd9b59a;
constexpr Argb kShieldBlue = 0xff8fe6ff;
// Room for the difference between the last frame's prediction and the tick that is being read.
constexpr Tick kReloadMargin = 4;

float joltOf(const Event& event, const Moment& moment)
{
    const EventKind kind = kindOf(event);
    if (kind == EventKind::Hit)
        return moment.isOwn(event.other) ? 0.6F : 0;
    if (!moment.isOwn(event.seat))
        return 0;
    return kind == EventKind::Died ? 1 : kind == EventKind::Fired || kind == EventKind::Burned ? 0.25F : 0;
}

} // namespace

std::vector<ActionInfo> steeringActions(const std::array<std::pair<const char*, const char*>, 4>& directions)
{
    std::vector<ActionInfo> actions{{.keys = {"ArrowUp", "KeyW"}, .pad = {"-lefty", "dpup"}},
                                    {.keys = {"ArrowDown", "KeyS"}, .pad = {"+lefty", "dpdown"}},
                                    {.keys = {"ArrowLeft", "KeyA"}, .pad = {"-leftx", "dpleft"}},
                                    {.keys = {"ArrowRight", "KeyD"}, .pad = {"+leftx", "dpright"}},
                                    {"fire", "Fire", {"Space"}, {"a", "+righttrigger"}, true}};
    for (std::size_t i = 0; i < directions.size(); ++i) {
        actions[i].id = directions[i].first;
        actions[i].label = directions[i].second;
        actions[i].inCountdown = true;
    }
    return actions;
}

BattleView::BattleView(TileWorld world, BattleOf battleOf)
    : m_battleOf(battleOf), m_scenery(std::move(world)), m_figures(battleOf)
{
}

bool BattleView::couldFire(bool fire, bool firedBefore)
{
    m_reloadIn = std::max(0, m_reloadIn - 1);
    return fire && (!firedBefore || m_reloadIn <= kReloadMargin);
}

void BattleView::present(const Timeline& timeline, const ViewContext& context, Scene& scene)
{
    m_clock += context.elapsedSeconds;
    Moment moment{timeline,
                  context,
                  scene,
                  arenaOf(timeline.at(timeline.confirmed)),
                  m_battleOf(timeline.at(timeline.confirmed)),
                  m_battleOf(timeline.at(tickAfter(timeline.ownTime))),
                  m_battleOf(timeline.at(tickAfter(timeline.othersTime))),
                  Stage::fittingEitherWay(context.width, context.height),
                  m_clock};
    m_figures.update(moment);
    moment.figures = m_figures.all();
    watch(moment);
    m_effects.advance(moment);
    for (const Event& event : timeline.events) {
        reactInCommon(event, moment);
        react(event, moment);
        m_announcer.react(event, moment);
        scene.rumble = std::max(scene.rumble, joltOf(event, moment));
    }
    animate(moment);

    m_scenery.draw(moment, m_effects);
    m_effects.drawMarks(moment);
    drawFlagStands(moment);
    drawGround(moment);
    drawFigures(moment);
    drawShots(moment, false);
    drawShots(moment, true);
    m_effects.drawParticles(moment);
    drawMarkers(moment);

    scene.noteArea = moment.stage.place(Box{10, 10, Stage::kField.width - 20, 594});
    m_panel.draw(moment);
    drawHud(moment);
    m_announcer.draw(moment);
}

void BattleView::watch(Moment& moment)
{
    const Seat before = m_watched;
    if (moment.isSeat(moment.context.seat)) {
        m_watched = moment.context.seat;
        m_reloadIn = moment.own.players[m_watched].reloadIn;
    } else {
        switchWatched(moment);
    }
    const TerrainGrid& grid = moment.arena.grid;
    Point target = inTiles(Vec2i{grid.width(), grid.height()} * (kTile / 2));
    if (moment.isSeat(m_watched) && moment.own.players[m_watched].occupant != Occupant::Empty)
        target = moment.figures[m_watched].place;
    // A glide over a longer way would only be a blur.
    if (m_camera && before != m_watched)
        m_glide = moment.inView(target - *m_camera, 4) ? *m_camera - target : Point{};
    m_glide = m_glide * (1 - easing(moment.seconds(), 0.15F));
    m_camera = target + m_glide;
    moment.watched = m_watched;
    moment.camera = *m_camera;
}

void BattleView::switchWatched(const Moment& moment)
{
    const Controls& controls = *moment.context.controls;
    const int held =
        controls.down(Steer::Left) ? -1 : controls.down(Steer::Right) || controls.down(Steer::Fire);
    const int step = held != std::exchange(m_switchHeld, held) ? held : 0;
    const std::vector<Seat> seats = ranking(moment.confirmed);
    if (m_watchNext != kNoSeat && m_clock >= m_watchNextAt)
        m_watched = std::exchange(m_watchNext, kNoSeat);
    if (std::ranges::count(seats, m_watched) == 0) {
        m_watched = seats.empty() ? kNoSeat : seats.front();
    } else if (step != 0) {
        m_watchNext = kNoSeat;
        do
            m_watched = (m_watched + step + moment.confirmed.seats()) % moment.confirmed.seats();
        while (moment.confirmed.players[m_watched].occupant == Occupant::Empty);
    }
}

void BattleView::reactInCommon(const Event& event, const Moment& moment)
{
    const Point place = placeOf(event);
    switch (kindOf(event)) {
    case EventKind::Fired:
        m_figures.all()[event.seat].recoil = 1;
        return;
    case EventKind::Hit:
        m_figures.all()[event.other].hurt = 1;
        if (event.other == m_watched)
            m_effects.shake(moment.camera, 0.7F);
        if (moment.isOwn(event.seat) && event.other != event.seat)
            moment.play("hit-confirm");
        return;
    case EventKind::Burned:
        m_figures.all()[event.seat].hurt = 1;
        m_effects.fireball(place, 0.5F, 3);
        return;
    case EventKind::HitShield:
        m_effects.sparks(place, angleOf(event) + kTurn / 2, 2.5F, 6, kShieldBlue);
        m_effects.ring(place, 1.2F, kShieldBlue);
        return moment.play("shield-hit", place);
    case EventKind::BrickBroken:
        if (moment.isOwn(event.seat))
            m_scenery.noteOwnBreak(moment, place);
        m_effects.dust(place, 0.75F, kBrickDust, 6);
        m_effects.debris(place, kBrick, 8, 0.4F);
        return moment.play("brick-break", place);
    case EventKind::Spawned:
        m_effects.ring(place, 3, moment.colourOf(event.seat), 0.6F);
        if (moment.others.countingDown())
            return;
        if (moment.isOwn(event.seat))
            moment.play("shield-up");
        return moment.play("respawn", place);
    case EventKind::FlagCaptured:
        m_effects.ring(place, 6, palette::kTeams[1 - event.value], 0.8F);
        return m_effects.sparks(place, 0, kTurn, 30, palette::kTeams[1 - event.value]);
    case EventKind::Died:
        if (moment.isOwn(event.other))
            m_effects.caption(place, {"+1", palette::kAmber});
        if (event.seat == m_watched) {
            m_watchNext = event.other;
            m_watchNextAt = m_clock + 1;
        }
        return;
    default:
        return;
    }
}

void BattleView::drawFigures(const Moment& moment)
{
    Playfield& field = moment.scene.field;
    for (const Figure& figure : moment.figures) {
        if (!figure.standing || figure.seen == 0 || !moment.inView(figure.place, 2))
            continue;
        const bool calm = moment.context.reduceFlashing;
        const Argb tint = faded(calm ? mixed(kWhite, 0xffff9080, figure.hurt) : kWhite, figure.seen);
        const std::size_t first = field.figures.size();
        drawFigure(figure, moment, field.figures, tint);
        // The hit flash is the figure once more, as light.
        for (std::size_t i = first, end = field.figures.size(); i < end && figure.hurt > 0 && !calm; ++i) {
            Sprite light = std::get<Sprite>(field.figures[i]);

            light.tint = faded(light.tint, 0.9F * figure.hurt);
            light.glows = true;
            field.figures.emplace_back(light);
        }
        if (figure.covered > 0)
            drawFigure(figure, moment, field.sky, faded(tint, 0.55F * figure.covered));
    }
}

void BattleView::drawShots(const Moment& moment, bool own)
{
    const double time = own ? moment.timeline.ownTime : moment.timeline.othersTime;
    const auto back = static_cast<float>(tickAfter(time) - time);
    for (const Shot& shot : (own ? moment.own : moment.others).shots) {
        const Point place = inTiles(shot.position) - inTiles(shot.velocity) * back;
        if (moment.isOwn(shot.owner) == own && moment.inView(place, 4))
            drawShot({shot, place, angleOf(inTiles(shot.velocity)),
                      std::max(0.0F, static_cast<float>(shot.age) - back)},
                     moment);
    }
}

} // namespace fracas::topdown
