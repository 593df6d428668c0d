#include "editor/window/parts.h"

#include "editor/window/start_page.h"
#include "server/panel/focus_ring.h"

#include <QMenuBar>
#include <QOpenGLWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace fracas::editor {

EditorWindow::Parts::Parts(EditorWindow& window)
    : workspace(window), m_window(window), m_docks(window), m_mainBar(window.addToolBar(tr("Main"))),
      m_paneBar(new QToolBar(tr("Tools")))
{
    m_spare->hide();
    for (QWidget* content : std::initializer_list<QWidget*>{m_problems, m_source, m_trial})
        content->setParent(m_spare);
    // A window that gets its first OpenGL widget after it is shown is destroyed and made again.
    new QOpenGLWidget(m_spare);
    window.addToolBarBreak();
    window.addToolBar(m_paneBar);
    setRole(m_mainBar, "main");
    for (QToolBar* bar : {m_mainBar, m_paneBar}) {
        bar->setMovable(false);
        bar->setIconSize({22, 22});
    }
    m_history->setEmptyLabel(tr("As it was opened"));
    m_history->setAccessibleName(tr("History"));
    m_pages->addWidget(new StartPage(workspace));
    auto* centre = new QWidget;
    centre->setLayout(makeColumn({m_pages}));
    window.setCentralWidget(centre);
    new FocusRing(window);
    notices = new NoticeBar(centre);
    window.statusBar()->addWidget(m_hint, 1);
    window.statusBar()->addPermanentWidget(m_place);
    window.statusBar()->setSizeGripEnabled(false);

    setRole(m_tabs, "documents");
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_tabs->addTab(namedIcon("fracas"), tr("Start"));
    buildFileMenu();
    buildEditMenu();
    buildViewMenu();
    m_paneMenu = window.menuBar()->addMenu(QString());
    m_mainBar->addWidget(m_tabs);
    buildPlayMenu();

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { show(index > 0 ? workspace.tabs()[index - 1].get() : nullptr); });
    connect(&workspace, &Workspace::added, this, &Parts::addTab);
    connect(&workspace, &Workspace::wanted, this,
            [this](Tab& tab) { m_tabs->setCurrentIndex(indexOf(tab)); });
    connect(&workspace, &Workspace::removing, this, [this](Tab& tab) {
        if (&tab == m_current)
            m_tabs->setCurrentIndex(indexOf(tab) + (indexOf(tab) + 1 < m_tabs->count() ? 1 : -1));
        const QSignalBlocker quiet(m_tabs);
        m_tabs->removeTab(indexOf(tab));
    });
    connect(&workspace, &Workspace::noticed, notices, &NoticeBar::showNotice);
    connect(&workspace, &Workspace::filesChanged, this, &Parts::noticeOutsideChange);
    connect(m_problems, &ProblemList::chosen, this, &Parts::reveal);
    connect(m_trial, &TrialPanel::startAsked, this, &Parts::startTrial);
    show(nullptr);
}

int EditorWindow::Parts::indexOf(const Tab& tab) const
{
    return std::ranges::find(workspace.tabs(), &tab, &std::unique_ptr<Tab>::get) - workspace.tabs().begin() +
           1;
}

void EditorWindow::Parts::addTab(Tab& tab)
{
    m_pages->addWidget(&tab.pane());
    m_histories.addStack(&tab.document().history());
    const int index = m_tabs->addTab(namedIcon(tab.kind().icon), {});
    auto* close = new QToolButton;
    close->setIcon(namedIcon("close"));
    close->setIconSize({12, 12});
    close->setAccessibleName(tr("Close"));
    m_tabs->setTabButton(index, QTabBar::RightSide, close);
    connect(
        close, &QToolButton::clicked, &tab,
        [this, &tab] {
            commitTyping();
            workspace.close(tab);
        },
        Qt::QueuedConnection);

    const auto whileCurrent = [this, &tab](void (Parts::*update)()) {
        return [this, &tab, update] { &tab == m_current ? (this->*update)() : void(); };
    };
    connect(&tab.document(), &Document::statusChanged, this, &Parts::showTitles);
    // Queued, so that the pane has followed the change first, and a drag's many changes cost one.
    auto* due = new QTimer(&tab);
    due->setSingleShot(true);
    connect(due, &QTimer::timeout, this, whileCurrent(&Parts::showProperties));
    connect(&tab.document(), &Document::changed, due, qOverload<>(&QTimer::start));
    connect(&tab.pane(), &Pane::selectionChanged, due, qOverload<>(&QTimer::start));
    connect(&tab.pane(), &Pane::hintChanged, this, whileCurrent(&Parts::showTitles));
    connect(&tab, &Tab::problemsChanged, this, whileCurrent(&Parts::showProblems));
    connect(&tab.pane(), &Pane::noticed, &m_window, &EditorWindow::showNotice);
    connect(&tab.pane(), &Pane::dockWanted, this, &DockSet::raise);
    connect(&tab.pane(), &Pane::pointedAt, m_place, &QLabel::setText);
    m_tabs->setCurrentIndex(index);
}

void EditorWindow::Parts::show(Tab* tab)
{
    commitTyping();
    m_current = tab;
    notices->hide();
    m_place->clear();
    m_paneBar->clear();
    m_paneMenu->clear();
    m_histories.setActiveStack(tab ? &tab->document().history() : nullptr);
    m_source->follow(tab ? qobject_cast<TextDocument*>(&tab->document()) : nullptr);
    m_trial->follow(tab);
    m_pages->setCurrentWidget(tab ? &tab->pane() : m_pages->widget(0));
    if (tab) {
        m_paneBar->addActions(tab->pane().toolBarActions());
        m_paneMenu->setTitle(tab->pane().menuTitle());
        m_paneMenu->addActions(tab->pane().menuActions());
    }
    m_pages->currentWidget()->setFocus();
    m_paneBar->setVisible(!m_paneBar->actions().isEmpty());
    m_paneMenu->menuAction()->setVisible(!m_paneMenu->isEmpty());
    showDocks();
    showProperties();
    showProblems();
    showTitles();
    noticeOutsideChange();
}

void EditorWindow::Parts::showDocks()
{
    if (!m_current)
        return m_docks.show({});
    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    std::vector<DockContent> docks{{tr("Properties"), m_properties, right, 2},
                                   {tr("Test"), m_trial, right, 2, true}};
    if (qobject_cast<TextDocument*>(&m_current->document()))
        docks.push_back({tr("Text"), m_source, right, 2, true});
    docks.push_back({tr("Problems"), m_problems, right, 1});
    docks.push_back({tr("History"), m_history, right, 1, true});
    std::ranges::copy(m_current->pane().docks(), std::back_inserter(docks));
    m_docks.show(docks);
}

void EditorWindow::Parts::showProperties()
{
    m_properties->setProperties(m_current ? m_current->pane().properties() : Properties());
    updateActions();
}

void EditorWindow::Parts::showProblems()
{
    m_problems->setProblems(m_current ? m_current->problems() : std::vector<Problem>());
}

void EditorWindow::Parts::showTitles()
{
    for (const auto& tab : workspace.tabs()) {
        const Document& document = tab->document();
        m_tabs->setTabText(indexOf(*tab), literal(document.title()) + (document.isModified() ? " •" : ""));
        m_tabs->setTabToolTip(indexOf(*tab), document.path().isEmpty()
                                                 ? tr("Not saved yet")
                                                 : "<nobr>" + document.path().toHtmlEscaped());
    }
    m_window.setWindowTitle(m_current ? tr("%1[*] - Fracas Editor").arg(m_current->document().title())
                                      : tr("Fracas Editor[*]"));
    m_window.setWindowModified(m_current && m_current->document().isModified());
    m_hint->setText(m_current ? m_current->pane().hint() : QString());
}

void EditorWindow::Parts::updateActions()
{
    for (QAction* action : m_needingTab)
        action->setEnabled(m_current != nullptr);
    for (const auto& [command, action] : m_editActions)
        action->setEnabled(m_current && m_current->pane().canPerform(command));
    m_send->setEnabled(m_current && canSend);
}

void EditorWindow::Parts::noticeOutsideChange()
{
    if (m_current)
        workspace.noticeOutsideChange(*m_current);
}

void EditorWindow::Parts::reveal(const Problem& problem)
{
    if (m_current->pane().reveal(problem))
        return;
    const QString& own = m_current->document().origin();
    if (!problem.file.isEmpty() && problem.file != own &&
        !(canOpen(problem.file) && workspace.open(problem.file)))
        return;
    if (problem.line > 0 && qobject_cast<TextDocument*>(&m_current->document())) {
        DockSet::raise(m_source);
        m_source->showLine(problem.line);
    }
}

std::optional<Playable> EditorWindow::Parts::prepare()
{
    Result<Playable> playable = m_current->document().prepareToPlay(m_current->choices);
    if (playable)
        return std::move(*playable);
    notices->showNotice(
        {tr("It cannot be played yet: %1").arg(QString::fromStdString(playable.error().text())), true});
    DockSet::raise(m_problems);
    return std::nullopt;
}

void EditorWindow::Parts::startTrial()
{
    if (const std::optional<Playable> playable = prepare()) {
        m_current->trialSides = playable->sides;
        m_current->trial.start(*playable); // it has been loaded once, so this cannot fail
        DockSet::raise(m_trial);
    }
}

} // namespace fracas::editor
