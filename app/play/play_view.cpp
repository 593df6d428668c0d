#include "app/play/play_view.h"

#include "app/play/match_screen.h"
#include "game/engine/render/renderer.h"

#include <QEvent>
#include <QOpenGLContext>
#include <QScreen>

namespace fracas {

QSurfaceFormat PlayView::surfaceFormat(bool waitsForDisplay)
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(0);
    format.setStencilBufferSize(0);
    format.setSwapInterval(waitsForDisplay ? 1 : 0);
    return format;
}

Result<PlayView*> PlayView::create()
{
    QOpenGLContext probe;
    const bool created = probe.create();
    const QSurfaceFormat offered = probe.format();
    if (created && !probe.isOpenGLES() && offered.version() >= std::pair(3, 3))
        return new PlayView;
    const QString offer =
        created ? tr("version %1.%2").arg(offered.majorVersion()).arg(offered.minorVersion()) : tr("none");
    return failure(
        tr("Fracas needs OpenGL 3.3, and the graphics driver offers %1. Update the driver, or start "
           "Fracas with LIBGL_ALWAYS_SOFTWARE=1.")
            .arg(offer)
            .toStdString());
}

PlayView::PlayView()
{
    setAccessibleName(tr("The match"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setUpdateBehavior(PartialUpdate); // the renderer covers everything, so Qt need not clear
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    m_clock.start();
    connect(&m_nextFrame, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(this, &QOpenGLWidget::frameSwapped, this, &PlayView::scheduleFrame);
}

PlayView::~PlayView()
{
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void PlayView::setScreen(MatchScreen* screen)
{
    m_screen = screen;
    m_running = false;
    update();
}

bool PlayView::event(QEvent* event)
{
    if (event->type() == QEvent::Hide)
        m_running = false;
    // Before QWidget, which would move the focus on Tab.
    if (m_screen && m_screen->handle(*event)) {
        followScreen();
        return true;
    }
    return QOpenGLWidget::event(event);
}

void PlayView::initializeGL()
{
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (renderer) {
        m_renderer = std::move(*renderer);
    } else {
        m_working = failure(renderer.error());
        emit failed();
    }
}

void PlayView::paintGL()
{
    if (!m_renderer)
        return;
    m_scene.clear();
    m_drewMatch = m_screen && isVisible() && m_screen->compose(m_scene, size());
    m_renderer->draw(m_scene, size() * devicePixelRatioF(), devicePixelRatioF());
}

void PlayView::followScreen()
{
    if (cursor().shape() != m_screen->cursor())
        setCursor(m_screen->cursor());
    // An input method would swallow the keys of play.
    if (testAttribute(Qt::WA_InputMethodEnabled) != m_screen->isTyping())
        setAttribute(Qt::WA_InputMethodEnabled, m_screen->isTyping());
}

// Each frame asks for the next, so none is drawn while the window is minimised or shows a page.
void PlayView::scheduleFrame()
{
    if (!m_screen || !std::exchange(m_drewMatch, false))
        return;
    followScreen();
    // Where the swap has waited for the display the deadline has passed, and the timer adds nothing.
    const double nowMs = static_cast<double>(m_clock.nsecsElapsed()) / 1e6;
    const double periodMs = m_capped ? 1000 / std::max(screen()->refreshRate(), qreal{kTicksPerSecond}) : 0;
    m_deadlineMs = std::max(m_deadlineMs + periodMs, nowMs);
    m_nextFrame.start(static_cast<int>(m_deadlineMs - nowMs));
    emit matchDrawn(std::exchange(m_running, true));
}

} // namespace fracas
