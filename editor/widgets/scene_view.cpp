#include "editor/widgets/scene_view.h"

#include "game/engine/render/renderer.h"
#include "server/panel/widget_kit.h"

#include <QCoreApplication>
#include <QEvent>
#include <QOpenGLContext>
#include <QScopedValueRollback>

namespace fracas::editor {
namespace {

constexpr int kFrameMs = 33;
constexpr float kLongestFrameSeconds = 0.2F;

} // namespace

SceneView::SceneView(QWidget* parent) : QOpenGLWidget(parent)
{
    QSurfaceFormat wanted = QSurfaceFormat::defaultFormat();
    wanted.setVersion(3, 3);
    wanted.setProfile(QSurfaceFormat::CoreProfile);
    setFormat(wanted);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setUpdateBehavior(PartialUpdate); // the renderer covers everything, so Qt need not clear
    setMinimumSize(120, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_nextFrame.setSingleShot(true);
    m_patience.setSingleShot(true);
    m_sinceFrame.start();
    connect(&m_nextFrame, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

SceneView::~SceneView()
{
    dropRenderer();
}

void SceneView::dropRenderer()
{
    if (!m_renderer)
        return;
    disconnect(context(), nullptr, this, nullptr);
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void SceneView::setAnimated(bool animated, std::chrono::seconds patience)
{
    m_animated = animated;
    m_patience.start(patience);
    animated ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    m_sinceFrame.restart();
    update();
}

void SceneView::initializeGL()
{
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (renderer) {
        m_renderer = std::move(*renderer);
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &SceneView::dropRenderer);
    } else if (!layout()) {
        setLayout(makeColumn({makeParagraph(QString::fromStdString(renderer.error().message))}));
    }
}

// Each frame asks for the next, so a hidden view stops by itself.
void SceneView::paintGL()
{
    if (!m_renderer || m_resizing)
        return;
    const float passed = static_cast<float>(m_sinceFrame.restart()) / 1000;
    m_elapsedSeconds = m_animated ? std::min(passed, kLongestFrameSeconds) : 0;
    m_animatedSeconds += m_elapsedSeconds;
    m_scene.clear();
    compose(m_scene);
    const bool rests = m_animated && !m_patience.isActive();
    if (rests) {
        m_scene.noteArea = box().grown(-8);
        m_scene.addNote(NotePlace::BottomLeft, tr("Move the mouse to go on").toStdString());
    }
    m_renderer->draw(m_scene, size() * devicePixelRatioF(), devicePixelRatioF());
    if (m_animated && !rests && isActiveWindow())
        m_nextFrame.start(kFrameMs);
}

// QOpenGLWidget would draw at every size that a layout passes through, and tiles are made anew for each.
void SceneView::resizeEvent(QResizeEvent* event)
{
    const QScopedValueRollback resizing(m_resizing, true);
    QOpenGLWidget::resizeEvent(event);
    update();
}

bool SceneView::eventFilter(QObject*, QEvent* event)
{
    if (event->isInputEvent() || event->type() == QEvent::WindowActivate) {
        if (!m_patience.isActive())
            update();
        m_patience.start();
    }
    return false;
}

void SceneView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && m_animated)
        update();
    QOpenGLWidget::changeEvent(event);
}

} // namespace fracas::editor
