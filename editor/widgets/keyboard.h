// What lets the keys do on a view what the mouse does.
#pragma once

#include <QCoreApplication>
#include <QRect>
#include <functional>

class QAbstractItemView;
class QAction;
class QKeyEvent;

namespace fracas::editor {

// One step to the right or down is positive. Null for any key but an arrow.
QPoint arrowOf(const QKeyEvent& key);

// Select Next and Select Previous, which step through the list wherever the focus is.
QList<QAction*> selectionSteps(QAbstractItemView& list, QObject* parent);

// A pointer on a grid of cells. It appears with the first arrow.
class CellCursor {
    Q_DECLARE_TR_FUNCTIONS(CellCursor)
public:
    struct Hand {
        std::function<QRect()> bounds;
        std::function<QPoint()> start; // where it appears
        std::function<void(QPoint, Qt::MouseButton, Qt::KeyboardModifiers)> press;
        std::function<void(QPoint, Qt::KeyboardModifiers)> move;
        std::function<void()> release;
    };

    explicit CellCursor(Hand hand) : m_hand(std::move(hand)) {}

    static QString help();
    // Whether it had a use for the key.
    bool take(const QKeyEvent& key);
    // When the mouse takes over, or the drag has been given up.
    void putAway();
    void letGo() { m_holding = false; }

    std::optional<QPoint> cell() const { return m_cell; }
    bool isHolding() const { return m_holding; }

private:
    void step(QPoint way);

    Hand m_hand;
    std::optional<QPoint> m_cell;
    Qt::KeyboardModifiers m_heldKeys;
    bool m_holding = false;
};

} // namespace fracas::editor
