// How Tiled's JSON differs from its XML, as tables that the reader and the writer share.
#pragma once

#include <QString>
#include <span>

namespace fracas::tiled {

// XML has only text; JSON needs to know.
enum class ValueType : std::uint8_t { Text, Number, Flag, Numbers };
ValueType typeOfAttribute(const QString& name);

// Where the children of an element go.
struct Nesting {
    const char* parent;  // empty for any
    const char* wrapper; // the XML element round them, if there is one
    const char* child;
    const char* key;
    bool list; // an array of them, not a single object

    bool appliesTo(const QString& element) const { return !*parent || element == parent; }
};
// In the order of the children in a TMX file.
std::span<const Nesting> nestings();

// A value that XML leaves out and that readers of JSON expect.
struct Default {
    const char* attribute;
    const char* value;
};
// `element` is an XML name. One that refers to a template or a tileset has none: that file fills it in.
std::span<const Default> defaultsOf(const QString& element, bool refersToFile);

// A layer's "type" from its XML name, and back; empty if it is not a layer.
QString layerTypeOf(const QString& element);
QString layerElementOf(const QString& type);

constexpr const char* kShapeFlags[] = {"ellipse", "point", "capsule"};
constexpr const char* kShapePaths[] = {"polygon", "polyline"};
// An <image>'s attributes, and the keys under which its parent holds them.
constexpr std::pair<const char*, const char*> kImageKeys[] = {
    {"source", "image"}, {"trans", "transparentcolor"}, {"width", "imagewidth"}, {"height", "imageheight"}};

// Keys of our own, which Tiled ignores, for what its JSON has no place for: comments and unknown elements,
// and the types of the members of a class.
constexpr auto kForeignKey = "xmlelements";
constexpr auto kMembersKey = "xmlmembers";

} // namespace fracas::tiled
