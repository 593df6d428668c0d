#include "game/engine/content/user_levels.h"

#include "game/engine/content/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace fracas {
namespace {

constexpr int kFormat = 1;

QString listPath(const GameInfo& game)
{
    return userLevelFolder(game) + ".json";
}

QStringList remembered(const GameInfo& game)
{
    const QJsonObject list = QJsonDocument::fromJson(readFile(listPath(game)).value_or("")).object();
    return list["format"] == kFormat ? list["files"].toVariant().toStringList() : QStringList();
}

} // namespace

QString userLevelFolder(const GameInfo& game)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fracas/levels/" +
           game.id.c_str();
}

std::vector<UserLevel> userLevels(const GameInfo& game)
{
    QStringList patterns{QString("*.") + game.levelEnding.c_str()};
    if (game.levelKind == LevelKind::TileMap)
        patterns << "*.tmj";
    QStringList paths = remembered(game);
    for (const QFileInfo& file : QDir(userLevelFolder(game)).entryInfoList(patterns, QDir::Files))
        paths << file.absoluteFilePath();
    paths.removeDuplicates();

    std::vector<UserLevel> levels;
    for (const QString& path : paths) {
        if (const QFileInfo file(path); file.isFile())
            levels.push_back({printable(file.completeBaseName()), path});
    }
    std::ranges::stable_sort(levels, {}, [](const UserLevel& level) { return level.title.toCaseFolded(); });
    return levels;
}

Result<> rememberUserLevel(const GameInfo& game, const QString& path)
{
    QStringList paths = remembered(game);
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (paths.contains(absolute))
        return {};
    paths << absolute;
    QDir().mkpath(userLevelFolder(game));
    const QJsonObject list{{"format", kFormat}, {"files", QJsonArray::fromStringList(paths)}};
    return writeFile(listPath(game), QJsonDocument(list).toJson());
}

} // namespace fracas
