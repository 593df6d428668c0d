// How the game's screens are laid out: a heading, prose or a list, and a row of buttons.
#pragma once

#include "game/titles/common/ui/menu.h"
#include "game/titles/dogfight/rules/level.h"
#include "game/titles/dogfight/view/glass.h"

namespace fracas::dogfight {

constexpr float kLeft = 72;
// Under the heading.
constexpr float kTop = 176;

// Paragraphs broken into lines, in the largest letters that let them fit.
class Prose {
public:
    Prose() = default;
    // Paragraphs are parted by '\n'. What does not fit in the smallest letters is cut short.
    Prose(const QString& text, Point room, float letterSize);

    void draw(const Glass& glass, Point corner, Argb colour = kText) const;
    float height() const { return m_height; }

private:
    void wrap(const QString& text);

    std::vector<std::pair<float, QString>> m_lines; // each with its top
    float m_width = 0;
    float m_height = 0;
    float m_letterSize = 0;
};

// Darkens the left of the view, behind words.
void drawShade(const Glass& glass, float width);
void drawLogo(const Glass& glass, Point centre, float width);
void drawHeading(const Glass& glass, const QString& above, const QString& heading, Argb colour = kText);

// Each sets the items' boxes.
void drawList(const Glass& glass, Menu& menu, Box first, float letterSize);
void drawButtons(const Glass& glass, Menu& menu);

// A ship's figures, with bars that compare them with those of its peers, a row each from `first` down.
void drawFigures(const Glass& glass, const ShipClass& shipClass, std::span<const ShipClass> peers, Box first);

} // namespace fracas::dogfight
