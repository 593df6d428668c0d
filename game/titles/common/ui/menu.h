// A list of choices on a screen that is drawn as a scene, worked by keys, mouse or pad.
#pragma once

#include "game/engine/scene/scene.h"
#include "game/titles/common/ui/ui_input.h"

#include <functional>

namespace fracas {

class Menu {
public:
    struct Item {
        QString label;
        std::function<void()> action;
        Box box; // where it was drawn last, in logical pixels
    };

    explicit Menu(std::vector<Item> items = {}) : m_items(std::move(items)) {}

    // May run an item's action, which may destroy the menu.
    void handle(const UiInput& input, Soundscape* sound = nullptr);

    // For a menu with a look of its own: whoever draws an item sets its box.
    std::span<Item> items() { return m_items; }
    std::size_t selected() const { return m_selected; }
    void select(std::size_t index) { m_selected = index < m_items.size() ? index : 0; }

    // The plain look: a panel in the middle of the dimmed view.
    void drawPanel(Scene& scene, Box view, const QString& title);

private:
    bool point(Point position);

    std::vector<Item> m_items;
    std::size_t m_selected = 0;
};

} // namespace fracas
