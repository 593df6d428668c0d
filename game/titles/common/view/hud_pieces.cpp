#include "game/titles/common/view/hud_pieces.h"

#include "game/titles/common/view/timing.h"

#include <numbers>

namespace fracas {
namespace {

constexpr Art kTrophy{"hud/trophy"};

constexpr std::size_t kFeedLines = 5;
constexpr float kFeedSeconds = 5;

// These match the recesses in the plating's drawing.
struct PanelPlan {
    Art plating;
    Box whole;
    Box screen;
    Box heading;
    Box firstRow;
    float rowPitch = 0;
    int rows = 0;
    int columns = 0;
};

constexpr PanelPlan kSidePlan{
    {"hud/panel"}, Stage::kPanel, {986, 24, 276, 220}, {988, 268, 272, 26}, {980, 304, 288, 46}, 50, 8, 1};
constexpr PanelPlan kLowPlan{{"hud/low-panel"},
                             Stage::kLowPanel,
                             {20, 748, 316, 312},
                             {368, 745, 568, 26},
                             {362, 784, 288, 46},
                             56,
                             5,
                             2};

const PanelPlan& planOf(const Stage& stage)
{
    return stage.tall ? kLowPlan : kSidePlan;
}

} // namespace

// The four directions are the first column, and their keys have shorter names than the rest.
void drawHints(const HudPen& pen, std::span<const ControlHint> hints, float opacity)
{
    constexpr float pitch = 32;
    constexpr float actionWidth = 135;
    constexpr std::array keysWidths{170.0F, 200.0F};
    const std::size_t rows = std::max<std::size_t>(4, (hints.size() + 1) / 2);
    const Box card = centred(kHintsTop, keysWidths[0] + keysWidths[1] + 2 * actionWidth + 20,
                             pitch * static_cast<float>(rows) + 20);
    pen.fill(card, faded(kPlate, opacity), 12);
    for (std::size_t i = 0; i < hints.size(); ++i) {
        const Box box{card.x + (i < rows ? 8 : keysWidths[0] + actionWidth),
                      card.y + 10 + pitch * static_cast<float>(i % rows), keysWidths[i / rows], pitch};
        Label keys{.box = box, .size = 16, .align = Align::Right, .opacity = opacity};
        for (const std::string& key :
             std::span(hints[i].keys).first(std::min<std::size_t>(2, hints[i].keys.size())))
            keys.spans.push_back({.text = key, .keycap = true});
        pen.draw(std::move(keys));
        pen.write({hints[i].action}, {box.right() + 12, box.y, actionWidth, pitch}, 17, Align::Left, opacity);
    }
}

Argb teamInk(int team)
{
    return team == 0 ? kWhite : palette::kInk;
}

void drawPlayerMark(const HudPen& pen, int badge, int team, Point centre, float size, float opacity)
{
    if (team == kNoTeam)
        return pen.draw(Badge{badge, centre, size, faded(badgeColour(badge), opacity)});
    pen.draw(Badge{team, centre, 1.3F * size, faded(palette::kTeams[team], opacity)});
    pen.draw(Badge{badge, centre, 0.8F * size, faded(teamInk(team), opacity)});
}

float remaining(double age, float seconds)
{
    return std::clamp(2 * (seconds - static_cast<float>(age)), 0.0F, 1.0F);
}

void drawTime(const HudPen& pen, int seconds, bool urgent)
{
    const Box box = centred(10, 100, 36);
    pen.plate(box, palette::kSlate, palette::kInk);
    pen.write(words(QString::asprintf("%d:%02d", seconds / 60, seconds % 60),
                    urgent ? palette::kBad : palette::kPaper),
              box.grown(-3), 24, Align::Centre);
}

void drawCountdown(const HudPen& pen, float secondsLeft, std::span<const ControlHint> hints)
{
    if (secondsLeft < -0.7F)
        return;
    const float opacity = std::min(1.0F, (secondsLeft + 0.7F) * 3);
    const int count = std::clamp(static_cast<int>(std::ceil(secondsLeft)), 0, 3);
    const float drop =
        std::pow(std::clamp(1 - 5 * (static_cast<float>(count) - secondsLeft), 0.0F, 1.0F), 2.0F);
    pen.write(count > 0 ? number(count) : words(Words::tr("GO!"), palette::kAmber),
              centred(130 - 24 * drop, 600, 150), 128, Align::Centre, opacity);
    if (!hints.empty())
        drawHints(pen, hints, opacity);
}

void drawBanner(const HudPen& pen, std::vector<Span> spans, double age, bool trophy)
{
    const float opened = easing(static_cast<float>(age), 0.08F);
    const Box band{0, 220 - 60 * opened, Stage::kField.width, 120 * opened};
    pen.fill(band, 0xe014161f);
    for (const float y : {band.y - 4, band.bottom()})
        pen.fill({0, y, band.width, 4}, spans.front().colour);
    pen.draw(Label{std::move(spans), centred(180, 860, 80), 58, Align::Centre, 0, opened});
    const auto sway = static_cast<float>(0.06 * std::sin(2 * std::numbers::pi * age));
    if (trophy)
        pen.draw(Sprite{kTrophy, {kMiddle, band.y - 38}, {120, 120}, sway, 0, kWhite, kWhite, opened});
}

void Feed::draw(const HudPen& pen, double clock)
{
    while (m_lines.size() > kFeedLines || (!m_lines.empty() && clock - m_lines.front().since > kFeedSeconds))
        m_lines.pop_front();
    Box box{Stage::kField.right() - 340, 10, 330, 26};
    for (const FeedLine& line : m_lines) {
        pen.draw(Label{line.spans, box, 16, Align::Right, line.own ? 0xe04a3410 : kPlate,
                       remaining(clock - line.since, kFeedSeconds)});
        box.y += 29;
    }
}

Box panelScreen(const Stage& stage)
{
    return planOf(stage).screen;
}

void drawPlating(Panel& panel, const Stage& stage)
{
    const PanelPlan& plan = planOf(stage);
    panel.box = stage.place(plan.whole);
    HudPen(panel.canvas, stage)
        .draw(Sprite{plan.plating, plan.whole.centre(), {plan.whole.width, plan.whole.height}});
}

void drawPanelHeading(Panel& panel, const Stage& stage, const QString& mode, const QString& goal)
{
    const HudPen pen(panel.canvas, stage);
    const Box heading = planOf(stage).heading;
    pen.write(words(mode, palette::kAmber), {heading.x, heading.y, 165, heading.height}, 15);
    if (!goal.isEmpty()) {
        pen.write(words(goal, palette::kMist),
                  {heading.x + 170, heading.y, heading.width - 170, heading.height}, 14, Align::Right);
    }
}

std::vector<PanelRow> panelRows(const Stage& stage, std::span<const Seat> ranking, Seat watched)
{
    const PanelPlan& plan = planOf(stage);
    const auto watchedRank = static_cast<int>(std::ranges::find(ranking, watched) - ranking.begin());
    const int count = static_cast<int>(ranking.size());
    const int most = plan.rows * plan.columns;
    std::vector<PanelRow> rows;
    for (int i = 0; i < std::min(count, most); ++i) {
        const int rank = i == most - 1 && watchedRank < count ? std::max(i, watchedRank) : i;
        const auto [column, row] = std::div(i, plan.rows);
        Box box = plan.firstRow;
        box.x += (box.width + 4) * static_cast<float>(column);
        box.y += plan.rowPitch * static_cast<float>(row);
        rows.push_back({ranking[rank], rank + 1, rank == watchedRank, box});
    }
    return rows;
}

void drawPanelRow(const HudPen& pen, const PanelRow& row, const SeatLook& look, int team, int score)
{
    const Box box = row.box;
    const Argb colour = team == kNoTeam ? badgeColour(look.badge) : palette::kTeams[team];
    pen.plate(box, mixed(row.watched ? 0xff363d57 : palette::kNight, colour, 0.1F),
              row.watched ? palette::kAmber : palette::kInk);
    pen.write(number(row.rank, palette::kMist), {box.x + 4, box.y, 20, box.height}, 13, Align::Centre);
    drawPlayerMark(pen, look.badge, team, {box.x + 39, box.centre().y}, 26);
    pen.write({look.name}, {box.x + 61, box.y + 4, 146, 22}, 17);
    pen.write(number(score, row.watched ? palette::kAmber : palette::kPaper),
              {box.right() - 56, box.y, 52, box.height}, score < 1000 ? 27 : 15, Align::Centre);
}

} // namespace fracas
