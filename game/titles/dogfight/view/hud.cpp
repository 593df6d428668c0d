#include "game/titles/dogfight/view/hud.h"

#include "game/engine/core/phrase.h"
#include "game/titles/common/view/sentence.h"
#include "game/titles/dogfight/rules/aim.h"
#include "game/titles/dogfight/view/panels.h"
#include "game/titles/dogfight/view/sounds.h"

namespace fracas::dogfight {
namespace {

constexpr float kHintSeconds = 9;
constexpr float kMessageSeconds = 2.5F;
constexpr float kCollisionSeconds = 1.2F;
constexpr float kHitSeconds = 0.25F;
// Of 1280x720: the least room in which the panels, the compass and the crosshair keep apart.
constexpr float kLeastShare = 0.64F;

Box across(const Glass& glass, float y, float height)
{
    return {kMargin, y, glass.width - 2 * kMargin, height};
}

int ownTeam(const Moment& moment)
{
    return moment.context.seat == kNoSeat ? 0 : moment.confirmed.players[moment.context.seat].team;
}

Span nameOf(ShipId ship, Seat seat, const Moment& moment)
{
    const Argb colour = radarColour(moment.mission.raceOf(ship));
    if (seat != kNoSeat && seat < std::ssize(moment.context.looks))
        return playerName(moment.context.looks[seat].name, colour);
    const std::string& name = moment.mission.ships[ship].name;
    return playerName(name.empty() ? callSign(ship, moment.mission).toStdString()
                                   : std::string(Phrase::ofLevel(name)),
                      colour);
}

std::vector<Span> missionStatus(const Moment& moment)
{
    int enemies = 0;
    int expected = 0;
    int fighters = 0;
    for (ShipId ship = 0; ship < moment.mission.shipCount(); ++ship) {
        const Berth& berth = moment.mission.ships[ship];
        const Status status = moment.confirmed.ships[ship].status;
        if (berth.team != 0 && status != Status::Lost)
            ++(status == Status::Flying ? enemies : expected);
        fighters += berth.team == 0 && berth.flyable && status == Status::Flying ? 1 : 0;
    }
    return {
        words(Words::tr("ENEMIES"), kDim), number(enemies, kText),
        words(expected > 0 ? Words::tr("+%1 on the way").arg(expected) + "  " : QStringLiteral(" "), kDim),
        words(Words::tr("FIGHTERS"), kDim), number(fighters, fighters > 1 ? kText : palette::kAmber)};
}

const Race& raceOfTeam(int team, const Mission& mission)
{
    const auto race = std::ranges::find(mission.races, team, &Race::team);
    return race == mission.races.end() ? mission.races.front() : *race;
}

std::vector<Span> skirmishStatus(const Moment& moment)
{
    const Battle& battle = moment.confirmed;
    std::vector<Span> spans;
    for (int team = 0; team < std::ssize(battle.teamScores); ++team) {
        const Race& race = raceOfTeam(team, moment.mission);
        spans.insert(
            spans.end(),
            {{Phrase::ofLevel(race.name), radarColour(race)}, number(battle.teamScores[team], kText), {" "}});
    }
    if (battle.scoreLimit > 0)
        spans.push_back(words(Words::tr("to %1").arg(battle.scoreLimit), kDim));
    if (battle.timeLimitSeconds > 0) {
        const Tick played = battle.finished() ? battle.endedAt : battle.tick;
        const int left = std::max(0, battle.timeLimitSeconds - played / kTicksPerSecond);
        spans.push_back(
            words(QString::asprintf(" %d:%02d", left / 60, left % 60), left < 10 ? palette::kBad : kText));
    }
    return spans;
}

void drawOpening(const Glass& glass, const Moment& moment)
{
    const float opacity = remaining(moment.tick * kTickSeconds, kHintSeconds);
    if (opacity <= 0)
        return;
    // Where there is no room for all, the first are left out: anybody can guess the arrows.
    const float pitch = glass.height < 600 ? 20.5F : 25;
    const auto fitting =
        static_cast<std::size_t>(std::max(0.0F, glass.height - kPanelSize.y - kMargin - 46) / pitch);
    const std::span<const ControlHint> hints = moment.context.hints;
    Box row{kMargin, 44, 320, pitch};
    for (const ControlHint& hint : hints.last(moment.own == kNoShip ? 0 : std::min(fitting, hints.size()))) {
        Label line{.box = row, .size = 14, .opacity = opacity};
        for (const std::string& key : hint.keys)
            line.spans.push_back({.text = key, .colour = kLine, .keycap = true});
        line.spans.push_back({hint.action, kText});
        glass.draw(std::move(line));
        row.y += pitch;
    }
    if (const float early = remaining(moment.tick * kTickSeconds, 4); early > 0)
        glass.say(Phrase::ofLevel(moment.mission.file.title), across(glass, glass.height * 0.14F, 50), 36,
                  faded(kText, early), Align::Centre);
}

QString warningOf(const Moment& moment)
{
    if (moment.own == kNoShip)
        return {};
    const Ship& ship = moment.now.ships[moment.own];
    if (nearBoundary(ship, moment.mission))
        return Words::tr("TURN BACK: BOUNDARY IN %1")
            .arg(qRound(std::max(0.0F, roomLeft(ship.position, moment.mission))));
    if (ship.hull < kCriticalHull * moment.mission.classOf(moment.own).maxHull)
        return Words::tr("HULL CRITICAL");
    return {};
}

QString waitingText(const Moment& moment)
{
    if (moment.context.seat == kNoSeat || moment.own != kNoShip)
        return {};
    const Player& player = moment.confirmed.players[moment.context.seat];
    if (player.occupant == Occupant::Empty)
        return {};
    return player.boardsAt >= moment.confirmed.tick ? Words::tr("Ship lost")
                                                    : Words::tr("Watching until a fighter is free");
}

void redden(Canvas& canvas)
{
    for (Drawable& drawable : canvas) {
        if (auto* label = std::get_if<Label>(&drawable)) {
            for (Span& span : label->spans)
                span.colour = 0xffff3020;
        }
    }
}

struct Verdict {
    QString text;
    bool good = false;
};

Verdict verdictOf(const Moment& moment)
{
    const Battle& battle = moment.confirmed;
    if (battle.mode == Mode::Mission)
        return {battle.missionWon() ? Words::tr("MISSION COMPLETE") : Words::tr("MISSION FAILED"),
                battle.missionWon()};
    const auto best = std::ranges::max_element(battle.teamScores);
    if (best == battle.teamScores.end() || std::ranges::count(battle.teamScores, *best) > 1)
        return {Words::tr("A DRAW")};
    const auto team = static_cast<int>(best - battle.teamScores.begin());
    return {Words::tr("Victory for the %1").arg(Phrase::ofLevel(raceOfTeam(team, moment.mission).name)),
            moment.context.seat == kNoSeat || team == ownTeam(moment)};
}

void drawEnding(const Glass& glass, const Moment& moment, float age)
{
    const Verdict verdict = verdictOf(moment);
    const float opened = std::min(1.0F, 3 * age);
    const Argb colour = faded(verdict.good ? palette::kGood : palette::kBad, opened);
    const float y = glass.height * 0.17F;
    glass.say(verdict.text, across(glass, y, 56), 46, colour, Align::Centre);
    glass.fill({glass.width / 2 - 250 * opened, y + 60, 500 * opened, 2}, colour);
    glass.say(endingText(moment.confirmed.ending), across(glass, y + 68, 26), 18, faded(kText, opened),
              Align::Centre);
}

} // namespace

QString endingText(Ending ending)
{
    switch (ending) {
    case Ending::EnemiesDestroyed:
        return Words::tr("Every enemy ship is destroyed.");
    case Ending::FightersLost:
        return Words::tr("No fighter is left to fly.");
    case Ending::VitalShipLost:
        return Words::tr("The ship that you had to protect is lost.");
    case Ending::ScoreReached:
        return Words::tr("The score is reached.");
    case Ending::TimeUp:
        return Words::tr("Time is up.");
    case Ending::None:
        break;
    }
    return {};
}

void Hud::announce(const QString& text, const Moment& moment)
{
    m_message = text;
    m_messageAt = moment.clock;
}

void Hud::reportLoss(const Happening& loss, const Moment& moment)
{
    const Span victim = nameOf(loss.ship, kNoSeat, moment);
    const bool own = moment.own != kNoShip && loss.other == moment.own;
    if (static_cast<Cause>(loss.amount) == Cause::Boundary)
        m_feed.add({sentence(Words::tr("%1 crossed the boundary"), {victim}, kDim), moment.clock});
    else if (loss.other == kNoShip)
        m_feed.add({sentence(Words::tr("%1 crashed"), {victim}, kDim), moment.clock});
    else
        m_feed.add({{nameOf(loss.other, moment.confirmed.ships[loss.other].seat, moment), icon(kSkull, kDim),
                     victim},
                    moment.clock,
                    own});
    if (own)
        announce(Words::tr("%1 destroyed").arg(Phrase::isolated(victim.text)), moment);
}

void Hud::react(const Happening& happening, const Moment& moment)
{
    const ShipId ship = happening.ship;
    const Mission& mission = moment.mission;
    if (ship == kNoShip)
        return;
    const bool ownWing = moment.own != kNoShip && mission.ships[ship].wing == mission.ships[moment.own].wing;
    if (happening.kind == EventKind::Destroyed) {
        reportLoss(happening, moment);
    } else if (happening.kind == EventKind::BallHit && happening.other == moment.subject &&
               happening.amount > 0) {
        m_hitAt = moment.clock;
    } else if (happening.kind == EventKind::Ordered && ownWing && happening.other == ship) {
        announce(Words::tr("%1: %2!").arg(callSign(ship, mission),
                                          orderName(static_cast<Order>(happening.amount))),
                 moment);
    } else if (happening.kind == EventKind::Ordered && ship == moment.own) {
        announce(Words::tr("Only the wing's leader gives orders"), moment);
    } else if (happening.kind == EventKind::Boarded && ship == moment.own && moment.tick > kTicksPerSecond) {
        announce(Words::tr("You are flying %1").arg(callSign(ship, mission)), moment);
    } else if (happening.kind == EventKind::Arrived && moment.confirmed.mode == Mode::Mission) {
        const QString wing = Phrase::ofLevel(mission.wingOf(ship).name);
        announce((mission.ships[ship].team == 0 ? Words::tr("%1 wing has come to help")
                                                : Words::tr("New contacts: %1 wing"))
                     .arg(wing),
                 moment);
    }
}

void Hud::drawInstruments(const Glass& glass, const Moment& moment)
{
    const Laser& laser = moment.now.ships[moment.subject].laser;
    if (laser.burning != 0 && laser.victim != kNoShip && moment.mission.enemies(moment.subject, laser.victim))
        m_hitAt = moment.clock;
    drawShipPanel(glass, moment);
    drawTargetPanel(glass, moment);
    const bool aims = moment.inCockpit || moment.subject == moment.own;
    if (aims)
        drawSights(glass, moment, 1 - static_cast<float>(moment.clock - m_hitAt) / kHitSeconds);
    if (moment.target() == kNoShip)
        return;
    const Point corner = Point{glass.width - kMargin, glass.height - kMargin} - kPanelSize;
    m_holograms.drawCompass(glass, moment, corner + Point{-66, kPanelSize.y - 56}, 46);
    Holograms::drawTarget(glass, moment, corner + Point{kPanelSize.x / 2, -52}, 50);
}

void Hud::drawMessage(const Glass& glass, const Moment& moment) const
{
    if (const QString warning = warningOf(moment); !warning.isEmpty())
        glass.say(warning, across(glass, glass.height * 0.27F, 30), 22,
                  faded(palette::kBad, moment.blinks(1.5) ? 1 : 0.55F), Align::Centre);
    const Box line = across(glass, glass.height * 0.59F, 26);
    const float opacity = remaining(moment.clock - m_messageAt, kMessageSeconds);
    if (const QString waiting = waitingText(moment); !waiting.isEmpty())
        glass.say(waiting, across(glass, glass.height * 0.2F, 34), 26, kText, Align::Centre);
    else if (opacity > 0)
        glass.say(m_message, line, 17, faded(kText, opacity), Align::Centre);
}

void Hud::draw(const Moment& moment, bool mouseSteers)
{
    const Glass glass(moment.scene.hud, {moment.context.width, moment.context.height}, kLeastShare);
    drawRadar(glass, moment);
    if (moment.shows(moment.subject))
        drawInstruments(glass, moment);
    if (const auto& pointer = moment.context.controls->pointer;
        pointer && mouseSteers && moment.own != kNoShip)
        drawMouseStick(glass, glass.fromWindow({(*pointer)[0], (*pointer)[1]}));
    glass.draw(Label{.spans = moment.confirmed.mode == Mode::Mission ? missionStatus(moment)
                                                                     : skirmishStatus(moment),
                     .box = {kMargin, 12, glass.width - 360, 22},
                     .size = 16});
    const Stage rightAligned{{(glass.width - Stage::kField.width) * glass.scale, 0}, glass.scale};
    m_feed.draw(HudPen(moment.scene.hud, rightAligned), moment.clock);
    moment.scene.noteArea =
        glass.place(Box{kMargin, 44, glass.width - 2 * kMargin, glass.height - kPanelSize.y - 92});

    if (!m_endedAt && moment.confirmed.finished()) {
        m_endedAt = moment.clock;
        moment.scene.sound.cues.push_back({verdictOf(moment).good ? "round-won" : "round-over"});
    }
    if (m_endedAt) {
        drawEnding(glass, moment, static_cast<float>(moment.clock - *m_endedAt));
    } else {
        drawOpening(glass, moment);
        drawMessage(glass, moment);
    }
    if (moment.own != kNoShip &&
        moment.secondsSince(moment.now.ships[moment.own].collidedAt) < kCollisionSeconds &&
        moment.blinks(2.5))
        redden(moment.scene.hud);
}

} // namespace fracas::dogfight
