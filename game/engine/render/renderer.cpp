#include "game/engine/render/renderer.h"

#include "game/engine/render/canvas_painter.h"
#include "game/engine/render/space_painter.h"
#include "game/engine/render/tile_cache.h"
#include "game/engine/scene/space.h"

#include <QCoreApplication>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QRegion>
#include <deque>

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
    // What is kept ready for a scene, or for one of its insets.
    struct Kept {
        std::optional<TileCache> tiles;
        std::optional<Surface> panelPixels;
        Panel panel; // what those pixels show
    };

    Gl& gl;
    QuadBatch batch{gl};
    Copier copier{gl};
    CanvasPainter painter{gl, batch, std::min(integerOf(gl, GL_MAX_TEXTURE_SIZE), 5000)};
    std::optional<Result<std::unique_ptr<SpacePainter>>> spaces; // made when a scene first has one
    std::deque<Kept> kept;                                       // in the order in which they are drawn
    std::size_t keptInUse = 0;
    unsigned target = 0;
    QSize size;
    float scale = 1;

    void resize(QSize pixels, float ratio);
    void draw(const Scene& scene, QRect bounds);
    void updatePanel(Kept& ready, const Panel& wanted);
    Projection updateField(Kept& ready, const Playfield& field, QRect window);
    void clipTo(QRect rect);
    void clear(const QRegion& region);
    void drawFigures(const TileCache& tiles, const Playfield& field, QRect window, Projection cells);
    void drawSpaces(const Scene& scene, Projection screen);
};

void Renderer::Parts::resize(QSize pixels, float ratio)
{
    if (pixels == size && ratio == scale)
        return;
    size = pixels;
    scale = ratio;
    painter.forget();
    for (Kept& ready : kept)
        ready.panel = {};
}

void Renderer::Parts::draw(const Scene& scene, QRect bounds)
{
    const Projection screen{scale, bounds.topLeft()};
    QRegion bare = bounds;
    for (const Inset& inset : scene.insets) {
        draw(*inset.scene, screen.rect(inset.box));
        bare -= screen.rect(inset.box);
    }
    Kept& ready = keptInUse < kept.size() ? kept[keptInUse] : kept.emplace_back();
    ++keptInUse;
    const QRect window = scene.field.world ? screen.rect(scene.field.window) : QRect();
    const QRect panel = screen.rect(scene.panel.box);
    const Projection cells = window.isEmpty() ? Projection{} : updateField(ready, scene.field, window);
    painter.useMap(ready.tiles ? &ready.tiles->painter() : nullptr);
    updatePanel(ready, scene.panel);

    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    for (const std::shared_ptr<const Space>& space : scene.spaces)
        bare -= screen.rect(space->window);
    clear(bare - window - panel);
    if (!panel.isEmpty())
        copier.copy(*ready.panelPixels, {{}, panel.size()}, panel.topLeft(), size);
    drawSpaces(scene, screen);
    if (!window.isEmpty())
        ready.tiles->copyGround(copier, window.topLeft(), size);
    batch.begin(size);
    if (!window.isEmpty())
        drawFigures(*ready.tiles, scene.field, window, cells);
    clipTo(bounds);
    painter.paint(scene.hud, screen);
    if (spaces && !*spaces && !scene.spaces.empty())
        painter.paint({Label{{{spaces->error().message}}, scene.noteArea}}, screen);
    batch.flush();
    gl.glDisable(GL_SCISSOR_TEST);
}

void Renderer::Parts::updatePanel(Kept& ready, const Panel& wanted)
{
    const QRect rect = Projection{scale}.rect(wanted.box);
    if (wanted == ready.panel || rect.isEmpty())
        return;
    ready.panel = wanted;
    if (!ready.panelPixels || ready.panelPixels->size() != rect.size())
        ready.panelPixels.emplace(gl, rect.size());
    ready.panelPixels->bindAsTarget();
    gl.glClear(GL_COLOR_BUFFER_BIT);
    batch.begin(rect.size());
    painter.paint(wanted.canvas, {scale, -rect.topLeft()});
    batch.flush();
}

Projection Renderer::Parts::updateField(Kept& ready, const Playfield& field, QRect window)
{
    const int cellPixels = std::max(1, Projection{scale}.length(field.cellSize));
    if (!ready.tiles || !ready.tiles->suits(field.world.get(), cellPixels, window.size())) {
        ready.tiles.emplace(gl, field.world, cellPixels, window.size());
        painter.forget(); // the miniature of the former map
        ready.panel = {};
    }
    Projection cells{static_cast<float>(cellPixels)};
    const QPoint corner = cells.place(field.centre) - QPoint(window.width() / 2, window.height() / 2);
    ready.tiles->update(field, corner);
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

void Renderer::Parts::drawFigures(const TileCache& tiles, const Playfield& field, QRect window,
                                  Projection cells)
{
    clipTo(window);
    painter.paint(field.figures, cells);
    tiles.drawOverhead(batch, window.topLeft());
    painter.paint(field.sky, cells);
    batch.flush();
    gl.glDisable(GL_SCISSOR_TEST);
}

void Renderer::Parts::drawSpaces(const Scene& scene, Projection screen)
{
    if (!spaces && !scene.spaces.empty())
        spaces = SpacePainter::create(gl, copier);
    if (!spaces || !*spaces)
        return;
    for (const std::shared_ptr<const Space>& space : scene.spaces)
        spaces->value()->draw(*space, screen.rect(space->window), target, size);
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
    auto parts = std::make_unique<Parts>(*context->extraFunctions());
    if (const Result<> ready = parts->batch.initialise().and_then([&] { return parts->copier.initialise(); });
        !ready)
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
    parts.target = integerOf(gl, GL_DRAW_FRAMEBUFFER_BINDING);
    const QColor ink(palette::kInk);
    gl.glClearColor(ink.redF(), ink.greenF(), ink.blueF(), 1);
    parts.resize(pixels, static_cast<float>(devicePixelRatio));
    parts.keptInUse = 0;
    parts.draw(scene, {{}, pixels});
    while (parts.kept.size() > parts.keptInUse)
        parts.kept.pop_back();
    if (parts.spaces && *parts.spaces)
        parts.spaces->value()->endFrame();
    parts.painter.endFrame();
    gl.glBindFramebuffer(GL_FRAMEBUFFER, parts.target);
}

} // namespace fracas
