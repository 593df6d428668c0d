#include "editor/editor_window.h"

#include "editor/kinds.h"
#include "editor/window/parts.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace fracas::editor {
namespace {

constexpr QSize kUsualSize(1440, 860);
constexpr auto kGeometryKey = "editor/geometry";

} // namespace

EditorWindow::EditorWindow()
{
    setObjectName("editor");
    setWindowIcon(namedIcon("fracas"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowTabbedDocks | GroupedDragging);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_parts = std::make_unique<Parts>(*this);
    if (!restoreGeometry(QSettings().value(kGeometryKey).toByteArray()))
        resize(kUsualSize.boundedTo(screen()->availableSize()));
}

EditorWindow::~EditorWindow() = default;

bool EditorWindow::canOpen(const QString& path)
{
    return kindOfFile(path) != nullptr;
}

Result<> EditorWindow::open(const QString& path)
{
    return m_parts->workspace.open(path);
}

void EditorWindow::setCanSendToLobby(bool can)
{
    m_parts->canSend = can;
    m_parts->updateActions();
}

void EditorWindow::showNotice(const QString& text, bool isError)
{
    m_parts->notices->showNotice({text, isError});
}

Pane* EditorWindow::currentPane() const
{
    return m_parts->current() ? &m_parts->current()->pane() : nullptr;
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    m_parts->commitTyping();
    event->setAccepted(m_parts->workspace.closeAll());
    if (!event->isAccepted())
        return;
    QSettings().setValue(kGeometryKey, saveGeometry());
    emit closed();
}

void EditorWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_parts)
        m_parts->noticeOutsideChange();
    QMainWindow::changeEvent(event);
}

void EditorWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void EditorWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile() && !(currentPane() && currentPane()->takeFile(url.toLocalFile())))
            open(url.toLocalFile());
    }
    event->acceptProposedAction();
}

} // namespace fracas::editor
