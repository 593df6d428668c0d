#include "editor/space/space_document.h"

#include "game/engine/content/files.h"
#include "game/engine/content/level_folder.h"
#include "game/engine/content/models.h"
#include "game/titles/dogfight/rules/formats.h"
#include "game/titles/rules_table.h"

#include <QDir>

namespace fracas::editor {
namespace {

using dogfight::FileKind;

constexpr QLatin1String kBuiltInData(":/data/dogfight");

QString folderName(FileKind sort)
{
    return QString::fromUtf8(dogfight::folderOf(sort));
}

} // namespace

const Rules& spaceGame()
{
    return *findGame(allGames(), "dogfight");
}

Kind spaceKind(FileKind sort, Kind kind)
{
    kind.endings = QStringList{"txt"};
    kind.recognises = [sort](const QString& path) {
        const Result<QByteArray> text = readFile(path);
        return text && formatOf(spaceGame().info(), path, *text) == &dogfight::textFormat(sort);
    };
    if (sort == FileKind::Mission) {
        kind.builtIn = builtInLevelsOf(spaceGame().info());
        return kind;
    }
    for (const QFileInfo& file : QDir(kBuiltInData + u'/' + folderName(sort)).entryInfoList())
        kind.builtIn.push_back({file.completeBaseName(), file.filePath()});
    return kind;
}

const TextFormat& SpaceDocument::format() const
{
    return dogfight::textFormat(m_sort);
}

QString SpaceDocument::levelFolder() const
{
    return levelFolderOf(format(), path().isEmpty() ? suggestedPath() : path());
}

QStringList SpaceDocument::classNames(FileKind sort) const
{
    return namesOnOffer(game().info(), AssetKind::Text, folderName(sort), levelFolder());
}

QString SpaceDocument::classPath(FileKind sort, const QString& name) const
{
    if (!dogfight::isClassName(name.toStdString()))
        return {};
    const QString file = QString::fromStdString(dogfight::fileOfClass(sort, name.toStdString()));
    const QString own = LevelFolder(levelFolder()).find(file);
    return own.isEmpty() ? LevelFolder(kBuiltInData).find(file) : own;
}

QByteArray SpaceDocument::classText(FileKind sort, const QString& name) const
{
    const QString file = classPath(sort, name);
    return file.isEmpty() ? QByteArray() : readFile(file).value_or(QByteArray());
}

std::optional<ModelData> SpaceDocument::modelOf(const QString& shipClass) const
{
    const TextDraft ship{levelFolder() + "/ships/" + shipClass + ".txt",
                         classText(FileKind::Ship, shipClass)};
    return findModel(checkText(game().info(), dogfight::textFormat(FileKind::Ship), ship).pack,
                     game().info().id, "models/" + shipClass.toStdString());
}

} // namespace fracas::editor
