#include "game/engine/content/level_folder.h"

#include "game/engine/content/files.h"
#include "game/engine/core/phrase.h"

#include <QDir>

namespace fracas {
namespace {

QString absolute(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

bool sameName(const QString& one, const QString& other)
{
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

// QDir's own filters would take the brackets in a name for a pattern.
QString entryIn(const QDir& folder, const QString& name)
{
    if (folder.exists(name))
        return folder.filePath(name);
    for (const QString& entry : folder.entryList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot)) {
        if (sameName(entry, name))
            return folder.filePath(entry);
    }
    return {};
}

} // namespace

std::optional<QString> nameWithinFolder(const QString& name)
{
    QString clean = QDir::cleanPath(QString(name).replace('\\', '/'));
    // Qt takes a leading colon for its resources, in any part that it is given alone.
    const bool leaves =
        QDir::isAbsolutePath(clean) || clean.contains(u"/:") || clean.section('/', 0, 0) == u"..";
    return leaves || clean.isEmpty() || clean == u"." ? std::nullopt : std::optional(std::move(clean));
}

LevelFolder::LevelFolder(const QString& path, UnsavedFiles unsaved)
    : m_path(path.isEmpty() ? path : absolute(path))
{
    for (auto& [file, contents] : unsaved)
        m_unsaved[absolute(file)] = std::move(contents);
}

QString LevelFolder::find(const QString& name) const
{
    const std::optional<QString> clean = nameWithinFolder(name);
    if (!clean || m_path.isEmpty())
        return {};
    for (const auto& [path, contents] : m_unsaved) {
        if (sameName(nameOf(path), *clean))
            return path;
    }
    const QString path = findOnDisk(*clean);
    return QFileInfo(path).isFile() ? path : QString();
}

QString LevelFolder::findOnDisk(const QString& name) const
{
    QString path = m_path;
    for (const QString& part : name.split('/')) {
        path = entryIn(path, part);
        if (path.isEmpty())
            break;
    }
    return path;
}

Result<QByteArray> LevelFolder::read(const QString& path, qint64 maxBytes) const
{
    const auto unsaved = m_unsaved.find(path);
    const QFileInfo file(path);
    if ((unsaved == m_unsaved.end() ? file.size() : unsaved->second.size()) > maxBytes)
        return failureAt(path, 0, Phrase::tr("the file is larger than the limit of %1 MiB", maxBytes >> 20));
    if (unsaved != m_unsaved.end())
        return unsaved->second;
    if (file.exists() &&
        !nameWithinFolder(
            QDir(QFileInfo(m_path).canonicalFilePath()).relativeFilePath(file.canonicalFilePath())))
        return failureAt(path, 0, Phrase::tr("the file is a link that leads out of the level's folder"));
    return readFile(path);
}

QString LevelFolder::nameOf(const QString& path) const
{
    return QDir(m_path).relativeFilePath(path);
}

QStringList LevelFolder::list(const QString& subfolder) const
{
    if (m_path.isEmpty())
        return {};
    const QString path = subfolder.isEmpty() ? m_path : findOnDisk(subfolder);
    return path.isEmpty() ? QStringList() : QDir(path).entryList(QDir::Files);
}

} // namespace fracas
