#include "game/titles/gallery/ui/easel.h"

#include <QLocale>
#include <cmath>

namespace fracas::gallery {
namespace {

constexpr Art kPlank{"gallery/ui/sign"};
constexpr Art kCounter{"gallery/ui/counter"};
constexpr Art kBoard{"gallery/ui/board"};
constexpr float kCarriedPlankHeight = 78;
constexpr int kCarrierSize = 124;
constexpr Argb kChosenLetters = 0xffffe9a0;

Box around(Point centre, float width, float height)
{
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

// The letters shrink to fit, since a translation may be longer.
void drawPlank(const HudPen& pen, Box box, Argb paint, const QString& label, bool selected)
{
    if (selected)
        pen.fill({box.x - 7, box.y - 4, box.width + 12, box.height + 4}, kChosenLetters, 14);
    pen.draw(Sprite{.art = kPlank, .centre = box.centre(), .size = {box.width, box.height}, .paint = paint});
    const float size = std::min(box.height * 0.38F, box.width * 1.55F / static_cast<float>(label.size() + 1));
    pen.write(words(label, selected ? kChosenLetters : palette::kPaper),
              around(box.centre() - Point{0, box.height * 0.06F}, box.width * 0.86F, box.height), size,
              Align::Centre);
}

void drawCarried(const Easel& easel, const Sign& sign, bool selected)
{
    // Each at a pace and a phase of its own.
    const double beat = easel.seconds * (1.7 + sign.box.x / 2500) + sign.box.x + sign.box.y;
    const Point bob{0, static_cast<float>(std::sin(beat)) * 5};
    const Point carrier = markOf(sign) + bob;
    const Box plank{sign.box.x, sign.box.bottom() - kCarriedPlankHeight + bob.y, sign.box.width,
                    kCarriedPlankHeight};
    const Box rope{carrier.x - 2, carrier.y, 4, plank.y + 12 - carrier.y};
    easel.live.fill(rope.grown(2), palette::kInk);
    easel.live.fill(rope, 0xffe3c58b);
    Sprite character = characterSprite(sign.character, Look::Flying, beat / 2, carrier, kCarrierSize);
    character.angle = selected && !easel.calm ? static_cast<float>(std::sin(easel.seconds * 14)) * 0.12F : 0;
    drawPlank(easel.live, plank, sign.paint, sign.label, selected);
    easel.live.draw(character);
}

void drawPostcard(const Easel& easel, const Sign& sign, bool selected)
{
    const Box photo{sign.box.x + 10, sign.box.y + 10, sign.box.width - 20, (sign.box.width - 20) * 9 / 16};
    easel.still.fill(sign.box.grown(4), palette::kInk, 12);
    easel.still.fill(sign.box, palette::kPaper, 8);
    Sprite backdrop = backdropSprite(sign.picture);
    backdrop.centre = photo.centre();
    backdrop.size = {photo.width, photo.height};
    easel.still.draw(backdrop);
    easel.still.frame(photo.grown(1), palette::kInk, 3);
    if (selected)
        easel.live.frame(sign.box.grown(1), palette::kAmber, 9);
    easel.live.draw(
        characterSprite(sign.character, Look::Flying, selected ? easel.seconds : 0, markOf(sign), 100));
    drawPlank(easel.live, around({photo.centre().x, sign.box.bottom() - 22}, 230, 62),
              selected ? kRedPaint : sign.paint, sign.label, false);
}

} // namespace

std::vector<Sign> alongTheBottom(std::vector<Sign> signs)
{
    constexpr float pitch = 290;
    float x = (kStageWidth - pitch * static_cast<float>(signs.size() - 1)) / 2;
    for (Sign& sign : signs)
        sign.box = around({std::exchange(x, x + pitch), 642}, 270, 76);
    return signs;
}

Point markOf(const Sign& sign)
{
    switch (sign.shape) {
    case Sign::Shape::Carried:
        return {sign.box.centre().x, sign.box.y + 50};
    case Sign::Shape::Postcard:
        return {sign.box.centre().x, sign.box.y + 76};
    case Sign::Shape::Disc:
        return {sign.box.right() - 4, sign.box.bottom() - 4};
    default:
        return {sign.box.x + 4, sign.box.centre().y - 4};
    }
}

void Easel::scenery(const Booth& booth) const
{
    still.draw(backdropSprite(booth.backdrop));
    for (const Prop& prop : booth.props) {
        if (prop.motion == Motion::Spin)
            still.draw(propSprite(prop, 0));
    }
    still.draw(foregroundSprite(booth.foreground));
    still.draw(Sprite{.art = kCounter, .centre = {640, 684}, .size = {kStageWidth, 72}});
}

void Easel::heading(const QString& text) const
{
    drawPlank(still, around({640, 62}, 460, 104), kBluePaint, text, false);
}

void Easel::board(const QString& title) const
{
    still.draw(Sprite{.art = kBoard, .centre = {640, 360}, .size = {900, 640}});
    heading(title);
}

void Easel::line(float y, const QString& text, float size, Argb colour) const
{
    live.write(words(text, colour), around({640, y}, kBoardFace.width, size * 1.5F), size, Align::Centre);
}

void Easel::figure(float y, int column, int count, const QString& value, const QString& caption,
                   Argb colour) const
{
    const float width = kBoardFace.width / static_cast<float>(count);
    const float x = kBoardFace.x + width * (static_cast<float>(column) + 0.5F);
    live.write(words(value, colour), around({x, y}, width, 60), 42, Align::Centre);
    live.write(words(caption, palette::kMist), around({x, y + 38}, width, 30), 19, Align::Centre);
}

void Easel::sign(const Sign& sign, bool selected) const
{
    switch (sign.shape) {
    case Sign::Shape::Plank:
        return drawPlank(live, sign.box, sign.paint, sign.label, selected);
    case Sign::Shape::Carried:
        return drawCarried(*this, sign, selected);
    case Sign::Shape::Disc:
        return disc(sign.box.centre(), sign.box.width, selected ? palette::kAmber : sign.paint, sign.label);
    case Sign::Shape::Postcard:
        return drawPostcard(*this, sign, selected);
    }
}

void Easel::disc(Point centre, float size, Argb paint, const QString& letter) const
{
    live.draw(Sprite{.art = kDisc, .centre = centre, .size = {size, size}, .paint = paint});
    live.write(words(letter), around(centre - Point{0, size / 80}, size, size), size * 0.5F, Align::Centre);
}

QString pointsText(int points)
{
    return QLocale().toString(points);
}

} // namespace fracas::gallery
