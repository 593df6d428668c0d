#include "app/tool/content_check.h"

#include "game/engine/audio/files/midi.h"
#include "game/engine/audio/files/wav.h"
#include "game/engine/content/files.h"
#include "game/engine/content/images.h"
#include "game/engine/content/levels.h"
#include "game/engine/content/models.h"
#include "game/engine/content/texts.h"
#include "game/engine/content/tiled/flatten.h"
#include "game/titles/topdown/rules/terrain.h"

#include <QFileInfo>
#include <QJsonArray>

namespace fracas {
namespace {

QJsonArray listProblems(const std::vector<Error>& problems)
{
    QJsonArray list;
    for (const Error& problem : problems) {
        list.append(QJsonObject{{"file", QString::fromStdString(problem.file)},
                                {"line", problem.line},
                                {"message", QString::fromStdString(problem.message)}});
    }
    return list;
}

QJsonValue jsonOf(const Fact& fact)
{
    if (const auto* record = std::get_if<Fact::Record>(&fact.value)) {
        QJsonObject object;
        for (const auto& [key, value] : *record)
            object[QString::fromStdString(key)] = jsonOf(value);
        return object;
    }
    if (const auto* list = std::get_if<Fact::List>(&fact.value)) {
        QJsonArray array;
        for (const Fact& item : *list)
            array.append(jsonOf(item));
        return array;
    }
    if (const auto* text = std::get_if<std::string>(&fact.value))
        return QString::fromStdString(*text);
    return std::get<double>(fact.value);
}

class Checker {
public:
    Checker(QString path, GameTable games) : m_path(std::move(path)), m_games(games) {}

    CheckReport run()
    {
        if (const Result<> outcome = checkByEnding(); !outcome)
            m_report.errors.push_back(locatedIn(m_path, outcome.error()));
        return m_report;
    }

private:
    Result<> checkByEnding()
    {
        const QString ending = endingOf(m_path);
        if (tiled::hasTiledEnding(m_path))
            return checkTiled(ending);
        if (hasModelEnding(m_path))
            return checkModel();
        if (hasImageEnding(m_path))
            return checkImage();
        if (ending == u"wav")
            return checkLength("sound",
                               [](ByteView bytes) { return decodeWav(bytes).map(&Waveform::seconds); });
        if (ending == u"mid" || ending == u"midi")
            return checkLength("music", [](ByteView bytes) {
                return decodeMidi(bytes).map([](const Song& song) { return song.seconds; });
            });
        return readFile(m_path).and_then([&](const QByteArray& text) { return checkAnyText(text); });
    }

    Result<> checkAnyText(const QByteArray& text)
    {
        const DataFile* data = findDataFile();
        if (data && QFileInfo(m_path).fileName().toLower() == data->name.c_str())
            return checkDataFile(text);
        for (const Rules* game : m_games) {
            if (const TextFormat* format = formatOf(game->info(), m_path, text))
                return checkGameText(*game, *format, text);
        }
        return checkDataFile(text);
    }

    Result<> checkGameText(const Rules& game, const TextFormat& format, const QByteArray& text)
    {
        const CheckedText checked = checkText(game.info(), format, {withFolder(m_path), text});
        m_report = {QString::fromStdString(format.kind), checked.errors, checked.warnings,
                    jsonOf(checked.content).toObject(), QString::fromStdString(checked.summary)};
        if (!checked.errors.empty() || !format.folder.empty())
            return {};
        return game.load(checked.pack).map([&](const std::shared_ptr<const Level>& level) {
            const QString id = QString::fromStdString(game.info().id);
            m_report.content["seats"] = QJsonObject{{id, level->capacity()}};
            m_report.summary += QString("; seats in %1: %2").arg(id).arg(level->capacity());
        });
    }

    Result<> checkModel()
    {
        m_report.kind = "model";
        return loadModel(m_path, &m_report.warnings).map([&](const ModelData& model) {
            m_report.content = {{"triangles", static_cast<int>(model.triangles())},
                                {"materials", static_cast<int>(model.parts.size())},
                                {"textures", static_cast<int>(model.textures.size())}};
            m_report.summary = QString("a model of %1 triangles; materials: %2; textures: %3")
                                   .arg(model.triangles())
                                   .arg(model.parts.size())
                                   .arg(model.textures.size());
        });
    }

    Result<> checkImage()
    {
        m_report.kind = "image";
        return loadImage(m_path).map([&](const Image& image) {
            m_report.content = {{"width", image.width}, {"height", image.height}};
            m_report.summary = QString("an image of %1x%2 pixels").arg(image.width).arg(image.height);
        });
    }

    Result<> checkLength(const QString& kind, Result<double> (*secondsOf)(ByteView))
    {
        m_report.kind = kind;
        return readFile(m_path)
            .and_then([&](const QByteArray& bytes) { return secondsOf(asBytes(bytes)); })
            .map([&](double seconds) {
                m_report.content = {{"seconds", seconds}};
                m_report.summary = QString("%1 seconds of %2").arg(seconds, 0, 'f', 2).arg(kind);
            });
    }

    Result<> checkTiled(const QString& ending)
    {
        m_report.kind = ending.startsWith(u"ts") ? "tileset" : "map";
        return tiled::loadFile(m_path).and_then([&](const tiled::TiledFile& file) {
            m_report.kind = file.root.name;
            if (file.root.name == u"map")
                return tiled::flatten(file).and_then(
                    [&](const tiled::FlatMap& flat) { return checkMap(flat); });
            if (file.root.name == u"tileset")
                return checkTileset(file.root);
            return checkTemplate(file.root);
        });
    }

    Result<> checkTemplate(const tiled::Element& root)
    {
        m_report.summary = "an object template";
        if (!root.child("object"))
            return failureAt(m_path, root.line, "the template has no object");
        const tiled::Element* tileset = root.child("tileset");
        return tileset ? tiled::TileCatalog().add(m_path, *tileset, m_report.warnings) : Result<>();
    }

    Result<> checkTileset(const tiled::Element& root)
    {
        tiled::TileCatalog catalog;
        if (Result<> added = catalog.add(m_path, root, m_report.warnings); !added)
            return added;
        const Result<int> count = catalog.useAll();
        if (!count)
            return failure(count.error());
        checkTerrains(catalog.takeUsed().terrains);
        m_report.content = {{"tiles", *count}};
        m_report.summary = QString("a tileset of %1 tiles").arg(*count);
        return {};
    }

    Result<> checkMap(const tiled::FlatMap& flat)
    {
        const TileMap& map = flat.map;
        const qint64 spawns = std::ranges::count(map.objects, "spawn", &MapObject::type);
        m_report.content = {{"width", map.width},
                            {"height", map.height},
                            {"layers", static_cast<int>(map.layers.size())},
                            {"spawns", spawns}};
        m_report.summary = QString("a map of %1x%2 cells; tile layers: %3; spawns: %4")
                               .arg(map.width)
                               .arg(map.height)
                               .arg(map.layers.size())
                               .arg(spawns);
        m_report.warnings = flat.warnings;
        checkTerrains(flat.terrains);
        return checkWithRules(flat);
    }

    void checkTerrains(const std::vector<tiled::TerrainUse>& terrains)
    {
        for (const tiled::TerrainUse& use : terrains) {
            if (!topdown::terrainNamed(use.terrain))
                m_report.warnings.push_back(problemAt(use.file, use.line,
                                                      "the terrain " +
                                                          quoted(QString::fromStdString(use.terrain)) +
                                                          " is unknown, and is ignored"));
        }
    }

    // A map that a game has no use for is still a sound file, so that is only a warning.
    Result<> checkWithRules(const tiled::FlatMap& flat)
    {
        QJsonObject seats;
        for (const Rules* game : m_games) {
            if (game->info().levelKind != LevelKind::TileMap)
                continue;
            const Result<ContentPack> pack = packMap(game->info(), flat);
            if (!pack)
                return failure(pack.error());
            const QString id = QString::fromStdString(game->info().id);
            const auto level = game->load(*pack);
            if (!level)
                m_report.warnings.push_back(problemAt(
                    m_path, level.error().line, id + " cannot be played: " + level.error().message.c_str()));
            const int capacity = level ? (*level)->capacity() : 0;
            seats[id] = capacity;
            m_report.summary += QString("; seats in %1: %2").arg(id).arg(capacity);
        }
        m_report.content["seats"] = seats;
        return {};
    }

    // The one of this name, or else one with this ending, so that a draft can be checked before it is in
    // place.
    const DataFile* findDataFile() const
    {
        const DataFile* found = nullptr;
        for (const Rules* game : m_games) {
            for (const DataFile& file : game->info().dataFiles) {
                const QString name = QString::fromStdString(file.name);
                if (name == QFileInfo(m_path).fileName().toLower() ||
                    (!found && endingOf(name) == endingOf(m_path)))
                    found = &file;
            }
        }
        return found;
    }

    Result<> checkDataFile(const QByteArray& text)
    {
        const DataFile* file = findDataFile();
        if (file && !text.contains('='))
            return failure("the file has no key=value line, so its kind cannot be told");
        if (!file)
            return failure(
                "the name's ending is not that of a level, tileset, image, sound, music, model or data file");
        m_report.kind = QFileInfo(QString::fromStdString(file->name)).baseName();
        m_report.summary = "a " + m_report.kind + " file";
        return file->check({text.begin(), text.end()});
    }

    QString m_path;
    GameTable m_games;
    CheckReport m_report;
};

} // namespace

QJsonObject CheckReport::toJson() const
{
    return {{"kind", kind},
            {"errors", listProblems(errors)},
            {"warnings", listProblems(warnings)},
            {"content", content}};
}

CheckReport checkFile(const QString& path, GameTable games)
{
    return Checker(path, games).run();
}

} // namespace fracas
