// The best runs of Arcade, and the file that keeps them.
#pragma once

#include "game/engine/core/result.h"

#include <QDate>
#include <QString>
#include <vector>

namespace fracas::gallery {

constexpr std::size_t kMaxHighScores = 10;
constexpr int kMaxScoreNameLength = 16;

struct HighScore {
    QString name;
    int score = 0;
    int level = 1; // the one that was reached, from 1
    QDate date;

    bool operator==(const HighScore&) const = default;
};

struct ScoreTable {
    std::vector<HighScore> entries; // the best first, and of equals the earlier
    QString trouble;                // what was wrong with the file, and what was done about it
    std::optional<std::size_t> added;

    bool hasRoomFor(int score) const;
};

QString highScorePath();

// A damaged file is renamed, and the table starts empty. One that cannot be read or renamed, or is of a newer
// format, stays as it is, and nothing is saved.
ScoreTable readHighScores(const QString& path);
// Reads the file again first, because another window may have added to it.
ScoreTable addHighScore(const QString& path, const HighScore& entry);

} // namespace fracas::gallery
