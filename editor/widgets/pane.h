// What a tab shows of its document. A kind derives from this, lays its views out inside, and hands the window
// its tools, menu and docks, which are shown while the tab is the current one.
#pragma once

#include "editor/document/document.h"
#include "editor/widgets/property.h"

#include <QAction>
#include <QWidget>

class QActionGroup;

namespace fracas::editor {

struct TrialReport;

// The window's own Cut, Copy, Paste, Delete and Select All.
enum class EditCommand : std::uint8_t { Cut, Copy, Paste, Delete, SelectAll };

struct DockContent {
    QString title; // tabs that use the same title share a dock
    QWidget* widget = nullptr;
    Qt::DockWidgetArea area = Qt::LeftDockWidgetArea;
    int share = 1;       // of its side's height; the Properties dock, on the right, has 2
    bool tabbed = false; // lies behind the dock that was added before it
};

struct ActionWords {
    QString text;
    QString icon; // of resources/ui/icons/, without its ending; the editors' own are "edit/NAME"
    QKeySequence shortcut;
    QString hint; // what it does, in a sentence, for the tooltip and the status bar
};

// It fades when its action is disabled.
QIcon actionIcon(const QString& name);
QAction* makeAction(const ActionWords& words, QObject* parent);

class Pane : public QWidget {
    Q_OBJECT
public:
    // The document outlives the pane.
    explicit Pane(Document& document);
    ~Pane() override;

    Document& document() const { return m_document; }

    // For the Properties dock: those of the selection, or else of the whole. Asked for again after each
    // change of the document, and after selectionChanged().
    virtual Properties properties() = 0;
    // Selects and shows where it is. If this gives false, the window shows the line in the text.
    virtual bool reveal(const Problem&) { return false; }
    virtual bool canPerform(EditCommand) const { return false; }
    virtual void perform(EditCommand) {}
    // A file that was dropped on the window, such as an image to import. Otherwise the window opens it.
    virtual bool takeFile(const QString& /*path*/) { return false; }
    // As a test with bots goes on.
    virtual void showTrial(const TrialReport&) {}

    const QString& menuTitle() const { return m_menuTitle; }
    const QList<QAction*>& menuActions() const { return m_menuActions; }
    const QList<QAction*>& toolBarActions() const { return m_toolBarActions; }
    const std::vector<DockContent>& docks() const { return m_docks; }
    const QString& hint() const { return m_hint; }

signals:
    // properties() or canPerform() would now answer differently, though the document has not changed.
    void selectionChanged();
    void hintChanged();
    // For the right of the status bar, such as the cell under the pointer.
    void pointedAt(const QString& place);
    // A line over the view, such as why something could not be done.
    void noticed(const QString& text, bool isError);
    // Brings one of its docks in front of those that it is tabbed with.
    void dockWanted(QWidget* content);
    // Opens another file in a tab of its own, such as a ship's weapon.
    void openRequested(const QString& path);

protected:
    enum class Shown : std::uint8_t { InMenu, InToolBarToo };

    // All of these are for the constructor.
    void setMenuTitle(const QString& title) { m_menuTitle = title; }
    QAction* addCommand(const ActionWords& words, const std::function<void()>& run,
                        Shown shown = Shown::InToolBarToo);
    QAction* addToggle(const ActionWords& words, bool on, const std::function<void(bool)>& set,
                       Shown shown = Shown::InToolBarToo);
    // One of the tools of which one at a time is chosen, at first the first. `choose` is not called for that.
    // The status bar shows the chosen one's hint.
    QAction* addTool(const ActionWords& words, const std::function<void()>& choose);
    // Any other action, such as one with a menu, or for the tool bar alone a QWidgetAction.
    void addToMenu(QAction* action) { m_menuActions << action; }
    void addToToolBar(QAction* action) { m_toolBarActions << action; }
    void addSeparator(Shown shown = Shown::InToolBarToo);
    // Moves all of the menu so far into a submenu.
    void nestMenu(const QString& title);
    // The pane deletes the widget.
    void addDock(const DockContent& dock) { m_docks.push_back(dock); }

    void setHint(const QString& hint);

private:
    void place(QAction* action, Shown shown);

    Document& m_document;
    QString m_menuTitle;
    QString m_hint;
    QList<QAction*> m_menuActions;
    QList<QAction*> m_toolBarActions;
    QActionGroup* m_tools;
    std::vector<DockContent> m_docks;
};

} // namespace fracas::editor
