#include "game/titles/cycles/view/hud.h"

#include "game/engine/core/phrase.h"
#include "game/titles/common/view/sentence.h"

#include <glm/geometric.hpp>
#include <numbers>

namespace fracas::cycles {
namespace {

constexpr Art kMarks{"cycles/marks", 2};

std::vector<Seat> ranking(const Race& race)
{
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < race.seats(); ++seat) {
        if (race.players[seat].occupant != Occupant::Empty)
            seats.push_back(seat);
    }
    std::ranges::sort(seats, {}, [&](Seat seat) { return std::pair(-race.players[seat].wins, seat); });
    return seats;
}

std::vector<Span> whatYouHit(const Moment& moment, const Rider& rider)
{
    const Span skull = icon(kSkull, palette::kPaper);
    if (!moment.isSeat(rider.culprit))
        return {skull, words(rider.cause == Cause::Obstacle ? Words::tr("You hit an obstacle")
                                                            : Words::tr("You hit the wall"))};
    if (moment.isOwn(rider.culprit))
        return {skull, words(Words::tr("You hit your own trail"))};
    return withIcon(skull, sentence(rider.cause == Cause::HeadOn ? Words::tr("You collided with %1")
                                                                 : Words::tr("You hit the trail of %1"),
                                    {moment.nameOf(rider.culprit)}));
}

Span statusOf(const Moment& moment, Seat seat)
{
    const Rider& rider = moment.race.riders[seat];
    if (!moment.tracks[seat].present() || (!rider.riding() && rider.cause == Cause::Left))
        return words(Words::tr("Rides next round"), palette::kMist);
    if (!moment.tracks[seat].riding())
        return words(Words::tr("Out"), palette::kBad);
    if (rider.leader != kNoSeat)
        return words(Words::tr("Clone of %1").arg(Phrase::isolated(moment.context.looks[rider.leader].name)),
                     palette::kGood);
    return words(moment.race.terms.mode == Mode::Worms ? Words::tr("Length %1").arg(rider.length)
                                                       : Words::tr("Riding"),
                 palette::kGood);
}

void drawPanel(const Moment& moment)
{
    const Race& race = moment.race;
    const Terms& terms = race.terms;
    const HudPen pen(moment.scene.panel.canvas, moment.stage);
    drawPlating(moment.scene.panel, moment.stage);
    drawPanelHeading(moment.scene.panel, moment.stage,
                     terms.rounds > 0 ? Words::tr("ROUND %1 OF %2").arg(race.round + 1).arg(terms.rounds)
                                      : Words::tr("ROUND %1").arg(race.round + 1),
                     terms.scoreLimit > 0        ? Words::tr("First to %1").arg(terms.scoreLimit)
                     : terms.mode == Mode::Worms ? Words::tr("Worms")
                                                 : Words::tr("Trails"));
    for (const PanelRow& row : panelRows(moment.stage, ranking(race), moment.context.seat)) {
        drawPanelRow(pen, row, moment.context.looks[row.seat], kNoTeam, race.players[row.seat].wins);
        pen.write(statusOf(moment, row.seat), {row.box.x + 61, row.box.y + 25, 170, 17}, 13);
    }
}

// Over each rider, its badge; and its name, when it is near or the player only watches.
void drawTags(const Moment& moment, const HudPen& pen)
{
    for (Seat seat = 0; seat < moment.race.seats(); ++seat) {
        const Track& track = moment.tracks[seat];
        if (!track.riding() || &track == moment.own)
            continue;
        const std::optional<Point> place = moment.camera.project(track.position(), Stage::kField);
        const float distance = glm::distance(track.position(), moment.camera.pose.position);
        if (!place || distance < 0.8F)
            continue;
        const Point at =
            *place - Point{0, 12 + 0.3F * moment.camera.focalLength(Stage::kField.height) / distance};
        if (at.x < 12 || at.x > Stage::kField.right() - 12 || at.y < 34 || at.y > Stage::kField.bottom() - 12)
            continue;
        pen.draw(Badge{moment.context.looks[seat].badge, at, 18, moment.colourOf(seat)});
        const float half = std::min({70.0F, at.x, Stage::kField.right() - at.x});
        if (!moment.own || distance < 6)
            pen.write(moment.nameOf(seat), {at.x - half, at.y - 30, 2 * half, 20}, 14, Align::Centre);
    }
}

// Which ways are free in the cell where the rider can next turn, and how many cells are free beyond it.
void drawMarks(const Moment& moment, const HudPen& pen)
{
    constexpr float quarter = std::numbers::pi_v<float> / 2;
    constexpr std::array angles{0.0F, 2 * quarter, 3 * quarter, quarter};
    const Outlook& outlook = *moment.outlook;
    const Point centre = Stage::kField.centre();
    for (std::size_t i = 0; i < kTurns.size(); ++i) {
        const bool planned = moment.own->plan() == kTurns[i];
        const Argb colour = !outlook.free[i] ? palette::kBad : planned ? kWhite : palette::kGood;
        pen.draw(
            Sprite{.art = kMarks,
                   .centre = centre + Point{std::sin(angles[i]), -std::cos(angles[i])} * (planned ? 96 : 84),
                   .size = {44, 44},
                   .angle = angles[i],
                   .frame = outlook.free[i] ? 0 : 1,
                   .tint = faded(colour, planned ? 1 : 0.75F + 0.25F * outlook.danger),
                   .zoom = planned ? 1 : 0.7F + 0.3F * outlook.danger});
    }
    const Span ahead = outlook.freeCells > 0
                           ? words(Words::tr("%1 ahead").arg(outlook.freeCells), outlook.colour())
                           : words(Words::tr("TURN!"), palette::kBad);
    if (moment.own->progress() > 0.5)
        pen.draw(Label{{ahead}, centred(centre.y + 124, 220, 32), 21, Align::Centre, faded(kPlate, 0.7F)});
}

// For somebody who is not riding.
void drawWatching(const Moment& moment, const HudPen& pen)
{
    const Seat seat = moment.context.seat;
    if (moment.isSeat(seat) && !moment.tracks[seat].riding()) {
        const Rider& rider = moment.race.riders[seat];
        const bool crashed = rider.status == Status::Out && rider.cause != Cause::Left;
        pen.draw(Label{crashed ? whatYouHit(moment, rider)
                               : std::vector{words(Words::tr("You ride in the next round"))},
                       centred(618, 800, 42), 25, Align::Centre, kPlate});
    }
    const bool free = moment.viewpoint == Viewpoint::Free;
    Label label{{}, centred(670, 900, 30), 16, Align::Centre, kPlate};
    const auto explain = [&](const QString& action, const QString& meaning) {
        const auto hint = std::ranges::find(moment.context.hints, action.toStdString(), &ControlHint::action);
        if (hint != moment.context.hints.end() && !hint->keys.empty())
            label.spans.insert(label.spans.end(),
                               {{.text = hint->keys.front(), .keycap = true}, words(meaning)});
    };
    explain(Phrase::ofGame("Change camera"), free ? Words::tr("Circle the arena") : Words::tr("Fly freely"));
    explain(Phrase::ofGame("Fly, once out"), free ? Words::tr("Forward") : Words::tr("Closer"));
    if (!label.spans.empty() && !moment.race.lastStep)
        pen.draw(std::move(label));
}

void drawClock(const Moment& moment, const HudPen& pen)
{
    const Race& race = moment.race;
    const Tick now =
        race.lastStep ? race.settlingTick(*race.lastStep) : std::max(race.tick, race.startTick());
    const std::optional<Tick> deadline = race.deadline();
    const int seconds =
        std::max(0, deadline ? *deadline - now + kTicksPerSecond - 1 : now - race.startTick()) /
        kTicksPerSecond;
    drawTime(pen, seconds, deadline && seconds <= 15);
}

std::vector<Span> roundVerdict(const Moment& moment)
{
    const Race& race = moment.race;
    if (race.starters() == 1) {
        const int cells = std::ranges::max_element(race.riders, {}, &Rider::moves)->moves;
        return {words(Words::tr("Cells ridden: %1").arg(cells), palette::kAmber)};
    }
    if (race.winner == kNoSeat)
        return {words(Words::tr("The round is a draw"))};
    if (moment.isOwn(race.winner))
        return {words(Words::tr("You take the round!"), palette::kAmber)};
    return sentence(Words::tr("%1 takes the round"), {moment.nameOf(race.winner)});
}

Seat matchWinner(const Race& race)
{
    const std::vector<Seat> seats = ranking(race);
    const bool tied =
        seats.empty() || (seats.size() > 1 && race.players[seats[0]].wins == race.players[seats[1]].wins);
    return tied ? kNoSeat : seats.front();
}

} // namespace

void Hud::reportCrash(const Event& crash, const Moment& moment)
{
    FeedLine line{{icon(kSkull, palette::kPaper), moment.nameOf(crash.seat)},
                  moment.clock,
                  moment.isOwn(crash.seat) || moment.isOwn(crash.other)};
    if (moment.isSeat(crash.other) && crash.other != crash.seat)
        line.spans = {moment.nameOf(crash.other), icon(kCrosshair, palette::kPaper),
                      moment.nameOf(crash.seat)};
    m_feed.add(std::move(line));
}

void Hud::draw(const Moment& moment)
{
    const HudPen pen(moment.scene.hud, moment.stage);
    const Race& race = moment.race;
    moment.scene.noteArea = moment.stage.place(Box{10, 10, Stage::kField.width - 20, 600});
    drawPanel(moment);
    drawTags(moment, pen);
    if (moment.outlook)
        drawMarks(moment, pen);
    else
        drawWatching(moment, pen);
    drawClock(moment, pen);
    m_feed.draw(pen, moment.clock);
    // Later rounds show the arena, not the keys.
    const bool newcomer =
        moment.own && race.players[moment.context.seat].wins + race.players[moment.context.seat].crashes == 0;
    drawCountdown(pen, static_cast<float>(race.startTick() - moment.timeline.ownTime) / kTicksPerSecond,
                  newcomer ? moment.context.hints : std::span<const ControlHint>());
    drawVerdict(moment, pen);
}

// It waits for the last crash to be seen.
void Hud::drawVerdict(const Moment& moment, const HudPen& pen)
{
    const Race& race = moment.race;
    if (race.finished) {
        m_finishedAt = m_finishedAt.value_or(moment.clock);
        const Seat winner = matchWinner(race);
        std::vector spans{moment.isOwn(winner) ? words(Words::tr("You win!"), palette::kAmber)
                                               : words(Words::tr("It's a draw"))};
        if (winner != kNoSeat && !moment.isOwn(winner))
            spans = sentence(Words::tr("%1 wins!"), {moment.nameOf(winner)});
        return drawBanner(pen, std::move(spans), moment.clock - *m_finishedAt, winner != kNoSeat);
    }
    constexpr double pause = 1.2;
    m_decidedAt = race.lastStep ? std::optional(m_decidedAt.value_or(moment.clock)) : std::nullopt;
    if (m_decidedAt && moment.clock > *m_decidedAt + pause)
        drawBanner(pen, roundVerdict(moment), moment.clock - *m_decidedAt - pause, false);
}

} // namespace fracas::cycles
