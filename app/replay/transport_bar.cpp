#include "app/replay/transport_bar.h"

#include <QLocale>
#include <cmath>

namespace fracas {
namespace {

using enum ReplayCommand;
using replay::Contents;
using replay::Mark;

constexpr float kHeight = 122;
constexpr float kMargin = 24;
constexpr float kMarkTop = 9;
constexpr float kTrackTop = 28;
constexpr float kRowTop = 46;
constexpr float kButton = 42;
// Marks that are closer than this are drawn as one.
constexpr float kMarkPitch = 4;

constexpr Art kIcons{"replay/controls", 9};
enum Icon : std::uint8_t {
    PlayIcon,
    PauseIcon,
    BackIcon,
    OnIcon,
    MinusIcon,
    PlusIcon,
    LeftIcon,
    RightIcon,
    CloseIcon
};

struct Bar {
    Q_DECLARE_TR_FUNCTIONS(fracas::TransportBar)
};

bool contains(Box box, Point point)
{
    return point.x >= box.x && point.x < box.right() && point.y >= box.y && point.y < box.bottom();
}

Icon iconOf(ReplayCommand command, bool paused)
{
    switch (command) {
    case Pause:
        return paused ? PlayIcon : PauseIcon;
    case PreviousMark:
        return BackIcon;
    case NextMark:
        return OnIcon;
    case Slower:
        return MinusIcon;
    case Faster:
        return PlusIcon;
    case PreviousPlayer:
        return LeftIcon;
    case NextPlayer:
        return RightIcon;
    default:
        return CloseIcon;
    }
}

Span nameOf(const replay::Player& player)
{
    return playerName(player.name, badgeColour(player.badge));
}

std::vector<Span> describe(const Mark& mark, std::span<const replay::Player> players)
{
    if (mark.scorer == kNoSeat || mark.victim == kNoSeat)
        return {icon(mark.scorer == kNoSeat ? kSkull : kCrosshair, palette::kPaper),
                nameOf(players[mark.chief()])};
    return {nameOf(players[mark.scorer]), icon(kCrosshair, palette::kPaper), nameOf(players[mark.victim])};
}

std::vector<Span> hints(bool onPad)
{
    std::vector<Span> spans;
    const auto add = [&](const QStringList& keys, const QStringList& buttons, const QString& meaning) {
        for (const QString& key : onPad ? buttons : keys)
            spans.push_back({.text = key.toStdString(), .keycap = true});
        spans.push_back(words(meaning + "    ", palette::kMist));
    };
    add({Bar::tr("Space")}, {"A"}, Bar::tr("Pause"));
    add({"←", "→"}, {"←", "→"}, Bar::tr("Seek"));
    add({"↓", "↑"}, {"↓", "↑"}, Bar::tr("Speed"));
    add({Bar::tr("PgUp"), Bar::tr("PgDn")}, {"LT", "RT"}, Bar::tr("Kills"));
    add({Bar::tr("Tab")}, {"LB", "RB"}, Bar::tr("Player"));
    add({",", "."}, {"X"}, Bar::tr("Step"));
    add({Bar::tr("Esc")}, {"B"}, Bar::tr("Leave"));
    return spans;
}

} // namespace

void TransportBar::resize(float width, float height)
{
    const float scale = Stage::fitting(width, height).scale;
    m_stage = {{0, height - kHeight * scale}, scale};
    m_width = width / scale;
}

Box TransportBar::track() const
{
    return {kMargin, kTrackTop, m_width - 2 * kMargin, 8};
}

float TransportBar::placeOf(double time, const Contents& contents) const
{
    return track().x + track().width * static_cast<float>((time - contents.first()) /
                                                          (contents.last() - contents.first()));
}

double TransportBar::timeAt(Point point, const Contents& contents) const
{
    const double share = std::clamp((onBar(point).x - track().x) / track().width, 0.0F, 1.0F);
    return std::lerp(contents.first(), contents.last(), share);
}

bool TransportBar::covers(Point point) const
{
    return onBar(point).y >= 0;
}

std::array<TransportBar::Button, 8> TransportBar::buttons() const
{
    const auto at = [](float x) { return Box{x, kRowTop, kButton, kButton}; };
    const float middle = m_width / 2;
    const float right = m_width - kMargin - kButton;
    return {{{PreviousMark, at(middle - 73)},
             {Pause, at(middle - kButton / 2)},
             {NextMark, at(middle + 31)},
             {Slower, at(middle + 110)},
             {Faster, at(middle + 216)},
             {PreviousPlayer, at(right - 290)},
             {NextPlayer, at(right - 62)},
             {Leave, at(right)}}};
}

TransportBar::Hit TransportBar::hitAt(Point point, const Contents& contents) const
{
    const Point place = onBar(point);
    for (const Button& button : buttons()) {
        if (contains(button.box, place))
            return {button.command};
    }
    if (place.y < 0 || place.y >= kRowTop)
        return {};
    const auto distance = [&](const Mark& mark) { return std::abs(placeOf(mark.tick, contents) - place.x); };
    const auto nearest = std::ranges::min_element(contents.marks, {}, distance);
    if (place.y < kTrackTop - 5 && nearest != contents.marks.end() && distance(*nearest) < 7)
        return {.mark = &*nearest};
    return {.time = timeAt(point, contents)};
}

void TransportBar::draw(Canvas& canvas, const Transport& transport, float presence,
                        std::optional<Point> pointer) const
{
    Stage stage = m_stage;
    if (presence < 1) {
        const float share = (placeOf(transport.time, transport.contents) - track().x) / track().width;
        HudPen(canvas, stage).fill({0, kHeight - 3, m_width * share, 3}, faded(palette::kAmber, 0.8F));
    }
    if (presence <= 0)
        return;
    stage.origin.y += std::round((1 - presence) * (1 - presence) * kHeight * stage.scale);
    const HudPen pen(canvas, stage);
    const Hit hit = pointer ? hitAt(*pointer, transport.contents) : Hit{};
    pen.fill({0, 0, m_width, kHeight}, palette::kInk);
    pen.fill({0, -2, m_width, 2}, palette::kSteel);
    drawTrack(pen, transport);
    drawButtons(pen, transport, hit);

    const Contents& contents = transport.contents;
    pen.draw(Label{{words(replay::clockText(transport.time - contents.first())),
                    words("/ " + replay::clockText(contents.last() - contents.first()), palette::kMist)},
                   {kMargin, kRowTop, 170, kButton},
                   22});
    pen.write(words(transport.title, palette::kMist), {kMargin + 170, kRowTop, m_width / 2 - 290, kButton},
              16);
    pen.draw(Label{hints(transport.onPad), {0, 93, m_width, 24}, 13, Align::Centre});
    drawTip(pen, transport, hit);
}

void TransportBar::drawTrack(const HudPen& pen, const Transport& transport) const
{
    const Contents& contents = transport.contents;
    const Box whole = track();
    const float now = placeOf(transport.time, contents);
    pen.fill(whole, palette::kSteel, 4);
    pen.fill({whole.x, whole.y, now - whole.x, whole.height}, palette::kAmber, 4);
    // Those of the player who is watched stand taller, and in front.
    for (const bool tall : {false, true}) {
        float drawn = -kMarkPitch;
        for (const Mark& mark : contents.marks) {
            const bool own = mark.concerns(transport.watched);
            const float x = placeOf(mark.tick, contents);
            if (own != tall || x < drawn + kMarkPitch)
                continue;
            drawn = x;
            const Argb colour = badgeColour(transport.players[mark.chief()].badge);
            const float top = kMarkTop + (tall ? 0 : 8);
            pen.fill({x - 1.5F, top, 3, kTrackTop - 4 - top}, faded(colour, tall ? 1 : 0.55F), 1.5F);
        }
    }
    const Box knob{now - 8, whole.y - 4, 16, 16};
    pen.fill(knob.grown(2), palette::kInk, 10);
    pen.fill(knob, palette::kPaper, 8);
}

void TransportBar::drawButtons(const HudPen& pen, const Transport& transport, const Hit& hit) const
{
    for (const auto& [command, box] : buttons()) {
        const bool pointed = hit.command == command;
        const bool main = command == Pause;
        if (main)
            pen.fill(box, mixed(palette::kAmber, kWhite, pointed ? 0.3F : 0), kButton / 2);
        else
            pen.fill(box.grown(-3), pointed ? palette::kSteel : palette::kSlate, 8);
        pen.draw(Sprite{.art = kIcons,
                        .centre = box.centre(),
                        .size = {24, 24},
                        .frame = iconOf(command, transport.paused),
                        .paint = main ? palette::kInk : palette::kPaper});
        const Box after{box.right(), box.y, command == Slower ? 64.0F : 186.0F, box.height};
        if (command == Slower) {
            pen.write(words(QLocale().toString(transport.speed) + "×",
                            transport.speed == 1 ? palette::kPaper : palette::kAmber),
                      after, 19, Align::Centre);
        } else if (command == PreviousPlayer && transport.watched == kNoSeat) {
            pen.write(words(Bar::tr("Spectator")), after, 18, Align::Centre);
        } else if (command == PreviousPlayer) {
            const replay::Player& player = transport.players[transport.watched];
            pen.draw(Badge{player.badge, {after.x + 20, after.centre().y}, 24, badgeColour(player.badge)});
            pen.write(nameOf(player), {after.x + 40, after.y, after.width - 44, after.height}, 18);
        }
    }
}

void TransportBar::drawTip(const HudPen& pen, const Transport& transport, const Hit& hit) const
{
    if (!hit.mark && !hit.time)
        return;
    const double time = hit.mark ? hit.mark->tick : *hit.time;
    std::vector<Span> spans;
    if (hit.mark)
        spans = describe(*hit.mark, transport.contents.playersAt(hit.mark->tick));
    spans.push_back(words(replay::clockText(time - transport.contents.first()),
                          hit.mark ? palette::kMist : palette::kPaper));
    const float x = placeOf(time, transport.contents);
    const float half = hit.mark ? 170 : 44;
    pen.fill({x - 1, kMarkTop - 4, 2, kTrackTop + 14 - kMarkTop}, palette::kPaper);
    pen.draw(Label{std::move(spans),
                   {std::clamp(x - half, 4.0F, m_width - 2 * half - 4), -40, 2 * half, 32},
                   17,
                   Align::Centre,
                   palette::kInk});
}

} // namespace fracas
