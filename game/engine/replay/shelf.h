// The folder of a user's replays. Those that they keep lie in a folder inside it, which no budget touches.
#pragma once

#include "game/engine/core/result.h"

#include <QStringList>

class QFile;

namespace fracas::replay {

class Shelf {
public:
    static constexpr qint64 kBudgetBytes = qint64{256} << 20;

    // By default in the user's data folder.
    Shelf();
    explicit Shelf(const QString& folder, qint64 budgetBytes = kBudgetBytes);

    QString folder() const { return m_folder; }
    // The paths of all, the newest first.
    QStringList list() const;
    bool isKept(const QString& path) const;
    // Gives the replay's new path.
    Result<QString> setKept(const QString& path, bool kept) const;

    // Opens a file for writing, under a name that nothing else has.
    Result<> create(QFile& file, const QString& game) const;
    // Deletes the oldest replays that are not kept, until the rest are within the budget. The newest stays.
    void prune() const;

private:
    QString keptFolder() const { return m_folder + "/kept"; }

    QString m_folder;
    qint64 m_budgetBytes;
};

} // namespace fracas::replay
