#include "game/titles/common/view/hud_pen.h"

namespace fracas {

void HudPen::fill(Box box, Argb colour, float cornerRadius) const
{
    m_canvas.emplace_back(Rectangle{m_stage.place(box), colour, cornerRadius * m_stage.scale});
}

void HudPen::plate(Box box, Argb colour, Argb rim) const
{
    fill(box, rim, 9);
    fill(box.grown(-2), colour, 7);
}

void HudPen::frame(Box box, Argb colour, float thickness) const
{
    fill({box.x, box.y, box.width, thickness}, colour);
    fill({box.x, box.bottom() - thickness, box.width, thickness}, colour);
    fill({box.x, box.y + thickness, thickness, box.height - 2 * thickness}, colour);
    fill({box.right() - thickness, box.y + thickness, thickness, box.height - 2 * thickness}, colour);
}

void HudPen::draw(Sprite sprite) const
{
    sprite.centre = m_stage.place(sprite.centre);
    sprite.size = sprite.size * m_stage.scale;
    m_canvas.emplace_back(sprite);
}

void HudPen::draw(Badge badge) const
{
    badge.centre = m_stage.place(badge.centre);
    badge.size *= m_stage.scale;
    m_canvas.emplace_back(badge);
}

void HudPen::draw(Label label) const
{
    label.box = m_stage.place(label.box);
    label.size *= m_stage.scale;
    m_canvas.emplace_back(std::move(label));
}

void HudPen::write(Span span, Box box, float size, Align align, float opacity) const
{
    draw(Label{.spans = {std::move(span)}, .box = box, .size = size, .align = align, .opacity = opacity});
}

Argb healthColour(int health, int most)
{
    if (health * 10 <= most * 3)
        return palette::kBad;
    return health * 2 <= most ? palette::kAmber : palette::kGood;
}

} // namespace fracas
