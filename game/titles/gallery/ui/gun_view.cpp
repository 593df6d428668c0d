#include "game/titles/gallery/ui/gun_view.h"

#include "game/titles/gallery/rules/contest.h"

namespace fracas::gallery {
namespace {

// The black frame, the frame in which the last box is read, and the tick that sends the shot.
constexpr int kOverheadFrames = 4;

} // namespace

InputBits GunView::read(const Controls& controls)
{
    return m_view->read(translate(controls));
}

void GunView::present(const Timeline& timeline, const ViewContext& context, Scene& scene)
{
    const Controls& controls = *context.controls;
    m_viewSize = {context.width, context.height};
    m_mayFlash = !context.reduceFlashing;
    // Before the new frame, because the player has aimed at the old one.
    if (m_trigger.pulled(controls) && usesPhotodiode(controls) && !m_flashes && context.seat != kNoSeat)
        pullTrigger(timeline, context.seat);
    if (m_flashes)
        followFlashes(controls.down(GalleryAction::Light));

    ViewContext translated = context;
    translated.controls = &translate(controls);
    m_view->setOptions({.crosshair = !usesPhotodiode(controls), .carriedScore = m_carriedScore});
    m_view->present(timeline, translated, scene);
    if (m_flashes)
        m_flashes->draw(scene, m_viewSize);
}

bool GunView::usesPhotodiode(const Controls& controls) const
{
    return m_gun.kind == GunKind::Photodiode && m_mayFlash && !controls.pointer;
}

const Controls& GunView::translate(const Controls& controls)
{
    m_translated = controls;
    if (controls.pointer) {
        const Point aim = m_gun.aim({(*controls.pointer)[0], (*controls.pointer)[1]}, m_viewSize);
        m_translated.pointer = {aim.x, aim.y};
    } else if (usesPhotodiode(controls) && controls.value(GalleryAction::Fire) > 0) {
        m_translated.actions[static_cast<std::size_t>(GalleryAction::Fire)] = 0;
    }
    return m_translated;
}

// The screen flashes only for a shot that can be fired. Such a gun has no second button, so when it is empty
// the trigger reloads.
void GunView::pullTrigger(const Timeline& timeline, Seat seat)
{
    const Contest& contest = contestOf(timeline.at(static_cast<Tick>(timeline.ownTime) + 1));
    const Player& player = contest.players[seat];
    if (contest.tick < kCountdownTicks || contest.phase == Phase::Over || contest.tick < player.loadedAt)
        return;
    if (player.shells == 0)
        return m_view->reload();
    std::vector<Box> targets = m_view->targetBoxes();
    // The verdict on any more would come too late to count.
    targets.resize(
        std::min<std::size_t>(targets.size(), kWindowTicks - kOverheadFrames - m_gun.displayDelay));
    m_flashes.emplace(std::move(targets), m_gun.displayDelay);
    m_pulledAt = m_view->shownTick();
}

void GunView::followFlashes(bool light)
{
    if (const std::optional<FlashSequence::Verdict> verdict = m_flashes->advance(light)) {
        m_view->fireAt(verdict->hit ? std::optional(verdict->hit->centre()) : std::nullopt, m_pulledAt);
        m_flashes.reset();
    }
}

} // namespace fracas::gallery
