#include "game/engine/content/tiled/json_schema.h"

#include <QHash>
#include <QStringList>

namespace fracas::tiled {

ValueType typeOfAttribute(const QString& name)
{
    static const QHash<QString, ValueType> types = [] {
        QHash<QString, ValueType> table;
        const auto add = [&](ValueType type, const QString& names) {
            for (const QString& attribute : names.split(' '))
                table.insert(attribute, type);
        };
        add(ValueType::Number,
            "columns compressionlevel duration firstgid gid height hexsidelength id margin nextlayerid "
            "nextobjectid offsetx offsety opacity parallaxoriginx parallaxoriginy parallaxx parallaxy "
            "pixelsize "
            "probability rotation spacing tile tilecount tileheight tileid tilewidth width x y");
        add(ValueType::Flag,
            "bold dflip hflip infinite italic kerning locked preferuntransformed repeatx repeaty "
            "rotate strikeout underline vflip visible wrap");
        add(ValueType::Numbers, "terrain wangid");
        return table;
    }();
    return types.value(name, ValueType::Text);
}

std::span<const Nesting> nestings()
{
    static constexpr Nesting table[] = {
        {"", "", "editorsettings", "editorsettings", false},
        {"editorsettings", "", "chunksize", "chunksize", false},
        {"editorsettings", "", "export", "export", false},
        {"tileset", "", "tileoffset", "tileoffset", false},
        {"tileset", "", "grid", "grid", false},
        {"tileset", "", "transformations", "transformations", false},
        {"map", "", "tileset", "tilesets", true},
        {"tileset", "terraintypes", "terrain", "terrains", true},
        {"tileset", "", "tile", "tiles", true},
        {"tileset", "wangsets", "wangset", "wangsets", true},
        {"tile", "", "objectgroup", "objectgroup", false},
        {"tile", "animation", "frame", "animation", true},
        {"wangset", "", "wangcolor", "colors", true},
        {"wangset", "", "wangcornercolor", "cornercolors", true},
        {"wangset", "", "wangedgecolor", "edgecolors", true},
        {"wangset", "", "wangtile", "wangtiles", true},
        {"objectgroup", "", "object", "objects", true},
        {"object", "", "text", "text", false},
        {"template", "", "tileset", "tileset", false},
        {"template", "", "object", "object", false},
    };
    return table;
}

std::span<const Default> defaultsOf(const QString& element, bool refersToFile)
{
    static constexpr Default layer[] = {{"opacity", "1"}, {"visible", "1"}, {"x", "0"}, {"y", "0"}};
    static constexpr Default tileset[] = {{"margin", "0"}, {"spacing", "0"}};
    static constexpr Default object[] = {{"name", ""},    {"type", ""},      {"width", "0"},
                                         {"height", "0"}, {"rotation", "0"}, {"visible", "1"}};
    if (refersToFile)
        return {};
    if (element == u"object")
        return object;
    if (element == u"tileset")
        return tileset;
    return layerTypeOf(element).isEmpty() ? std::span<const Default>() : layer;
}

QString layerTypeOf(const QString& element)
{
    if (element == u"layer")
        return "tilelayer";
    return element == u"objectgroup" || element == u"imagelayer" || element == u"group" ? element : QString();
}

QString layerElementOf(const QString& type)
{
    if (type == u"tilelayer")
        return "layer";
    return layerTypeOf(type) == type ? type : QString();
}

} // namespace fracas::tiled
