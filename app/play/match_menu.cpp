#include "app/play/match_menu.h"

#include <QRectF>

namespace fracas {

void MatchMenu::move(int steps)
{
    const auto count = std::ssize(m_items);
    m_selected = (static_cast<std::ptrdiff_t>(m_selected) + steps + count) % count;
}

bool MatchMenu::point(QPointF position)
{
    const auto box = std::ranges::find_if(m_boxes, [&](const Box& item) {
        return QRectF(item.x, item.y, item.width, item.height).contains(position);
    });
    if (box != m_boxes.end())
        m_selected = box - m_boxes.begin();
    return box != m_boxes.end();
}

void MatchMenu::draw(Scene& scene, QSizeF size)
{
    const Box view{0, 0, static_cast<float>(size.width()), static_cast<float>(size.height())};
    const float unit = std::min(view.width / 640, view.height / 720);
    const float pitch = 52 * unit;
    const float height = 108 * unit + pitch * static_cast<float>(m_items.size());
    const Box panel{view.centre().x - 190 * unit, view.centre().y - height / 2, 380 * unit, height};
    const auto addText = [&](const QString& text, Box box, float letters, Argb colour) {
        scene.hud.emplace_back(Label{.spans = {{text.toStdString(), colour}},
                                     .box = box,
                                     .size = letters * unit,
                                     .align = Align::Centre});
    };

    scene.hud.emplace_back(Rectangle{view, faded(palette::kInk, 0.6F)});
    scene.hud.emplace_back(Rectangle{panel.grown(2 * unit), palette::kSteel, 14 * unit});
    scene.hud.emplace_back(Rectangle{panel, palette::kNight, 12 * unit});
    addText(m_title, {panel.x, panel.y + 18 * unit, panel.width, 54 * unit}, 30, palette::kPaper);
    m_boxes.clear();
    for (const Item& item : m_items) {
        const bool selected = m_boxes.size() == m_selected;
        const float y = panel.y + 88 * unit + pitch * static_cast<float>(m_boxes.size());
        const Box& box =
            m_boxes.emplace_back(Box{panel.x + 28 * unit, y, panel.width - 56 * unit, 44 * unit});
        if (selected)
            scene.hud.emplace_back(Rectangle{box.grown(2 * unit), palette::kAmber, 10 * unit});
        scene.hud.emplace_back(Rectangle{box, selected ? palette::kSteel : palette::kSlate, 8 * unit});
        addText(item.label, box, 19, selected ? palette::kAmber : palette::kPaper);
    }
}

} // namespace fracas
