// The inside of the editors' window: its tabs, docks and menus, which all follow the current document.
#pragma once

#include "editor/editor_window.h"
#include "editor/widgets/property_form.h"
#include "editor/window/dock_set.h"
#include "editor/window/problem_list.h"
#include "editor/window/source_view.h"
#include "editor/window/trial_panel.h"
#include "editor/window/workspace.h"
#include "server/panel/widget_kit.h"

#include <QCoreApplication>
#include <QStackedWidget>
#include <QTabBar>
#include <QUndoGroup>
#include <QUndoView>

namespace fracas::editor {

// Tab 0 is the start page, and tab N the workspace's N-1.
class EditorWindow::Parts : public QObject {
    Q_DECLARE_TR_FUNCTIONS(fracas::editor::EditorWindow)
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
    // Menus and tabs would take an ampersand for a mnemonic.
    static QString literal(QString text) { return text.replace('&', "&&"); }

    QAction* add(QMenu* menu, const ActionWords& words, const std::function<void()>& run,
                 bool needsTab = true);
    void buildFileMenu();
    void buildEditMenu();
    void buildPlayMenu();
    void buildViewMenu();
    void showKeys();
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

} // namespace fracas::editor
