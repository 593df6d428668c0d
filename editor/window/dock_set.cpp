#include "editor/window/dock_set.h"

#include "server/panel/widget_kit.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace fracas::editor {
namespace {

constexpr int kSideWidth = 290;

// Its tab names a dock that has one, and drags it.
void tidy(const QMainWindow& window)
{
    window.layout()->activate();
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        const bool tabbed = !window.tabifiedDockWidgets(dock).isEmpty();
        if (!dock->isHidden() && tabbed != (dock->titleBarWidget() != nullptr)) {
            const std::unique_ptr<QWidget> old(dock->titleBarWidget());
            dock->setTitleBarWidget(tabbed ? new QWidget : nullptr);
        }
    }
    for (QTabBar* tabs : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        tabs->setDrawBase(false);
        tabs->setAccessibleName(QCoreApplication::translate("DockSet", "Docks"));
    }
}

// Qt lets Tab into a dock that lies behind another, and leaves it there.
class RaiseOnTab : public QObject {
public:
    explicit RaiseOnTab(QDockWidget* dock) : QObject(dock), m_dock(dock) { qApp->installEventFilter(this); }

    bool eventFilter(QObject*, QEvent* event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
            QMetaObject::invokeMethod(
                this,
                [this] { m_dock->isAncestorOf(m_dock->window()->focusWidget()) ? m_dock->raise() : void(); },
                Qt::QueuedConnection);
        return false;
    }

private:
    QDockWidget* m_dock;
};

// Two kinds may use one title on different sides.
QString keyOf(const DockContent& content)
{
    return content.title + QString::number(content.area);
}

QWidget* firstControlOf(QWidget& content)
{
    QList<QWidget*> widgets = content.findChildren<QWidget*>();
    widgets.prepend(&content);
    const auto control = std::ranges::find_if(widgets, [&](const QWidget* widget) {
        return widget->focusPolicy() & Qt::TabFocus && widget->isEnabled() && widget->isVisibleTo(&content);
    });
    return control == widgets.end() ? nullptr : *control;
}

} // namespace

QDockWidget* DockSet::dockFor(const DockContent& content, QDockWidget* before)
{
    QDockWidget*& dock = m_docks[keyOf(content)];
    if (dock)
        return dock;
    dock = new QDockWidget(content.title, &m_window);
    dock->setObjectName(keyOf(content));
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    new RaiseOnTab(dock);
    auto* pages = new QStackedWidget;
    setRole(pages, "dock");
    dock->setWidget(pages);
    m_window.addDockWidget(content.area, dock);
    if (content.tabbed && before)
        m_window.tabifyDockWidget(before, dock);
    QObject::connect(
        dock, &QDockWidget::dockLocationChanged, dock, [window = &m_window] { tidy(*window); },
        Qt::QueuedConnection);
    return dock;
}

void DockSet::show(const std::vector<DockContent>& contents)
{
    QStringList titles;
    QList<QDockWidget*> fronts;
    QList<int> heights;
    QDockWidget* before = nullptr;
    m_contents.clear();
    for (const DockContent& content : contents) {
        before = dockFor(content, before);
        auto* pages = static_cast<QStackedWidget*>(before->widget());
        if (pages->indexOf(content.widget) < 0)
            pages->addWidget(content.widget);
        pages->setCurrentWidget(content.widget);
        titles << keyOf(content);
        m_contents << content.widget;
        if (!content.tabbed) {
            fronts << before;
            heights << content.share * m_window.height();
        }
    }
    for (const auto& [title, dock] : m_docks)
        dock->setVisible(titles.contains(title));
    QTimer::singleShot(0, &m_window, [window = &m_window] { tidy(*window); });
    if (titles.isEmpty() || std::exchange(m_arranged, titles) == titles)
        return;
    for (QDockWidget* dock : fronts)
        dock->raise();
    m_window.resizeDocks(fronts, heights, Qt::Vertical);
    m_window.resizeDocks(fronts, QList<int>(fronts.size(), kSideWidth), Qt::Horizontal);
}

void DockSet::moveFocus(int step, QWidget& view) const
{
    const auto holder = std::ranges::find_if(
        m_contents, [this](const QWidget* content) { return content->isAncestorOf(m_window.focusWidget()); });
    const qsizetype stops = m_contents.size() + 1;
    for (qsizetype place = holder - m_contents.begin();;) {
        place = (place + step + stops) % stops;
        if (place == m_contents.size())
            return view.setFocus(Qt::ShortcutFocusReason);
        if (QWidget* control = firstControlOf(*m_contents[place])) {
            raise(m_contents[place]);
            return control->setFocus(Qt::ShortcutFocusReason);
        }
    }
}

void DockSet::raise(QWidget* content)
{
    content->parentWidget()->parentWidget()->raise();
}

} // namespace fracas::editor
