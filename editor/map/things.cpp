#include "editor/map/things.h"

#include "editor/document/key_value_text.h"

namespace fracas::editor {
namespace {

// Last first, so that the places of the rest stay true.
void takeAll(Element& root, std::vector<Place> places)
{
    std::ranges::sort(places, std::greater());
    for (const Place& place : places)
        takeElement(root, place);
}

int openObjectLayer(const MapDocument& map)
{
    int layer = static_cast<int>(map.layers().size()) - 1;
    while (layer >= 0 &&
           (map.layers()[layer].type != MapLayer::Type::Objects || !map.layers()[layer].isOpen()))
        --layer;
    return layer;
}

} // namespace

std::vector<NewThing> withTwins(const NewThing& thing, Symmetry symmetry, QSize map)
{
    std::vector<NewThing> things;
    for (const Reflection reflection : reflectionsOf(symmetry)) {
        NewThing twin{thing.type, reflection.of(thing.cells, map), thing.team};
        if (!twin.team.isEmpty() && (symmetry == Symmetry::TopBottom ? reflection.down : reflection.across))
            twin.team = twin.team == u"red" ? "blue" : "red";
        if (std::ranges::none_of(things, [&](const NewThing& other) {
                return other.cells == twin.cells || (twin.type == kFlagType && other.team == twin.team);
            }))
            things.push_back(twin);
    }
    return things;
}

Result<> addThings(MapDocument& map, const std::vector<NewThing>& things, const QString& label,
                   Gesture gesture)
{
    if (openObjectLayer(map) < 0) {
        const auto add = [](Element& root) { addLayer(root, {"objectgroup", 0, {{"name", "objects"}}}); };
        if (Result<> added = map.reshape(label, add, gesture); !added)
            return added;
    }
    const int layer = openObjectLayer(map);
    const auto add = [&](Element& root) {
        std::vector<Place> replaced;
        for (const NewThing& thing : things) {
            const QPointF corner = map.pixelsOf(thing.cells.topLeft(), layer);
            Element object{"object",
                           0,
                           {{"type", thing.type},
                            {"x", numberText(corner.x())},
                            {"y", numberText(corner.y())},
                            {"width", QString::number(thing.cells.width() * map.tileSize().width())},
                            {"height", QString::number(thing.cells.height() * map.tileSize().height())}}};
            tiled::setCustomProperty(object, "team", thing.team);
            addObject(root, map.layers()[layer].place, std::move(object));
            for (const MapThing& old : map.things()) {
                if (thing.type == kFlagType && old.type == kFlagType && old.team == thing.team)
                    replaced.push_back(old.place);
            }
        }
        takeAll(root, replaced);
    };
    return map.reshape(label, add, gesture);
}

Result<> removeThings(MapDocument& map, const std::vector<int>& things, const QString& label)
{
    std::vector<Place> places;
    std::ranges::transform(things, std::back_inserter(places),
                           [&](int thing) { return map.things()[thing].place; });
    return map.reshape(label, [&](Element& root) { takeAll(root, places); });
}

QRectF shownBox(const MapThing& thing)
{
    QRectF box({}, thing.box.size().expandedTo({1, 1}));
    box.moveCenter(thing.box.center());
    return box;
}

int thingAt(const MapDocument& map, QPointF cell)
{
    int best = -1;
    double smallest = qInf();
    for (int i = 0; i < std::ssize(map.things()); ++i) {
        const QRectF box = shownBox(map.things()[i]);
        if (map.layers()[map.things()[i].layer].isOpen() && box.contains(cell) &&
            box.width() * box.height() <= smallest) {
            best = i;
            smallest = box.width() * box.height();
        }
    }
    return best;
}

// As topdown's placement deals them: those of no team, and then red and blue in turn.
std::vector<int> seatsOfStarts(const MapDocument& map)
{
    std::vector<std::array<int, 4>> order;
    std::array<int, 3> counts{};
    for (int i = 0; i < std::ssize(map.things()); ++i) {
        const MapThing& thing = map.things()[i];
        const int team = thing.team == u"red" ? 1 : thing.team == u"blue" ? 2 : 0;
        if (thing.type == kStartType)
            order.push_back({std::min(team, 1), counts[team]++, team, i});
    }
    std::ranges::sort(order);
    std::vector<int> seats(map.things().size(), -1);
    for (int seat = 0; seat < std::ssize(order); ++seat)
        seats[order[seat].back()] = seat;
    return seats;
}

} // namespace fracas::editor
