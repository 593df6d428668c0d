#include "game/titles/topdown/view/announcer.h"

#include "game/titles/topdown/view/status_panel.h"

namespace fracas::topdown {
namespace {

constexpr Art kTrophy{"hud/trophy"};

constexpr float kMiddle = Stage::kField.width / 2;
constexpr Argb kPlate = 0xd814161f;
constexpr std::size_t kFeedLines = 5;
constexpr float kFeedSeconds = 5;
constexpr float kNoticeSeconds = 2.2F;

Box centred(float y, float width, float height)
{
    return {kMiddle - width / 2, y, width, height};
}

Span icon(Art art, Argb colour)
{
    return {.colour = colour, .icon = art};
}

// 1, until it fades in the last half second.
float remaining(const Moment& moment, double since, float seconds)
{
    return std::clamp(2 * (seconds - static_cast<float>(moment.clock - since)), 0.0F, 1.0F);
}

void drawClock(const Moment& moment)
{
    const HudPen pen(moment.scene.hud, moment.stage);
    const Battle& battle = moment.confirmed;
    const bool limited = battle.timeLimitSeconds > 0;
    const int seconds =
        std::max(0, limited ? battle.ticksLeft() + kTicksPerSecond - 1 : battle.tick - kCountdownTicks) /
        kTicksPerSecond;
    for (int team = 0; team < kTeams && battle.mode != Mode::FreeForAll; ++team) {
        const Box box{team == 0 ? kMiddle - 122 : kMiddle + 54, 10, 68, 36};
        pen.plate(box, mixed(palette::kTeams[team], palette::kInk, 0.15F), palette::kInk);
        pen.write(number(battle.teamScores[team]), box.grown(-3), 24, Align::Centre);
    }
    const Box box = centred(10, 100, 36);
    pen.plate(box, palette::kSlate, palette::kInk);
    pen.write(words(QString::asprintf("%d:%02d", seconds / 60, seconds % 60),
                    limited && seconds <= 30 ? palette::kBad : palette::kPaper),
              box.grown(-3), 24, Align::Centre);
}

// The four directions are the first column, and their keys have shorter names than the rest.
void drawHints(const Moment& moment, float opacity)
{
    constexpr float pitch = 32;
    constexpr float actionWidth = 135;
    constexpr std::array keysWidths{170.0F, 200.0F};
    const HudPen pen(moment.scene.hud, moment.stage);
    const std::span<const ControlHint> hints = moment.context.hints;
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

void drawCountdown(const Moment& moment)
{
    const HudPen pen(moment.scene.hud, moment.stage);
    const float left = static_cast<float>(kCountdownTicks - moment.own.tick) / kTicksPerSecond;
    if (left < -0.7F)
        return;
    const float opacity = std::min(1.0F, (left + 0.7F) * 3);
    const int count = std::clamp(static_cast<int>(std::ceil(left)), 0, 3);
    const float drop = std::pow(std::max(0.0F, 1 - 5 * (static_cast<float>(count) - left)), 2.0F);
    pen.write(count > 0 ? number(count) : words(Words::tr("GO!"), palette::kAmber),
              centred(130 - 24 * drop, 600, 150), 128, Align::Centre, opacity);
    if (!moment.context.hints.empty() && moment.context.seat != kNoSeat)
        drawHints(moment, opacity);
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
    Line line{{icon(kSkull, palette::kPaper), moment.nameOf(event.seat)},
              moment.clock,
              moment.isOwn(event.seat) || moment.isOwn(event.other)};
    if (moment.isSeat(event.other))
        line.spans = {moment.nameOf(event.other), icon(kCrosshair, palette::kPaper),
                      moment.nameOf(event.seat)};
    m_feed.push_back(std::move(line));
    if (moment.isOwn(event.seat)) {
        m_killer = event.other;
    } else if (moment.isOwn(event.other)) {
        moment.play("kill-confirm");
        notify(moment,
               {icon(kSkull, palette::kPaper), words(Words::tr("You took out")), moment.nameOf(event.seat)});
    }
}

void Announcer::reportFlag(const Event& event, const Moment& moment)
{
    struct News {
        const char* sound;
        QString red, blue;
    };
    const std::array<News, 4> news{{
        {"flag-take", Words::tr("took the red flag"), Words::tr("took the blue flag")},
        {"flag-drop", Words::tr("dropped the red flag"), Words::tr("dropped the blue flag")},
        {"flag-return", Words::tr("The red flag is home"), Words::tr("The blue flag is home")},
        {"flag-capture", Words::tr("captured the red flag!"), Words::tr("captured the blue flag!")},
    }};
    const News& told = news[event.kind - static_cast<int>(EventKind::FlagTaken)];
    std::vector spans{icon(kFlagIcon, palette::kTeams[event.value])};
    if (kindOf(event) != EventKind::FlagReturned && moment.isSeat(event.seat))
        spans.push_back(moment.nameOf(event.seat));
    spans.push_back(words(event.value == 0 ? told.red : told.blue));
    notify(moment, std::move(spans));
    moment.play(told.sound);
}

void Announcer::draw(const Moment& moment)
{
    const HudPen pen(moment.scene.hud, moment.stage);
    drawClock(moment);
    drawFeed(moment);
    if (moment.confirmed.finished)
        return drawWinner(moment);
    drawCountdown(moment);
    drawRespawn(moment);
    if (const float opacity = remaining(moment, m_notice.since, kNoticeSeconds);
        opacity > 0 && !m_notice.spans.empty())
        pen.draw(Label{m_notice.spans, centred(608, 700, 36), 21, Align::Centre, kPlate, opacity});
    if (moment.context.seat == kNoSeat && moment.isSeat(moment.watched)) {
        pen.draw(Label{{words(Words::tr("Watching"), palette::kMist),
                        moment.nameOf(moment.watched),
                        {.text = "<", .keycap = true},
                        {.text = ">", .keycap = true}},
                       centred(52, 300, 26),
                       15,
                       Align::Centre,
                       kPlate});
    }
}

void Announcer::drawFeed(const Moment& moment)
{
    while (m_feed.size() > kFeedLines ||
           (!m_feed.empty() && moment.clock - m_feed.front().since > kFeedSeconds))
        m_feed.pop_front();
    Box box{Stage::kField.right() - 340, 10, 330, 26};
    for (const Line& line : m_feed) {
        HudPen(moment.scene.hud, moment.stage)
            .draw(Label{line.spans, box, 16, Align::Right, line.own ? 0xe04a3410 : kPlate,
                        remaining(moment, line.since, kFeedSeconds)});
        box.y += 29;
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
        cause.spans = {cause.spans[0], words(Words::tr("Taken out by")), moment.nameOf(m_killer)};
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
    Label label{{title}, centred(180, 860, 80), 58, Align::Centre};
    if (verdict.seat != kNoSeat && !won)
        label.spans = {moment.nameOf(verdict.seat), words(Words::tr("wins!"))};

    const HudPen pen(moment.scene.hud, moment.stage);
    const float opened = easing(static_cast<float>(moment.clock - *m_finishedAt), 0.08F);
    const Box band{0, 220 - 60 * opened, Stage::kField.width, 120 * opened};
    pen.fill(band, 0xe014161f);
    for (const float y : {band.y - 4, band.bottom()})
        pen.fill({0, y, band.width, 4}, label.spans.front().colour);
    label.opacity = opened;
    pen.draw(std::move(label));
    if (verdict.seat != kNoSeat || verdict.team != kNoTeam)
        pen.draw(Sprite{
            kTrophy, {kMiddle, band.y - 38}, {120, 120}, 0.06F * moment.wave(1), 0, kWhite, kWhite, opened});
}

} // namespace fracas::topdown
