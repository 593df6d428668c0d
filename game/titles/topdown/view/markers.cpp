#include "game/titles/topdown/view/markers.h"

#include "game/titles/common/view/hud_pieces.h"

namespace fracas::topdown {
namespace {

constexpr Art kShield{"effects/shield"};
constexpr Art kFlag{"flags/flag", 4};
constexpr Art kFlagStand{"flags/stand"};
constexpr Art kHurt{"hud/hurt"};
constexpr Art kPointer{"hud/pointer"};

// Tiles in a unit of the stage: markers are of one size in both games.
float unitOf(const Moment& moment)
{
    return static_cast<float>(moment.arena.physique.viewTiles.x) / Stage::kField.width;
}

Badge emblemOf(int team, Point centre, float size)
{
    return {team, centre, size, teamInk(team)};
}

void drawShield(const Moment& moment, const Figure& figure, float radius)
{
    const float left = std::min(1.0F, static_cast<float>(figure.shieldFor) / 30);
    const float pulse = moment.context.reduceFlashing ? 0 : moment.wave(2.5F);
    moment.scene.field.sky.emplace_back(
        Sprite{.art = kShield,
               .centre = figure.place,
               .size = Point{1, 1} * (radius * 4),
               .angle = static_cast<float>(std::fmod(moment.clock * 1.5, kTurn)),
               .tint = faded(kWhite, left * figure.seen),
               .zoom = 1 + 0.04F * pulse});
}

void drawTag(const Moment& moment, const Figure& figure, float radius)
{
    Canvas& sky = moment.scene.field.sky;
    const float unit = unitOf(moment);
    const Point corner = figure.place - Point{radius + 5 * unit, radius + 13 * unit};
    const int team = moment.confirmed.teamOf(figure.seat);
    drawPlayerMark(HudPen(sky, Stage()), moment.look(figure.seat).badge, team,
                   corner - Point{team == kNoTeam ? 0 : 3 * unit, 0},
                   (team == kNoTeam ? 13.0F : 16.0F) * unit, figure.seen);
    const int most = moment.arena.physique.health;
    const Box bar{corner.x + 11 * unit, corner.y - 2 * unit, 28 * unit, 4 * unit};
    const float share = std::min(1.0F, static_cast<float>(figure.health) / static_cast<float>(most));
    sky.emplace_back(Rectangle{bar.grown(unit), faded(palette::kInk, figure.seen)});
    sky.emplace_back(Rectangle{{bar.x, bar.y, bar.width * share, bar.height},
                               faded(healthColour(figure.health, most), figure.seen)});
    if (!moment.isOwn(figure.seat)) {
        sky.emplace_back(
            Label{.spans = {{moment.look(figure.seat).name}},
                  .box = {figure.place.x - 55 * unit, corner.y - 22 * unit, 110 * unit, 16 * unit},
                  .size = 13 * unit,
                  .align = Align::Centre,
                  .opacity = figure.seen});
    }
}

// At the edge of the field, towards a team's flag or stand that is out of sight.
void pointTo(const Moment& moment, Point place, int team, Argb colour)
{
    const Point away = place - moment.camera;
    const Point edge = away * std::min(445 / std::abs(away.x), 280 / std::abs(away.y));
    const HudPen pen(moment.scene.hud, moment.stage);
    const Point centre = Stage::kField.centre() + edge;
    pen.draw(
        Sprite{.art = kPointer, .centre = centre, .size = {56, 56}, .angle = angleOf(away), .paint = colour});
    drawFlagIcon(pen, team, centre, 24);
}

void drawFlag(const Moment& moment, int team)
{
    const Flag& flag = moment.confirmed.flags[team];
    const Point foot =
        moment.isSeat(flag.carrier) ? moment.figures[flag.carrier].place : inTiles(flag.position);
    if (!moment.inView(foot, 0.5F))
        return pointTo(moment, foot, team, palette::kTeams[team]);
    const float size = 56 * unitOf(moment);
    moment.scene.field.sky.emplace_back(
        Sprite{.art = kFlag,
               .centre = foot + Point{0.3F, -0.42F} * size,
               .size = {size, size},
               .frame = static_cast<int>(std::fmod(moment.clock * 8, kFlag.frames)),
               .paint = palette::kTeams[team]});
    moment.scene.field.sky.emplace_back(emblemOf(team, foot + Point{0.3F, -0.54F} * size, 0.3F * size));
    if (flag.carrier != kNoSeat && moment.isOwn(flag.carrier)) {
        const Point home = inTiles(centreOf(moment.arena.flagHomes[1 - team]));
        if (!moment.confirmed.flags[1 - team].atHome() && !moment.inView(home, 0.5F))
            pointTo(moment, home, 1 - team, palette::kPaper);
    }
}

// The field's edges redden when the player is hit.
void drawHurt(const Moment& moment)
{
    if (!moment.isOwn(moment.watched) || moment.context.reduceFlashing)
        return;
    constexpr float depth = 44;
    const float hurt = moment.figures[moment.watched].hurt;
    for (int side = 0; side < 4 && hurt > 0; ++side) {
        const float angle = inRadians(side * kQuarterTurn);
        const float length = side % 2 == 0 ? Stage::kField.width : Stage::kField.height;
        const float across = Stage::kField.width + Stage::kField.height - length;
        const Point centre = Stage::kField.centre() + along(angle - kTurn / 4, (across - depth) / 2);
        HudPen(moment.scene.hud, moment.stage)
            .draw(Sprite{kHurt, centre, {length, depth}, angle, 0, kWhite, faded(kWhite, 0.6F * hurt)});
    }
}

} // namespace

void drawFlagIcon(const HudPen& pen, int team, Point centre, float size)
{
    pen.draw(
        Sprite{.art = kFlagIcon, .centre = centre, .size = {size, size}, .paint = palette::kTeams[team]});
    pen.draw(emblemOf(team, centre + Point{0.04F, -0.14F} * size, 0.42F * size));
}

void drawFlagStands(const Moment& moment)
{
    for (int team = 0; team < kTeams && moment.confirmed.mode == Mode::CaptureTheFlag; ++team) {
        moment.scene.field.figures.emplace_back(
            Sprite{.art = kFlagStand,
                   .centre = inTiles(centreOf(moment.arena.flagHomes[team])),
                   .size = {1.7F, 1.7F},
                   .paint = palette::kTeams[team]});
        moment.scene.field.figures.emplace_back(
            emblemOf(team, inTiles(centreOf(moment.arena.flagHomes[team])), 0.45F));
    }
}

void drawMarkers(const Moment& moment)
{
    drawHurt(moment);
    const float radius = static_cast<float>(moment.arena.physique.radius) / kTile;
    for (int team = 0; team < kTeams && moment.confirmed.mode == Mode::CaptureTheFlag; ++team)
        drawFlag(moment, team);
    for (const Figure& figure : moment.figures) {
        if (!figure.standing || figure.seen == 0 || !moment.inView(figure.place, 2))
            continue;
        if (figure.shieldFor > 0)
            drawShield(moment, figure, radius);
        drawTag(moment, figure, radius);
    }
}

} // namespace fracas::topdown
