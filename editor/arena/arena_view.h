// The whole arena as the game draws it, with the present slice marked. A click on a start selects it.
#pragma once

#include "editor/arena/workbench.h"
#include "editor/widgets/orbit_view.h"

namespace fracas::cycles {
class Scenery;
}

namespace fracas::editor {

class ArenaView : public OrbitView {
    Q_OBJECT
public:
    explicit ArenaView(Workbench& bench);
    ~ArenaView() override;

    void frameArena();
    std::optional<QPointF> pixelOfCell(cycles::Vec3i cell) const;

protected:
    void composeSpace(Space& space, Scene& scene) override;
    bool press(QPointF pixel, Qt::KeyboardModifiers) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void drawSlice(Space& space) const;
    void drawLabels(const Space& space, Canvas& hud) const;

    Workbench& m_bench;
    cycles::Arena m_shown; // with what is being dragged
    std::unique_ptr<cycles::Scenery> m_scenery;
};

} // namespace fracas::editor
