#include "editor/document/recovery.h"

#include "game/engine/content/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

// A recovery file is one line of JSON that says what it is, and then the document's snapshot.
namespace fracas::editor {
namespace {

constexpr int kFormat = 1;
constexpr int kDelayMs = 2000;
constexpr qint64 kLongestHeader = 1 << 16;

QString lockOf(const QString& file)
{
    return file + ".lock";
}

bool isAbandoned(const QString& file)
{
    QLockFile lock(lockOf(file));
    lock.setStaleLockTime(0); // only the death of its process frees it
    return lock.tryLock();
}

} // namespace

Result<> Leftover::restoreInto(Document& document) const
{
    return readFile(file).and_then([&](const QByteArray& bytes) {
        return document.recover(bytes.mid(bytes.indexOf('\n') + 1), origin, title, path);
    });
}

void Leftover::discard() const
{
    QFile::remove(file);
}

// Qt 6.4 has no name for this folder.
QString recoveryFolder()
{
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (state.isEmpty() ? QDir::homePath() + "/.local/state" : state) + "/fracas/recovery";
}

std::vector<Leftover> findLeftovers()
{
    std::vector<Leftover> found;
    for (const QFileInfo& info :
         QDir(recoveryFolder()).entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
        QFile file(info.filePath());
        if (!isAbandoned(info.filePath()) || !openForReading(file))
            continue;
        const QJsonObject header = QJsonDocument::fromJson(file.readLine(kLongestHeader)).object();
        if (header["format"] == kFormat)
            found.push_back({info.filePath(), header["kind"].toString(), header["title"].toString(),
                             header["origin"].toString(), header["path"].toString(), info.lastModified()});
    }
    return found;
}

Autosave::Autosave(Document& document, QString kind, const QString& file)
    : m_document(document), m_kind(std::move(kind)),
      m_file(file.isEmpty() ? recoveryFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".unsaved"
                            : file),
      m_lock(lockOf(m_file))
{
    QDir().mkpath(recoveryFolder());
    m_lock.setStaleLockTime(0);
    m_lock.tryLock();
    m_writer.setMaxThreadCount(1);
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::statusChanged, this, &Autosave::follow);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::follow);
}

Autosave::~Autosave()
{
    if (m_due.isActive())
        write();
    m_writer.waitForDone();
}

void Autosave::follow()
{
    if (!m_document.isModified())
        discard();
    else if (!m_due.isActive())
        m_due.start(kDelayMs);
}

void Autosave::discard()
{
    m_due.stop();
    m_writer.start([this] { QFile::remove(m_file); });
}

void Autosave::write()
{
    const QJsonObject header{{"format", kFormat},
                             {"kind", m_kind},
                             {"title", m_document.title()},
                             {"origin", m_document.origin()},
                             {"path", m_document.path()}};
    m_writer.start([this, header, snapshot = m_document.snapshotJob()] {
        const Result<> written = writeFile(m_file, [&](QIODevice& file) {
            file.write(QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n');
            file.write(snapshot());
        });
        if (!written)
            emit failed(QString::fromStdString(written.error().text()));
    });
}

} // namespace fracas::editor
