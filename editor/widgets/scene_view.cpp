#include "editor/widgets/scene_view.h"

#include "game/engine/render/renderer.h"
#include "server/panel/widget_kit.h"

#include <QEvent>
#include <QOpenGLContext>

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

void SceneView::setAnimated(bool animated)
{
    m_animated = animated;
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
    if (!m_renderer)
        return;
    const float passed = static_cast<float>(m_sinceFrame.restart()) / 1000;
    m_elapsedSeconds = m_animated ? std::min(passed, kLongestFrameSeconds) : 0;
    m_animatedSeconds += m_elapsedSeconds;
    m_scene.clear();
    compose(m_scene);
    m_renderer->draw(m_scene, size() * devicePixelRatioF(), devicePixelRatioF());
    if (m_animated && isActiveWindow())
        m_nextFrame.start(kFrameMs);
}

void SceneView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && m_animated)
        update();
    QOpenGLWidget::changeEvent(event);
}

} // namespace fracas::editor
