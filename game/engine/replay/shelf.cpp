#include "game/engine/replay/shelf.h"

#include "game/engine/content/files.h"
#include "game/engine/replay/replay_file.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace fracas::replay {
namespace {

// The newest first.
QFileInfoList replaysIn(const QString& folder)
{
    return QDir(folder).entryInfoList({QString("*.") + kEnding}, QDir::Files, QDir::Time);
}

// Tries the name, and then the name with a number, until `claim` succeeds or fails for another reason.
Result<QString> claimName(QFile& file, const QString& folder, const QString& name,
                          const std::function<bool(const QString&)>& claim)
{
    QDir().mkpath(folder);
    for (int number = 1;; ++number) {
        QString path =
            folder + '/' + name + (number > 1 ? '-' + QString::number(number) : QString()) + '.' + kEnding;
        if (claim(path))
            return path;
        if (!QFile::exists(path))
            return failureAt(path, 0, file.errorString());
    }
}

} // namespace

Shelf::Shelf()
    : Shelf(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fracas/replays")
{
}

Shelf::Shelf(const QString& folder, qint64 budgetBytes)
    : m_folder(QDir(folder).absolutePath()), m_budgetBytes(budgetBytes)
{
}

QStringList Shelf::list() const
{
    QFileInfoList files = replaysIn(m_folder) + replaysIn(keptFolder());
    std::ranges::stable_sort(files, std::greater(),
                             [](const QFileInfo& file) { return file.lastModified(); });
    QStringList paths;
    for (const QFileInfo& file : files)
        paths << file.filePath();
    return paths;
}

bool Shelf::isKept(const QString& path) const
{
    return QFileInfo(path).absolutePath() == keptFolder();
}

Result<QString> Shelf::setKept(const QString& path, bool kept) const
{
    if (isKept(path) == kept)
        return path;
    QFile file(path);
    return claimName(file, kept ? keptFolder() : m_folder, QFileInfo(path).completeBaseName(),
                     [&](const QString& target) { return file.rename(target); });
}

Result<> Shelf::create(QFile& file, const QString& game) const
{
    const auto open = [&](const QString& path) {
        file.setFileName(path);
        return file.open(QIODevice::WriteOnly | QIODevice::NewOnly);
    };
    return claimName(file, m_folder, QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-") + game, open)
        .map([](const QString&) {});
}

void Shelf::prune() const
{
    qint64 total = 0;
    for (bool newest = true; const QFileInfo& file : replaysIn(m_folder)) {
        total += file.size();
        if (!std::exchange(newest, false) && total > m_budgetBytes)
            QFile::remove(file.filePath());
    }
}

} // namespace fracas::replay
