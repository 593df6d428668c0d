#include "game/engine/content/tiled/json_format.h"
#include "game/engine/content/tiled/json_schema.h"
#include "game/engine/content/tiled/json_text.h"
#include "game/engine/content/tiled/tile_data.h"

#include <QJsonArray>
#include <QMap>
#include <QRect>

namespace fracas::tiled {
namespace {

// Text that is not the number that it should be stays text.
QJsonValue toNumber(const QString& text)
{
    bool ok = false;
    const double number = text.toDouble(&ok);
    return ok && std::isfinite(number) ? QJsonValue(number) : QJsonValue(text);
}

bool toFlag(const QString& text)
{
    return text.trimmed() == u"1" || text.trimmed().toLower() == u"true";
}

QJsonArray toNumbers(const QString& text)
{
    QJsonArray numbers;
    if (text.startsWith("0x")) {
        // Before Tiled 1.5 a Wang id was eight hexadecimal digits, the first colour last.
        for (int shift = 0; shift < 32; shift += 4)
            numbers.append(static_cast<int>(text.toUInt(nullptr, 16) >> shift & 0xf));
        return numbers;
    }
    for (const QString& number : text.split(','))
        numbers.append(number.isEmpty() ? -1 : toNumber(number));
    return numbers;
}

QJsonValue toValue(const Attribute& attribute)
{
    if (attribute.json)
        return parseJsonValue(attribute.value);
    switch (typeOfAttribute(attribute.name)) {
    case ValueType::Number:
        return toNumber(attribute.value);
    case ValueType::Flag:
        return toFlag(attribute.value);
    case ValueType::Numbers:
        return toNumbers(attribute.value);
    case ValueType::Text:
        break;
    }
    return attribute.value;
}

QJsonObject attributesOf(const Element& element)
{
    QJsonObject object;
    for (const Default& usual : defaultsOf(element.name, element.has("template") || element.has("source")))
        object[usual.attribute] = toValue({usual.attribute, usual.value});
    for (const Attribute& attribute : element.attributes)
        object[attribute.name] = toValue(attribute);
    return object;
}

QJsonArray writeProperties(const std::vector<const Element*>& properties);

void writeClass(QJsonObject& object, const Element& property)
{
    const QJsonArray members = writeProperties(property.all("properties", "property"));
    QJsonObject values;
    bool typesShow = true;
    for (const auto entry : members) {
        const QJsonObject member = entry.toObject();
        values[member["name"].toString()] = member["value"];
        const QJsonValue type = member["type"];
        typesShow &=
            (type == "string" || type == "int" || type == "bool") && !member.contains("propertytype");
    }
    object["value"] = values;
    if (!typesShow)
        object[kMembersKey] = members;
}

QJsonArray writeProperties(const std::vector<const Element*>& properties)
{
    QJsonArray list;
    for (const Element* property : properties) {
        QJsonObject object = attributesOf(*property);
        const QString type = property->has("type") ? property->value("type") : "string";
        const QString text = propertyValue(*property);
        object["type"] = type;
        if (type == u"class")
            writeClass(object, *property);
        else if (type == u"list")
            object["value"] = writeProperties(property->all("item"));
        else if (type == u"int" || type == u"float" || type == u"object")
            object["value"] = toNumber(text);
        else
            object["value"] = type == u"bool" ? QJsonValue(toFlag(text)) : QJsonValue(text);
        list.append(object);
    }
    return list;
}

QJsonObject writeForeign(const Element& element)
{
    QJsonObject object{{"name", element.name}};
    QJsonObject attributes;
    for (const Attribute& attribute : element.attributes)
        attributes[attribute.name] = attribute.value;
    QJsonArray children;
    for (const Element& child : element.children)
        children.append(writeForeign(child));
    if (!attributes.isEmpty())
        object["attributes"] = attributes;
    if (!element.text.isEmpty())
        object["text"] = element.text;
    if (!children.isEmpty())
        object[kForeignKey] = children;
    return object;
}

void writeImage(QJsonObject& object, const Element& image)
{
    for (const auto& [attribute, key] : kImageKeys) {
        if (const Attribute* found = image.find(attribute))
            object[key] = toValue(*found);
    }
    if (image.has("trans"))
        object["transparentcolor"] = '#' + image.value("trans").remove('#');
}

bool writeShape(QJsonObject& object, const Element& shape)
{
    const auto named = [&](const char* name) { return shape.name == name; };
    if (std::ranges::any_of(kShapeFlags, named)) {
        object[shape.name] = true;
        return true;
    }
    if (std::ranges::none_of(kShapePaths, named))
        return false;
    QJsonArray points;
    for (const QString& pair : shape.value("points").simplified().split(' ', Qt::SkipEmptyParts))
        points.append(
            QJsonObject{{"x", toNumber(pair.section(',', 0, 0))}, {"y", toNumber(pair.section(',', 1))}});
    object[shape.name] = points;
    return true;
}

class Writer {
public:
    explicit Writer(const Element& root) : m_compressionLevel(root.value("compressionlevel").toInt()) {}

    QJsonObject write(const Element& element) const
    {
        QJsonObject object = attributesOf(element);
        Lists lists;
        if (element.name == u"map")
            lists["tilesets"] = {};
        if (element.name == u"map" || element.name == u"group")
            lists["layers"] = {};
        if (element.name == u"objectgroup")
            lists["objects"] = {};
        if (element.name == u"text")
            object["text"] = element.text;
        if (const QString type = layerTypeOf(element.name); !type.isEmpty())
            object["type"] = type;
        for (const Element& child : element.children) {
            if (!writeSpecial(object, lists, element, child) && !writeNested(object, lists, element, child))
                lists[kForeignKey].append(writeForeign(child));
        }
        for (auto list = lists.cbegin(); list != lists.cend(); ++list)
            object[list.key()] = *list;
        return object;
    }

private:
    using Lists = QMap<QString, QJsonArray>;

    bool writeSpecial(QJsonObject& object, Lists& lists, const Element& parent, const Element& child) const
    {
        if (child.name == u"properties")
            lists["properties"] = writeProperties(child.all("property"));
        else if (child.name == u"image" && child.has("source"))
            writeImage(object, child);
        else if (child.name == u"data" && parent.name == u"layer")
            writeData(object, child);
        else if ((parent.name == u"map" || parent.name == u"group") && !layerTypeOf(child.name).isEmpty())
            lists["layers"].append(write(child));
        else
            return parent.name == u"object" && writeShape(object, child);
        return true;
    }

    bool writeNested(QJsonObject& object, Lists& lists, const Element& parent, const Element& child) const
    {
        for (const Nesting& nesting : nestings()) {
            if (!nesting.appliesTo(parent.name) ||
                child.name != (*nesting.wrapper ? nesting.wrapper : nesting.child))
                continue;
            if (!nesting.list) {
                object[nesting.key] = write(child);
                return true;
            }
            for (const Element* item : *nesting.wrapper ? child.all(nesting.child) : std::vector{&child})
                lists[nesting.key].append(write(*item));
            return true;
        }
        return false;
    }

    void writeData(QJsonObject& layer, const Element& data) const
    {
        const Encoding encoding = encodingOf({}, data).value_or(Encoding::Csv);
        if (encoding >= Encoding::Base64) {
            layer["encoding"] = "base64";
            layer["compression"] = data.value("compression").trimmed().toLower();
        }
        if (!data.gids.isEmpty()) {
            layer["data"] = writeCells(data, encoding);
            return;
        }
        QJsonArray chunks;
        QRect bounds;
        for (const Element* chunk : data.all("chunk")) {
            if (chunk->gids.isEmpty())
                continue;
            QJsonObject object = attributesOf(*chunk);
            object["data"] = writeCells(*chunk, encoding);
            chunks.append(object);
            bounds |= areaOf({}, *chunk).value_or(QRect());
        }
        layer["chunks"] = chunks;
        if (chunks.isEmpty())
            return;
        layer["startx"] = bounds.x();
        layer["starty"] = bounds.y();
        layer["width"] = bounds.width();
        layer["height"] = bounds.height();
    }

    QJsonValue writeCells(const Element& block, Encoding encoding) const
    {
        if (encoding >= Encoding::Base64)
            return QString(encodeBase64(block.gids, encoding, m_compressionLevel));
        QJsonArray cells;
        for (const quint32 gid : block.gids)
            cells.append(qint64{gid});
        return cells;
    }

    int m_compressionLevel;
};

} // namespace

void writeJson(QIODevice& device, const Element& root)
{
    QJsonObject object = Writer(root).write(root);
    object["type"] = root.name;
    printJson(device, object);
}

} // namespace fracas::tiled
