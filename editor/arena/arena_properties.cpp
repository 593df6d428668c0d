#include "editor/arena/arena_properties.h"

#include "editor/arena/arena_edits.h"

#include <QCoreApplication>
#include <QLocale>

namespace fracas::editor {
namespace {

using namespace cycles;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(fracas::editor::ArenaPane)
};

constexpr std::array kAxes{&Vec3i::x, &Vec3i::y, &Vec3i::z};

// Each in the order of what it names.
QStringList directionNames()
{
    return {Text::tr("East"),  Text::tr("West"), Text::tr("South"),
            Text::tr("North"), Text::tr("Down"), Text::tr("Up")};
}

QStringList groundNames()
{
    return {Text::tr("Open"), Text::tr("Wall"), Text::tr("Obstacle")};
}

QStringList formNames()
{
    return {Text::tr("Box"), Text::tr("Sphere"), Text::tr("Ring"), Text::tr("Everything")};
}

Property choice(const QString& label, const QStringList& names, auto index,
                const std::function<void(int)>& set)
{
    return choiceProperty(label, names[static_cast<int>(index)], names,
                          [names, set](const QString& name) { set(static_cast<int>(names.indexOf(name))); });
}

void addTriple(Properties& properties, const QStringList& labels, Vec3i value, int least, Vec3i most,
               const std::function<void(Vec3i)>& set, const QString& unit = {})
{
    for (int i = 0; const auto axis : kAxes) {
        properties.push_back(numberProperty(labels[i++], value.*axis, {1.0 * least, 1.0 * (most.*axis)}, unit,
                                            [=](double number) {
                                                Vec3i changed = value;
                                                changed.*axis = static_cast<int>(number);
                                                set(changed);
                                            }));
    }
}

void addCell(Properties& properties, const Arena& arena, Vec3i cell, const std::function<void(Vec3i)>& set)
{
    addTriple(properties, {Text::tr("X, east"), Text::tr("Y, south"), Text::tr("Slice")}, cell, 0,
              arena.size - Vec3i{1, 1, 1}, set);
}

Properties startProperties(Workbench& bench, const Start start)
{
    const Arena& arena = bench.arena();
    const int index = bench.selection().index;
    Properties properties{
        headingProperty(Text::tr("Start %1").arg(index + 1)),
        numberProperty(Text::tr("Number"), index + 1, {1, static_cast<double>(arena.starts.size())}, {},
                       [&bench](double number) { bench.reorderStart(static_cast<int>(number) - 1); })
            .withHelp(Text::tr("A match of four uses the first four starts."))};
    addCell(properties, arena, start.cell, [&bench, start](Vec3i cell) {
        bench.setSelectedStart({cell, start.facing}, Text::tr("Move start"));
    });
    const auto face = [&bench, start](Facing facing) {
        bench.setSelectedStart({start.cell, facing.valid() ? facing : uprightFacing(facing.forward)},
                               Text::tr("Turn start"));
    };
    properties.push_back(choice(Text::tr("Heading"), directionNames(), indexOfDirection(start.facing.forward),
                                [face](int way) { face(uprightFacing(kDirections[way])); }));
    Property& overhead = properties.emplace_back(
        choice(Text::tr("Overhead"), directionNames(), indexOfDirection(start.facing.up), [=](int way) {
            face({start.facing.forward, kDirections[way]});
        }));
    overhead.choices.remove(indexOfDirection(start.facing.forward) / 2 * 2, 2);
    properties.push_back(
        readoutProperty(Text::tr("Free ahead"), Text::tr("%n cell(s)", nullptr, runAhead(arena, start))));
    return properties;
}

Properties shapeProperties(Workbench& bench, const Shape shape)
{
    const auto setter = [&bench, shape]<class T>(T Shape::*member) {
        return [&bench, shape, member](auto value) {
            Shape changed = shape;
            changed.*member = static_cast<T>(value);
            bench.setSelectedShape(changed);
        };
    };
    Properties properties{headingProperty(Text::tr("Shape")),
                          choice(Text::tr("Form"), formNames(), shape.form, setter(&Shape::form)),
                          choice(Text::tr("Made of"), groundNames(), shape.ground, setter(&Shape::ground))};
    if (shape.form == Form::All)
        return properties;
    properties.push_back(headingProperty(Text::tr("From")));
    addCell(properties, bench.arena(), shape.low, setter(&Shape::low));
    properties.push_back(headingProperty(Text::tr("To")));
    addCell(properties, bench.arena(), shape.high, setter(&Shape::high));
    return properties;
}

} // namespace

QString groundName(Ground ground)
{
    return groundNames()[static_cast<int>(ground)];
}

QString describe(const Shape& shape)
{
    const Vec3i size = shape.high - shape.low + Vec3i{1, 1, 1};
    const QString name = formNames()[static_cast<int>(shape.form)];
    return shape.form == Form::All ? name
                                   : QString("%1 %2×%3×%4").arg(name).arg(size.x).arg(size.y).arg(size.z);
}

QString describe(const Start& start, int index)
{
    return Text::tr("Start %1, %2")
        .arg(index + 1)
        .arg(directionNames()[indexOfDirection(start.facing.forward)].toLower());
}

Properties arenaProperties(Workbench& bench)
{
    ArenaDocument& document = bench.document();
    if (!document.isReadable())
        return {headingProperty(Text::tr("The text has an error"))};
    if (const Start* start = bench.selectedStart())
        return startProperties(bench, *start);
    if (const Shape* shape = bench.selectedShape())
        return shapeProperties(bench, *shape);
    const Arena& arena = bench.arena();
    Properties properties{headingProperty(Text::tr("Arena"))};
    const auto resize = [&document](Vec3i size) {
        document.change(Text::tr("Resize"),
                        [&](KeyValueText& text, const ArenaDraft& draft) { resizeArena(text, draft, size); });
    };
    addTriple(properties, {Text::tr("West to east"), Text::tr("North to south"), Text::tr("Height")},
              arena.size, 1, {kMaxSide, kMaxSide, kMaxSide}, resize, Text::tr("cells"));
    properties.push_back(readoutProperty(Text::tr("Open cells"), QLocale().toString(arena.openCells)));
    properties.push_back(readoutProperty(Text::tr("Riders"), Text::tr("up to %1").arg(arena.starts.size())));
    return properties;
}

} // namespace fracas::editor
