#include "editor/widgets/keyboard.h"

#include "editor/widgets/pane.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace fracas::editor {
namespace {

constexpr int kStrideCells = 5;

} // namespace

QPoint arrowOf(const QKeyEvent& key)
{
    const auto is = [&](Qt::Key arrow) { return key.key() == arrow ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

QList<QAction*> selectionSteps(QAbstractItemView& list, QObject* parent)
{
    QList<QAction*> actions{
        makeAction({CellCursor::tr("Select Next"), {}, Qt::Key_N}, parent),
        makeAction({CellCursor::tr("Select Previous"), {}, Qt::SHIFT | Qt::Key_N}, parent)};
    for (QAction* action : actions) {
        QObject::connect(action, &QAction::triggered, &list, [&list, next = action == actions.front()] {
            QKeyEvent key(QEvent::KeyPress, next ? Qt::Key_Down : Qt::Key_Up, {});
            QCoreApplication::sendEvent(&list, &key);
        });
    }
    return actions;
}

QString CellCursor::help()
{
    return tr("The arrows move a cursor, with Shift by five. Enter clicks, Space starts and ends a drag, and "
              "Backspace is the right button.");
}

bool CellCursor::take(const QKeyEvent& key)
{
    const Qt::KeyboardModifiers keys = key.modifiers() & ~Qt::KeypadModifier;
    if (const QPoint way = arrowOf(key); !way.isNull()) {
        step(way * (keys & Qt::ShiftModifier ? kStrideCells : 1));
        return true;
    }
    const bool drags = key.key() == Qt::Key_Space;
    const bool second = key.key() == Qt::Key_Backspace;
    const bool clicks = second || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (!m_cell || (!drags && !clicks))
        return false;
    if (key.isAutoRepeat())
        return true;
    step({}); // the grid may have shrunk
    const bool ends = std::exchange(m_holding, drags && !m_holding);
    m_heldKeys = ends ? m_heldKeys | keys : keys;
    if (ends)
        m_hand.move(*m_cell, m_heldKeys);
    else
        m_hand.press(*m_cell, second ? Qt::RightButton : Qt::LeftButton, keys);
    if (!m_holding)
        m_hand.release();
    return true;
}

void CellCursor::step(QPoint way)
{
    const QRect bounds = m_hand.bounds();
    const QPoint wanted = m_cell ? *m_cell + way : m_hand.start();
    m_cell = QPoint(std::clamp(wanted.x(), bounds.left(), bounds.right()),
                    std::clamp(wanted.y(), bounds.top(), bounds.bottom()));
    m_hand.move(*m_cell, m_holding ? m_heldKeys : Qt::NoModifier);
}

void CellCursor::putAway()
{
    if (std::exchange(m_holding, false))
        m_hand.release();
    m_cell.reset();
}

} // namespace fracas::editor
