#include "game/titles/gallery/ui/high_scores.h"

#include "game/engine/content/files.h"
#include "game/engine/net/text.h"
#include "game/titles/common/view/hud_pen.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

namespace fracas::gallery {
namespace {

constexpr int kFormat = 1;
constexpr qint64 kMaxBytes = 64 << 10;
constexpr int kLockWaitMs = 1000;

struct Loaded {
    ScoreTable table;
    bool mayWrite = true;
};

QString textOf(const Error& error)
{
    return QString::fromStdString(error.text());
}

Loaded leftAlone(const QString& cause)
{
    return {{.trouble = Words::tr("Scores are not being saved.") + '\n' + cause}, false};
}

Loaded keepAside(const QString& path, Error damage)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    if (!QFile::rename(path, aside))
        return leftAlone(textOf(damage));
    damage.file = QFileInfo(path).fileName().toStdString();
    return {{.trouble = Words::tr("The scores were damaged, and have been kept as %1").arg(printable(aside)) +
                        '\n' + textOf(damage)}};
}

Result<std::vector<HighScore>> parseHighScores(const QByteArray& json, const QString& path)
{
    if (json.size() > kMaxBytes)
        return failureAt(path, 0, Words::tr("the file is larger than %1 kB").arg(kMaxBytes >> 10));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull())
        return failureAt(path, static_cast<int>(json.left(error.offset).count('\n')) + 1,
                         error.errorString());
    if (document["format"] != kFormat || !document["scores"].isArray())
        return failureAt(path, 0, Words::tr("it needs \"format\": %1 and a list of \"scores\"").arg(kFormat));

    std::vector<HighScore> entries;
    for (const QJsonValue value : document["scores"].toArray()) {
        entries.push_back({cleanText(value["name"].toString(), kMaxScoreNameLength), value["score"].toInt(),
                           value["level"].toInt(), QDate::fromString(value["date"].toString(), Qt::ISODate)});
        const HighScore& entry = entries.back();
        if (!value["name"].isString() || entry.score < 1 || entry.level < 1 || !entry.date.isValid())
            return failureAt(
                path, 0,
                Words::tr("entry %1 needs a name, a score and a level from 1, and a date as YYYY-MM-DD")
                    .arg(entries.size()));
    }
    std::ranges::stable_sort(entries, std::greater(), &HighScore::score);
    entries.resize(std::min(entries.size(), kMaxHighScores));
    return entries;
}

Loaded load(const QString& path)
{
    if (!QFileInfo::exists(path))
        return {};
    QFile file(path);
    if (const Result<> opened = openForReading(file); !opened)
        return leftAlone(textOf(opened.error()));
    const QByteArray json = file.read(kMaxBytes + 1);
    file.close();
    if (QJsonDocument::fromJson(json)["format"].toInt() > kFormat)
        return leftAlone(Words::tr("%1 is from a newer version of Fracas.").arg(printable(path)));
    const Result<std::vector<HighScore>> entries = parseHighScores(json, path);
    return entries ? Loaded{{*entries}} : keepAside(path, entries.error());
}

QByteArray toJson(const std::vector<HighScore>& entries)
{
    QJsonArray scores;
    for (const HighScore& entry : entries) {
        scores << QJsonObject{{"name", entry.name},
                              {"score", entry.score},
                              {"level", entry.level},
                              {"date", entry.date.toString(Qt::ISODate)}};
    }
    return QJsonDocument(QJsonObject{{"format", kFormat}, {"scores", scores}}).toJson();
}

} // namespace

bool ScoreTable::hasRoomFor(int score) const
{
    return score > 0 && (entries.size() < kMaxHighScores || score > entries.back().score);
}

QString highScorePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/fracas/gallery-scores.json";
}

ScoreTable readHighScores(const QString& path)
{
    return load(path).table;
}

ScoreTable addHighScore(const QString& path, const HighScore& entry)
{
    QFileInfo(path).dir().mkpath(".");
    // Without the lock the file is still replaced whole, which is better than losing the score.
    QLockFile lock(path + ".lock");
    lock.tryLock(kLockWaitMs);

    auto [table, mayWrite] = load(path);
    if (!table.hasRoomFor(entry.score))
        return table;
    const auto place =
        std::ranges::upper_bound(table.entries, entry.score, std::greater(), &HighScore::score);
    table.added = place - table.entries.begin();
    table.entries.insert(place, entry);
    table.entries.resize(std::min(table.entries.size(), kMaxHighScores));
    if (const Result<> saved = mayWrite ? writeFile(path, toJson(table.entries)) : Result<>(); !saved)
        table.trouble = leftAlone(textOf(saved.error())).table.trouble;
    return table;
}

} // namespace fracas::gallery
