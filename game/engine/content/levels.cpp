#include "game/engine/content/levels.h"

#include "game/engine/content/files.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/content/tiled/flatten.h"
#include "game/engine/core/field_codec.h"

#include <QDir>
#include <QFileInfo>

namespace fracas {
namespace {

const LevelInfo* findLevel(const GameInfo& game, const QString& id)
{
    const auto level = std::ranges::find_if(game.levels, [&](const LevelInfo& info) {
        return id.compare(QString::fromStdString(info.id), Qt::CaseInsensitive) == 0;
    });
    return level == game.levels.end() ? nullptr : &*level;
}

QString listLevels(const GameInfo& game)
{
    QStringList ids;
    for (const LevelInfo& level : game.levels)
        ids << QString::fromStdString(level.id);
    return QString("the built-in levels of %1 are %2").arg(game.id.c_str(), ids.join(", "));
}

Result<PackEntry> packDataFile(const GameInfo& game, const DataFile& file, const QString& levelPath)
{
    const QString name = QString::fromStdString(file.name);
    const QFileInfoList beside = QFileInfo(levelPath).dir().entryInfoList({name}, QDir::Files); // in any case
    const QString path =
        beside.empty() ? QString(":/data/%1/%2").arg(game.id.c_str(), name) : beside[0].filePath();
    const Result<QByteArray> text = readFile(path);
    if (!text)
        return failure(text.error());
    if (const Result<> checked = file.check({text->begin(), text->end()}); !checked)
        return failureAt(path, checked.error().line, QString::fromStdString(checked.error().message));
    return PackEntry{file.name, Bytes(text->begin(), text->end())};
}

Result<ContentPack> packText(const QString& path)
{
    return readFile(path).map([](const QByteArray& text) {
        return ContentPack{{{std::string(kTextLevelEntry), Bytes(text.begin(), text.end())}}};
    });
}

Result<PackedLevel> packFile(const GameInfo& game, const QString& path, const std::string& id,
                             const std::string& title)
{
    const auto packFlat = [&](const tiled::FlatMap& flat) { return packMap(game, flat); };
    Result<ContentPack> pack = game.levelKind == LevelKind::Text
                                   ? packText(path)
                                   : tiled::loadFile(path).and_then(tiled::flatten).and_then(packFlat);
    if (!pack)
        return failure(pack.error());
    const PackHash hash = hashPack(*pack);
    return PackedLevel{id, title, std::move(*pack), hash};
}

} // namespace

Result<ContentPack> packMap(const GameInfo& game, const tiled::FlatMap& flat)
{
    ContentPack pack;
    pack.entries.push_back(packTileMap(flat.map));
    for (std::size_t i = 0; i < flat.images.size(); ++i) {
        if (!flat.map.sheets[i].builtIn)
            pack.entries.push_back({flat.map.sheets[i].name, saveFields(flat.images[i])});
    }
    for (const DataFile& file : game.dataFiles) {
        Result<PackEntry> entry = packDataFile(game, file, flat.file);
        if (!entry)
            return failure(entry.error());
        pack.entries.push_back(std::move(*entry));
    }
    constexpr std::size_t kFramingBytes = 8;
    std::size_t bytes = 0;
    for (const PackEntry& entry : pack.entries)
        bytes += entry.name.size() + entry.data.size() + kFramingBytes;
    if (bytes > kMaxPackBytes)
        return failureAt(flat.file, 0,
                         QString("the map with its decoded images is larger than the limit of %1 MiB")
                             .arg(kMaxPackBytes >> 20));
    return pack;
}

Result<PackedLevel> packBuiltInLevel(const GameInfo& game, const QString& id)
{
    const LevelInfo* level = findLevel(game, id);
    if (!level)
        return failureAt({}, 0, "there is no level " + quoted(id) + "; " + listLevels(game));
    return packFile(game,
                    QString::fromStdString(":/levels/" + game.id + "/" + level->id + "." + game.levelEnding),
                    level->id, level->title);
}

Result<PackedLevel> packLevel(const GameInfo& game, const QString& idOrFile)
{
    if (findLevel(game, idOrFile))
        return packBuiltInLevel(game, idOrFile);
    const QFileInfo file(idOrFile);
    if (!file.exists())
        return failureAt(idOrFile, 0, "there is no such file or level; " + listLevels(game));
    return packFile(game, idOrFile, {}, printable(file.completeBaseName()).toStdString());
}

} // namespace fracas
