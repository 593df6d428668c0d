#include "game/titles/gallery/ui/photodiode.h"

#include <algorithm>

namespace fracas::gallery {
namespace {

constexpr Argb kBlack = 0xff000000;
constexpr int kRounds = 5;
// By then the slowest display has been black for a few frames.
constexpr int kFirstWhiteFrame = kMostDisplayDelay + 8;

void drawFlash(Scene& scene, Point viewSize, std::optional<Box> white)
{
    scene.hud.clear();
    scene.hud.emplace_back(Rectangle{Box{0, 0, viewSize.x, viewSize.y}.grown(1), kBlack});
    if (white)
        scene.hud.emplace_back(Rectangle{*white, kWhite});
    // Chat is added later, and its letters would pass for a lamp.
    scene.noteArea = {0, -2 * viewSize.y, viewSize.x, viewSize.y};
}

} // namespace

std::optional<FlashSequence::Verdict> FlashSequence::advance(bool light)
{
    const int seen = ++m_frame - 1 - m_delay;
    if (seen == 0 && light)
        return Verdict{.lamp = true};
    if (seen > 0 && light)
        return Verdict{m_targets[seen - 1]};
    return seen == std::ssize(m_targets) ? std::optional(Verdict{}) : std::nullopt;
}

void FlashSequence::draw(Scene& scene, Point viewSize) const
{
    if (m_frame <= std::ssize(m_targets))
        drawFlash(scene, viewSize, m_frame > 0 ? std::optional(m_targets[m_frame - 1]) : std::nullopt);
}

std::optional<DelayMeter::Reading> DelayMeter::advance(bool light)
{
    const int delay = ++m_frame - 1 - kFirstWhiteFrame;
    if (delay > kMostDisplayDelay)
        return tl::unexpected(Fault::NoLight);
    if (!light || m_frame <= kMostDisplayDelay)
        return std::nullopt;
    if (delay < 0)
        return tl::unexpected(Fault::Lamp);
    m_delays.push_back(delay);
    m_frame = 0;
    return std::ssize(m_delays) == kRounds ? std::optional(agreedDelay()) : std::nullopt;
}

void DelayMeter::draw(Scene& scene, Point viewSize) const
{
    drawFlash(scene, viewSize, m_frame >= kFirstWhiteFrame ? std::optional(m_box) : std::nullopt);
}

// One frame that came late is forgiven. More would blame a target's light on its neighbour.
DelayMeter::Reading DelayMeter::agreedDelay()
{
    std::ranges::sort(m_delays);
    const int median = m_delays[kRounds / 2];
    if (std::ranges::count(m_delays, median) < kRounds - 1)
        return tl::unexpected(Fault::Unsteady);
    return median;
}

} // namespace fracas::gallery
