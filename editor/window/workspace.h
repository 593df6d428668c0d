// The open documents, and all that concerns their files: opening, saving, closing, the recent ones, and
// changes by other programs.
#pragma once

#include "editor/window/notice_bar.h"
#include "editor/window/tab.h"

#include <QFileSystemWatcher>

namespace fracas::editor {

class Workspace : public QObject {
    Q_OBJECT
public:
    // The window is the parent of its dialogs.
    explicit Workspace(QWidget& window);

    // The last one first. Only those that still exist.
    static QStringList recentFiles();
    const std::vector<std::unique_ptr<Tab>>& tabs() const { return m_tabs; }

    void create(const Kind& kind, const Template& model);
    Result<> open(const QString& path);
    void askToOpen();
    void recover(const Leftover& leftover);
    // These give false if it failed or the user cancelled.
    bool save(Tab& tab);
    bool saveAs(Tab& tab);
    bool close(Tab& tab);
    bool closeAll();
    // Reloads a document that has no changes of its own, and asks about one that has.
    void noticeOutsideChange(Tab& tab);

signals:
    void added(Tab& tab);
    void removing(Tab& tab);
    void wanted(Tab& tab); // to be shown
    void noticed(const Notice& notice);
    void filesChanged(); // on the disk, perhaps

private:
    void add(const Kind& kind, std::unique_ptr<Document> document, const QString& recoveryFile = {});
    bool saveTo(Tab& tab, const QString& path);
    bool mayClose(Tab& tab);
    void remove(Tab& tab);
    void reload(Tab& tab);
    void remember(const QString& path);
    void watchFiles();
    void report(const QString& what, const Error& error);

    QWidget& m_window;
    std::vector<std::unique_ptr<Tab>> m_tabs;
    QFileSystemWatcher m_watcher;
    QTimer m_settled;
};

} // namespace fracas::editor
