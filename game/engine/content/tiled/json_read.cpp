#include "game/engine/content/files.h"
#include "game/engine/content/tiled/json_format.h"
#include "game/engine/content/tiled/json_schema.h"
#include "game/engine/content/tiled/json_text.h"
#include "game/engine/content/tiled/tile_data.h"
#include "game/engine/core/phrase.h"

#include <QJsonArray>
#include <QLocale>

namespace fracas::tiled {
namespace {

QString textOf(const QJsonValue& value)
{
    if (value.isDouble())
        return QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    return value.isString() ? value.toString() : QString(compactJson(withoutLines(value)));
}

Attribute toAttribute(const QString& name, const QJsonValue& value)
{
    const ValueType type = typeOfAttribute(name);
    if (type == ValueType::Flag && value.isBool())
        return {name, value.toBool() ? "1" : "0"};
    if (type == ValueType::Numbers && value.isArray()) {
        QStringList numbers;
        for (const auto number : value.toArray())
            numbers << (number.toInt() < 0 ? QString() : textOf(number));
        return {name, numbers.join(',')};
    }
    return {name, textOf(value), !value.isString() && type != ValueType::Number};
}

// Properties by name alone: the members of a class, and all properties before Tiled 1.2.
QJsonArray listProperties(QJsonObject values, const QJsonObject& types)
{
    takeLine(values);
    QJsonArray list;
    for (auto member = values.constBegin(); member != values.constEnd(); ++member) {
        QString type = "string";
        if (member->isBool())
            type = "bool";
        else if (member->isDouble())
            type = member->toDouble() == member->toInt() ? "int" : "float";
        else if (member->isObject())
            type = "class";
        list.append(QJsonObject{
            {"name", member.key()}, {"type", types[member.key()].toString(type)}, {"value", *member}});
    }
    return list;
}

// Before Tiled 1.2, a tileset had its tiles, and apart from those their properties, in objects by id.
void listOldTiles(QJsonObject& tileset)
{
    if (!tileset.value("tiles").isObject() && !tileset.contains("tileproperties"))
        return;
    std::map<int, QJsonObject> tiles;
    for (const QString part : {"", "properties", "propertytypes"}) {
        QJsonObject byId = tileset.take(part.isEmpty() ? "tiles" : "tile" + part).toObject();
        takeLine(byId);
        for (auto entry = byId.constBegin(); entry != byId.constEnd(); ++entry) {
            QJsonObject& tile = tiles[entry.key().toInt()];
            if (part.isEmpty())
                tile = entry->toObject();
            else
                tile[part] = *entry;
        }
    }
    QJsonArray list;
    for (auto& [id, tile] : tiles) {
        tile["id"] = id;
        list.append(tile);
    }
    tileset["tiles"] = list;
}

void readImage(Element& parent, QJsonObject& object)
{
    if (!object.contains("image"))
        return;
    Element& image = parent.add("image");
    for (const auto& [attribute, key] : kImageKeys) {
        if (object.contains(key))
            image.set(attribute, textOf(object.take(key)));
    }
    if (image.has("trans"))
        image.set("trans", image.value("trans").remove('#'));
}

void readShapes(Element& parent, QJsonObject& object)
{
    for (const char* shape : kShapeFlags) {
        if (object.take(shape).toBool())
            parent.add(shape);
    }
    for (const char* shape : kShapePaths) {
        if (!object.contains(shape))
            continue;
        QStringList points;
        for (const auto point : object.take(shape).toArray())
            points << textOf(QJsonValue(point)["x"]) + ',' + textOf(QJsonValue(point)["y"]);
        parent.add(shape).set("points", points.join(' '));
    }
}

// Each step takes the keys that it knows out of the object; those that are left become attributes.
class Reader {
public:
    explicit Reader(const QString& file) : m_file(file), m_decoder(file) {}

    Result<Element> read(QJsonObject object)
    {
        QString kind = object.take("type").toString().trimmed().toLower();
        if (kind.isEmpty() && object.contains("tilewidth"))
            kind = object.contains("layers") ? "map" : "tileset";
        Element root = readElement(kind, object, 1);
        if (m_error)
            return failure(*m_error);
        return root;
    }

private:
    void check(const Result<>& outcome)
    {
        if (!outcome && !m_error)
            m_error = outcome.error();
    }

    void refuse(int line, const QString& cause) { check(failureAt(m_file, line, cause)); }

    std::vector<QJsonObject> objectsIn(const QJsonValue& value, const QString& key, int line)
    {
        std::vector<QJsonObject> objects;
        for (const auto item : value.toArray()) {
            if (!item.isObject())
                break;
            objects.push_back(item.toObject());
        }
        if (!value.isUndefined() && !value.isNull() &&
            (!value.isArray() || std::ssize(objects) != value.toArray().size()))
            refuse(line, Phrase::tr("%1 must be a list of objects", quoted(key)));
        return objects;
    }

    Element readElement(const QString& name, QJsonObject object, int parentLine)
    {
        Element element{name, takeLine(object, parentLine)};
        readProperties(element, object.take("properties"), object.take("propertytypes").toObject());
        if (name == u"tileset")
            listOldTiles(object);
        if (name == u"tileset" || name == u"tile" || name == u"imagelayer")
            readImage(element, object);
        if (name == u"object")
            readShapes(element, object);
        if (name == u"text")
            element.text = object.take("text").toString();
        if (name == u"layer")
            readData(element, object);
        if (name == u"tileset" || !layerTypeOf(name).isEmpty())
            object.remove("type");
        readNested(element, object);
        if (name == u"map" || name == u"group")
            readLayers(element, object.take("layers"));
        readForeign(element, object.take(kForeignKey));
        readAttributes(element, object);
        const bool refers = element.has("template") || element.has("source");
        for (const Default& usual : defaultsOf(name, refers)) {
            element.attributes.removeIf([&](const Attribute& attribute) {
                return attribute.name == usual.attribute && attribute.value == usual.value;
            });
        }
        return element;
    }

    void readAttributes(Element& element, const QJsonObject& object)
    {
        if (object.size() > kMaxAttributes)
            return refuse(element.line, Phrase::tr("an element has more than %1 attributes", kMaxAttributes));
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (!member->isNull())
                element.attributes.append(toAttribute(member.key(), *member));
        }
    }

    void readNested(Element& element, QJsonObject& object)
    {
        for (const Nesting& nesting : nestings()) {
            if (!nesting.appliesTo(element.name) || !object.contains(nesting.key))
                continue;
            if (!nesting.list) {
                if (object.value(nesting.key).isObject())
                    element.children.push_back(
                        readElement(nesting.child, object.take(nesting.key).toObject(), element.line));
                continue;
            }
            Element& holder = *nesting.wrapper ? element.add(nesting.wrapper) : element;
            for (const QJsonObject& child : objectsIn(object.take(nesting.key), nesting.key, element.line))
                holder.children.push_back(readElement(nesting.child, child, element.line));
        }
    }

    void readLayers(Element& parent, const QJsonValue& layers)
    {
        for (QJsonObject& layer : objectsIn(layers, "layers", parent.line)) {
            const QString type = layer.value("type").toString();
            const QString name = layerElementOf(type.trimmed().toLower());
            if (name.isEmpty())
                refuse(takeLine(layer),
                       Phrase::tr(
                           "the layer's type is %1, but must be tilelayer, objectgroup, imagelayer or group",
                           quoted(type)));
            else if (!m_error)
                parent.children.push_back(readElement(name, layer, parent.line));
        }
    }

    void readProperties(Element& owner, QJsonValue properties, const QJsonObject& oldTypes = {})
    {
        if (properties.isObject())
            properties = listProperties(properties.toObject(), oldTypes);
        const std::vector<QJsonObject> list = objectsIn(properties, "properties", owner.line);
        if (list.empty())
            return;
        Element& holder = owner.add("properties");
        for (const QJsonObject& property : list)
            readProperty(holder.add("property"), property);
    }

    void readProperty(Element& property, QJsonObject object)
    {
        property.line = takeLine(object, property.line);
        const QJsonValue value = object.take("value");
        const QJsonValue members = object.take(kMembersKey);
        if (object.value("type") == "string")
            object.remove("type");
        readAttributes(property, object);
        if (value.isObject()) {
            readProperties(property, members.isArray() ? members : value);
        } else if (value.isArray() && property.value("type") == u"list") {
            for (const QJsonObject& item : objectsIn(value, "value", property.line))
                readProperty(property.add("item"), item);
        } else if (!value.isUndefined()) {
            property.set("value", textOf(value));
        }
    }

    void readData(Element& layer, QJsonObject& object)
    {
        Element shape{layer.name, layer.line};
        readAttributes(shape, {{"width", object.value("width")}, {"height", object.value("height")}});
        Element& data = layer.add("data");
        data.set("encoding", object.take("encoding").toString("csv"));
        if (const QString compression = object.take("compression").toString(); !compression.isEmpty())
            data.set("compression", compression);
        readBlock(data, shape, data, object.take("data"));
        for (QJsonObject& block : objectsIn(object.take("chunks"), "chunks", layer.line)) {
            Element& chunk = data.add("chunk");
            chunk.line = takeLine(block);
            const QJsonValue cells = block.take("data");
            readAttributes(chunk, block);
            readBlock(chunk, chunk, data, cells);
        }
        // They follow from the chunks.
        object.remove("startx");
        object.remove("starty");
    }

    void readBlock(Element& block, const Element& shape, const Element& data, const QJsonValue& cells)
    {
        const Result<Encoding> encoding = encodingOf(m_file, data);
        if (!encoding)
            return check(failure(encoding.error()));
        if (m_error || cells.isUndefined())
            return;
        if (cells.isString())
            return check(m_decoder.decode(block, shape, *encoding, cells.toString().toLatin1()));
        if (!cells.isArray())
            return refuse(block.line,
                          Phrase::tr("the layer's data must be a list of numbers, or base64 text"));
        const QJsonArray list = cells.toArray();
        Gids gids = toGids(list);
        if (gids.size() != list.size())
            return refuse(block.line,
                          Phrase::tr("item %1 of the layer's data, %2, is not a tile's number",
                                     gids.size() + 1, compactJson(withoutLines(list[gids.size()])).left(60)));
        check(m_decoder.adopt(block, shape, std::move(gids)));
    }

    void readForeign(Element& parent, const QJsonValue& elements)
    {
        for (const QJsonObject& object : objectsIn(elements, kForeignKey, parent.line)) {
            Element& element = parent.add(object["name"].toString());
            element.text = object["text"].toString();
            readAttributes(element, withoutLines(object["attributes"]).toObject());
            readForeign(element, object[kForeignKey]);
        }
    }

    QString m_file;
    TileDecoder m_decoder;
    std::optional<Error> m_error;
};

} // namespace

Result<Element> readJson(const QByteArray& text, const QString& file)
{
    return parseJson(text, file).and_then([&](QJsonObject&& root) {
        return Reader(file).read(std::move(root));
    });
}

} // namespace fracas::tiled
