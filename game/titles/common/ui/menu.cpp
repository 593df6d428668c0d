#include "game/titles/common/ui/menu.h"

#include <QRectF>
#include <algorithm>

namespace fracas {

void Menu::handle(const UiInput& input, Soundscape* sound)
{
    using enum UiInput::Kind;
    if (m_items.empty())
        return;
    if (input.kind == Up || input.kind == Left)
        m_selected = (m_selected + m_items.size() - 1) % m_items.size();
    else if (input.kind == Down || input.kind == Right)
        m_selected = (m_selected + 1) % m_items.size();
    const bool pointedAt = (input.kind == Move || input.kind == Click) && point(input.position);
    if (input.kind != Accept && (input.kind != Click || !pointedAt))
        return;
    if (sound)
        sound->cues.push_back({"ui-click"});
    const std::function<void()> action = m_items[m_selected].action;
    action();
}

bool Menu::point(Point position)
{
    const auto item = std::ranges::find_if(m_items, [&](const Item& each) {
        const Box& box = each.box;
        return QRectF(box.x, box.y, box.width, box.height).contains(position.x, position.y);
    });
    if (item != m_items.end())
        m_selected = item - m_items.begin();
    return item != m_items.end();
}

void Menu::drawPanel(Scene& scene, Box view, const QString& title)
{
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
    addText(title, {panel.x, panel.y + 18 * unit, panel.width, 54 * unit}, 30, palette::kPaper);
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const bool selected = index == m_selected;
        const float y = panel.y + 88 * unit + pitch * static_cast<float>(index);
        const Box box = m_items[index].box = {panel.x + 28 * unit, y, panel.width - 56 * unit, 44 * unit};
        if (selected)
            scene.hud.emplace_back(Rectangle{box.grown(2 * unit), palette::kAmber, 10 * unit});
        scene.hud.emplace_back(Rectangle{box, selected ? palette::kSteel : palette::kSlate, 8 * unit});
        addText(m_items[index].label, box, 19, selected ? palette::kAmber : palette::kPaper);
    }
}

} // namespace fracas
