// What somebody needs of a window who has no mouse, or cannot see it.
#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QButtonGroup>
#include <QTest>
#include <QToolBar>
#include <QToolButton>

namespace fracas::test {

[[nodiscard]] inline bool activate(QWidget& window)
{
    window.show();
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window);
}

// To whatever has the keyboard.
inline void pressKeys(std::initializer_list<QKeyCombination> keys)
{
    for (const QKeyCombination key : keys) {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* target = popup && !popup->focusWidget() ? popup : QApplication::focusWidget();
        QTest::keyClick(target ? target : QApplication::activeWindow(), key.key(), key.keyboardModifiers());
        QCoreApplication::processEvents();
    }
}

// What takes the focus, and what ought to: whatever is worked with the mouse, unless a menu does the same.
inline QList<QWidget*> controlsOf(const QWidget& window)
{
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        const auto is = [widget](const char* kind) { return widget->inherits(kind); };
        const auto* tool = qobject_cast<const QToolButton*>(widget);
        const bool inMenu =
            (tool && tool->defaultAction()) || qobject_cast<QToolBar*>(widget->parentWidget());
        const bool worked =
            widget->focusPolicy() != Qt::NoFocus ||
            (!inMenu && !widget->testAttribute(Qt::WA_TransparentForMouseEvents) &&
             std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QSlider", "QAbstractSpinBox",
                                            "QLineEdit", "QPlainTextEdit", "QListView", "QTreeView",
                                            "QTableView", "QOpenGLWidget"},
                                 is));
        return !worked || !widget->isVisible() || !widget->isEnabled() || widget->focusProxy() ||
               widget->window() != &window || is("QLineEditIconButton") || is("QLabel");
    });
    return controls;
}

inline QString describe(const QWidget& control)
{
    return QString("%1 '%2' in %3")
        .arg(control.metaObject()->className(), control.accessibleName(),
             control.parentWidget()->metaObject()->className());
}

// A line for each control that has no name or that Tab does not reach. The window must be active.
inline QStringList accessFaults(const QWidget& window)
{
    QCoreApplication::processEvents();
    const QList<QWidget*> controls = controlsOf(window);
    QSet<const QObject*> reached;
    for (int press = 0; press < controls.size() + 3; ++press) {
        pressKeys({Qt::Key_Tab});
        const auto* button = qobject_cast<QAbstractButton*>(window.focusWidget());
        // The arrows lead on within a group.
        reached << window.focusWidget() << (button ? button->group() : nullptr);
    }
    reached.remove(nullptr);
    QStringList faults;
    for (const QWidget* control : controls) {
        const auto* button = qobject_cast<const QAbstractButton*>(control);
        if (control->accessibleName().isEmpty() && (!button || button->text().isEmpty()))
            faults << "no name: " + describe(*control);
        if (!reached.contains(control) && !(button && reached.contains(button->group())))
            faults << "Tab misses " + describe(*control);
    }
    return controls.isEmpty() ? QStringList("no control at all") : faults;
}

} // namespace fracas::test
