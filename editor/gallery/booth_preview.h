// The level as the game draws it, running or held at any moment. Props are dragged on it.
#pragma once

#include "editor/gallery/booth_document.h"
#include "editor/widgets/scene_view.h"
#include "game/engine/audio/own_sounds.h"
#include "game/engine/scene/game_view.h"
#include "game/titles/common/view/hud_pen.h"

namespace fracas {
class AudioPlayer;
}

namespace fracas::editor {

class BoothPreview : public SceneView {
    Q_OBJECT
public:
    explicit BoothPreview(BoothDocument& document);
    ~BoothPreview() override;

    // From the end of the countdown.
    Tick time() const;
    void seek(Tick time);
    // The same level with other luck.
    void reroll();
    void setBotShooting(bool shooting);
    void setAudible(bool audible);
    // Whether or not the preview is audible.
    void playEffect(const std::string& name);
    void setSelected(BoothItem item);

    Stage stage() const { return Stage::fitting(box().width, box().height); }
    const World& world() const { return *m_world; }
    void compose(Scene& scene) override;

signals:
    void picked(fracas::editor::BoothItem item);
    void timeChanged();
    void pointedAt(const QString& place);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Drag {
        Vec2i grip; // from the pointer to the prop's foot
        Gesture gesture;
    };

    void follow();
    void step(Events& events);
    void sound(const Soundscape& soundscape);
    Vec2i onStage(QPointF position) const;
    BoothItem itemAt(Vec2i place) const;
    void markSelection(Scene& scene) const;

    BoothDocument& m_document;
    std::shared_ptr<const Level> m_level;
    std::unique_ptr<World> m_world;
    std::unique_ptr<GameView> m_view;
    double m_time = 0; // of the match, in ticks
    Seed m_seed = 1;
    bool m_botShooting = false;
    BoothItem m_selected;
    std::optional<Drag> m_drag;

    bool m_audible = false;
    std::unique_ptr<AudioPlayer> m_player; // made when it is first wanted
    std::optional<OwnSounds> m_ownSounds;  // likewise, after each change
};

} // namespace fracas::editor
