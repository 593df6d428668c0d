// Draws on the HUD in the stage's measures.
#pragma once

#include "game/engine/scene/canvas.h"

#include <QCoreApplication>

namespace fracas {

// The HUD is designed on a stage of 1280x720, which is fitted into the window. So every window shows the
// same.
struct Stage {
    static constexpr Box kField{0, 0, 960, 720};
    static constexpr Box kPanel{960, 0, 320, 720};
    static constexpr Box kLowPanel{0, 720, 960, 360};

    Point origin;
    float scale = 1;
    bool tall = false; // the panel lies under the field

    static Stage fitting(float width, float height)
    {
        const float scale = std::min(width / kPanel.right(), height / kPanel.bottom());
        return {Point{width - kPanel.right() * scale, height - kPanel.bottom() * scale} * 0.5F, scale};
    }
    // Tall, if the field is larger that way, as in a half of a split screen.
    static Stage fittingEitherWay(float width, float height)
    {
        const Stage wide = fitting(width, height);
        const float scale = std::min(width / kLowPanel.right(), height / kLowPanel.bottom());
        const Point spare{width - kLowPanel.right() * scale, height - kLowPanel.bottom() * scale};
        return scale > wide.scale ? Stage{spare * 0.5F, scale, true} : wide;
    }
    Point place(Point point) const { return origin + point * scale; }
    Box place(Box box) const
    {
        return {origin.x + box.x * scale, origin.y + box.y * scale, box.width * scale, box.height * scale};
    }
};

inline constexpr Art kCrosshair{"hud/crosshair"};
inline constexpr Art kFlagIcon{"hud/flag"};
inline constexpr Art kSkull{"hud/skull"};

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

inline Span words(const QString& text, Argb colour = palette::kPaper)
{
    return {text.toStdString(), colour};
}

inline Span number(int value, Argb colour = palette::kPaper)
{
    return {std::to_string(value), colour};
}

inline Span icon(Art art, Argb colour)
{
    return {.colour = colour, .icon = art};
}

inline Span playerName(const std::string& name, Argb colour)
{
    return {name, mixed(colour, kWhite, 0.3F)};
}

class HudPen {
public:
    HudPen(Canvas& canvas, const Stage& stage) : m_canvas(canvas), m_stage(stage) {}

    void fill(Box box, Argb colour, float cornerRadius = 0) const;
    // A rounded plate with a rim.
    void plate(Box box, Argb colour, Argb rim) const;
    void frame(Box box, Argb colour, float thickness) const;
    void draw(Sprite sprite) const;
    void draw(Badge badge) const;
    void draw(Label label) const;
    void write(Span span, Box box, float size, Align align = Align::Left, float opacity = 1) const;

private:
    Canvas& m_canvas;
    const Stage& m_stage;
};

// Green, then amber, then red as it runs out.
Argb healthColour(int health, int most);

} // namespace fracas
