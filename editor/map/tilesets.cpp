#include "editor/map/tilesets.h"

#include "editor/map/region.h"
#include "game/engine/content/files.h"
#include "game/engine/content/images.h"
#include "game/engine/content/user_levels.h"
#include "game/engine/render/art_library.h"

#include <QBuffer>
#include <QColor>
#include <QCryptographicHash>
#include <QDir>
#include <QPainter>

namespace fracas::editor {
namespace {

using namespace tiled;

QImage recut(QImage sheet, const SheetCut& cut, QSize tile)
{
    if (cut.transparent)
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(sheet.bits()), sheet.sizeInBytes() / 4),
                             *cut.transparent, 0U);
    const QSize grid = cut.gridOn(sheet.size());
    QImage result(grid.width() * tile.width(), grid.height() * tile.height(), sheet.format());
    result.fill(0);
    QPainter painter(&result);
    Region(QRect({}, grid)).forEach([&](int x, int y) {
        painter.drawImage(x * tile.width(), y * tile.height(),
                          scaledCrisply(sheet.copy(cut.tileAt(x, y)), tile));
    });
    return result;
}

// Named by its contents, so that it never replaces the sheet of another map.
Result<QString> keepCopy(const QImage& sheet, const QString& name, const GameInfo& game)
{
    QBuffer png;
    sheet.save(&png, "PNG");
    const QString folder = userLevelFolder(game) + "/sheets";
    QString path = folder + '/' + name + '-' +
                   QCryptographicHash::hash(png.data(), QCryptographicHash::Sha256).toHex().left(8) + ".png";
    QDir().mkpath(folder);
    return writeFile(path, png.data()).map([&] { return path; });
}

Element tilesetOf(const QString& name, const QString& source, QSize pixels, const SheetCut& cut)
{
    const auto text = [](int number) { return QString::number(number); };
    const QSize grid = cut.gridOn(pixels);
    Element tileset{"tileset",
                    0,
                    {{"name", name},
                     {"tilewidth", text(cut.tile.width())},
                     {"tileheight", text(cut.tile.height())},
                     {"spacing", text(cut.spacing)},
                     {"margin", text(cut.margin)},
                     {"tilecount", text(grid.width() * grid.height())},
                     {"columns", text(grid.width())}}};
    Element& image = tileset.add("image");
    image.attributes = {
        {"source", source}, {"width", text(pixels.width())}, {"height", text(pixels.height())}};
    if (cut.transparent)
        image.set("trans", QColor(*cut.transparent).name().mid(1));
    return tileset;
}

void rebaseImages(Element& element, const QString& from, const QString& to)
{
    if (element.name == u"image" && element.has("source"))
        element.set("source", referenceTo(resolvePath(from, element.value("source")), to));
    for (Element& child : element.children)
        rebaseImages(child, from, to);
}

Element& embedded(Element& root, const Tileset& tileset, const QString& mapPath)
{
    // Of several with one first gid, the last counts.
    Element& element = *std::find_if(root.children.rbegin(), root.children.rend(), [&](const Element& child) {
        return child.name == u"tileset" && std::max(child.value("firstgid").toUInt(), 1U) == tileset.firstGid;
    });
    if (element.has("source")) {
        element = tileset.root;
        element.unset("version");
        element.unset("tiledversion");
        element.attributes.prepend({"firstgid", QString::number(tileset.firstGid)});
        rebaseImages(element, tileset.file, mapPath);
    }
    return element;
}

Element& describedTile(Element& tileset, int id)
{
    const auto isAtOrAfter = [&](const Element& child) {
        return child.name == u"wangsets" || (child.name == u"tile" && child.value("id").toInt() >= id);
    };
    const auto same = std::ranges::find_if(tileset.children, [&](const Element& child) {
        return child.name == u"tile" && child.value("id").toInt() == id;
    });
    return same != tileset.children.end()
               ? *same
               : *tileset.children.insert(std::ranges::find_if(tileset.children, isAtOrAfter),
                                          {"tile", 0, {{"id", QString::number(id)}}});
}

Result<> add(MapDocument& map, const Element& tileset)
{
    return map.reshape(MapDocument::tr("Add a tileset"),
                       [&](Element& root) { addTileset(root, tileset, map.library().nextGid()); });
}

} // namespace

QSize SheetCut::gridOn(QSize image) const
{
    return QSize((image.width() - margin + spacing) / (tile.width() + spacing),
                 (image.height() - margin + spacing) / (tile.height() + spacing))
        .expandedTo({0, 0});
}

QRect SheetCut::tileAt(int column, int row) const
{
    return {QPoint(margin + column * (tile.width() + spacing), margin + row * (tile.height() + spacing)),
            tile};
}

Result<QImage> loadSheet(const QString& path)
{
    return loadImage(path).map(toQImage);
}

Result<> importSheet(MapDocument& map, const QString& path, const SheetCut& cut)
{
    const Result<QImage> sheet = loadSheet(path);
    if (!sheet)
        return failure(sheet.error());
    const QSize grid = cut.gridOn(sheet->size()), tile = map.tileSize();
    if (grid.isEmpty())
        return failureAt(path, 0, MapDocument::tr("the image is smaller than one tile"));
    if (std::max(grid.width() * tile.width(), grid.height() * tile.height()) > Image::kMaxSide)
        return failureAt(path, 0,
                         MapDocument::tr("at the map's tile size the sheet would be over %1 pixels a side")
                             .arg(Image::kMaxSide));
    const QFileInfo file(path);
    const QString name = printable(file.completeBaseName());
    if (endingOf(path) == u"png" && cut.tile == tile)
        return add(
            map, tilesetOf(name, referenceTo(file.absoluteFilePath(), map.file().path), sheet->size(), cut));
    const QImage copy = recut(*sheet, cut, tile);
    return keepCopy(copy, name, map.game().info()).and_then([&](const QString& kept) {
        return add(map, tilesetOf(name, referenceTo(kept, map.file().path), copy.size(), {tile}));
    });
}

Result<> addTilesetFile(MapDocument& map, const QString& path)
{
    return add(
        map, {"tileset", 0, {{"source", referenceTo(QFileInfo(path).absoluteFilePath(), map.file().path)}}});
}

QString terrainWordOf(const MapDocument& map, quint32 gid)
{
    const int kind = kindOf(map.library().cellOf(gid));
    return kind < 0 ? QString() : QString::fromStdString(map.library().art().kinds[kind].terrain);
}

Result<> setTerrain(MapDocument& map, const std::vector<quint32>& gids, const QString& word)
{
    return map.reshape(MapDocument::tr("Set the tiles' terrain"), [&](Element& root) {
        for (const quint32 gid : gids) {
            const Tileset& tileset = *map.library().catalog().tilesetOf(gid);
            const int id = static_cast<int>((gid & kGidMask) - tileset.firstGid);
            setCustomProperty(describedTile(embedded(root, tileset, map.file().path), id), "terrain", word);
        }
    });
}

} // namespace fracas::editor
