#include "app/play/play_view.h"

#include "app/input/control_names.h"
#include "app/play/scene_window.h"
#include "app/play/screen.h"
#include "game/engine/core/match.h"

#include <QMouseEvent>
#include <QScreen>
#include <QStackedLayout>

namespace fracas {

int gunBorderWidth(QSize window)
{
    return std::max(8, std::min(window.width(), window.height()) / 40);
}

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

PlayView::PlayView() : m_window(new SceneWindow)
{
    setAccessibleName(tr("The match"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    m_clock.start();
    m_window->QObject::setParent(this);
    connect(&m_nextFrame, &QTimer::timeout, this, &PlayView::drawFrame);
    connect(m_window, &SceneWindow::exposed, this, [this] { m_nextFrame.start(0); });
}

const Result<>& PlayView::working()
{
    // Without OpenGL the window system would refuse the window.
    if (!layout() && m_window->working()) {
        QWidget* container = createWindowContainer(m_window);
        container->setFocusPolicy(Qt::NoFocus);
        container->setAttribute(Qt::WA_TransparentForMouseEvents);
        (new QStackedLayout(this))->addWidget(container);
    }
    return m_window->working();
}

void PlayView::setScreen(Screen* screen)
{
    if (std::exchange(m_screen, screen) != screen)
        m_running = false;
    m_nextFrame.start(0);
}

QImage PlayView::picture()
{
    compose();
    return m_window->picture(m_gunBorder ? m_framed : m_scene);
}

bool PlayView::event(QEvent* event)
{
    if (event->type() == QEvent::Hide)
        m_running = false;
    else if (event->type() == QEvent::Show)
        m_nextFrame.start(0);
    followAlt(event);
    // Before QWidget, which would move the focus on Tab.
    if (m_screen && pass(*event)) {
        followScreen();
        return true;
    }
    return QWidget::event(event);
}

bool PlayView::pass(QEvent& event)
{
    const auto* mouse = dynamic_cast<const QMouseEvent*>(&event);
    if (!mouse)
        return m_screen->receive(event);
    // A quick second press comes as both a press and a double click to a window, but only as the latter to a
    // widget.
    const QEvent::Type type =
        event.type() == QEvent::MouseButtonDblClick ? QEvent::MouseButtonPress : event.type();
    QMouseEvent inside(type, mouse->position() - QPointF(border(), border()), mouse->globalPosition(),
                       mouse->button(), mouse->buttons(), mouse->modifiers());
    return m_screen->receive(inside);
}

bool PlayView::compose()
{
    const auto edge = static_cast<float>(border());
    const Box whole{0, 0, static_cast<float>(width()), static_cast<float>(height())};
    const Box inside = whole.grown(-edge);
    m_scene.clear();
    if (m_gunBorder) {
        m_framed.insets = {{inside, &m_scene}};
        m_framed.hud = {
            Rectangle{{0, 0, whole.width, edge}}, Rectangle{{0, inside.bottom(), whole.width, edge}},
            Rectangle{{0, 0, edge, whole.height}}, Rectangle{{inside.right(), 0, edge, whole.height}}};
    }
    return m_screen && m_screen->nextFrame(m_scene, {inside.width, inside.height});
}

// Each frame asks for the next, so none is drawn while the window is minimised or shows a page.
void PlayView::drawFrame()
{
    if (!isVisible() || window()->isMinimized() || !m_window->isExposed() || !compose())
        return;
    m_window->present(m_gunBorder ? m_framed : m_scene);
    followScreen();
    // Where the swap has waited for the display the deadline has passed, and the timer adds nothing.
    const double nowMs = static_cast<double>(m_clock.nsecsElapsed()) / 1e6;
    const double periodMs = m_capped ? 1000 / std::max(screen()->refreshRate(), qreal{kTicksPerSecond}) : 0;
    m_deadlineMs = std::max(m_deadlineMs + periodMs, nowMs);
    m_nextFrame.start(static_cast<int>(m_deadlineMs - nowMs));
    emit drawn(std::exchange(m_running, true));
}

// The mouse is held only while Alt is down, with which a click would drag the window.
void PlayView::followAlt(const QEvent* event)
{
    const QEvent::Type type = event ? event->type() : QEvent::None;
    const bool key = type == QEvent::KeyPress || type == QEvent::KeyRelease;
    const bool leaving = type == QEvent::FocusOut || type == QEvent::Hide;
    if (event && !key && !leaving)
        return;
    const bool needed = !leaving && hasFocus() && m_screen && m_screen->needsAlt();
    if (needed != (keyboardGrabber() == this))
        needed ? grabKeyboard() : releaseKeyboard();
    const bool alt = key && keyName(static_cast<const QKeyEvent*>(event)->nativeScanCode()) == u"AltLeft";
    if (needed && alt && type == QEvent::KeyPress)
        grabMouse();
    else if ((alt || !needed) && mouseGrabber() == this)
        releaseMouse();
}

void PlayView::followScreen()
{
    followAlt();
    if (!m_screen)
        return;
    if (cursor().shape() != m_screen->cursor())
        setCursor(m_screen->cursor());
    // An input method would swallow the keys of play.
    if (testAttribute(Qt::WA_InputMethodEnabled) != m_screen->isTyping())
        setAttribute(Qt::WA_InputMethodEnabled, m_screen->isTyping());
}

} // namespace fracas
