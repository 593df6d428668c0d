// The window's docks. Each is made when a tab first asks for its title, and hidden while none does.
#pragma once

#include "editor/widgets/pane.h"

#include <QPointer>
#include <map>

class QDockWidget;
class QMainWindow;

namespace fracas::editor {

class DockSet {
public:
    explicit DockSet(QMainWindow& window) : m_window(window) {}

    // From the top down.
    void show(const std::vector<DockContent>& contents);
    // Brings the dock that shows the widget in front of those that it is tabbed with.
    static void raise(QWidget* content);
    // To the next dock that has a control, or the previous for -1; between the last and the first lies
    // `view`.
    void moveFocus(int step, QWidget& view) const;

private:
    QDockWidget* dockFor(const DockContent& content, QDockWidget* before);

    QMainWindow& m_window;
    std::map<QString, QDockWidget*> m_docks;
    QList<QPointer<QWidget>> m_contents;
    QStringList m_arranged; // the titles for which the sizes were last set
};

} // namespace fracas::editor
