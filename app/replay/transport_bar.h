// The controls at the foot of a replay: drawn over the game, and found under the pointer.
#pragma once

#include "game/engine/replay/replay_file.h"
#include "game/titles/common/view/hud_pen.h"

namespace fracas {

enum class ReplayCommand : std::uint8_t {
    Leave,
    Pause,
    Rewind,
    Forward,
    StepBack,
    Step,
    Restart,
    Slower,
    Faster,
    PreviousMark,
    NextMark,
    PreviousPlayer,
    NextPlayer,
};

// What the bar shows.
struct Transport {
    const replay::Contents& contents;
    std::span<const replay::Player> players;
    QString title;
    double time = 0;
    double speed = 1;
    bool paused = false;
    Seat watched = kNoSeat;
    bool onPad = false; // whose buttons the hints name
};

class TransportBar {
public:
    // What lies under a point of the view. At most one member is set.
    struct Hit {
        std::optional<ReplayCommand> command;
        const replay::Mark* mark = nullptr;
        std::optional<double> time;
    };

    void resize(float width, float height);
    Hit hitAt(Point point, const replay::Contents& contents) const;
    // Wherever the point is, up or down.
    double timeAt(Point point, const replay::Contents& contents) const;
    bool covers(Point point) const;
    // At a `presence` below 1 it has slid that far out of the view, leaving only a line of progress.
    void draw(Canvas& canvas, const Transport& transport, float presence, std::optional<Point> pointer) const;

private:
    struct Button {
        ReplayCommand command;
        Box box;
    };

    Point onBar(Point point) const { return (point - m_stage.origin) * (1 / m_stage.scale); }
    Box track() const;
    float placeOf(double time, const replay::Contents& contents) const;
    std::array<Button, 8> buttons() const;
    void drawTrack(const HudPen& pen, const Transport& transport) const;
    void drawButtons(const HudPen& pen, const Transport& transport, const Hit& hit) const;
    void drawTip(const HudPen& pen, const Transport& transport, const Hit& hit) const;

    Stage m_stage;     // its origin is the bar's top left corner
    float m_width = 0; // in the stage's measures
};

} // namespace fracas
