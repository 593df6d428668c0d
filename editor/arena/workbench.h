// What the arena's two views share: the tool in hand, the slice and the selection, and what a tool does to
// cells.
#pragma once

#include "editor/arena/arena_document.h"

namespace fracas::editor {

enum class ArenaTool : std::uint8_t { Brush, Fill, Box, Sphere, Ring, Start };

// Each is an index into the document's parts.
struct ArenaSelection {
    enum class Kind : std::uint8_t { Nothing, Start, Shape };

    Kind kind = Kind::Nothing;
    int index = 0;

    bool operator==(const ArenaSelection&) const = default;
};

class Workbench : public QObject {
    Q_OBJECT
public:
    explicit Workbench(ArenaDocument& document);

    ArenaDocument& document() const { return m_document; }
    const cycles::Arena& arena() const { return m_document.arena(); }

    void setTool(ArenaTool tool);
    void setGround(cycles::Ground ground) { m_ground = ground; }
    // Each stroke is repeated half a turn round the arena's upright axis, which keeps it fair.
    void setMirrored(bool mirrored) { m_mirrored = mirrored; }
    int slice() const { return m_slice; }
    void setSlice(int slice);

    // A stroke, in cells of the present slice. With `erasing` it opens cells, or removes a start.
    void press(int x, int y, bool erasing);
    // With `tall`, a box reaches from the floor to the roof. The place may lie outside the arena.
    void drag(int x, int y, bool tall);
    void release();
    void cancel();
    // What release() would add.
    std::span<const cycles::Shape> preview() const { return m_preview; }

    ArenaSelection selection() const { return m_selection; }
    // Goes to a slice that shows it.
    void select(ArenaSelection selection);
    // Null unless one is selected.
    const cycles::Start* selectedStart() const;
    const cycles::Shape* selectedShape() const;
    void setSelectedStart(const cycles::Start& start, const QString& label);
    void setSelectedShape(const cycles::Shape& shape);
    // Gives the selected start another place in the order of seats.
    void reorderStart(int index);
    void turnStart();
    void removeSelected();

    // Where riders crashed in the last test with bots.
    std::span<const cycles::Vec3i> crashes() const { return m_crashes; }
    void setCrashes(std::vector<cycles::Vec3i> crashes);

signals:
    // Anything that a view shows, the document included.
    void changed();
    void selectionChanged();
    void refused(const QString& reason);

private:
    struct Stroke {
        cycles::Vec3i first;
        cycles::Vec3i last;
        cycles::Ground ground;
        Gesture gesture;
        bool tall = false;
    };

    void followDocument();
    cycles::Vec3i opposite(cycles::Vec3i cell) const;
    void paint(std::vector<cycles::Vec3i> cells, const QString& label);
    void pressStart(cycles::Vec3i cell, bool erasing);
    void addStart(const cycles::Start& start);
    void shapeStroke();

    ArenaDocument& m_document;
    ArenaTool m_tool = ArenaTool::Brush;
    cycles::Ground m_ground = cycles::Ground::Obstacle;
    bool m_mirrored = false;
    int m_slice;
    std::optional<Stroke> m_stroke;
    std::vector<cycles::Shape> m_preview;
    ArenaSelection m_selection;
    std::vector<cycles::Vec3i> m_crashes;
};

} // namespace fracas::editor
