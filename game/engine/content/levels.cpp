#include "game/engine/content/levels.h"

#include "game/engine/content/files.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/content/texts.h"
#include "game/engine/content/tiled/flatten.h"
#include "game/engine/core/field_codec.h"
#include "game/engine/core/phrase.h"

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
    return Phrase::tr("the built-in levels of %1 are %2", game.id, ids.join(", "));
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
        return failure(locatedIn(path, checked.error()));
    return PackEntry{file.name, Bytes(text->begin(), text->end())};
}

std::string titleOf(const QString& path)
{
    return printable(QFileInfo(path).completeBaseName()).toStdString();
}

PackedLevel levelOf(const QString& path, ContentPack pack, std::vector<Error> warnings)
{
    const PackHash hash = hashPack(pack);
    return {{}, titleOf(path), std::move(pack), hash, std::move(warnings)};
}

Result<PackedLevel> packFile(const GameInfo& game, const QString& path)
{
    if (game.levelKind == LevelKind::Text)
        return readFile(path).and_then([&](const QByteArray& text) {
            return packDraft(game, {withFolder(path), text});
        });
    return tiled::loadFile(path).and_then(tiled::flatten).and_then([&](const tiled::FlatMap& flat) {
        return packMap(game, flat).map([&](ContentPack pack) {
            return levelOf(path, std::move(pack), flat.warnings);
        });
    });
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
    std::size_t bytes = 0;
    for (const PackEntry& entry : pack.entries)
        bytes += packedBytes(entry);
    if (bytes > kMaxPackBytes)
        return failureAt(flat.file, 0,
                         Phrase::tr("the map with its decoded images is larger than the limit of %1 MiB",
                                    kMaxPackBytes >> 20));
    return pack;
}

Result<PackedLevel> packBuiltInLevel(const GameInfo& game, const QString& id)
{
    const LevelInfo* level = findLevel(game, id);
    if (!level)
        return failureAt({}, 0, Phrase::tr("there is no level %1; %2", quoted(id), listLevels(game)));
    const std::string path = ":/levels/" + game.id + "/" + level->id + "." + game.levelEnding;
    return packFile(game, QString::fromStdString(path)).map([&](PackedLevel packed) {
        packed.id = level->id;
        packed.title = level->title;
        return packed;
    });
}

Result<PackedLevel> packLevel(const GameInfo& game, const QString& idOrFile)
{
    if (findLevel(game, idOrFile))
        return packBuiltInLevel(game, idOrFile);
    if (!QFileInfo::exists(idOrFile))
        return failureAt(idOrFile, 0, Phrase::tr("there is no such file or level; %1", listLevels(game)));
    return packFile(game, idOrFile);
}

Result<PackedLevel> packDraft(const GameInfo& game, const TextDraft& draft)
{
    CheckedText checked = checkText(game, *game.textFormats.at(0), draft);
    if (!checked.errors.empty())
        return failure(checked.errors.front());
    return levelOf(draft.path, std::move(checked.pack), std::move(checked.warnings));
}

} // namespace fracas
