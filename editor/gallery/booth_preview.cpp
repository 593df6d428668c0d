#include "editor/gallery/booth_preview.h"

#include "editor/widgets/keyboard.h"
#include "game/engine/audio/audio_player.h"
#include "game/engine/core/rules_of.h"
#include "game/titles/common/view/timing.h"
#include "game/titles/gallery/rules/gallery.h"
#include "game/titles/gallery/rules/paths.h"
#include "game/titles/gallery/view/gallery_view.h"
#include "game/titles/gallery/view/pictures.h"

#include <QMouseEvent>

namespace fracas::editor {
namespace {

using namespace gallery;
using Type = BoothItem::Type;

Box boxOf(const Sprite& sprite)
{
    return {sprite.centre.x - sprite.size.x / 2, sprite.centre.y - sprite.size.y / 2, sprite.size.x,
            sprite.size.y};
}

// What moves is gripped where it starts.
Box homeOf(Prop prop)
{
    prop.motion = Motion::Still;
    return boxOf(propSprite(prop, 0));
}

bool contains(Box box, Vec2i place)
{
    return QRectF(box.x, box.y, box.width, box.height).contains(place.x, place.y);
}

bool mayBeOf(const Target& target, const Wave& wave)
{
    const Tick born = target.bornAt - kCountdownTicks;
    return target.kind == wave.kind && target.path == wave.path && born >= wave.start && born < wave.end();
}

} // namespace

BoothPreview::BoothPreview(BoothDocument& document) : m_document(document), m_time(kCountdownTicks)
{
    setAccessibleName(tr("The level"));
    setAccessibleDescription(tr("N selects. The arrows move the selected prop, with Shift by ten."));
    connect(&document, &Document::changed, this, &BoothPreview::follow);
    follow();
}

BoothPreview::~BoothPreview() = default;

void BoothPreview::follow()
{
    Booth booth = m_document.booth();
    // The rules need a wave, and the scenery is worth seeing before there is one.
    if (booth.waves.empty()) {
        booth.kinds.emplace_back();
        booth.waves.push_back({.together = 0});
    }
    m_level = std::make_shared<const LevelOf<Gallery>>(std::move(booth));
    m_ownSounds.reset();
    seek(time());
}

Tick BoothPreview::time() const
{
    return tickAfter(m_time) - kCountdownTicks;
}

// Playing up to the moment takes a few milliseconds at most.
void BoothPreview::seek(Tick time)
{
    MatchSettings settings = defaultSettings(Gallery::info());
    applySetting(Gallery::info(), settings, "mode=arcade");
    settings.seats = 1;
    m_world = m_level->start(settings, m_seed);
    m_time = kCountdownTicks + std::max(0, time);
    for (Events events; contestOf(*m_world).tick < m_time; events.clear())
        step(events);
    m_view = makeGalleryView();
    update();
    emit timeChanged();
}

void BoothPreview::step(Events& events)
{
    Frame<InputBits> frame{{}, {0}};
    if (contestOf(*m_world).tick == 0)
        frame.changes.push_back({0, m_botShooting ? Occupant::NormalBot : Occupant::Person});
    m_world->step(frame, events);
}

void BoothPreview::reroll()
{
    ++m_seed;
    seek(time());
}

void BoothPreview::setBotShooting(bool shooting)
{
    m_botShooting = shooting;
    seek(time());
}

void BoothPreview::setAudible(bool audible)
{
    m_audible = audible;
    if (m_player)
        m_player->play({});
    update();
}

void BoothPreview::sound(const Soundscape& soundscape)
{
    if (!m_player)
        m_player = std::make_unique<AudioPlayer>();
    if (!m_ownSounds)
        m_ownSounds = ownSoundsIn(m_document.pack());
    m_player->play(soundscape, *m_ownSounds);
}

void BoothPreview::playEffect(const std::string& name)
{
    sound({.cues = {{name}}, .music = m_audible ? m_document.booth().music : ""});
}

void BoothPreview::setSelected(BoothItem item)
{
    m_selected = item;
    update();
}

void BoothPreview::compose(Scene& scene)
{
    // Without a bot there is no outcome to show.
    if (const Contest& contest = contestOf(*m_world);
        elapsedSeconds() > 0 && (m_botShooting ? contest.finished() : contest.phase != Phase::Playing))
        seek(0);
    Events events;
    m_time += elapsedSeconds() * kTicksPerSecond;
    while (contestOf(*m_world).tick < m_time)
        step(events);

    const std::array<const World*, 1> worlds{m_world.get()};
    const std::array<SeatLook, 1> looks{};
    const Controls controls;
    const Tick tick = contestOf(*m_world).tick;
    auto& view = static_cast<GalleryView&>(*m_view);
    view.setOptions({.signs = m_botShooting && time() > kTicksPerSecond});
    view.present({worlds, tick, tick, m_time, m_time, events},
                 {kNoSeat, looks, {}, &controls, box().width, box().height, elapsedSeconds()}, scene);
    markSelection(scene);
    // The music would go on after the frames have stopped.
    if (m_audible)
        sound(isActiveWindow() ? scene.sound : Soundscape{});
    emit timeChanged();
}

// A frame round a prop. Of a target or wave, the whole path of each that is in the air.
void BoothPreview::markSelection(Scene& scene) const
{
    if (!m_document.has(m_selected) || m_selected.type == Type::Level)
        return;
    const Stage fitted = stage();
    const HudPen pen(scene.hud, fitted);
    const Booth& booth = boothOf(*m_world);
    if (m_selected.type == Type::Prop) {
        const Box home = homeOf(booth.props[m_selected.index]);
        pen.frame(home.grown(5), palette::kInk, 8);
        return pen.frame(home.grown(3), palette::kAmber, 4);
    }
    for (const Target& target : contestOf(*m_world).targets) {
        if (m_selected.type == Type::Target ? target.kind != m_selected.index
                                            : !mayBeOf(target, booth.waves[m_selected.index]))
            continue;
        for (Tick tick = std::max(contestOf(*m_world).tick / 6 * 6 + 6, target.bornAt);
             !target.hitAt && tick < target.goneAt(); tick += 6) {
            const std::optional<Pose> pose = poseOf(booth, target, tick);
            if (!pose || !isExposed(booth, *pose))
                continue;
            const Box dot = Box{pointOf(pose->place).x, pointOf(pose->place).y}.grown(4);
            pen.fill(dot.grown(2), palette::kInk, 6);
            pen.fill(dot, palette::kAmber, 4);
        }
    }
}

Vec2i BoothPreview::onStage(QPointF position) const
{
    const Stage fitted = stage();
    return {qRound((position.x() - fitted.origin.x) / fitted.scale),
            qRound((position.y() - fitted.origin.y) / fitted.scale)};
}

// From the front to the back, as they are drawn.
BoothItem BoothPreview::itemAt(Vec2i place) const
{
    const Booth& booth = boothOf(*m_world);
    const auto propAt = [&](const auto& isAt) -> std::optional<BoothItem> {
        for (int index = static_cast<int>(booth.props.size()) - 1; index >= 0; --index) {
            if (isAt(booth.props[index]))
                return BoothItem{Type::Prop, index};
        }
        return std::nullopt;
    };
    if (const auto cover = propAt([&](const Prop& prop) { return prop.covers(place); }))
        return *cover;
    const Contest& contest = contestOf(*m_world);
    for (const Target& target : contest.targets) {
        const std::optional<Pose> pose = poseOf(booth, target, contest.tick);
        if (pose && !target.hitAt && within(pose->place, place, pose->size / 2))
            return {Type::Target, target.kind};
    }
    return propAt([&](const Prop& prop) {
               return contains(homeOf(prop), place) ||
                      contains(boxOf(propSprite(prop, m_time / kTicksPerSecond)), place);
           })
        .value_or(BoothItem{});
}

void BoothPreview::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Vec2i place = onStage(event->position());
    const BoothItem item = itemAt(place);
    emit picked(item);
    if (item.type == Type::Prop) {
        const Prop& prop = m_document.booth().props[item.index];
        m_drag = {Vec2i{prop.x, prop.y} - place, m_document.newGesture()};
    }
}

void BoothPreview::mouseMoveEvent(QMouseEvent* event)
{
    const Vec2i place = onStage(event->position());
    emit pointedAt(QStringLiteral("%1, %2").arg(place.x).arg(place.y));
    // An undo during the drag may have taken the prop away.
    if (m_drag && m_selected.type == Type::Prop && m_document.has(m_selected))
        m_document.moveProp(m_selected.index, place + m_drag->grip, m_drag->gesture);
    else
        setCursor(itemAt(place).type == Type::Prop ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

void BoothPreview::mouseReleaseEvent(QMouseEvent*)
{
    m_drag.reset();
}

void BoothPreview::keyPressEvent(QKeyEvent* event)
{
    const Vec2i way{arrowOf(*event).x(), arrowOf(*event).y()};
    if (way == Vec2i{} || m_selected.type != Type::Prop || !m_document.has(m_selected))
        return SceneView::keyPressEvent(event);
    const Prop& prop = m_document.booth().props[m_selected.index];
    m_document.moveProp(m_selected.index,
                        Vec2i{prop.x, prop.y} + way * (event->modifiers() & Qt::ShiftModifier ? 20 : 2));
}

void BoothPreview::hideEvent(QHideEvent* event)
{
    if (m_player)
        m_player->play({});
    SceneView::hideEvent(event);
}

} // namespace fracas::editor
