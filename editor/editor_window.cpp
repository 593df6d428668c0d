#include "editor/editor_window.h"

#include "editor/kinds.h"
#include "editor/widgets/property_form.h"
#include "editor/window/dock_set.h"
#include "editor/window/problem_list.h"
#include "editor/window/source_view.h"
#include "editor/window/start_page.h"
#include "editor/window/trial_panel.h"
#include "editor/window/workspace.h"
#include "server/panel/widget_kit.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QOpenGLWidget>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoGroup>
#include <QUndoView>

namespace fracas::editor {
namespace {

constexpr QSize kUsualSize(1440, 860);
constexpr auto kGeometryKey = "editor/geometry";

// Menus and tabs would take an ampersand for a mnemonic.
QString literal(QString text)
{
    return text.replace('&', "&&");
}

} // namespace

// Tab 0 is the start page, and tab N the workspace's N-1.
class EditorWindow::Parts : public QObject {
public:
    explicit Parts(EditorWindow& window);
    ~Parts() override { show(nullptr); }

    Tab* current() const { return m_current; }
    void commitTyping() const;
    void noticeOutsideChange();

    Workspace workspace;
    NoticeBar* notices = nullptr;
    bool canSend = false;
    void updateActions();

private:
    QAction* add(QMenu* menu, const ActionWords& words, const std::function<void()>& run,
                 bool needsTab = true);
    void buildFileMenu();
    void buildEditMenu();
    void buildPlayMenu();
    void fillNewMenu(QMenu* menu);
    void addTab(Tab& tab);
    int indexOf(const Tab& tab) const;
    void show(Tab* tab);
    void showDocks();
    void showProperties();
    void showProblems();
    void showTitles();
    void reveal(const Problem& problem);
    std::optional<Playable> prepare();
    void startTrial();

    EditorWindow& m_window;
    Tab* m_current = nullptr;
    QUndoGroup m_histories;
    DockSet m_docks;
    QTabBar* m_tabs = new QTabBar;
    QStackedWidget* m_pages = new QStackedWidget;
    QToolBar* m_mainBar;
    QToolBar* m_paneBar;
    QMenu* m_paneMenu = nullptr;
    QLabel* m_hint = makeElidedLabel({}, "quiet");
    QLabel* m_place = makeLabel({}, "quiet");
    // The window owns these from the start, though their docks are made later.
    QWidget* m_spare = new QWidget(&m_window);
    PropertyForm* m_properties = new PropertyForm(m_spare);
    QUndoView* m_history = new QUndoView(&m_histories, m_spare);
    ProblemList* m_problems = new ProblemList;
    SourceView* m_source = new SourceView;
    TrialPanel* m_trial = new TrialPanel;
    QList<QAction*> m_needingTab;
    std::map<EditCommand, QAction*> m_editActions;
    QAction* m_send = nullptr;
};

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
    m_pages->addWidget(new StartPage(workspace));
    auto* centre = new QWidget;
    centre->setLayout(makeColumn({m_pages}));
    window.setCentralWidget(centre);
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
        tab->pane().setFocus();
    }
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
