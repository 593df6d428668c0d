#include "game/titles/gallery/view/hud.h"

#include "game/engine/core/phrase.h"
#include "game/titles/common/view/hud_pieces.h"
#include "game/titles/common/view/timing.h"

namespace fracas::gallery {
namespace {

constexpr Art kCounter{"gallery/counter"};
constexpr Art kSign{"gallery/sign"};
constexpr Art kShell{"gallery/shell", 2}; // and its empty place
constexpr Art kTrophy{"hud/trophy"};

// These match the recesses in the counter's drawing.
constexpr Box kBoard{14, 659, 976, 54};
constexpr Box kRack{1006, 659, 260, 54};
constexpr Point kSignSize{720, 300};
constexpr float kCentre = kStageWidth / 2.0F;

// The shared pieces centre on a field that has a panel beside it.
Stage centredStage(const Stage& stage)
{
    return {stage.place(Point{kCentre - kMiddle, 0}), stage.scale};
}

std::vector<Seat> rankingOf(const Contest& contest)
{
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < contest.seats(); ++seat) {
        if (contest.players[seat].present())
            seats.push_back(seat);
    }
    std::ranges::stable_sort(seats, std::greater(),
                             [&](Seat seat) { return contest.players[seat].tally.score; });
    return seats;
}

// A spectator follows the leader.
Seat watchedSeat(const Moment& moment)
{
    if (moment.seated())
        return moment.context.seat;
    return moment.confirmed.attendance() > 0 ? rankingOf(moment.confirmed).front() : 0;
}

QString percentText(const Tally& tally)
{
    return tally.shots > 0 ? Words::tr("%1%").arg(tally.accuracyPercent()) : QStringLiteral("–");
}

QString reactionText(const Tally& tally, int milliseconds)
{
    return tally.hits > 0 ? Words::tr("%1 ms").arg(milliseconds) : QStringLiteral("–");
}

void drawFigure(const HudPen& pen, Box box, const QString& caption, Span value)
{
    pen.write(words(caption, palette::kMist), {box.x, box.y + 2, box.width, 17}, 12, Align::Centre);
    pen.write(std::move(value), {box.x, box.y + 18, box.width, 34}, 29, Align::Centre);
}

Box boardPart(float x, float width)
{
    return {kBoard.x + x, kBoard.y, width, kBoard.height};
}

void drawChip(const Moment& moment, Seat seat, Box box)
{
    const HudPen pen = moment.pen();
    const Contest& contest = moment.confirmed;
    const bool own = moment.isOwn(seat);
    const bool out = contest.phase == Phase::SuddenDeath && !includes(contest.contenders, seat);
    const float opacity = out ? 0.4F : 1;
    const float tall = box.height;
    if (own)
        pen.plate(box, mixed(palette::kSlate, moment.colourOf(seat), 0.15F), palette::kAmber);
    pen.draw(Badge{moment.lookOf(seat).badge,
                   {box.x + tall * 0.55F, box.centre().y},
                   6 + tall * 0.48F,
                   faded(moment.colourOf(seat), opacity)});
    const float scoreWidth = tall * 1.15F;
    pen.write({moment.lookOf(seat).name},
              {box.x + tall * 1.05F, box.y, box.width - tall * 1.15F - scoreWidth, tall}, tall > 30 ? 18 : 13,
              Align::Left, opacity);
    pen.write(number(contest.players[seat].tally.score, own ? palette::kAmber : palette::kPaper),
              {box.right() - scoreWidth - 6, box.y, scoreWidth, tall}, tall > 30 ? 30 : 17, Align::Centre,
              opacity);
}

void drawRivals(const Moment& moment)
{
    const std::vector<Seat> ranking = rankingOf(moment.confirmed);
    const int count = static_cast<int>(ranking.size());
    const int rows = count > 5 ? 2 : 1;
    const int columns = std::max(3, (count + rows - 1) / rows);
    const Box area = kBoard.grown(-2);
    const Point cell{area.width / static_cast<float>(columns), area.height / static_cast<float>(rows)};
    for (int i = 0; i < count; ++i) {
        const Point at = pointOf({i % columns, i / columns});
        const Box box{area.x + at.x * cell.x, area.y + at.y * cell.y, cell.x, cell.y};
        if (at.x > 0)
            moment.pen().fill({box.x - 1, box.y + 5, 2, box.height - 10}, palette::kSlate);
        drawChip(moment, ranking[i], {box.x + 3, box.y, box.width - 6, box.height});
    }
}

void drawMeter(const HudPen& pen, Box box, float share, Argb colour)
{
    pen.fill(box, palette::kSteel, box.height / 2);
    if (share > 0)
        pen.fill({box.x, box.y, std::max(box.height, box.width * std::min(share, 1.0F)), box.height}, colour,
                 box.height / 2);
}

void drawArcade(const Moment& moment, Seat seat)
{
    const HudPen pen = moment.pen();
    const int won = moment.confirmed.totalWon();
    const Argb colour = moment.confirmed.cleared ? palette::kGood : palette::kAmber;
    drawFigure(pen, boardPart(310, 130), Words::tr("QUOTA"),
               words(QStringLiteral("%1/%2").arg(won).arg(moment.booth.quota), colour));
    drawMeter(pen, {kBoard.x + 450, kBoard.y + 11, 370, 20},
              static_cast<float>(won) / static_cast<float>(moment.booth.quota), colour);
    // What is left of the waves.
    drawMeter(pen, {kBoard.x + 450, kBoard.y + 38, 370, 6},
              static_cast<float>(1 - (moment.time - kCountdownTicks) / moment.booth.length()),
              palette::kMist);
    if (const std::optional<int> left = moment.predicted.shotsLeft(moment.booth, seat)) {
        drawFigure(pen, boardPart(836, 130), Words::tr("SHOTS LEFT"),
                   number(*left, *left <= moment.booth.magazine ? palette::kBad : palette::kPaper));
    }
}

void drawPractice(const HudPen& pen, const Tally& tally)
{
    drawFigure(pen, boardPart(320, 140), Words::tr("HITS"), number(tally.hits));
    drawFigure(pen, boardPart(470, 150), Words::tr("ACCURACY"), words(percentText(tally)));
    drawFigure(pen, boardPart(630, 165), Words::tr("MEAN REACTION"),
               words(reactionText(tally, tally.meanReactionMs())));
    drawFigure(pen, boardPart(805, 165), Words::tr("BEST REACTION"),
               words(reactionText(
                   tally, static_cast<int>(std::int64_t{1000} * tally.bestReactionTicks / kTicksPerSecond))));
}

// While it reloads, the shells drop in one after another.
void drawShells(const Moment& moment, const Player& player)
{
    const int magazine = moment.booth.magazine;
    const float pitch = std::min(38.0F, (kRack.width - 16) / static_cast<float>(magazine));
    const double loaded = std::clamp(1 - (player.loadedAt - moment.time) / kReloadTicks, 0.0, 1.0) * magazine;
    for (int i = 0; i < magazine; ++i) {
        const float dropped = i < player.shells ? static_cast<float>(std::clamp(loaded - i, 0.0, 1.0)) : 0;
        const Point place = kRack.centre() + Point{pitch * (static_cast<float>(2 * i + 1 - magazine)) / 2, 0};
        const float zoom = std::min(1.0F, pitch / 26);
        if (dropped < 1)
            moment.pen().draw(Sprite{kShell, place, {30, 48}, 0, 1, kWhite, kWhite, zoom});
        if (dropped > 0)
            moment.pen().draw(
                Sprite{kShell, place - Point{0, 30 * (1 - dropped)}, {30, 48}, 0, 0, kWhite, kWhite, zoom});
    }
}

void drawReloadPrompt(const Moment& moment)
{
    const float bounce =
        moment.context.reduceFlashing ? 0 : static_cast<float>(std::abs(std::sin(moment.clock * 7)));
    Label prompt{{words(Words::tr("RELOAD!"), palette::kAmber)},
                 {kCentre - 300, 590 - 8 * bounce, 600, 46},
                 28,
                 Align::Centre,
                 kPlate};
    const auto hint = std::ranges::find(moment.context.hints, std::string(Phrase::ofGame(kReloadLabel)),
                                        &ControlHint::action);
    for (std::size_t i = 0;
         hint != moment.context.hints.end() && i < std::min<std::size_t>(2, hint->keys.size()); ++i)
        prompt.spans.push_back({.text = hint->keys[i], .keycap = true});
    moment.pen().draw(std::move(prompt));
}

// A board on ropes, which drops in, bounces, and is hauled away when its time is up. Gives the top of its
// face.
float drawSign(const Moment& moment, double age, double seconds, Span heading, const QString& line)
{
    const double leaving = std::max(0.0, age - seconds + 0.3) / 0.3;
    const auto top =
        static_cast<float>(110 - 330 * std::exp(-8 * age) * std::cos(11 * age) - 330 * leaving * leaving);
    const HudPen pen = moment.pen();
    pen.draw(Sprite{kSign, {kCentre, top + 10}, kSignSize});
    pen.write(std::move(heading), {kCentre - 320, top + 16, 640, 76}, 58, Align::Centre);
    pen.write(words(line), {kCentre - 320, top + 94, 640, 36}, 24, Align::Centre);
    return top;
}

void drawOpening(const Moment& moment, bool withHints)
{
    const double age = moment.time / kTicksPerSecond;
    const double seconds = static_cast<double>(kCountdownTicks) / kTicksPerSecond;
    if (age < seconds) {
        const Booth& booth = moment.booth;
        const Mode mode = moment.predicted.mode;
        const QString goal = mode == Mode::Arcade   ? Words::tr("Hit at least %1 to go on").arg(booth.quota)
                             : mode == Mode::Versus ? Words::tr("The first to hit a target scores it")
                                                    : Words::tr("Practice");
        const Span title =
            booth.title.empty() ? words(Words::tr("Quickdraw")) : Span{Phrase::ofLevel(booth.title)};
        const float top =
            drawSign(moment, age + 0.2, seconds, {title.text, palette::kAmber}, Phrase::ofLevel(booth.motto));
        moment.pen().draw(
            Label{{words(goal)}, {kCentre - 320, top + 136, 640, 34}, 20, Align::Centre, palette::kInk});
    }
    // Lower than in the other games, to be clear of the sign.
    Stage stage = centredStage(moment.stage);
    const auto left = static_cast<float>(seconds - age);
    if (left > 0 && withHints) {
        stage.origin.y += 40 * stage.scale;
        drawHints(HudPen(moment.scene.hud, stage), moment.context.hints, std::min(1.0F, left * 4));
        stage.origin.y -= 40 * stage.scale;
    }
    stage.origin.y += 165 * stage.scale;
    drawCountdown(HudPen(moment.scene.hud, stage), left, {});
}

Span verdictOf(const Moment& moment)
{
    const Contest& contest = moment.confirmed;
    if (contest.mode == Mode::Practice)
        return words(Words::tr("Time's up!"), palette::kAmber);
    if (contest.mode == Mode::Arcade)
        return contest.cleared ? words(Words::tr("Level cleared!"), palette::kGood)
                               : words(Words::tr("They got away!"), palette::kBad);
    const auto leaders = static_cast<unsigned>(contest.leaders());
    if (std::popcount(leaders) != 1)
        return words(Words::tr("A draw!"), palette::kAmber);
    const Seat winner = std::countr_zero(leaders);
    if (moment.isOwn(winner))
        return words(Words::tr("You win!"), palette::kGood);
    return playerName(Words::tr("%1 wins!").arg(Phrase::isolated(moment.lookOf(winner).name)).toStdString(),
                      moment.colourOf(winner));
}

// Whoever has lost is laughed at from both sides of the sign.
void drawEnding(const Moment& moment, double age)
{
    const Contest& contest = moment.confirmed;
    const Seat seat = watchedSeat(moment);
    const Tally& tally = contest.players[seat].tally;
    const bool won = contest.hasWon(seat);
    const float top = drawSign(moment, age, kLastTick, verdictOf(moment),
                               Words::tr("Accuracy %1  ·  Reaction %2  ·  Best streak %3")
                                   .arg(percentText(tally), reactionText(tally, tally.meanReactionMs()))
                                   .arg(tally.bestStreak));
    for (std::size_t i = 0; i < 2; ++i) {
        const float side = i == 0 ? -1 : 1;
        const auto hop = static_cast<float>(won ? 0 : 26 * std::abs(std::sin(age * 8 + side)));
        Sprite sprite = targetSprite(moment.booth.kinds[i % moment.booth.kinds.size()],
                                     won ? Look::Falling : Look::Flying, moment.clock,
                                     {kCentre + side * 430, top + 80 - hop});
        sprite.angle = static_cast<float>(0.2 * std::sin(age * 5)) * side;
        sprite.mirrored = side > 0;
        moment.pen().draw(std::move(sprite));
    }
    if (won)
        moment.pen().draw(Sprite{kTrophy, {kCentre, top - 36}, {96, 96}});
}

} // namespace

void drawCounter(const Moment& moment, int carriedScore)
{
    const HudPen pen = moment.pen();
    const Box counter{0, kCounterTop, kStageWidth, kStageHeight - kCounterTop};
    pen.draw(Sprite{kCounter, counter.centre(), {counter.width, counter.height}});
    const Seat seat = watchedSeat(moment);
    const Player& player = moment.predicted.players[seat];
    const Mode mode = moment.confirmed.mode;
    if (mode == Mode::Versus) {
        drawRivals(moment);
    } else {
        const Tally& tally = player.tally;
        drawFigure(pen, boardPart(6, 170), Words::tr("SCORE"),
                   number(std::min(carriedScore, kMostCount) + moment.confirmed.players[seat].tally.score,
                          palette::kAmber));
        drawFigure(pen, boardPart(180, 130), Words::tr("STREAK %1").arg(tally.streak),
                   words(QStringLiteral("×%1").arg(tally.multiplier()),
                         tally.multiplier() > 1 ? palette::kGood : palette::kMist));
        mode == Mode::Arcade ? drawArcade(moment, seat) : drawPractice(pen, tally);
    }
    drawShells(moment, player);
    const bool shooting =
        moment.predicted.phase == Phase::Playing || moment.predicted.phase == Phase::SuddenDeath;
    if (moment.seated() && shooting && player.present() && player.shells == 0 &&
        moment.predicted.shotsLeft(moment.booth, seat) != 0)
        drawReloadPrompt(moment);
}

void drawSharersHints(const Moment& moment, Canvas& canvas, int place, int count)
{
    const auto left = static_cast<float>((kCountdownTicks - moment.time) / kTicksPerSecond);
    if (left <= 0)
        return;
    const float scale = count > 2 ? 0.68F : 0.88F;
    const Point top = pointOf({place % 2 == 0 ? 330 : 950, count > 2 ? 436 + place / 2 * 106 : 470});
    const Stage stage{moment.stage.place(top - Point{kMiddle, kHintsTop} * scale),
                      moment.stage.scale * scale};
    const HudPen pen(canvas, stage);
    const float opacity = std::min(1.0F, left * 4);
    const Seat seat = moment.context.seat;
    drawHints(pen, moment.context.hints, opacity);
    pen.draw(Badge{moment.lookOf(seat).badge,
                   {kMiddle - 292, kHintsTop + 40},
                   44,
                   faded(moment.colourOf(seat), opacity)});
}

void drawShellsUnder(const Moment& moment, const HudPen& pen, Point sight)
{
    const int shells = moment.predicted.players[moment.context.seat].shells;
    if (shells == 0)
        return pen.draw(Label{{words(Words::tr("RELOAD!"), palette::kAmber)},
                              {sight.x - 90, sight.y + 44, 180, 26},
                              16,
                              Align::Centre,
                              kPlate});
    const float pitch = std::min(10.0F, 80 / static_cast<float>(shells));
    for (int i = 0; i < shells; ++i) {
        const Box shell{sight.x + pitch * static_cast<float>(2 * i - shells) / 2 + 2, sight.y + 46,
                        pitch * 0.6F, 12};
        pen.fill(shell.grown(2), palette::kInk, 3);
        pen.fill(shell, palette::kPaper, 2);
    }
}

void drawSigns(const Moment& moment, bool withHints)
{
    const Contest& contest = moment.confirmed;
    const double age = std::max(0.0, moment.time - contest.phaseAt) / kTicksPerSecond;
    const double pause = static_cast<double>(kSuddenDeathPause) / kTicksPerSecond;
    if (contest.phase == Phase::Over) {
        drawEnding(moment, age);
    } else if (contest.phase == Phase::SuddenDeath && age < pause) {
        drawSign(moment, age, pause, words(Words::tr("Sudden death!"), palette::kBad),
                 Words::tr("The next hit wins"));
    } else if (contest.phase == Phase::SuddenDeath) {
        moment.pen().draw(Label{{words(Words::tr("SUDDEN DEATH"), palette::kBad)},
                                {kCentre - 200, 10, 400, 36},
                                22,
                                Align::Centre,
                                kPlate});
    } else if (moment.time < kCountdownTicks + kTicksPerSecond) {
        drawOpening(moment, withHints);
    } else if (contest.mode != Mode::Arcade && contest.timeLimit > 0) {
        const Tick left = kCountdownTicks + contest.timeLimit * kTicksPerSecond - moment.predicted.tick;
        const int seconds = std::max(0, (left + kTicksPerSecond - 1) / kTicksPerSecond);
        const Stage stage = centredStage(moment.stage);
        drawTime(HudPen(moment.scene.hud, stage), seconds, seconds <= 10);
    }
}

} // namespace fracas::gallery
