#include "game/titles/topdown/view/status_panel.h"

#include "game/titles/common/view/hud_pieces.h"
#include "game/titles/topdown/view/markers.h"

#include <utility>

namespace fracas::topdown {
namespace {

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

    MinimapPlace(const TerrainGrid& grid, Box screen)
    {
        const Point tiles = inTiles(Vec2i{grid.width(), grid.height()} * kTile);
        scale = std::min(screen.width / tiles.x, screen.height / tiles.y);
        const Point corner = screen.centre() - tiles * (scale / 2);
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
        // So small a dot has room for one shape, and the team's matters more.
        const int team = moment.confirmed.teamOf(figure.seat);
        if (figure.standing)
            pen.draw(
                Badge{team == kNoTeam ? moment.look(figure.seat).badge : team, minimap.of(figure.place), size,
                      team == 0 ? mixed(palette::kTeams[0], kWhite, 0.45F) : moment.colourOf(figure.seat)});
    };
    for (const Figure& figure : moment.figures) {
        if (figure.seat != moment.watched)
            dot(figure, moment.figures.size() > 16 ? 7 : 10);
    }
    if (moment.isSeat(moment.watched))
        dot(moment.figures[moment.watched], 14);
    for (int team = 0; team < kTeams && moment.confirmed.mode == Mode::CaptureTheFlag; ++team) {
        const Point place = minimap.of(inTiles(moment.confirmed.flags[team].position)) + Point{5, -9};
        drawFlagIcon(pen, team, place, 22);
    }
}

void drawHeading(const Moment& moment)
{
    const Battle& battle = moment.confirmed;
    const std::array modes{Words::tr("FREE FOR ALL"), Words::tr("TEAM BATTLE"),
                           Words::tr("CAPTURE THE FLAG")};
    drawPanelHeading(moment.scene.panel, moment.stage, modes[static_cast<int>(battle.mode)],
                     battle.scoreLimit > 0 ? Words::tr("First to %1").arg(battle.scoreLimit) : QString());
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

void drawRow(const Moment& moment, const PanelRow& row)
{
    const Seat seat = row.seat;
    const HudPen pen(moment.scene.panel.canvas, moment.stage);
    drawPanelRow(pen, row, moment.look(seat), moment.confirmed.teamOf(seat),
                 moment.confirmed.players[seat].score);

    const Box bar{row.box.x + 62, row.box.y + 29, 168, 9};
    const int most = moment.arena.physique.health;
    pen.fill(bar.grown(2), palette::kInk, 3);
    for (int i = 0; i < most; ++i)
        pen.fill(segmentOf(bar, i, most), palette::kSlate);
    drawHealth(moment, moment.figures[seat], bar);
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
    const MinimapPlace minimap(moment.arena.grid, panelScreen(moment.stage));
    // On a map so large that a brick is less than a pixel, a breach is not worth painting it again.
    const auto breaches = minimap.scale < 1 ? 0
                                            : std::ranges::count(moment.confirmed.bricks, kBrickStrength,
                                                                 &DamagedBrick::damage);
    if (std::exchange(m_breaches, breaches) != breaches)
        m_obstacles = paintObstacles(moment);
    Panel& panel = moment.scene.panel;
    drawPlating(panel, moment.stage);
    panel.canvas.emplace_back(Miniature{moment.stage.place(minimap.box)});
    panel.canvas.emplace_back(Picture{m_obstacles, moment.stage.place(minimap.box)});
    drawHeading(moment);
    for (const PanelRow& row : panelRows(moment.stage, ranking(moment.confirmed), moment.watched))
        drawRow(moment, row);
    drawDots(moment, minimap);
}

} // namespace fracas::topdown
