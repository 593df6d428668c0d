// Starts, flags and drop zones.
#pragma once

#include "editor/map/map_document.h"
#include "editor/map/region.h"

namespace fracas::editor {

constexpr auto kStartType = "spawn";
constexpr auto kFlagType = "flag";
constexpr auto kDropType = "drop";

struct NewThing {
    QString type;
    QRect cells;
    QString team; // "red", "blue" or none
};

// With its mirror images. Those on the other side of the map are the other team's, and a team has one flag.
std::vector<NewThing> withTwins(const NewThing& thing, Symmetry symmetry, QSize map);
// Onto the topmost open object layer, or a new one. A team's flag replaces the one that it had.
Result<> addThings(MapDocument& map, const std::vector<NewThing>& things, const QString& label,
                   Gesture gesture);
Result<> removeThings(MapDocument& map, const std::vector<int>& things, const QString& label);

// The topmost that can be picked there, small ones before large; -1 if there is none.
int thingAt(const MapDocument& map, QPointF cell);
// What is drawn and picked: at least a cell.
QRectF shownBox(const MapThing& thing);
// For each thing, the seat that begins there in a free-for-all; -1 if it is no start.
std::vector<int> seatsOfStarts(const MapDocument& map);

} // namespace fracas::editor
