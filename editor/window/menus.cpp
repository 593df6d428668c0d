// The menus and the main tool bar, which every kind of content shares.
#include "editor/kinds.h"
#include "editor/window/parts.h"

#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

namespace fracas::editor {

QAction* EditorWindow::Parts::add(QMenu* menu, const ActionWords& words, const std::function<void()>& run,
                                  bool needsTab)
{
    QAction* action = makeAction(words, this);
    connect(action, &QAction::triggered, this, [this, run] {
        commitTyping();
        run();
    });
    menu->addAction(action);
    if (needsTab)
        m_needingTab << action;
    return action;
}

// A field hands its text over when it loses the focus.
void EditorWindow::Parts::commitTyping() const
{
    if (m_current && m_properties->isAncestorOf(m_window.focusWidget()))
        m_window.focusWidget()->clearFocus();
}

void EditorWindow::Parts::fillNewMenu(QMenu* menu)
{
    for (const Kind& kind : allKinds()) {
        for (const Template& model : kind.templates)
            add(
                menu, {model.title, kind.icon, {}, model.blurb},
                [this, &kind, &model] { workspace.create(kind, model); }, false);
    }
}

void EditorWindow::Parts::buildFileMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    m_mainBar->addAction(add(
        menu, {tr("&New…"), "edit/new", QKeySequence::New, tr("Shows what can be made.")},
        [this] { m_tabs->setCurrentIndex(0); }, false));
    fillNewMenu(menu->addMenu(tr("New from &Template")));
    m_mainBar->addAction(add(
        menu, {tr("&Open…"), "folder", QKeySequence::Open}, [this] { workspace.askToOpen(); }, false));
    QMenu* recent = menu->addMenu(tr("&Recent Files"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : Workspace::recentFiles())
            recent
                ->addAction(literal(QFileInfo(path).fileName()), this, [this, path] { workspace.open(path); })
                ->setStatusTip(path);
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    m_mainBar->addAction(
        add(menu, {tr("&Save"), "edit/save", QKeySequence::Save}, [this] { workspace.save(*m_current); }));
    add(menu, {tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
        [this] { workspace.saveAs(*m_current); });
    menu->addSeparator();
    for (const int step : {1, -1})
        add(
            menu,
            {step > 0 ? tr("Next Tab") : tr("Previous Tab"),
             {},
             Qt::CTRL | (step > 0 ? Qt::Key_PageDown : Qt::Key_PageUp)},
            [this, step] {
                m_tabs->setCurrentIndex((m_tabs->currentIndex() + step + m_tabs->count()) % m_tabs->count());
            },
            false);
    add(menu, {tr("&Close"), {}, Qt::CTRL | Qt::Key_W}, [this] { workspace.close(*m_current); });
    add(
        menu, {tr("Close the &Editor"), {}, Qt::CTRL | Qt::Key_Q}, [this] { m_window.close(); }, false);
}

void EditorWindow::Parts::buildEditMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_histories.createUndoAction(this, tr("&Undo"));
    QAction* redo = m_histories.createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIcon(actionIcon("edit/undo"));
    redo->setIcon(actionIcon("edit/redo"));
    menu->addActions({undo, redo});
    m_mainBar->addActions({undo, redo});
    menu->addSeparator();
    for (const auto& [command, text, keys] :
         {std::tuple{EditCommand::Cut, tr("Cu&t"), QKeySequence::Cut},
          {EditCommand::Copy, tr("&Copy"), QKeySequence::Copy},
          {EditCommand::Paste, tr("&Paste"), QKeySequence::Paste},
          {EditCommand::Delete, tr("&Delete"), QKeySequence::Delete},
          {EditCommand::SelectAll, tr("Select &All"), QKeySequence::SelectAll}})
        m_editActions[command] =
            add(menu, {text, {}, keys}, [this, chosen = command] { m_current->pane().perform(chosen); });
}

// Not through add(), which would take the focus from where it is.
void EditorWindow::Parts::buildViewMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    menu->addAction(tr("&Next Dock"), Qt::Key_F8, this,
                    [this] { m_docks.moveFocus(1, *m_pages->currentWidget()); });
    menu->addAction(tr("&Previous Dock"), Qt::SHIFT | Qt::Key_F8, this,
                    [this] { m_docks.moveFocus(-1, *m_pages->currentWidget()); });
    menu->addAction(tr("Go to the &View"), Qt::Key_F4, this,
                    [this] { m_pages->currentWidget()->setFocus(Qt::ShortcutFocusReason); });
    menu->addSeparator();
    menu->addAction(tr("&Keys"), Qt::Key_F1, this, [this] { showKeys(); });
}

void EditorWindow::Parts::showKeys()
{
    QStringList lines;
    for (const QWidget* widget : m_window.findChildren<QWidget*>()) {
        if (widget->isVisible() && !widget->accessibleDescription().isEmpty())
            lines << widget->accessibleName() + '\n' + widget->accessibleDescription();
    }
    lines << tr(
        "Tab goes to the next control, F8 to the next dock, and F4 back to the view. The menus show every "
        "tool's key.");
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("Keys"), lines.join("\n\n"), QMessageBox::Close, &m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void EditorWindow::Parts::buildPlayMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Play"));
    QAction* play = add(menu,
                        {tr("&Play"), "edit/play", Qt::Key_F5,
                         tr("Plays it against bots, saved or not. Esc comes back here.")},
                        [this] {
                            if (const std::optional<Playable> playable = prepare())
                                emit m_window.playRequested(*playable);
                        });
    QAction* test = add(menu,
                        {tr("&Test with bots"), "edit/bots", Qt::Key_F6,
                         tr("Has bots play it 100 times, and shows who wins.")},
                        [this] { startTrial(); });
    m_send = add(menu,
                 {tr("Send to &lobby"), "host", Qt::Key_F7,
                  tr("Makes it the level of the room that you are hosting.")},
                 [this] {
                     if (const std::optional<Playable> playable = prepare())
                         emit m_window.sendRequested(*playable);
                 });
    for (QAction* action : {m_send, test}) {
        action->setIconText(' ' + action->iconText()); // a style sheet has no property for the gap
        m_mainBar->addAction(action);
        static_cast<QToolButton*>(m_mainBar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    QPushButton* button = makeButton(tr("Play"), "smallPrimary", "play");
    button->setToolTip(play->toolTip());
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, play, &QAction::trigger);
    connect(play, &QAction::enabledChanged, button, &QWidget::setEnabled);
    m_mainBar->addWidget(button);
}

} // namespace fracas::editor
