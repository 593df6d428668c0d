// Joins the editors to the rest of the app: opens their window, and plays or hosts what they have made.
#pragma once

#include <QObject>
#include <memory>

namespace fracas {

namespace editor {
class EditorWindow;
struct Playable;
} // namespace editor

class Director;
struct Services;

class Workshop : public QObject {
    Q_OBJECT
public:
    Workshop(Director& director, Services& services);
    ~Workshop() override;

    void show();
    void open(const QString& file);
    // Null unless it is open.
    QWidget* window() const;

signals:
    // A file could not be opened. The user has been told.
    void failed();

private:
    // A trial has a window of its own, so that a room that the player hosts meanwhile goes on.
    struct Trial;

    editor::EditorWindow& editorWindow(); // made on first need
    void tryOut(const editor::Playable& playable);
    void endTrial(const QString& trouble);
    void sendToLobby(const editor::Playable& playable);
    void followVisit();

    Director& m_director;
    Services& m_services;
    std::unique_ptr<editor::EditorWindow> m_editor;
    QString m_editorLanguage;
    std::unique_ptr<Trial> m_trial;
};

} // namespace fracas
