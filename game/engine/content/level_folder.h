// The files that a level may refer to: those in its folder or below, saved or not.
#pragma once

#include "game/engine/content/texts.h"

#include <QStringList>

namespace fracas {

// With '/' for '\', and without "." and "..". None if it is absolute or leads out of the folder.
std::optional<QString> nameWithinFolder(const QString& name);

class LevelFolder {
public:
    // An empty path holds nothing.
    explicit LevelFolder(const QString& path, UnsavedFiles unsaved = {});

    // The path of the file with this name in any letter case, or an empty one.
    QString find(const QString& name) const;
    // Refuses a link that leads out of the folder.
    Result<QByteArray> read(const QString& path, qint64 maxBytes) const;
    // The name by which find() gives this path.
    QString nameOf(const QString& path) const;
    // The names of the files in a folder below.
    QStringList list(const QString& subfolder) const;

private:
    QString findOnDisk(const QString& name) const;

    QString m_path;
    UnsavedFiles m_unsaved;
};

} // namespace fracas
