// A space mission, and the edits of its races, wings and ships. A path is a race, a wing of it, and a ship of
// that.
#pragma once

#include "editor/space/outline.h"
#include "editor/space/space_document.h"
#include "game/engine/scene/space.h"

#include <QCoreApplication>

namespace fracas::editor {

enum MissionDepth : std::uint8_t { WholeMission, RaceDepth, WingDepth, ShipDepth };

inline Vec3 placeOf(const dogfight::ShipRecord& ship)
{
    return {ship.x, ship.y, ship.z};
}

inline QColor colourOf(const dogfight::RaceRecord& race)
{
    return {race.red, race.green, race.blue};
}

class MissionDocument : public SpaceDocument {
    Q_DECLARE_TR_FUNCTIONS(MissionDocument)
public:
    struct PlacedShip {
        Path path;
        const dogfight::ShipRecord* record;
    };

    MissionDocument();

    const dogfight::MissionFile& mission() const { return m_mission; }
    // Null if there is no such record.
    const dogfight::Source* sourceOf(const Path& path) const;
    // Those at or below the path, in the file's order.
    std::vector<PlacedShip> shipsOf(const Path& path) const;
    Vec3 middleOf(const Path& path) const;
    // The innermost record that holds the line.
    Path pathAtLine(int line) const;

    // These give the path of what they made or moved, or say which limit is in the way. A new race has a
    // wing, and a new wing a ship.
    Result<Path> addTo(const Path& parent);
    Result<Path> duplicate(const Path& path);
    // One place earlier, for a step of -1, or later.
    Path reorder(const Path& path, int step);
    void remove(const Path& path);
    void moveBy(const Path& path, Vec3 way, Gesture gesture = Gesture::None);

protected:
    Result<Playable> playable() const override;

private:
    int childCount(const Path& parent) const;
    Result<> roomIn(const Path& parent) const;
    QByteArrayList newLines(const Path& parent) const;
    // Without the mission's own keys, which may lie anywhere.
    std::vector<int> linesOf(const Path& path) const;

    dogfight::MissionFile m_mission;
};

} // namespace fracas::editor
