#include "game/titles/gallery/view/hand.h"

#include "game/titles/gallery/view/gallery_view.h"

#include <cmath>
#include <utility>

namespace fracas::gallery {
namespace {

// Each change of aim goes to everybody, so the people share about ten a second. In a crowd only shots are
// sent.
constexpr Tick kAimTicksPerPerson = 6;
constexpr int kMostPeopleShownAiming = 4;
constexpr int kLeastAimChange = 12;

// Pixels a second. A tap of a key is for the last few pixels, and holding it for crossing the stage.
constexpr float kSlowAim = 330;
constexpr float kFastAim = 1150;
constexpr float kSecondsToFastAim = 0.3F;

} // namespace

// The keys may have moved the aim since, and a pointer that lies still must not pull it back.
void Hand::followPointer(const Controls& controls)
{
    const std::optional<Point> pointer =
        controls.pointer ? std::optional(onStage({(*controls.pointer)[0], (*controls.pointer)[1]}))
                         : std::nullopt;
    if (std::exchange(m_pointer, pointer) != pointer && pointer)
        m_aim = *pointer;
}

void Hand::follow(const Moment& moment)
{
    m_stage = moment.stage;
    m_shown = static_cast<Tick>(std::lround(moment.time));
    m_people =
        static_cast<int>(std::ranges::count(moment.predicted.players, Occupant::Person, &Player::occupant));

    const Controls& controls = *moment.context.controls;
    followPointer(controls);
    const Point push{controls.value(GalleryAction::Right) - controls.value(GalleryAction::Left),
                     controls.value(GalleryAction::Down) - controls.value(GalleryAction::Up)};
    const float strength = std::hypot(push.x, push.y);
    m_pushedSeconds = strength > 0 ? m_pushedSeconds + moment.context.elapsedSeconds : 0;
    if (strength == 0)
        return;
    // Squared, so that the middle of a stick's travel is for fine work.
    const float speed = std::lerp(kSlowAim, kFastAim, std::min(1.0F, m_pushedSeconds / kSecondsToFastAim)) *
                        std::min(1.0F, strength * strength);
    m_aim = m_aim + push * (speed * moment.context.elapsedSeconds / strength);
    m_aim = {std::clamp(m_aim.x, 0.0F, kStageWidth - 1.0F), std::clamp(m_aim.y, 0.0F, kCounterTop)};
}

void Hand::pull(Point place, Tick shown)
{
    if (place.x >= 0 && place.x < kStageWidth && place.y >= 0 && place.y < kStageHeight)
        m_shots.push_back({{static_cast<int>(place.x), static_cast<int>(place.y)}, std::max(0, shown)});
    else
        reload();
}

void Hand::fireAt(std::optional<Point> place, Tick shown)
{
    constexpr Point intoTheCounter{kStageWidth / 2.0F, kStageHeight - 1};
    // The stamp of a much older shot would pass for a recent one.
    if (!place || shown < m_shown - kWindowTicks)
        pull(intoTheCounter, m_shown);
    else
        pull(onStage(*place), std::min(shown, m_shown));
}

Input Hand::read(const Controls& controls)
{
    m_playing = true;
    followPointer(controls);
    if (!std::exchange(m_triggerHeld, controls.down(GalleryAction::Fire)) && m_triggerHeld)
        pull(m_aim, m_shown);
    m_input.reload = std::exchange(m_reloadAsked, false) || controls.down(GalleryAction::Reload);

    const Vec2i aim{static_cast<int>(std::clamp<float>(m_aim.x, 0, kStageWidth)),
                    static_cast<int>(std::clamp<float>(m_aim.y, 0, kStageHeight))};
    if (!m_shots.empty()) {
        m_input.fire(m_shots.front().place, m_shots.front().shown);
        m_shots.pop_front();
        m_sinceAimSent = 0;
    } else if (++m_sinceAimSent >= kAimTicksPerPerson * std::max(2, m_people) &&
               m_people <= kMostPeopleShownAiming && !within(aim, m_input.aim(), kLeastAimChange)) {
        m_input.aimAt(aim);
        m_sinceAimSent = 0;
    }
    return m_input;
}

} // namespace fracas::gallery
