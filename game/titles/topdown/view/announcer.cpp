#include "game/titles/topdown/view/announcer.h"

#include "game/titles/common/view/sentence.h"
#include "game/titles/topdown/view/status_panel.h"

namespace fracas::topdown {
namespace {

constexpr float kNoticeSeconds = 2.2F;

void drawClock(const Moment& moment)
{
    const HudPen pen(moment.scene.hud, moment.stage);
    const Battle& battle = moment.confirmed;
    const bool limited = battle.timeLimitSeconds > 0;
    const int seconds =
        std::max(0, limited ? battle.ticksLeft() + kTicksPerSecond - 1 : battle.tick - kCountdownTicks) /
        kTicksPerSecond;
    for (int team = 0; team < kTeams && battle.mode != Mode::FreeForAll; ++team) {
        const Box box{team == 0 ? kMiddle - 142 : kMiddle + 54, 10, 88, 36};
        pen.plate(box, mixed(palette::kTeams[team], palette::kInk, 0.15F), palette::kInk);
        pen.draw(Badge{team, {box.x + 19, box.centre().y}, 20, teamInk(team)});
        pen.write(number(battle.teamScores[team]), {box.x + 32, box.y + 3, 52, 30}, 24, Align::Centre);
    }
    drawTime(pen, seconds, limited && seconds <= 30);
}

// The winning seat or team, or neither for a draw.
struct Verdict {
    Seat seat = kNoSeat;
    int team = kNoTeam;
};

Verdict verdictOf(const Battle& battle)
{
    if (battle.mode != Mode::FreeForAll) {
        const auto [red, blue] = battle.teamScores;
        return red == blue ? Verdict{} : Verdict{.team = red > blue ? 0 : 1};
    }
    const std::vector<Seat> seats = ranking(battle);
    if (seats.empty() ||
        (seats.size() > 1 && battle.players[seats[0]].score == battle.players[seats[1]].score))
        return {};
    return {seats[0]};
}

} // namespace

void Announcer::react(const Event& event, const Moment& moment)
{
    switch (kindOf(event)) {
    case EventKind::Countdown:
        return moment.play(event.value > 0 ? "count-tick" : "count-go");
    case EventKind::TimeWarning:
        if (event.value >= 10)
            notify(moment, {words(Words::tr("%1 seconds left").arg(event.value), palette::kAmber)});
        return moment.play(event.value >= 10 ? "time-warning" : "count-tick");
    case EventKind::Died:
        return reportDeath(event, moment);
    case EventKind::FlagTaken:
    case EventKind::FlagDropped:
    case EventKind::FlagReturned:
    case EventKind::FlagCaptured:
        return reportFlag(event, moment);
    default:
        return;
    }
}

void Announcer::notify(const Moment& moment, std::vector<Span> spans)
{
    m_notice = {std::move(spans), moment.clock};
}

void Announcer::reportDeath(const Event& event, const Moment& moment)
{
    FeedLine line{{icon(kSkull, palette::kPaper), moment.nameOf(event.seat)},
                  moment.clock,
                  moment.isOwn(event.seat) || moment.isOwn(event.other)};
    if (moment.isSeat(event.other))
        line.spans = {moment.nameOf(event.other), icon(kCrosshair, palette::kPaper),
                      moment.nameOf(event.seat)};
    m_feed.add(std::move(line));
    if (moment.isOwn(event.seat)) {
        m_killer = event.other;
    } else if (moment.isOwn(event.other)) {
        moment.play("kill-confirm");
        notify(moment, withIcon(icon(kSkull, palette::kPaper),
                                sentence(Words::tr("You took out %1"), {moment.nameOf(event.seat)})));
    }
}

void Announcer::reportFlag(const Event& event, const Moment& moment)
{
    struct News {
        const char* sound;
        QString red, blue;
    };
    const std::array<News, 4> news{{
        {"flag-take", Words::tr("%1 took the red flag"), Words::tr("%1 took the blue flag")},
        {"flag-drop", Words::tr("%1 dropped the red flag"), Words::tr("%1 dropped the blue flag")},
        {"flag-return", Words::tr("The red flag is home"), Words::tr("The blue flag is home")},
        {"flag-capture", Words::tr("%1 captured the red flag!"), Words::tr("%1 captured the blue flag!")},
    }};
    const News& told = news[event.kind - static_cast<int>(EventKind::FlagTaken)];
    const Span who = moment.isSeat(event.seat) ? moment.nameOf(event.seat) : Span{};
    notify(moment, withIcon(icon(kFlagIcon, palette::kTeams[event.value]),
                            sentence(event.value == 0 ? told.red : told.blue, {who})));
    moment.play(told.sound);
}

void Announcer::draw(const Moment& moment)
{
    const HudPen pen(moment.scene.hud, moment.stage);
    drawClock(moment);
    m_feed.draw(pen, moment.clock);
    if (moment.confirmed.finished)
        return drawWinner(moment);
    drawCountdown(pen, static_cast<float>(kCountdownTicks - moment.own.tick) / kTicksPerSecond,
                  moment.context.seat == kNoSeat ? std::span<const ControlHint>() : moment.context.hints);
    drawRespawn(moment);
    if (const float opacity = remaining(moment.clock - m_notice.since, kNoticeSeconds);
        opacity > 0 && !m_notice.spans.empty())
        pen.draw(Label{m_notice.spans, centred(608, 700, 36), 21, Align::Centre, kPlate, opacity});
    if (moment.context.seat == kNoSeat && moment.isSeat(moment.watched)) {
        std::vector<Span> spans =
            sentence(Words::tr("Watching %1"), {moment.nameOf(moment.watched)}, palette::kMist);
        spans.insert(spans.end(), {{.text = "<", .keycap = true}, {.text = ">", .keycap = true}});
        pen.draw(Label{std::move(spans), centred(52, 300, 26), 15, Align::Centre, kPlate});
    }
}

void Announcer::drawRespawn(const Moment& moment) const
{
    const Seat seat = moment.context.seat;
    if (!moment.isSeat(seat) || moment.figures[seat].standing || moment.own.players[seat].respawnIn == 0)
        return;
    const HudPen pen(moment.scene.hud, moment.stage);
    const Box card = centred(150, 420, 96);
    pen.fill(card, kPlate, 12);
    Label cause{{icon(kSkull, palette::kPaper), words(Words::tr("You are down"))},
                centred(card.y + 10, 390, 36),
                25,
                Align::Centre};
    if (moment.isSeat(m_killer))
        cause.spans =
            withIcon(cause.spans[0], sentence(Words::tr("Taken out by %1"), {moment.nameOf(m_killer)}));
    pen.draw(std::move(cause));

    const Tick left = moment.own.players[seat].respawnIn;
    pen.write(
        words(Words::tr("Back in %1").arg((left + kTicksPerSecond - 1) / kTicksPerSecond), palette::kMist),
        centred(card.y + 46, 390, 24), 16, Align::Centre);
    Box bar = centred(card.y + 75, 300, 8);
    pen.fill(bar, palette::kSteel, 4);
    bar.width *= 1 - static_cast<float>(left) /
                         static_cast<float>(std::max(left, respawnTicks(moment.own, moment.arena)));
    pen.fill(bar, palette::kAmber, 4);
}

void Announcer::drawWinner(const Moment& moment)
{
    const Verdict verdict = verdictOf(moment.confirmed);
    const Seat seat = moment.context.seat;
    const bool won =
        moment.isSeat(seat) &&
        (verdict.team == kNoTeam ? verdict.seat == seat : verdict.team == moment.confirmed.teamOf(seat));
    if (!m_finishedAt)
        m_finishedAt = moment.clock;
    Span title = words(Words::tr("It's a draw"));
    if (verdict.team != kNoTeam)
        title = words(verdict.team == 0 ? Words::tr("Red team wins!") : Words::tr("Blue team wins!"),
                      palette::kTeams[verdict.team]);
    else if (won)
        title = words(Words::tr("You win!"), palette::kAmber);
    std::vector spans{title};
    if (verdict.seat != kNoSeat && !won)
        spans = sentence(Words::tr("%1 wins!"), {moment.nameOf(verdict.seat)});
    drawBanner(HudPen(moment.scene.hud, moment.stage), std::move(spans), moment.clock - *m_finishedAt,
               verdict.seat != kNoSeat || verdict.team != kNoTeam);
}

} // namespace fracas::topdown
