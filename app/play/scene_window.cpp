#include "app/play/scene_window.h"

#include "game/engine/render/renderer.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLFramebufferObject>

namespace fracas {

SceneWindow::SceneWindow()
{
    setSurfaceType(OpenGLSurface);
    setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
}

SceneWindow::~SceneWindow()
{
    if (m_renderer)
        m_context.makeCurrent(m_standIn.get());
}

const Result<>& SceneWindow::working()
{
    if (!m_working)
        m_working = start();
    return *m_working;
}

Result<> SceneWindow::start()
{
    const bool created = m_context.create();
    const QSurfaceFormat offered = m_context.format();
    if (!created || m_context.isOpenGLES() || offered.version() < std::pair(3, 3)) {
        const QString offer =
            created ? tr("version %1.%2").arg(offered.majorVersion()).arg(offered.minorVersion())
                    : tr("none");
        return failure(
            tr("Fracas needs OpenGL 3.3, and the graphics driver offers %1. Update the driver, or start "
               "Fracas with LIBGL_ALWAYS_SOFTWARE=1.")
                .arg(offer)
                .toStdString());
    }
    auto standIn = std::make_unique<QOffscreenSurface>();
    standIn->create();
    m_standIn = std::move(standIn);
    m_context.makeCurrent(m_standIn.get());
    return Renderer::create().map(
        [this](std::unique_ptr<Renderer> renderer) { m_renderer = std::move(renderer); });
}

void SceneWindow::present(const Scene& scene)
{
    if (!m_context.makeCurrent(this))
        return;
    m_renderer->draw(scene, size() * devicePixelRatio(), devicePixelRatio());
    m_context.swapBuffers(this);
}

QImage SceneWindow::picture(const Scene& scene)
{
    m_context.makeCurrent(m_standIn.get());
    QOpenGLFramebufferObject target(size() * devicePixelRatio());
    target.bind();
    m_renderer->draw(scene, target.size(), devicePixelRatio());
    QImage image = target.toImage();
    image.reinterpretAsFormat(QImage::Format_RGB32); // as in the window, what is left in alpha means nothing
    return image.convertToFormat(QImage::Format_RGB888);
}

void SceneWindow::exposeEvent(QExposeEvent*)
{
    if (isExposed())
        emit exposed();
}

} // namespace fracas
