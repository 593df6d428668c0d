// The fields of the ship editor: for the whole ship, a port, or a part of the hull.
#include "editor/ship/ship_pane.h"
#include "editor/space/key_properties.h"

namespace fracas::editor {
namespace {

using namespace dogfight;

constexpr NumberRange kLengths{-HullPart::kMaxNumber, HullPart::kMaxNumber, 2, 0.05};
constexpr NumberRange kExtents{0, HullPart::kMaxNumber, 2, 0.05};
constexpr NumberRange kAngles{-360, 360, 1, 5};

void append(Properties& properties, const Properties& more)
{
    properties.insert(properties.end(), more.begin(), more.end());
}

} // namespace

Properties ShipPane::properties()
{
    if (const std::optional<PortId> port = m_selection.port())
        return portProperties(*port);
    if (const std::optional<int> part = m_selection.part())
        return partProperties(*part);
    return shipProperties();
}

Properties ShipPane::shipProperties()
{
    const ShipFile& ship = m_document.ship();
    Properties properties{headingProperty(tr("Firepower"))};
    for (const FileKind weapon : {FileKind::Laser, FileKind::Ball})
        append(properties, m_document.firepowerProperties(ship, weapon, m_document.firepower(weapon)));
    append(properties, m_document.duelProperties());
    const std::map<std::string_view, QString> headings{{"description", tr("Ship")},
                                                       {"max_pitch_rate", tr("Handling")},
                                                       {"max_speed", tr("Engines")},
                                                       {"max_attack_range", tr("Computer pilot")}};
    for (const Key<ShipFile>& key : shipKeys()) {
        if (headings.contains(key.key))
            properties.push_back(headingProperty(headings.at(key.key)));
        if (!key.key.starts_with("num_")) // these follow the ports
            properties.push_back(keyProperty(m_document, key, ship));
    }
    return properties;
}

Properties ShipPane::portProperties(PortId id)
{
    const PortRecord& port = m_document.ports(id.weapon)[id.index];
    const Keys<PortRecord> keys = portKeys(id.weapon);
    Properties properties{headingProperty(tr("Port %1").arg(port.number)),
                          keyProperty(m_document, keys[1], port, m_document.classNames(id.weapon))};
    for (int axis = 0; axis < 3; ++axis) {
        Property& field = properties.emplace_back(keyProperty(m_document, keys[2 + axis], port));
        field.step = 0.1;
        field.set = [this, id, axis, was = placeOf(port)](const QVariant& value) {
            Vec3 place = was;
            place[axis] = value.toFloat();
            m_document.movePort(id, place, m_selection.mirrors ? m_document.twinOf(id) : std::nullopt);
        };
    }
    if (const QString file = m_document.classPath(id.weapon, toQt(port.weapon)); !file.isEmpty())
        properties.push_back(
            buttonProperty(tr("Open its weapon"), [this, file] { emit openRequested(file); }));
    properties.push_back(headingProperty(tr("All ports of this sort")));
    append(properties,
           m_document.firepowerProperties(m_document.ship(), id.weapon, m_document.firepower(id.weapon)));
    return properties;
}

template <class Value>
std::function<void(Value)> ShipPane::changing(int index, std::function<void(HullPart&, Value)> change)
{
    return [this, index, change = std::move(change)](Value value) {
        HullPart part = m_document.hull().parts.at(index);
        change(part, std::move(value));
        report(m_document.setPart(index, part));
    };
}

Properties ShipPane::partProperties(int index)
{
    const HullPart& part = m_document.hull().parts[index];
    const auto flag = [&](const QString& label, bool HullPart::*member) {
        return flagProperty(label, part.*member,
                            changing<bool>(index, [member](HullPart& to, bool on) { to.*member = on; }));
    };
    const auto count = [&](const QString& label, int HullPart::*member, NumberRange range) {
        return numberProperty(label, part.*member, range, {},
                              changing<double>(index, [member](HullPart& to, double value) {
                                  to.*member = static_cast<int>(value);
                              }));
    };
    const auto triple = [&](const QString& title, Triple HullPart::*member, const QStringList& labels,
                            NumberRange range, const QString& unit) {
        Properties fields{headingProperty(title)};
        for (int axis = 0; axis < 3; ++axis)
            fields.push_back(
                numberProperty(labels[axis], (part.*member)[axis], range, unit,
                               changing<double>(index, [member, axis](HullPart& to, double value) {
                                   (to.*member)[axis] = static_cast<float>(value);
                               })));
        return fields;
    };
    Properties properties{
        headingProperty(nameOf(part.kind)),
        textProperty(tr("Name"), toQt(part.name),
                     changing<QString>(index,
                                       [](HullPart& to, const QString& name) {
                                           to.name = name.simplified().remove("//").toStdString();
                                       })),
        colourProperty(
            tr("Colour"), part.colour,
            changing<QColor>(index, [](HullPart& to, QColor colour) { to.colour = colour.rgb(); })),
        flag(tr("Glows"), &HullPart::glows),
        flag(tr("Smooth"), &HullPart::smooth),
        flag(tr("On both sides"), &HullPart::mirrored),
        count(tr("Faces round it"), &HullPart::sides, {HullPart::kMinSides, HullPart::kMaxSides})};
    append(properties,
           triple(tr("Size"), &HullPart::scale, {tr("Wide"), tr("High"), tr("Long")}, kLengths, "×"));
    append(properties,
           triple(tr("Place"), &HullPart::position, {tr("Left"), tr("Up"), tr("Forward")}, kLengths, {}));
    append(properties,
           triple(tr("Turn"), &HullPart::rotation, {tr("Pitch"), tr("Yaw"), tr("Roll")}, kAngles, "°"));
    append(properties, sectionProperties(index));
    append(properties, triple(tr("Copies"), &HullPart::step,
                              {tr("Each further left"), tr("Each further up"), tr("Each further forward")},
                              kLengths, {}));
    properties.push_back(numberProperty(
        tr("Each rolled by"), part.spin, kAngles, "°",
        changing<double>(index, [](HullPart& to, double value) { to.spin = static_cast<float>(value); })));
    properties.push_back(count(tr("How many"), &HullPart::copies, {1, HullPart::kMaxCopies}));
    return properties;
}

// A part is a skin over its sections, which are shown one at a time.
Properties ShipPane::sectionProperties(int index)
{
    const HullPart& part = m_document.hull().parts[index];
    const int last = static_cast<int>(part.sections.size()) - 1;
    const int at = std::min(m_section, last);
    const HullSection& section = part.sections[at];
    const auto length = [&](const QString& label, float HullSection::*member, NumberRange range) {
        return numberProperty(label, section.*member, range, {},
                              changing<double>(index, [member, at](HullPart& to, double value) {
                                  to.sections[at].*member = static_cast<float>(value);
                              }));
    };
    const auto split = changing<int>(index, [](HullPart& to, int before) {
        const HullSection a = to.sections[before];
        const HullSection b = to.sections[before + 1];
        const HullSection middle{(a.along + b.along) / 2, (a.width + b.width) / 2, (a.height + b.height) / 2,
                                 (a.shift + b.shift) / 2, (a.lift + b.lift) / 2,   a.colour};
        to.sections.insert(to.sections.begin() + before + 1, middle);
    });
    const auto drop =
        changing<int>(index, [](HullPart& to, int which) { to.sections.erase(to.sections.begin() + which); });
    return {headingProperty(tr("Cross-sections")),
            numberProperty(tr("Section"), at + 1, {1, last + 1.0}, {},
                           [this](double number) {
                               m_section = static_cast<int>(number) - 1;
                               emit selectionChanged();
                           }),
            length(tr("Along the part"), &HullSection::along, kLengths),
            length(tr("Width"), &HullSection::width, kExtents),
            length(tr("Height"), &HullSection::height, kExtents),
            length(tr("Shifted"), &HullSection::shift, kLengths),
            length(tr("Lifted"), &HullSection::lift, kLengths),
            colourProperty(
                tr("Colour from here"), section.colour.value_or(part.colour),
                changing<QColor>(
                    index, [at](HullPart& to, QColor colour) { to.sections[at].colour = colour.rgb(); })),
            buttonProperty(tr("Add a section"), [split, before = std::min(at, last - 1)] { split(before); }),
            buttonProperty(tr("Delete this section"), [drop, at] { drop(at); })};
}

} // namespace fracas::editor
