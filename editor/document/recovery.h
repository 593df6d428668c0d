// Keeps unsaved work in the user's state folder, and finds what a Fracas that died has left there.
#pragma once

#include "editor/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace fracas::editor {

struct Leftover {
    QString file; // in the state folder
    QString kind;
    QString title;
    QString origin;
    QString path;
    QDateTime time;

    Result<> restoreInto(Document& document) const;
    void discard() const;
};

QString recoveryFolder();
// The newest first. The work of a Fracas that is still running is not among them.
std::vector<Leftover> findLeftovers();

// Writes a modified document's snapshot a moment after it changes, and removes it once it is saved.
class Autosave : public QObject {
    Q_OBJECT
public:
    // With a leftover's `file`, it takes that over.
    Autosave(Document& document, QString kind, const QString& file = {});
    // Unsaved work stays, to be offered back.
    ~Autosave() override;

    // The user has chosen to lose the changes.
    void discard();

signals:
    void failed(const QString& cause);

private:
    void follow();
    void write();

    Document& m_document;
    QString m_kind;
    QString m_file;
    QLockFile m_lock;
    QTimer m_due;
    QThreadPool m_writer; // one thread, so that writing and removing keep their order
};

} // namespace fracas::editor
