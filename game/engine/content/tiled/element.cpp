#include "game/engine/content/tiled/element.h"

#include "game/engine/content/files.h"
#include "game/engine/core/phrase.h"

#include <cmath>

namespace fracas::tiled {
namespace {

bool isPropertyNamed(const Element& element, const QString& name)
{
    return element.name == u"property" &&
           element.value("name").trimmed().compare(name, Qt::CaseInsensitive) == 0;
}

} // namespace

const Attribute* Element::find(QAnyStringView attribute) const
{
    for (const Attribute& candidate : attributes) {
        if (QAnyStringView(candidate.name) == attribute)
            return &candidate;
    }
    return nullptr;
}

QString Element::value(QAnyStringView attribute) const
{
    const Attribute* found = find(attribute);
    return found ? found->value : QString();
}

void Element::set(const QString& attribute, const QString& value)
{
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    if (found == attributes.end())
        attributes.append({attribute, value});
    else
        *found = {attribute, value};
}

void Element::unset(const QString& attribute)
{
    attributes.removeIf([&](const Attribute& candidate) { return candidate.name == attribute; });
}

const Element* Element::child(QAnyStringView childName) const
{
    const auto found = std::ranges::find_if(
        children, [&](const Element& candidate) { return QAnyStringView(candidate.name) == childName; });
    return found == children.end() ? nullptr : &*found;
}

std::vector<const Element*> Element::all(QAnyStringView childName) const
{
    std::vector<const Element*> found;
    for (const Element& candidate : children) {
        if (QAnyStringView(candidate.name) == childName)
            found.push_back(&candidate);
    }
    return found;
}

std::vector<const Element*> Element::all(QAnyStringView wrapper, QAnyStringView childName) const
{
    const Element* list = child(wrapper);
    return list ? list->all(childName) : std::vector<const Element*>();
}

Element& Element::add(const QString& childName)
{
    return children.emplace_back(Element{childName, line});
}

QString propertyValue(const Element& property)
{
    return property.has("value") ? property.value("value") : property.text;
}

QString customProperty(const Element& owner, const QString& name)
{
    for (const Element* property : owner.all("properties", "property")) {
        if (isPropertyNamed(*property, name))
            return propertyValue(*property).trimmed();
    }
    return {};
}

void setCustomProperty(Element& owner, const QString& name, const QString& value)
{
    if (!owner.child("properties"))
        owner.children.insert(owner.children.begin(), {"properties", owner.line});
    std::vector<Element>& properties = owner.child("properties")->children;
    std::erase_if(properties, [&](const Element& property) { return isPropertyNamed(property, name); });
    if (!value.isEmpty())
        properties.push_back({"property", owner.line, {{"name", name}, {"value", value}}});
    std::erase_if(owner.children,
                  [](const Element& list) { return list.name == u"properties" && list.children.empty(); });
}

QString classOf(const Element& element)
{
    const QString type = element.value("type").trimmed();
    return type.isEmpty() ? element.value("class").trimmed() : type;
}

int Attributes::integer(const char* name, int min, int max, std::optional<int> otherwise)
{
    if (otherwise && !m_element.has(name))
        return *otherwise;
    bool ok = false;
    const double number = m_element.value(name).toDouble(&ok);
    if (ok && number >= min && number <= max && number == std::trunc(number))
        return static_cast<int>(number);
    refuse(name, Phrase::tr("a whole number from %1 to %2", min, max));
    return min;
}

double Attributes::real(const char* name, double otherwise)
{
    constexpr int kLargest = 1'000'000'000;
    if (!m_element.has(name))
        return otherwise;
    bool ok = false;
    const double number = m_element.value(name).toDouble(&ok);
    if (ok && std::abs(number) <= kLargest)
        return number;
    refuse(name, Phrase::tr("a number such as 1.5, from -%1 to %1", kLargest));
    return otherwise;
}

bool Attributes::flag(const char* name, bool otherwise)
{
    if (!m_element.has(name))
        return otherwise;
    const QString text = m_element.value(name).trimmed().toLower();
    if (text == "1" || text == "true")
        return true;
    if (text != "0" && text != "false")
        refuse(name, Phrase::tr("0 or 1"));
    return false;
}

quint32 Attributes::gid(const char* name)
{
    bool ok = false;
    const quint32 number = m_element.value(name).toUInt(&ok);
    if (!ok && m_element.has(name))
        refuse(name, Phrase::tr("a tile's number"));
    return number;
}

std::optional<quint32> Attributes::argb(const char* name)
{
    const QString digits = m_element.value(name).trimmed().remove('#');
    if (digits.isEmpty())
        return std::nullopt;
    bool ok = false;
    const quint32 number = digits.toUInt(&ok, 16);
    if (ok && (digits.size() == 6 || digits.size() == 8))
        return digits.size() == 6 ? number | 0xff000000 : number;
    refuse(name, Phrase::tr("a colour such as #ff8800"));
    return std::nullopt;
}

void Attributes::refuse(const char* name, const QString& expected)
{
    if (m_error)
        return;
    m_error = problemAt(m_file, m_element.line,
                        m_element.has(name) ? Phrase::tr("the %1's %2 is %3, but must be %4", m_element.name,
                                                         name, quoted(m_element.value(name)), expected)
                                            : Phrase::tr("the %1's %2 is missing, but must be %3",
                                                         m_element.name, name, expected));
}

} // namespace fracas::tiled
