#include "editor/map/map_tree.h"

#include "editor/document/key_value_text.h"
#include "game/engine/content/built_in.h"
#include "game/engine/content/files.h"
#include "game/engine/core/phrase.h"

#include <QDir>

namespace fracas::editor {
namespace {

using namespace tiled;

constexpr int kChunkSide = 16;

bool isInfinite(const Element& map)
{
    return Attributes({}, map).flag("infinite", false);
}

void forEachLayer(Element& parent, const std::function<void(Element&)>& visit)
{
    for (Element& child : parent.children) {
        if (child.name == u"group")
            forEachLayer(child, visit);
        if (isLayer(child))
            visit(child);
    }
}

void setNumbers(Element& element, std::initializer_list<std::pair<const char*, int>> numbers)
{
    for (const auto& [name, number] : numbers)
        element.set(name, QString::number(number));
}

void copyCells(const Gids& from, QRect fromArea, Gids& to, QRect toArea)
{
    const QRect both = fromArea & toArea;
    for (int y = both.top(); y <= both.bottom(); ++y)
        std::copy_n(&from[(y - fromArea.y()) * fromArea.width() + both.x() - fromArea.x()], both.width(),
                    &to[(y - toArea.y()) * toArea.width() + both.x() - toArea.x()]);
}

Element chunkOf(QRect area, Gids gids)
{
    Element chunk{.name = "chunk", .gids = std::move(gids)};
    setNumbers(chunk, {{"x", area.x()}, {"y", area.y()}, {"width", area.width()}, {"height", area.height()}});
    return chunk;
}

void setBlock(Element& layer, bool infinite, QRect area, Gids gids)
{
    if (!layer.child("data"))
        layer.add("data").set("encoding", "csv");
    Element& data = *layer.child("data");
    data.children.clear();
    data.gids.clear();
    if (infinite) {
        data.children.push_back(chunkOf(area, std::move(gids)));
        return;
    }
    data.gids = std::move(gids);
    setNumbers(layer, {{"width", area.width()}, {"height", area.height()}});
    layer.unset("x");
    layer.unset("y");
}

int highestId(const Element& parent, bool ofObjects)
{
    int highest = 0;
    for (const Element& child : parent.children) {
        if (ofObjects ? child.name == u"object" : isLayer(child))
            highest = std::max(highest, child.value("id").toInt());
        if (isLayer(child))
            highest = std::max(highest, highestId(child, ofObjects));
    }
    return highest;
}

void giveId(Element& map, Element& element)
{
    const bool isObject = element.name == u"object";
    const char* counter = isObject ? "nextobjectid" : "nextlayerid";
    const qint64 id = std::max<qint64>(map.value(counter).toInt(), qint64{highestId(map, isObject)} + 1);
    element.unset("id");
    element.attributes.prepend({"id", QString::number(id)});
    map.set(counter, QString::number(id + 1));
}

} // namespace

Element& elementAt(Element& root, const Place& place)
{
    return const_cast<Element&>(elementAt(std::as_const(root), place));
}

const Element& elementAt(const Element& root, const Place& place)
{
    const Element* element = &root;
    for (const std::size_t child : place)
        element = &element->children.at(child);
    return *element;
}

Element takeElement(Element& root, const Place& place)
{
    Element taken = std::move(elementAt(root, place));
    std::vector<Element>& siblings = elementAt(root, {place.begin(), place.end() - 1}).children;
    siblings.erase(siblings.begin() + place.back());
    return taken;
}

Gids& cellsOf(Element& layer)
{
    Element& data = *layer.child("data");
    return data.children.empty() ? data.gids : data.children.front().gids;
}

Element newMap(QSize cells, QSize tile)
{
    Element map{"map", 0, {{"version", "1.8"}, {"orientation", "orthogonal"}, {"renderorder", "right-down"}}};
    setNumbers(map, {{"width", cells.width()},
                     {"height", cells.height()},
                     {"tilewidth", tile.width()},
                     {"tileheight", tile.height()},
                     {"infinite", 0},
                     {"nextlayerid", 1},
                     {"nextobjectid", 1}});
    return map;
}

Result<> joinBlocks(TiledFile& file)
{
    const Result<Layout> layout = layoutOf(file.path, file.root);
    if (!layout)
        return failure(layout.error());
    const bool infinite = isInfinite(file.root);
    const QRect stated(0, 0, file.root.value("width").toInt(), file.root.value("height").toInt());
    const QRect area = infinite && layout->area.size() == QSize(1, 1) && !stated.isEmpty()
                           ? stated & QRect(0, 0, kMaxMapSide, kMaxMapSide)
                           : layout->area;
    std::size_t count = 0;
    for (const Leaf& leaf : layout->leaves) {
        if (leaf.element->name != u"layer")
            continue;
        if (++count > mostTileLayers(area.size()))
            return failureAt(file.path, leaf.element->line,
                             Phrase::tr("a map of this size can have %1 tile layers at most", count - 1));
        const bool whole = leaf.blocks.size() == 1 && leaf.blocks[0].area == area;
        Gids gids = whole ? leaf.blocks[0].element->gids : Gids(area.width() * area.height());
        for (std::size_t i = 0; i < leaf.blocks.size() && !whole; ++i)
            copyCells(leaf.blocks[i].element->gids, leaf.blocks[i].area, gids, area);
        setBlock(elementAt(file.root, leaf.place), infinite, area, std::move(gids));
    }
    if (count == 0) {
        Element layer{"layer", 0, {{"name", "ground"}}};
        setBlock(layer, infinite, area, Gids(area.width() * area.height()));
        addLayer(file.root, std::move(layer));
    }
    return {};
}

Element withChunks(Element map)
{
    if (!isInfinite(map))
        return map;
    const QRect area = areaOf(map);
    forEachLayer(map, [&](Element& layer) {
        if (layer.name != u"layer")
            return;
        const Gids all = cellsOf(layer);
        std::vector<Element>& chunks = layer.child("data")->children;
        chunks.clear();
        for (int y = area.top() & -kChunkSide; y <= area.bottom(); y += kChunkSide) {
            for (int x = area.left() & -kChunkSide; x <= area.right(); x += kChunkSide) {
                const QRect square(x, y, kChunkSide, kChunkSide);
                Gids gids(kChunkSide * kChunkSide);
                copyCells(all, area, gids, square);
                if (gids.count(0) != gids.size())
                    chunks.push_back(chunkOf(square, std::move(gids)));
            }
        }
    });
    return map;
}

QRect areaOf(const Element& map)
{
    for (const Leaf& leaf :
         isInfinite(map) ? leavesOf({}, map).value_or(std::vector<Leaf>()) : std::vector<Leaf>()) {
        if (!leaf.blocks.empty())
            return leaf.blocks.front().area;
    }
    return {0, 0, map.value("width").toInt(), map.value("height").toInt()};
}

void resizeMap(Element& map, QRect kept)
{
    const bool infinite = isInfinite(map);
    const QRect before = areaOf(map);
    const QRect after = kept.translated(before.topLeft());
    const QPointF shift(-kept.x() * map.value("tilewidth").toDouble(),
                        -kept.y() * map.value("tileheight").toDouble());
    forEachLayer(map, [&](Element& layer) {
        if (layer.name == u"layer") {
            Gids gids(after.width() * after.height());
            copyCells(cellsOf(layer), before, gids, after);
            setBlock(layer, infinite, after, std::move(gids));
        } else if (!infinite && !shift.isNull() && layer.name == u"imagelayer") {
            layer.set("offsetx", numberText(layer.value("offsetx").toDouble() + shift.x()));
            layer.set("offsety", numberText(layer.value("offsety").toDouble() + shift.y()));
        }
        for (Element& object : layer.children) {
            if (!infinite && object.name == u"object")
                shiftObject(object, shift);
        }
    });
    setNumbers(map, {{"width", after.width()}, {"height", after.height()}});
}

Place addLayer(Element& map, Element layer, Place before)
{
    giveId(map, layer);
    std::vector<Element> inside = std::exchange(layer.children, {});
    if (before.empty())
        before = {map.children.size()};
    std::vector<Element>& siblings = elementAt(map, {before.begin(), before.end() - 1}).children;
    Element& added = *siblings.insert(siblings.begin() + before.back(), std::move(layer));
    for (Element& child : inside) {
        if (child.name == u"object")
            giveId(map, child);
        added.children.push_back(std::move(child));
    }
    return before;
}

Element newTileLayer(const Element& map, const QString& name)
{
    const QRect area = areaOf(map);
    Element layer{"layer", 0, {{"name", name}}};
    setNumbers(layer, {{"width", area.width()}, {"height", area.height()}});
    layer.add("data").attributes = {{"encoding", "base64"}, {"compression", "zlib"}};
    setBlock(layer, isInfinite(map), area, Gids(area.width() * area.height()));
    return layer;
}

void addObject(Element& map, const Place& layer, Element object)
{
    giveId(map, object);
    elementAt(map, layer).children.push_back(std::move(object));
}

void addTileset(Element& map, Element tileset, quint32 firstGid)
{
    tileset.unset("firstgid");
    tileset.attributes.prepend({"firstgid", QString::number(firstGid)});
    map.children.insert(std::ranges::find_if(map.children, isLayer), std::move(tileset));
}

void shiftObject(Element& object, QPointF pixels)
{
    if (pixels.x() != 0)
        object.set("x", numberText(object.value("x").toDouble() + pixels.x()));
    if (pixels.y() != 0)
        object.set("y", numberText(object.value("y").toDouble() + pixels.y()));
}

void setClass(Element& object, const QString& name)
{
    object.set(object.has("class") && !object.has("type") ? "class" : "type", name);
}

QString referenceTo(const QString& path, const QString& owner)
{
    return isBuiltIn(path) ? path : QFileInfo(owner).dir().relativeFilePath(path);
}

void anchorTilesets(TiledFile& file)
{
    for (Element& child : file.root.children) {
        if (child.name == u"tileset" && child.has("source"))
            child.set("source", resolvePath(file.path, child.value("source")));
    }
}

} // namespace fracas::editor
