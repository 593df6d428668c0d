#include "game/engine/render/renderer.h"

#include "game/engine/render/canvas_painter.h"
#include "game/engine/render/space_painter.h"
#include "game/engine/render/tile_cache.h"
#include "game/engine/scene/space.h"

#include <QCoreApplication>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QRegion>

namespace fracas {
namespace {

int integerOf(Gl& gl, GLenum name)
{
    int value = 0;
    gl.glGetIntegerv(name, &value);
    return value;
}

} // namespace

// A software rasteriser pays for each pixel that it shades, and hardly at all for one that it copies. So the
// ground and the panel are kept ready and copied first, and only what moves is blended over them.
struct Renderer::Parts {
    Gl& gl;
    QuadBatch batch{gl};
    CanvasPainter painter{gl, batch, std::min(integerOf(gl, GL_MAX_TEXTURE_SIZE), 5000)};
    std::optional<TileCache> tiles;
    std::optional<Result<std::unique_ptr<SpacePainter>>> spaces; // made when a scene first has one
    std::optional<Surface> panelPixels;
    Panel panel; // what those pixels show
    QSize size;
    Projection screen;

    void resize(QSize pixels, float scale);
    void updatePanel(const Panel& wanted);
    Projection updateField(const Playfield& field, QRect window);
    void clipTo(QRect rect);
    void clear(const QRegion& region);
    void drawFigures(const Playfield& field, QRect window, Projection cells);
    void drawSpaces(const Scene& scene, unsigned target);
};

void Renderer::Parts::resize(QSize pixels, float scale)
{
    if (pixels == size && scale == screen.scale)
        return;
    size = pixels;
    screen = {scale};
    painter.forget();
    panel = {};
}

void Renderer::Parts::updatePanel(const Panel& wanted)
{
    const QRect rect = screen.rect(wanted.box);
    if (wanted == panel || rect.isEmpty())
        return;
    panel = wanted;
    if (!panelPixels || panelPixels->size() != rect.size())
        panelPixels.emplace(gl, rect.size());
    panelPixels->bindAsTarget();
    gl.glClear(GL_COLOR_BUFFER_BIT);
    batch.begin(rect.size());
    painter.paint(panel.canvas, {screen.scale, -rect.topLeft()});
    batch.flush();
}

Projection Renderer::Parts::updateField(const Playfield& field, QRect window)
{
    const int cellPixels = std::max(1, screen.length(field.cellSize));
    if (!tiles || !tiles->suits(field.world.get(), cellPixels, window.size())) {
        tiles.emplace(gl, field.world, cellPixels, window.size());
        painter.useMap(tiles->painter());
        panel = {};
    }
    Projection cells{static_cast<float>(cellPixels)};
    const QPoint corner = cells.place(field.centre) - QPoint(window.width() / 2, window.height() / 2);
    tiles->update(field, corner);
    cells.shift = window.topLeft() - corner;
    return cells;
}

void Renderer::Parts::clipTo(QRect rect)
{
    const QRect clip = fromBottom(rect, size);
    gl.glEnable(GL_SCISSOR_TEST);
    gl.glScissor(clip.x(), clip.y(), clip.width(), clip.height());
}

void Renderer::Parts::clear(const QRegion& region)
{
    for (const QRect& rect : region) {
        clipTo(rect);
        gl.glClear(GL_COLOR_BUFFER_BIT);
    }
    gl.glDisable(GL_SCISSOR_TEST);
}

void Renderer::Parts::drawFigures(const Playfield& field, QRect window, Projection cells)
{
    clipTo(window);
    painter.paint(field.figures, cells);
    tiles->drawOverhead(batch, window.topLeft());
    painter.paint(field.sky, cells);
    batch.flush();
    gl.glDisable(GL_SCISSOR_TEST);
}

void Renderer::Parts::drawSpaces(const Scene& scene, unsigned target)
{
    if (!spaces && !scene.spaces.empty())
        spaces = SpacePainter::create(gl);
    if (!spaces || !*spaces)
        return;
    for (const std::shared_ptr<const Space>& space : scene.spaces)
        spaces->value()->draw(*space, screen.rect(space->window), target, size);
    spaces->value()->endFrame();
}

Result<std::unique_ptr<Renderer>> Renderer::create()
{
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    if (!context || context->isOpenGLES() || context->format().version() < std::pair(3, 3)) {
        const QString found = context ? QStringLiteral("%1 %2.%3")
                                            .arg(context->isOpenGLES() ? u"OpenGL ES" : u"OpenGL")
                                            .arg(context->format().majorVersion())
                                            .arg(context->format().minorVersion())
                                      : QCoreApplication::translate("Renderer", "no OpenGL");
        return failure(QCoreApplication::translate("Renderer",
                                                   "Fracas needs OpenGL 3.3, but this display has "
                                                   "%1. Install or update the graphics driver.")
                           .arg(found)
                           .toStdString());
    }
    std::unique_ptr<Parts> parts(new Parts{*context->extraFunctions()});
    if (const Result<> ready = parts->batch.initialise(); !ready)
        return failure(ready.error());
    return std::unique_ptr<Renderer>(new Renderer(std::move(parts)));
}

Renderer::Renderer(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene, QSize pixels, qreal devicePixelRatio)
{
    if (pixels.isEmpty())
        return;
    Parts& parts = *m_parts;
    Gl& gl = parts.gl;
    const int target = integerOf(gl, GL_DRAW_FRAMEBUFFER_BINDING);
    const QColor ink(palette::kInk);
    gl.glClearColor(ink.redF(), ink.greenF(), ink.blueF(), 1);
    parts.resize(pixels, static_cast<float>(devicePixelRatio));

    const QRect window = scene.field.world ? parts.screen.rect(scene.field.window) : QRect();
    const QRect panel = parts.screen.rect(scene.panel.box);
    const Projection cells = window.isEmpty() ? Projection{} : parts.updateField(scene.field, window);
    parts.updatePanel(scene.panel);

    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    QRegion bare = QRegion(QRect({}, pixels)) - window - panel;
    for (const std::shared_ptr<const Space>& space : scene.spaces)
        bare -= parts.screen.rect(space->window);
    parts.clear(bare);
    if (!panel.isEmpty())
        parts.panelPixels->copy({{}, panel.size()}, panel.topLeft(), pixels);
    parts.drawSpaces(scene, target);
    parts.batch.begin(pixels);
    if (!window.isEmpty()) {
        parts.tiles->copyGround(window.topLeft(), pixels);
        parts.drawFigures(scene.field, window, cells);
    }
    parts.painter.paint(scene.hud, parts.screen);
    if (parts.spaces && !*parts.spaces && !scene.spaces.empty())
        parts.painter.paint({Label{{{parts.spaces->error().message}}, scene.noteArea}}, parts.screen);
    parts.batch.flush();
    parts.painter.endFrame();
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target);
}

} // namespace fracas
