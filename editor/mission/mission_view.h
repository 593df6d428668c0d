// A mission's ships in space, over a grid, to be picked and dragged.
#pragma once

#include "editor/mission/mission_document.h"
#include "editor/widgets/orbit_view.h"
#include "game/titles/dogfight/view/backdrop.h"
#include "game/titles/dogfight/view/ship_shape.h"

namespace fracas::editor {

class MissionView : public OrbitView {
public:
    // `selection` outlives it, and is changed through `select`.
    MissionView(MissionDocument& document, const Path& selection, std::function<void(const Path&)> select);

    void frame(const Path& path);

private:
    struct Grab {
        Path ship;
        Gesture gesture = Gesture::None;
        QPointF pixel;
        bool moved = false;
    };

    void composeSpace(Space& space, Scene& scene) override;
    bool press(QPointF pixel, Qt::KeyboardModifiers keys) override;
    void drag(QPointF pixel, Qt::KeyboardModifiers keys) override;
    void release() override;
    void hover(QPointF pixel) override;
    bool nudge(Vec3 steps, bool repeated) override;
    void showEvent(QShowEvent* event) override;

    const dogfight::ShipShape& shapeOf(const std::string& shipClass);
    float gridPitch() const;
    void drawGrid(Space& space) const;
    void drawShip(const MissionDocument::PlacedShip& ship, Vec3 foes, Space& space, Scene& scene);
    void labelWings(Scene& scene) const;
    Vec3 middleOfFoes(int race) const;
    std::optional<Path> shipAt(QPointF pixel) const;
    bool isSelected(const Path& ship) const;

    MissionDocument& m_document;
    const Path& m_selection;
    std::function<void(const Path&)> m_select;
    std::map<std::string, dogfight::ShipShape> m_shapes;
    std::optional<std::pair<int, dogfight::Backdrop>> m_backdrop;
    std::optional<Grab> m_grab;
    Gesture m_nudging = Gesture::None;
};

} // namespace fracas::editor
