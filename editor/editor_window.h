// The editors' own top-level window: tabs of documents of every kind. It knows nothing of the app, and asks
// by signals for what only the app can do.
#pragma once

#include "editor/document/playable.h"

#include <QMainWindow>
#include <memory>

namespace fracas::editor {

class Pane;

class EditorWindow : public QMainWindow {
    Q_OBJECT
public:
    // It opens on its start page, which offers back what was unsaved when Fracas last died.
    EditorWindow();
    ~EditorWindow() override;

    // Whether the file is content that one of the editors is for, be it sound or not.
    static bool canOpen(const QString& path);
    // In a tab. If it cannot be read, the window says why, as does the result.
    Result<> open(const QString& path);
    // Whether there is a hosted room that "Send to lobby" could give a level to.
    void setCanSendToLobby(bool can);
    // For the outcome of what was asked for: a line over the current tab.
    void showNotice(const QString& text, bool isError = false);
    // Null on the start page.
    Pane* currentPane() const;

signals:
    // F5: a private match against bots. Afterwards, show and activate this window again.
    void playRequested(const fracas::editor::Playable& playable);
    void sendRequested(const fracas::editor::Playable& playable);
    // close() asks about unsaved changes, and gives false if the user cancels. Otherwise all tabs are closed.
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace fracas::editor
