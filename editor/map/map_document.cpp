#include "editor/map/map_document.h"

#include "editor/map/map_check.h"
#include "game/engine/content/built_in.h"
#include "game/engine/content/files.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/content/tiled/flatten.h"
#include "game/engine/content/tiled/json_format.h"
#include "game/engine/content/tiled/objects.h"
#include "game/engine/content/tiled/xml_format.h"
#include "game/engine/content/user_levels.h"
#include "game/engine/core/phrase.h"
#include "game/titles/rules_table.h"

#include <QBuffer>
#include <QFileInfo>

namespace fracas::editor {

using namespace tiled;

namespace {

// In a snapshot, the file from which its references lead.
constexpr auto kBaseAttribute = "fracasbase";

bool sameTilesets(const TiledFile& a, const TiledFile& b)
{
    return a.path == b.path &&
           std::ranges::equal(a.root.all("tileset"), b.root.all("tileset"),
                              [](const Element* x, const Element* y) { return *x == *y; });
}

MapThing thingOf(const MapObject& object, QSizeF tile)
{
    const auto team = std::ranges::find(object.properties, "team", &MapProperty::name);
    return {.type = QString::fromStdString(object.type),
            .team = team == object.properties.end() ? ""
                                                    : QString::fromStdString(team->value).trimmed().toLower(),
            .box = {object.x / tile.width(), object.y / tile.height(), object.width / tile.width(),
                    object.height / tile.height()}};
}

} // namespace

std::vector<const Rules*> mapGames()
{
    std::vector<const Rules*> games;
    std::ranges::copy_if(allGames(), std::back_inserter(games),
                         [](const Rules* game) { return game->info().levelKind == LevelKind::TileMap; });
    return games;
}

struct MapDocument::Derived {
    std::shared_ptr<const TileLibrary> library;
    TileMap header;
    QRect area;
    std::vector<MapLayer> layers;
    std::vector<QPointF> offsets;
    std::vector<TileLayer> looks;
    std::vector<MapThing> things;
};

// It has been done by the time that it is pushed. Each step holds the state that the map is not in.
class MapDocument::Edit : public QUndoCommand {
public:
    struct Step {
        CellPatch patch;
        std::optional<Element> root;
    };

    Edit(MapDocument& map, const QString& label, Step step, Gesture gesture)
        : QUndoCommand(label), m_map(map), m_gesture(gesture)
    {
        m_steps.push_back(std::move(step));
    }

    int id() const override { return static_cast<int>(m_gesture); }
    void undo() override { swap(true); }
    void redo() override { std::exchange(m_pushed, true) ? swap(false) : void(); }

    bool mergeWith(const QUndoCommand* other) override
    {
        // The other is deleted next. Of two trees in a row, the older is the one to go back to.
        Step& step = const_cast<Edit*>(static_cast<const Edit*>(other))->m_steps.front();
        if (!step.root || !m_steps.back().root)
            m_steps.push_back(std::move(step));
        return true;
    }

private:
    void swap(bool backwards)
    {
        m_map.preview({});
        bool reshaped = false;
        for (std::size_t i = 0; i < m_steps.size(); ++i) {
            Step& step = m_steps[backwards ? m_steps.size() - 1 - i : i];
            reshaped |= step.root.has_value();
            if (step.root)
                swapRoot(*step.root);
            step.patch.swapWith(m_map.m_cells, backwards);
            m_map.show(step.patch.spans);
        }
        if (reshaped)
            emit m_map.reshaped();
        emit m_map.changed();
    }

    // A file that the tree refers to may have gone since. The tree must come back all the same.
    void swapRoot(Element& root)
    {
        TiledFile file{m_map.m_file.path, std::move(root)};
        m_map.install(file, *m_map.derive(file, Faults::Ignored));
        root = std::move(file.root);
    }

    MapDocument& m_map;
    Gesture m_gesture;
    std::vector<Step> m_steps;
    bool m_pushed = false;
};

Result<MapDocument::Derived> MapDocument::derive(const TiledFile& file, Faults faults) const
{
    Derived derived{m_library, {}, areaOf(file.root)};
    if (!m_library || !sameTilesets(file, m_file) || faults == Faults::RefusedAfresh) {
        const auto library = TileLibrary::load(file);
        if (!library && faults != Faults::Ignored)
            return failure(library.error());
        derived.library = library.value_or(m_library);
    }
    Attributes read(file.path, file.root);
    derived.header = {derived.area.width(), derived.area.height(), read.integer("tilewidth", 1, 1024),
                      read.integer("tileheight", 1, 1024), read.argb("backgroundcolor").value_or(0)};
    const Result<std::vector<Leaf>> leaves = leavesOf(file.path, file.root);
    if (read.failed() || !leaves)
        return read.failed() ? read.failure() : failure(leaves.error());

    const QSizeF tile(derived.header.tileWidth, derived.header.tileHeight);
    const QPointF corner(derived.area.x() * tile.width(), derived.area.y() * tile.height());
    std::vector<Error> warnings; // the check reports them, and objects that cannot be read
    ObjectReader objects(file.path, derived.library->catalog(), warnings);
    for (const Leaf& leaf : *leaves) {
        using enum MapLayer::Type;
        const QString& name = leaf.element->name;
        const auto type = name == u"layer" ? Tiles : name == u"objectgroup" ? Objects : Image;
        for (std::size_t i = 0; i < leaf.element->children.size(); ++i) {
            const Element& child = leaf.element->children[i];
            const Result<MapObject> object =
                child.name == u"object" ? objects.read(child, leaf.offset - corner) : failure("");
            if (!object)
                continue;
            MapThing& thing = derived.things.emplace_back(thingOf(*object, tile));
            thing.layer = static_cast<int>(derived.layers.size());
            thing.place = leaf.place;
            thing.place.push_back(i);
        }
        derived.layers.push_back({type, leaf.name, leaf.place, leaf.visible, leaf.locked,
                                  type == Tiles ? static_cast<int>(derived.looks.size()) : -1});
        derived.offsets.push_back(leaf.offset - corner);
        if (type == Tiles)
            derived.looks.push_back(leaf.look());
    }
    if (derived.looks.empty())
        return failure(tr("a map needs a tile layer").toStdString());
    if (const std::size_t most = mostTileLayers(derived.area.size()); derived.looks.size() > most)
        return failure(tr("a map of this size can have %1 tile layers at most").arg(most).toStdString());
    return derived;
}

// Swaps `file` with the present one.
void MapDocument::install(TiledFile& file, Derived derived)
{
    std::vector<Gids> before;
    const auto grid = [](const TileMap& map) {
        return std::tie(map.width, map.height, map.tileWidth, map.tileHeight);
    };
    if (derived.library == m_library && grid(derived.header) == grid(m_world->map)) {
        // The renderer keeps what it has rasterised for as long as the world is the same.
        for (const Gids* cells : m_cells)
            before.push_back(*cells);
    } else {
        const UsedTiles& art = derived.library->art();
        m_world = std::make_shared<TileWorld>(TileWorld{derived.header, art.images});
        m_world->map.sheets = art.sheets;
        m_world->map.kinds = art.kinds;
        m_world->overheadKinds.resize(art.kinds.size());
    }
    if (std::exchange(m_world->map.backgroundArgb, derived.header.backgroundArgb) !=
        derived.header.backgroundArgb)
        m_world->edits.emplace_back();
    std::swap(m_file, file);
    m_library = std::move(derived.library);
    m_area = derived.area;
    m_layers = std::move(derived.layers);
    m_offsets = std::move(derived.offsets);
    m_things = std::move(derived.things);
    m_tileLayers.clear();
    m_cells.clear();
    for (int i = 0; i < std::ssize(m_layers); ++i) {
        if (m_layers[i].type != MapLayer::Type::Tiles)
            continue;
        m_tileLayers.push_back(i);
        m_cells.push_back(&cellsOf(elementAt(m_file.root, m_layers[i].place)));
    }
    showLayers(std::move(derived.looks), before);
}

// `before` has the cells that the world's layers show.
void MapDocument::showLayers(std::vector<TileLayer> looks, const std::vector<Gids>& before)
{
    std::vector<TileLayer>& shown = m_world->map.layers;
    const auto look = [](const TileLayer& l) {
        return std::tie(l.visible, l.opacity, l.tintArgb, l.offsetX, l.offsetY);
    };
    bool same = looks.size() == before.size();
    for (std::size_t i = 0; i < looks.size(); ++i) {
        const bool kept = i < before.size() && before[i].isSharedWith(*m_cells[i]);
        same = same && kept && look(looks[i]) == look(shown[i]);
        if (kept) {
            looks[i].cells = std::move(shown[i].cells);
            continue;
        }
        looks[i].cells.resize(m_cells[i]->size());
        std::ranges::transform(std::as_const(*m_cells[i]), looks[i].cells.begin(),
                               [&](quint32 gid) { return m_library->cellOf(gid); });
    }
    shown = std::move(looks);
    m_world->overheadLayers.resize(shown.size());
    if (!same)
        m_world->edits.emplace_back();
}

void MapDocument::show(const std::vector<CellPatch::Span>& spans)
{
    constexpr int kNear = 4;
    const int width = m_area.width();
    QRect pending;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const auto [layer, first, length] = spans[i];
        const quint32* gids = m_cells[layer]->constData() + first;
        std::transform(gids, gids + length, m_world->map.layers[layer].cells.begin() + first,
                       [&](quint32 gid) { return m_library->cellOf(gid); });
        const int top = first / width, bottom = (first + length - 1) / width;
        pending |=
            top == bottom ? QRect(first % width, top, length, 1) : QRect(0, top, width, bottom - top + 1);
        // Spans in rows that follow each other are reported as one rectangle.
        if (i + 1 < spans.size() && spans[i + 1].layer == layer &&
            std::abs(spans[i + 1].first / width - bottom) < kNear)
            continue;
        m_world->edits.push_back(
            {layer, pending.top() * width + pending.left(), pending.bottom() * width + pending.right()});
        pending = {};
    }
}

QPointF MapDocument::pixelsOf(QPointF cell, int layer) const
{
    return QPointF(cell.x() * tileSize().width(), cell.y() * tileSize().height()) - m_offsets[layer];
}

void MapDocument::preview(const Painting& painting)
{
    show(std::exchange(m_previewed, {}));
    if (!painting)
        return;
    CellWriter writer(m_cells, size());
    painting(writer);
    CellPatch patch = writer.takePatch();
    show(patch.spans);
    patch.swapWith(m_cells, true);
    m_previewed = std::move(patch.spans);
}

void MapDocument::paint(const QString& label, const Painting& painting, Gesture gesture)
{
    preview({});
    CellWriter writer(m_cells, size());
    painting(writer);
    CellPatch patch = writer.takePatch();
    if (patch.spans.empty())
        return;
    show(patch.spans);
    history().push(new Edit(*this, label, {std::move(patch)}, gesture));
    emit changed();
}

Result<> MapDocument::reshape(const QString& label, const std::function<void(Element&)>& change,
                              Gesture gesture)
{
    preview({});
    TiledFile file = m_file;
    change(file.root);
    if (file.root == m_file.root)
        return {};
    return derive(file, Faults::Refused).map([&](Derived&& derived) {
        install(file, std::move(derived));
        history().push(new Edit(*this, label, {.root = std::move(file.root)}, gesture));
        emit reshaped();
        emit changed();
    });
}

// It says so itself, or else its folder or its tilesets are named after one.
const Rules& MapDocument::game() const
{
    const std::vector<const Rules*> games = mapGames();
    QStringList clues{customProperty(m_file.root, "game"), QFileInfo(m_file.path).path().section('/', -1)};
    for (const Element* tileset : m_file.root.all("tileset"))
        clues << QFileInfo(tileset->value("source")).fileName().section('_', 0, 0);
    for (const QString& clue : clues) {
        if (const Rules* game = findGame(games, clue.toLower().toStdString()))
            return *game;
    }
    return *games.front();
}

std::function<QByteArray()> MapDocument::snapshotJob() const
{
    return [file = m_file] {
        Element root = file.root;
        root.set(kBaseAttribute, file.path);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        // Each format can hold something that the other cannot.
        const bool json =
            QFileInfo(file.path).suffix().contains('j', Qt::CaseInsensitive) || !checkFitsXml({}, root);
        (json ? writeJson : writeXml)(buffer, root);
        return buffer.data();
    };
}

std::function<std::vector<Problem>()> MapDocument::checkJob() const
{
    return [file = m_file, corner = m_area.topLeft()] { return checkMap(file, corner); };
}

Result<> MapDocument::take(TiledFile file)
{
    if (file.root.name != u"map")
        return failureAt(file.path, file.root.line, Phrase::tr("this is a %1, not a map", file.root.name));
    // References that are added later must be able to lead to the disk.
    if (isBuiltIn(file.path) || file.path.isEmpty()) {
        anchorTilesets(file);
        file.path = userLevelFolder(mapGames().front()->info()) + ".tmx";
    }
    return joinBlocks(file)
        .and_then([&] { return derive(file, Faults::RefusedAfresh); })
        .map([&](Derived&& derived) {
            m_previewed.clear();
            install(file, std::move(derived));
            emit reshaped();
        });
}

Result<> MapDocument::restore(const QByteArray& content, const QString& origin)
{
    QBuffer buffer;
    buffer.setData(content);
    buffer.open(QIODevice::ReadOnly);
    return (content.startsWith('{') ? readJson(content, origin) : readXml(buffer, origin))
        .and_then([&](Element&& root) {
            const QString base = root.has(kBaseAttribute) ? root.value(kBaseAttribute) : origin;
            root.unset(kBaseAttribute);
            return take({base, std::move(root)});
        });
}

Result<> MapDocument::read(const QString& path)
{
    return loadFile(path).and_then([&](TiledFile&& file) { return take(std::move(file)); });
}

Result<> MapDocument::write(const QString& path)
{
    return saveFile({m_file.path, withChunks(m_file.root)}, path);
}

Result<Playable> MapDocument::playable() const
{
    Result<FlatMap> flat = flatten(m_file);
    if (!flat)
        return failure(flat.error());
    m_playedCorner = flat->corner - m_area.topLeft();
    flat->file = origin().isEmpty() ? suggestedPath() : origin(); // the game's data files may lie beside it
    const auto starts = static_cast<int>(std::ranges::count(m_things, "spawn", &MapThing::type));
    return packMap(game().info(), *flat).map([&](ContentPack&& pack) {
        const PackHash hash = hashPack(pack);
        return Playable{&game(), {.pack = std::move(pack), .hash = hash}, {.seats = starts < 2 ? 0 : starts}};
    });
}

} // namespace fracas::editor
