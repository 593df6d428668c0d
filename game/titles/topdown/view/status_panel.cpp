#include "game/titles/topdown/view/status_panel.h"

#include "game/titles/topdown/view/hud_pen.h"

#include <utility>

namespace fracas::topdown {
namespace {

constexpr Art kPlating{"hud/panel"};

// These match the recesses in the plating's drawing.
constexpr Box kScreen{986, 24, 276, 220};
constexpr Box kHeading{988, 268, 272, 26};
constexpr Box kFirstRow{980, 304, 288, 46};
constexpr float kRowPitch = 50;
constexpr int kMostRows = 8;

// Lies over the map's own colours: it marks what stops, hurts or hides, and dims the rest so that the dots
// stand out.
std::shared_ptr<const Image> paintObstacles(const Moment& moment)
{
    const TerrainGrid& grid = moment.arena.grid;
    Image image{grid.width(), grid.height()};
    image.rgba.reserve(std::size_t{4} * grid.width() * grid.height());
    for (int cell = 0; cell < grid.width() * grid.height(); ++cell) {
        const Terrain terrain = terrainAt(moment.confirmed, moment.arena, grid.cellAt(cell));
        const Argb colour =
            terrain >= Terrain::Trees ? faded(terrainArgb(terrain), 0.8F) : faded(palette::kNight, 0.25F);
        for (const int shift : {16, 8, 0, 24})
            image.rgba.push_back(static_cast<std::uint8_t>(colour >> shift));
    }
    return std::make_shared<const Image>(std::move(image));
}

struct MinimapPlace {
    Box box;
    float scale = 0;

    explicit MinimapPlace(const TerrainGrid& grid)
    {
        const Point tiles = inTiles(Vec2i{grid.width(), grid.height()} * kTile);
        scale = std::min(kScreen.width / tiles.x, kScreen.height / tiles.y);
        const Point corner = kScreen.centre() - tiles * (scale / 2);
        box = {corner.x, corner.y, tiles.x * scale, tiles.y * scale};
    }
    Point of(Point place) const
    {
        return {std::clamp(box.x + place.x * scale, box.x, box.right()),
                std::clamp(box.y + place.y * scale, box.y, box.bottom())};
    }
    Box between(Point from, Point to) const
    {
        const Point corner = of(from);
        const Point size = of(to) - corner;
        return {corner.x, corner.y, size.x, size.y};
    }
};

void drawDots(const Moment& moment, const MinimapPlace& minimap)
{
    const HudPen pen(moment.scene.hud, moment.stage);
    const Point half = inTiles(moment.arena.physique.viewTiles * (kTile / 2));
    pen.frame(minimap.between(moment.camera - half, moment.camera + half), faded(palette::kPaper, 0.55F), 1);
    const auto dot = [&](const Figure& figure, float size) {
        if (figure.standing)
            pen.draw(Badge{moment.look(figure.seat).badge, minimap.of(figure.place), size,
                           moment.colourOf(figure.seat)});
    };
    for (const Figure& figure : moment.figures) {
        if (figure.seat != moment.watched)
            dot(figure, moment.figures.size() > 16 ? 7 : 10);
    }
    if (moment.isSeat(moment.watched))
        dot(moment.figures[moment.watched], 14);
    for (int team = 0; team < kTeams && moment.confirmed.mode == Mode::CaptureTheFlag; ++team) {
        pen.draw(Sprite{.art = kFlagIcon,
                        .centre = minimap.of(inTiles(moment.confirmed.flags[team].position)) + Point{4, -7},
                        .size = {18, 18},
                        .paint = palette::kTeams[team]});
    }
}

void drawHeading(const Moment& moment)
{
    const HudPen pen(moment.scene.panel.canvas, moment.stage);
    const Battle& battle = moment.confirmed;
    const std::array modes{Words::tr("FREE FOR ALL"), Words::tr("TEAM BATTLE"),
                           Words::tr("CAPTURE THE FLAG")};
    pen.write(words(modes[static_cast<int>(battle.mode)], palette::kAmber),
              {kHeading.x, kHeading.y, 165, kHeading.height}, 15);
    if (battle.scoreLimit > 0) {
        pen.write(words(Words::tr("First to %1").arg(battle.scoreLimit), palette::kMist),
                  {kHeading.x + 170, kHeading.y, kHeading.width - 170, kHeading.height}, 14, Align::Right);
    }
}

Box segmentOf(Box bar, int index, int count)
{
    const float pitch = (bar.width + 2) / static_cast<float>(count);
    return {bar.x + pitch * static_cast<float>(index), bar.y, pitch - 2, bar.height};
}

// It changes too often to be kept with the panel.
void drawHealth(const Moment& moment, const Figure& figure, Box bar)
{
    const HudPen pen(moment.scene.hud, moment.stage);
    const int most = moment.arena.physique.health;
    const Argb colour = healthColour(figure.health, most);
    for (int i = 0; i < std::min(figure.health, most); ++i) {
        const Box segment = segmentOf(bar, i, most);
        pen.fill({segment.x, segment.y, segment.width, 3}, mixed(colour, kWhite, 0.4F));
        pen.fill({segment.x, segment.y + 3, segment.width, segment.height - 3},
                 mixed(colour, kWhite, moment.context.reduceFlashing ? 0 : figure.hurt));
    }
    const bool carrier =
        moment.confirmed.mode == Mode::CaptureTheFlag && moment.confirmed.carriesFlag(figure.seat);
    if (carrier || !figure.standing) {
        pen.draw(Sprite{.art = carrier ? kFlagIcon : kSkull,
                        .centre = {bar.right() - 8, bar.y - 14},
                        .size = {20, 20},
                        .paint = carrier ? palette::kTeams[1 - figure.seat % kTeams] : palette::kMist});
    }
}

void drawRow(const Moment& moment, Seat seat, int rank, Box row)
{
    const HudPen pen(moment.scene.panel.canvas, moment.stage);
    const bool watched = seat == moment.watched;
    const Argb colour = moment.colourOf(seat);
    pen.plate(row, mixed(watched ? 0xff363d57 : palette::kNight, colour, 0.1F),
              watched ? palette::kAmber : palette::kInk);
    pen.write(number(rank, palette::kMist), {row.x + 4, row.y, 20, row.height}, 13, Align::Centre);
    pen.draw(Badge{moment.look(seat).badge, {row.x + 39, row.centre().y}, 26, colour});
    pen.write({moment.look(seat).name}, {row.x + 61, row.y + 4, 146, 22}, 17);
    const int score = moment.confirmed.players[seat].score;
    pen.write(number(score, watched ? palette::kAmber : palette::kPaper),
              {row.right() - 56, row.y, 52, row.height}, score < 1000 ? 27 : 15, Align::Centre);

    const Box bar{row.x + 62, row.y + 29, 168, 9};
    const int most = moment.arena.physique.health;
    pen.fill(bar.grown(2), palette::kInk, 3);
    for (int i = 0; i < most; ++i)
        pen.fill(segmentOf(bar, i, most), palette::kSlate);
    drawHealth(moment, moment.figures[seat], bar);
}

void drawRows(const Moment& moment)
{
    const std::vector<Seat> seats = ranking(moment.confirmed);
    const auto watchedRank = static_cast<int>(std::ranges::find(seats, moment.watched) - seats.begin());
    const int count = static_cast<int>(seats.size());
    Box row = kFirstRow;
    for (int i = 0; i < std::min(count, kMostRows); ++i, row.y += kRowPitch) {
        const int rank = i == kMostRows - 1 && watchedRank < count ? std::max(i, watchedRank) : i;
        drawRow(moment, seats[rank], rank + 1, row);
    }
}

} // namespace

std::vector<Seat> ranking(const Battle& battle)
{
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < battle.seats(); ++seat) {
        if (battle.players[seat].occupant != Occupant::Empty)
            seats.push_back(seat);
    }
    std::ranges::sort(seats, {}, [&](Seat seat) {
        return std::tuple(-battle.players[seat].score, battle.players[seat].deaths, seat);
    });
    return seats;
}

void StatusPanel::draw(const Moment& moment)
{
    const MinimapPlace minimap(moment.arena.grid);
    // On a map so large that a brick is less than a pixel, a breach is not worth painting it again.
    const auto breaches = minimap.scale < 1 ? 0
                                            : std::ranges::count(moment.confirmed.bricks, kBrickStrength,
                                                                 &DamagedBrick::damage);
    if (std::exchange(m_breaches, breaches) != breaches)
        m_obstacles = paintObstacles(moment);
    Panel& panel = moment.scene.panel;
    panel.box = moment.stage.place(Stage::kPanel);
    HudPen(panel.canvas, moment.stage)
        .draw(Sprite{kPlating, Stage::kPanel.centre(), {Stage::kPanel.width, Stage::kPanel.height}});
    panel.canvas.emplace_back(Miniature{moment.stage.place(minimap.box)});
    panel.canvas.emplace_back(Picture{m_obstacles, moment.stage.place(minimap.box)});
    drawHeading(moment);
    drawRows(moment);
    drawDots(moment, minimap);
}

} // namespace fracas::topdown
