// One piece of content that is being edited: its history, its file, and what is wrong with it. A kind of
// content derives from this, or from TextDocument, and says how it is read, written, checked and played.
#pragma once

#include "editor/document/playable.h"

#include <QDateTime>
#include <QUndoStack>
#include <QVariant>
#include <map>

namespace fracas::editor {

struct Problem {
    enum class Severity : std::uint8_t { Warning, Error };

    Severity severity = Severity::Error;
    QString message;
    QString file;   // empty for the document's own
    int line = 0;   // from 1; 0 for none
    QVariant place; // whatever the kind's Pane::reveal wants, such as a cell

    bool operator==(const Problem&) const = default;
};

Problem problemOf(const Error& error, Problem::Severity severity = Problem::Severity::Error);

// Edits that follow each other with the same gesture, such as the steps of one drag, are undone as one.
enum class Gesture : int { None = -1 }; // NOLINT(performance-enum-size): newGesture() counts up without end

using SettingChoices = std::map<std::string, int>;

class Document : public QObject {
    Q_OBJECT
public:
    Document();

    // A built-in file (":/...") opens as an untitled copy. After a failure the document is as it was.
    Result<> open(const QString& path);
    // Begins an untitled document from a template or a snapshot. Its references lead from `origin`.
    Result<> adopt(const QByteArray& content, const QString& origin, const QString& title);
    // Continues from a snapshot that was newer than the file at `path`, which is empty if there was none.
    Result<> recover(const QByteArray& content, const QString& origin, const QString& title,
                     const QString& path);
    // After a failure the document is still modified, and the old file is whole.
    Result<> save(const QString& path);

    // Empty until it has been saved.
    const QString& path() const { return m_path; }
    // The file beside which its references are looked up. It need not exist, and may be built in or empty.
    const QString& origin() const { return m_origin; }
    // Without folder and ending.
    const QString& title() const { return m_title; }
    bool isModified() const { return !m_history.isClean(); }
    QUndoStack& history() { return m_history; }
    Gesture newGesture() { return static_cast<Gesture>(++m_gestures); }

    // Whether its file is no longer the one that it opened or saved.
    bool changedOutside() const;
    // Keeps this version: the change is not reported again, and the document counts as modified.
    void ignoreOutsideChange();

    // playable(), with the level's title filled in, loaded once by the rules, and with the seats kept within
    // what it has room for. `choices` are the user's: values by SettingInfo::key, and "seats".
    Result<Playable> prepareToPlay(const SettingChoices& choices = {}) const;

    virtual const Rules& game() const = 0;
    // All of it, as restore() takes it.
    virtual QByteArray snapshot() const = 0;
    // Called a moment after each change. By default, why it cannot be played.
    virtual std::vector<Problem> check() const;
    // The same two as jobs for another thread, which own all that they use. Only a kind with large content
    // needs to do more than these do: find the answer now.
    virtual std::function<QByteArray()> snapshotJob() const;
    virtual std::function<std::vector<Problem>()> checkJob() const;
    // Whether the lobby lists it once it is saved. A ship or a weapon is not a level.
    virtual bool isLevel() const { return true; }
    // Where a first save suggests: by default among the user's levels of its game.
    virtual QString suggestedPath() const;

signals:
    // Its content, by an edit, an undo or a reload. Views keep no pointers into it across this.
    void changed();
    // Its path, its title, or whether it is modified.
    void statusChanged();

protected:
    // Replaces all content, or on failure none. Errors name `origin` as their file.
    virtual Result<> restore(const QByteArray& content, const QString& origin) = 0;
    // By default a file holds the snapshot. A kind that has files beside its own writes those too.
    virtual Result<> read(const QString& path);
    virtual Result<> write(const QString& path);
    // Settings that are left empty become the game's defaults, with the seats of its first level.
    virtual Result<Playable> playable() const = 0;

private:
    struct Stamp {
        QDateTime modified;
        qint64 size = 0;

        bool operator==(const Stamp&) const = default;
    };

    Stamp stampNow() const;
    void begin(const QString& origin, const QString& title, const QString& path);

    QUndoStack m_history;
    QString m_path;
    QString m_origin;
    QString m_title;
    Stamp m_stamp;
    int m_gestures = 0;
};

} // namespace fracas::editor
