// The player's hand: where it aims, by mouse, stick or keys, and what of that is sent.
#pragma once

#include "game/titles/gallery/view/moment.h"

#include <deque>

namespace fracas::gallery {

class Hand {
public:
    // Once a frame.
    void follow(const Moment& moment);
    // Once a tick.
    Input read(const Controls& controls);

    // In logical pixels.
    void fireAt(std::optional<Point> place, Tick shown);
    void reload() { m_reloadAsked = true; }
    // On the stage.
    void moveTo(Point place) { m_aim = place; }

    // On the stage, or off it.
    Point aim() const { return m_aim; }
    Tick shownTick() const { return m_shown; }
    const Stage& stage() const { return m_stage; }
    // Not in a replay, nor under the autopilot.
    bool isPlaying() const { return m_playing; }

private:
    struct Shot {
        Vec2i place;
        Tick shown = 0;
    };

    Point onStage(Point pixels) const { return (pixels - m_stage.origin) * (1 / m_stage.scale); }
    void followPointer(const Controls& controls);
    void pull(Point place, Tick shown);

    Stage m_stage;
    Tick m_shown = 0;
    int m_people = 1;
    Point m_aim{kStageWidth / 2.0F, 300};
    std::optional<Point> m_pointer;
    float m_pushedSeconds = 0;

    Input m_input;
    std::deque<Shot> m_shots;
    Tick m_sinceAimSent = 0;
    bool m_triggerHeld = false;
    bool m_reloadAsked = false;
    bool m_playing = false;
};

} // namespace fracas::gallery
