#include "game/titles/common/view/hud_pieces.h"

#include "game/titles/common/view/timing.h"

#include <numbers>

namespace fracas {
namespace {

constexpr Art kPlating{"hud/panel"};
constexpr Art kTrophy{"hud/trophy"};

constexpr std::size_t kFeedLines = 5;
constexpr float kFeedSeconds = 5;

// These match the recesses in the plating's drawing.
constexpr Box kHeading{988, 268, 272, 26};
constexpr Box kFirstRow{980, 304, 288, 46};
constexpr float kRowPitch = 50;
constexpr int kMostRows = 8;

} // namespace

// The four directions are the first column, and their keys have shorter names than the rest.
void drawHints(const HudPen& pen, std::span<const ControlHint> hints, float opacity)
{
    constexpr float pitch = 32;
    constexpr float actionWidth = 135;
    constexpr std::array keysWidths{170.0F, 200.0F};
    const std::size_t rows = std::max<std::size_t>(4, (hints.size() + 1) / 2);
    const Box card = centred(420, keysWidths[0] + keysWidths[1] + 2 * actionWidth + 20,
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

void drawPlating(Panel& panel, const Stage& stage)
{
    panel.box = stage.place(Stage::kPanel);
    HudPen(panel.canvas, stage)
        .draw(Sprite{kPlating, Stage::kPanel.centre(), {Stage::kPanel.width, Stage::kPanel.height}});
}

void drawPanelHeading(const HudPen& pen, const QString& mode, const QString& goal)
{
    pen.write(words(mode, palette::kAmber), {kHeading.x, kHeading.y, 165, kHeading.height}, 15);
    if (!goal.isEmpty()) {
        pen.write(words(goal, palette::kMist),
                  {kHeading.x + 170, kHeading.y, kHeading.width - 170, kHeading.height}, 14, Align::Right);
    }
}

std::vector<PanelRow> panelRows(std::span<const Seat> ranking, Seat watched)
{
    const auto watchedRank = static_cast<int>(std::ranges::find(ranking, watched) - ranking.begin());
    const int count = static_cast<int>(ranking.size());
    std::vector<PanelRow> rows;
    Box box = kFirstRow;
    for (int i = 0; i < std::min(count, kMostRows); ++i, box.y += kRowPitch) {
        const int rank = i == kMostRows - 1 && watchedRank < count ? std::max(i, watchedRank) : i;
        rows.push_back({ranking[rank], rank + 1, rank == watchedRank, box});
    }
    return rows;
}

void drawPanelRow(const HudPen& pen, const PanelRow& row, const SeatLook& look, Argb colour, int score)
{
    const Box box = row.box;
    pen.plate(box, mixed(row.watched ? 0xff363d57 : palette::kNight, colour, 0.1F),
              row.watched ? palette::kAmber : palette::kInk);
    pen.write(number(row.rank, palette::kMist), {box.x + 4, box.y, 20, box.height}, 13, Align::Centre);
    pen.draw(Badge{look.badge, {box.x + 39, box.centre().y}, 26, colour});
    pen.write({look.name}, {box.x + 61, box.y + 4, 146, 22}, 17);
    pen.write(number(score, row.watched ? palette::kAmber : palette::kPaper),
              {box.right() - 56, box.y, 52, box.height}, score < 1000 ? 27 : 15, Align::Centre);
}

} // namespace fracas
