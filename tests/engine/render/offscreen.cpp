#include "tests/engine/render/offscreen.h"

#include <QOpenGLFunctions>

namespace fracas {

Offscreen::Offscreen()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    m_surface.setFormat(format);
    m_surface.create();
    m_context.setFormat(format);
    if (m_context.create())
        m_context.makeCurrent(&m_surface);
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (!renderer)
        qFatal("%s", renderer.error().text().c_str());
    m_renderer = std::move(*renderer);
}

Offscreen::~Offscreen()
{
    m_context.makeCurrent(&m_surface);
}

void Offscreen::draw(const Scene& scene, QSize pixels, qreal devicePixelRatio)
{
    if (QOpenGLContext::currentContext() != &m_context)
        m_context.makeCurrent(&m_surface);
    if (!m_framebuffer || m_framebuffer->size() != pixels)
        m_framebuffer = std::make_unique<Surface>(*m_context.extraFunctions(), pixels);
    m_framebuffer->bindAsTarget();
    m_renderer->draw(scene, pixels, devicePixelRatio);
    m_context.functions()->glFinish();
}

QImage Offscreen::picture(const Scene& scene, QSize pixels, qreal devicePixelRatio)
{
    draw(scene, pixels, devicePixelRatio);
    QImage image(pixels, QImage::Format_ARGB32);
    m_context.functions()->glReadPixels(0, 0, pixels.width(), pixels.height(), GL_BGRA,
                                        GL_UNSIGNED_INT_8_8_8_8_REV, image.bits());
    return image.mirrored();
}

} // namespace fracas
