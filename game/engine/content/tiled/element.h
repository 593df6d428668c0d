// The tree that any Tiled file is read into. It has the names and the shape of TMX, whichever format the file
// is in, and keeps what Fracas does not understand, so that saving loses nothing.
#pragma once

#include "game/engine/core/result.h"

#include <QList>
#include <QString>
#include <optional>
#include <vector>

namespace fracas::tiled {

constexpr int kMaxDepth = 64;
constexpr int kMaxElements = 500'000;
constexpr int kMaxAttributes = 256; // of one element
constexpr int kMaxAttributesInFile = 1'000'000;

// Global tile ids with their flip bits, in rows from the top. Copies share them until one is changed, so a
// copy of a large document is cheap.
using Gids = QList<quint32>;

struct Attribute {
    QString name;
    QString value;
    bool json = false; // the value is JSON text: a key that we do not know held something other than a string

    bool operator==(const Attribute&) const = default;
};

struct Element {
    static constexpr auto kComment = "#comment";

    QString name;
    int line = 0;
    QList<Attribute> attributes;
    QString text;
    Gids gids; // of a layer's <data> or <chunk>, decoded: one for each cell, or none when it is blank
    std::vector<Element> children;

    bool operator==(const Element&) const = default;

    const Attribute* find(QAnyStringView attribute) const;
    bool has(QAnyStringView attribute) const { return find(attribute) != nullptr; }
    // Empty when the attribute is missing.
    QString value(QAnyStringView attribute) const;
    void set(const QString& attribute, const QString& value);
    void unset(const QString& attribute);

    const Element* child(QAnyStringView childName) const;
    Element* child(QAnyStringView childName)
    {
        return const_cast<Element*>(std::as_const(*this).child(childName));
    }
    std::vector<const Element*> all(QAnyStringView childName) const;
    // The children called `childName` of the first child called `wrapper`.
    std::vector<const Element*> all(QAnyStringView wrapper, QAnyStringView childName) const;
    Element& add(const QString& childName);
};

// A <property>'s value, which is its text when it has several lines.
QString propertyValue(const Element& property);
// The value of a custom property of the element, whose name is in any letter case; empty if there is none.
QString customProperty(const Element& owner, const QString& name);
// An empty value removes it.
void setCustomProperty(Element& owner, const QString& name, const QString& value);
// An object's or tile's class. Tiled 1.9 alone wrote it as `class`, and the other versions as `type`.
QString classOf(const Element& element);

// Reads the attributes of one element as checked values. After a bad one the results are harmless and
// failed() is true, so callers check once, at the end.
class Attributes {
public:
    Attributes(QString file, const Element& element) : m_file(std::move(file)), m_element(element) {}

    // Without `otherwise` the attribute is required.
    int integer(const char* name, int min, int max, std::optional<int> otherwise = {});
    // A length, position or factor, of either sign.
    double real(const char* name, double otherwise = 0);
    bool flag(const char* name, bool otherwise);
    quint32 gid(const char* name);
    // From "#RRGGBB" or "#AARRGGBB"; the '#' is optional.
    std::optional<quint32> argb(const char* name);

    bool failed() const { return m_error.has_value(); }
    tl::unexpected<Error> failure() const { return fracas::failure(*m_error); }

private:
    void refuse(const char* name, const QString& expected);

    QString m_file;
    const Element& m_element;
    std::optional<Error> m_error;
};

} // namespace fracas::tiled
