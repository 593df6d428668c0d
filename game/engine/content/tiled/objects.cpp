#include "game/engine/content/tiled/objects.h"

#include "game/engine/content/files.h"
#include "game/engine/content/tiled/tiled_file.h"
#include "game/engine/core/phrase.h"

#include <QRectF>
#include <QtMath>

namespace fracas::tiled {
namespace {

constexpr std::size_t kMaxProperties = 255;

// The template's object under the instance: of two children with one name, the instance's comes last.
Element overlay(Element base, const Element& instance)
{
    base.line = instance.line;
    for (const Attribute& attribute : instance.attributes) {
        if (!attribute.value.isEmpty())
            base.set(attribute.name, attribute.value);
    }
    base.children.insert(base.children.end(), instance.children.begin(), instance.children.end());
    return base;
}

void collectProperties(const Element& owner, std::vector<MapProperty>& properties)
{
    for (const Element* list : owner.all("properties")) {
        for (const Element* property : list->all("property")) {
            MapProperty read{toField(property->value("name").trimmed().toLower(), 255),
                             toField(propertyValue(*property), 1023)};
            const auto inherited = std::ranges::find(properties, read.name, &MapProperty::name);
            if (inherited != properties.end())
                *inherited = std::move(read);
            else if (properties.size() < kMaxProperties)
                properties.push_back(std::move(read));
        }
    }
}

// How far across and down its picture a tile object's position lies.
QPointF anchorOf(const Tileset& tileset)
{
    const QString name = tileset.root.value("objectalignment");
    if (name.isEmpty() || name == u"unspecified")
        return {0, 1};
    const auto along = [&](const char* first, const char* last) {
        if (name.contains(first))
            return 0.0;
        return name.contains(last) ? 1.0 : 0.5;
    };
    return {along("left", "right"), along("top", "bottom")};
}

// The corners of its shape, relative to its position and before it is turned.
QList<QPointF> outlineOf(const Element& object, const Tileset* tileset, Attributes& read)
{
    QList<QPointF> points;
    for (const Element& shape : object.children) {
        if (shape.name != u"polygon" && shape.name != u"polyline")
            continue;
        points.clear();
        for (const QString& pair : shape.value("points").simplified().split(' '))
            points.append({pair.section(',', 0, 0).toDouble(), pair.section(',', 1).toDouble()});
    }
    if (!points.isEmpty())
        return points;
    QRectF box(0, 0, read.real("width", tileset ? tileset->tileWidth : 0),
               read.real("height", tileset ? tileset->tileHeight : 0));
    if (tileset)
        box.translate(-anchorOf(*tileset).x() * box.width(), -anchorOf(*tileset).y() * box.height());
    return {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()};
}

QRectF boundsOf(const QList<QPointF>& outline, double degrees)
{
    const double sine = std::sin(qDegreesToRadians(degrees));
    const double cosine = std::cos(qDegreesToRadians(degrees));
    std::vector<double> xs, ys;
    for (const QPointF& point : outline) {
        xs.push_back(point.x() * cosine - point.y() * sine);
        ys.push_back(point.x() * sine + point.y() * cosine);
    }
    return {QPointF(std::ranges::min(xs), std::ranges::min(ys)),
            QPointF(std::ranges::max(xs), std::ranges::max(ys))};
}

Result<MapObject> readObject(const QString& file, const Element& object, const TileCatalog& tiles,
                             Borrowings& borrowings, QPointF offset)
{
    Attributes read(file, object);
    const quint32 gid = read.gid("gid") & kGidMask;
    const Tileset* tileset = tiles.tilesetOf(gid);
    const Element* tile = tileset ? tileset->tile(static_cast<int>(gid - tileset->firstGid)) : nullptr;
    const QList<QPointF> outline = outlineOf(object, tileset, read);
    const QPointF position{read.real("x"), read.real("y")};
    const QRectF box = boundsOf(outline, read.real("rotation")).translated(position + offset);
    if (read.failed())
        return read.failure();

    for (const Element* list : tile ? tile->all("properties") : std::vector<const Element*>()) {
        if (const Result<> allowed = borrowings.add(file, object, *list); !allowed)
            return failure(allowed.error());
    }
    QString type = classOf(object);
    if (type.isEmpty() && tile)
        type = classOf(*tile);
    if (type.isEmpty())
        type = object.value("name").trimmed();
    MapObject result{toField(type.toLower(), 255), toPixels(box.x()), toPixels(box.y()),
                     toPixels(box.width()), toPixels(box.height())};
    result.line = object.line;
    if (tile)
        collectProperties(*tile, result.properties);
    collectProperties(object, result.properties);
    return result;
}

} // namespace

Result<MapObject> ObjectReader::read(const Element& object, QPointF offset)
{
    if (object.value("template").isEmpty())
        return readObject(m_file, object, m_tiles, m_borrowings, offset);
    return templateOf(object).and_then([&](const Template* base) {
        return m_borrowings.add(m_file, object, base->object).and_then([&] {
            return readObject(m_file, overlay(base->object, object),
                              object.has("gid") ? m_tiles : base->tiles, m_borrowings, offset);
        });
    });
}

Result<const ObjectReader::Template*> ObjectReader::templateOf(const Element& object)
{
    const QString path = resolvePath(m_file, object.value("template"));
    if (const auto known = m_templates.find(path); known != m_templates.end())
        return &known->second;
    const Result<TiledFile> file = loadReferenced(m_file, object, path, "template");
    if (!file)
        return failure(file.error());
    if (!file->root.child("object"))
        return failureAt(path, file->root.line, Phrase::tr("the template has no object"));
    Template loaded{*file->root.child("object")};
    if (const Element* tileset = file->root.child("tileset")) {
        if (const Result<> added = loaded.tiles.add(path, *tileset, m_warnings); !added)
            return failure(added.error());
    }
    for (const auto& [firstGid, tileset] : loaded.tiles.tilesets()) {
        if (const Result<> allowed = m_borrowings.add(m_file, object, tileset.root); !allowed)
            return failure(allowed.error());
    }
    return &(m_templates[path] = std::move(loaded));
}

int toPixels(double value)
{
    constexpr double kFarthest = 1 << 24;
    return std::isnan(value) ? 0 : static_cast<int>(std::lround(std::clamp(value, -kFarthest, kFarthest)));
}

} // namespace fracas::tiled
