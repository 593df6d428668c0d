// A renderer with a context and a framebuffer of its own.
#pragma once

#include "game/engine/render/renderer.h"
#include "game/engine/render/surface.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace fracas {

class Offscreen {
public:
    // Stops the program if there is no OpenGL 3.3.
    Offscreen();
    ~Offscreen();

    // Returns when the pixels are there.
    void draw(const Scene& scene, QSize pixels, qreal devicePixelRatio = 1);
    QImage picture(const Scene& scene, QSize pixels, qreal devicePixelRatio = 1);

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::unique_ptr<Surface> m_framebuffer; // in the format of a window
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace fracas
