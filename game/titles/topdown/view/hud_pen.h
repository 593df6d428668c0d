// Draws on the HUD in the stage's measures.
#pragma once

#include "game/titles/topdown/view/moment.h"

#include <QCoreApplication>

namespace fracas::topdown {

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

} // namespace fracas::topdown
