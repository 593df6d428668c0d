// Paints the gallery's own screens: scenery, a notice board, and the signs that are shot to choose.
#pragma once

#include "game/titles/gallery/view/pictures.h"

#include <functional>

namespace fracas::gallery {

constexpr Argb kRedPaint = 0xffd8433a;
constexpr Argb kGreenPaint = 0xff2f9e57;
constexpr Argb kBluePaint = 0xff2f7fd6;
constexpr Argb kPlainPaint = 0xff7a4a28;

// The room for words on the board.
constexpr Box kBoardFace{260, 120, 760, 400};

inline constexpr Art kDisc{"gallery/ui/disc"};

struct Sign {
    enum class Shape : std::uint8_t {
        Plank,
        Carried, // a plank in the lower part of the box, which hangs from the character
        Disc,
        Postcard, // of a level
    };

    QString label;
    Box box; // on the stage; a shot anywhere in it counts
    std::function<void()> action;
    Argb paint = kPlainPaint;
    Shape shape = Shape::Plank;
    std::string character; // who falls when it is shot
    Drawing picture;
};

// Planks side by side under the board, whatever their boxes were.
std::vector<Sign> alongTheBottom(std::vector<Sign> signs);
// Where the gun's sight rests on a sign that was chosen with keys or a pad, and where its character is.
Point markOf(const Sign& sign);

struct Easel {
    HudPen still; // under the other, and almost free while it stays the same
    HudPen live;
    double seconds = 0;
    bool calm = false; // nothing shakes

    // Props would compete with the signs. Only those that spin are kept, since the backdrop has their stands.
    void scenery(const Booth& booth) const;
    void heading(const QString& text) const;
    void board(const QString& title) const;
    // Centred on the board; `y` is the middle of the line.
    void line(float y, const QString& text, float size = 24, Argb colour = palette::kPaper) const;
    // A number over its caption, in one of `count` columns of the board.
    void figure(float y, int column, int count, const QString& value, const QString& caption,
                Argb colour = palette::kAmber) const;
    void sign(const Sign& sign, bool selected) const;
    void disc(Point centre, float size, Argb paint, const QString& letter) const;
};

// With the digits grouped as the player's locale has them.
QString pointsText(int points);

} // namespace fracas::gallery
