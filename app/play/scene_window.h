// A window of the window system that the renderer draws straight into. A QOpenGLWidget would copy each frame
// twice more, which on a software rasteriser costs more than the frame.
#pragma once

#include "game/engine/core/result.h"

#include <QOpenGLContext>
#include <QWindow>
#include <optional>

namespace fracas {

class Renderer;
struct Scene;

// It takes no input: keys and the pointer go to the widget behind it.
class SceneWindow : public QWindow {
    Q_OBJECT
public:
    SceneWindow();
    ~SceneWindow() override;

    // The first call starts OpenGL. The rest must not be called if that has failed.
    const Result<>& working();
    void present(const Scene& scene);
    QImage picture(const Scene& scene);

signals:
    void exposed();

protected:
    void exposeEvent(QExposeEvent* event) override;

private:
    Result<> start();

    QOpenGLContext m_context;
    std::unique_ptr<QSurface> m_standIn; // for when the window system has no window for it
    std::unique_ptr<Renderer> m_renderer;
    std::optional<Result<>> m_working;
};

} // namespace fracas
