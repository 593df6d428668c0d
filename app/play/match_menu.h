// The menu that Esc opens over a match, worked by keys, mouse or pad.
#pragma once

#include "game/engine/scene/scene.h"

#include <QPointF>
#include <QSizeF>
#include <QString>
#include <functional>

namespace fracas {

class MatchMenu {
public:
    struct Item {
        QString label;
        std::function<void()> action;
    };

    MatchMenu(QString title, std::vector<Item> items) : m_title(std::move(title)), m_items(std::move(items))
    {
    }

    void move(int steps);
    // Selects the item under the pointer, if there is one.
    bool point(QPointF position);
    // A copy, because an action may destroy the menu.
    std::function<void()> selectedAction() const { return m_items[m_selected].action; }
    void draw(Scene& scene, QSizeF size);

private:
    QString m_title;
    std::vector<Item> m_items;
    std::vector<Box> m_boxes; // of the items, as last drawn
    std::size_t m_selected = 0;
};

} // namespace fracas
