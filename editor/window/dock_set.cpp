#include "editor/window/dock_set.h"

#include "server/panel/widget_kit.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>

namespace fracas::editor {
namespace {

constexpr int kSideWidth = 290;

} // namespace

QDockWidget* DockSet::dockFor(const DockContent& content, QDockWidget* before)
{
    QDockWidget*& dock = m_docks[content.title];
    if (dock)
        return dock;
    dock = new QDockWidget(content.title, &m_window);
    dock->setObjectName(content.title);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    auto* pages = new QStackedWidget;
    setRole(pages, "dock");
    dock->setWidget(pages);
    m_window.addDockWidget(content.area, dock);
    if (content.tabbed && before)
        m_window.tabifyDockWidget(before, dock);
    // Its tab names a dock that has one.
    const auto nameOnce = [window = &m_window](QDockWidget* each) {
        const bool tabbed = !window->tabifiedDockWidgets(each).isEmpty();
        if (tabbed == (each->titleBarWidget() != nullptr))
            return;
        delete each->titleBarWidget();
        each->setTitleBarWidget(tabbed ? new QWidget : nullptr);
    };
    QObject::connect(
        dock, &QDockWidget::dockLocationChanged, dock,
        [window = &m_window, nameOnce] { std::ranges::for_each(window->findChildren<QDockWidget*>(), nameOnce); },
        Qt::QueuedConnection);
    std::ranges::for_each(m_window.findChildren<QDockWidget*>(), nameOnce);
    return dock;
}

void DockSet::show(const std::vector<DockContent>& contents)
{
    QStringList titles;
    QList<QDockWidget*> fronts;
    QList<int> heights;
    QDockWidget* before = nullptr;
    for (const DockContent& content : contents) {
        before = dockFor(content, before);
        auto* pages = static_cast<QStackedWidget*>(before->widget());
        if (pages->indexOf(content.widget) < 0)
            pages->addWidget(content.widget);
        pages->setCurrentWidget(content.widget);
        titles << content.title;
        if (!content.tabbed) {
            fronts << before;
            heights << content.share * m_window.height();
        }
    }
    for (const auto& [title, dock] : m_docks)
        dock->setVisible(titles.contains(title));
    if (titles.isEmpty() || std::exchange(m_arranged, titles) == titles)
        return;
    for (QDockWidget* dock : fronts)
        dock->raise();
    m_window.resizeDocks(fronts, heights, Qt::Vertical);
    m_window.resizeDocks(fronts, QList<int>(fronts.size(), kSideWidth), Qt::Horizontal);
}

void DockSet::raise(QWidget* content)
{
    content->parentWidget()->parentWidget()->raise();
}

} // namespace fracas::editor
