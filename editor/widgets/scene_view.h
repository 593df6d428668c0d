// Shows a Scene with the games' renderer. It draws only after update(), so it costs nothing while idle.
#pragma once

#include "game/engine/scene/scene.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace fracas {
class Renderer;
}

namespace fracas::editor {

class SceneView : public QOpenGLWidget {
    Q_OBJECT
public:
    explicit SceneView(QWidget* parent = nullptr);
    ~SceneView() override;

    // For a preview that moves: 30 frames a second, but only while it is visible and its window is active.
    // It also rests once no key or mouse has been touched for `patience`, until one is.
    void setAnimated(bool animated, std::chrono::seconds patience = std::chrono::seconds(10));
    Box box() const { return {0, 0, static_cast<float>(width()), static_cast<float>(height())}; }

protected:
    // Adds to a cleared scene, in the widget's logical pixels.
    virtual void compose(Scene& scene) = 0;
    // Animated time, from the frame before to this one and in all.
    float elapsedSeconds() const { return m_elapsedSeconds; }
    double animatedSeconds() const { return m_animatedSeconds; }

    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dropRenderer();

    std::unique_ptr<Renderer> m_renderer;
    Scene m_scene;
    bool m_animated = false;
    bool m_resizing = false;
    QTimer m_patience; // runs out while nobody does anything
    QTimer m_nextFrame;
    QElapsedTimer m_sinceFrame;
    float m_elapsedSeconds = 0;
    double m_animatedSeconds = 0;
};

} // namespace fracas::editor
