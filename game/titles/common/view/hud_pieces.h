// The parts of a HUD that are alike in every game: clock, countdown, feed, banner and the status panel.
#pragma once

#include "game/engine/scene/game_view.h"
#include "game/engine/scene/scene.h"
#include "game/titles/common/view/hud_pen.h"

#include <deque>

namespace fracas {

constexpr Argb kPlate = 0xd814161f;
constexpr float kMiddle = Stage::kField.width / 2;
// The recess at the top of the panel.
constexpr Box kPanelScreen{986, 24, 276, 220};

// In the middle of the field.
inline Box centred(float y, float width, float height)
{
    return {kMiddle - width / 2, y, width, height};
}

// 1, until it fades in the last half second.
float remaining(double age, float seconds);

void drawTime(const HudPen& pen, int seconds, bool urgent);
void drawHints(const HudPen& pen, std::span<const ControlHint> hints, float opacity);
// It lingers a little after 0.
void drawCountdown(const HudPen& pen, float secondsLeft, std::span<const ControlHint> hints);
// A band across the field, which opens in its first moments.
void drawBanner(const HudPen& pen, std::vector<Span> spans, double age, bool trophy);

struct FeedLine {
    std::vector<Span> spans;
    double since = 0;
    bool own = false;
};

// The last few things that happened, in the field's top right corner.
class Feed {
public:
    void add(FeedLine line) { m_lines.push_back(std::move(line)); }
    void draw(const HudPen& pen, double clock);

private:
    std::deque<FeedLine> m_lines;
};

struct PanelRow {
    Seat seat = 0;
    int rank = 0; // from 1
    bool watched = false;
    Box box;
};

void drawPlating(Panel& panel, const Stage& stage);
void drawPanelHeading(const HudPen& pen, const QString& mode, const QString& goal);
// The best that fit, and among them always the one that is watched.
std::vector<PanelRow> panelRows(std::span<const Seat> ranking, Seat watched);
// Leaves room under the name.
void drawPanelRow(const HudPen& pen, const PanelRow& row, const SeatLook& look, Argb colour, int score);

} // namespace fracas
