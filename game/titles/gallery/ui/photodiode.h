// Light guns that report only whether they see light: the flashes that find out where one aims, and those
// that measure how late the display shows a frame.
//
// Both count frames, not time. Each frame first reads the sensor and then draws, so with a display delay of D
// the light of frame N is read in frame N + 1 + D.
#pragma once

#include "game/engine/scene/scene.h"

#include <optional>

namespace fracas::gallery {

constexpr int kMostDisplayDelay = 10; // frames

// One black frame, and then for each target in turn a black frame with a white box.
class FlashSequence {
public:
    struct Verdict {
        std::optional<Box> hit;
        bool lamp = false; // there was light during the black frame
    };

    FlashSequence(std::vector<Box> targets, int displayDelay)
        : m_targets(std::move(targets)), m_delay(displayDelay)
    {
    }

    // Once for each frame, from that of the trigger until there is a verdict.
    std::optional<Verdict> advance(bool light);
    // Over all that the scene holds. While the last flashes are on their way to the gun it draws nothing.
    void draw(Scene& scene, Point viewSize) const;

private:
    std::vector<Box> m_targets;
    int m_delay;
    int m_frame = -1;
};

// Goes from black to a white box several times, and counts the frames until the gun sees it.
class DelayMeter {
public:
    enum class Fault : std::uint8_t { Lamp, NoLight, Unsteady };
    using Reading = tl::expected<int, Fault>;

    explicit DelayMeter(Box box) : m_box(box) {}

    std::optional<Reading> advance(bool light);
    void draw(Scene& scene, Point viewSize) const;

private:
    Reading agreedDelay();

    Box m_box;
    int m_frame = -1; // of this round
    std::vector<int> m_delays;
};

} // namespace fracas::gallery
