// The parts of a HUD that are alike in every game: clock, countdown, feed, banner and the status panel.
#pragma once

#include "game/engine/scene/game_view.h"
#include "game/engine/scene/scene.h"
#include "game/titles/common/view/hud_pen.h"

#include <deque>

namespace fracas {

constexpr Argb kPlate = 0xd814161f;
constexpr float kMiddle = Stage::kField.width / 2;
constexpr float kHintsTop = 420;

// In the middle of the field.
inline Box centred(float y, float width, float height)
{
    return {kMiddle - width / 2, y, width, height};
}

// A player's badge. In a team it lies on the team's, which is a disc with a light shape or a square with a
// dark one, so that neither colour need be seen.
void drawPlayerMark(const HudPen& pen, int badge, int team, Point centre, float size, float opacity = 1);
// Light or dark, for the shapes on a team's things.
Argb teamInk(int team);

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

// The recess for a map.
Box panelScreen(const Stage& stage);
void drawPlating(Panel& panel, const Stage& stage);
void drawPanelHeading(Panel& panel, const Stage& stage, const QString& mode, const QString& goal);
// The best that fit, and among them always the one that is watched.
std::vector<PanelRow> panelRows(const Stage& stage, std::span<const Seat> ranking, Seat watched);
// Leaves room under the name.
void drawPanelRow(const HudPen& pen, const PanelRow& row, const SeatLook& look, int team, int score);

} // namespace fracas
