#include "game/engine/render/space_sky.h"

#include "game/engine/render/art_library.h"
#include "game/engine/render/shader.h"
#include "game/engine/render/space_shaders.h"

#include <QOpenGLExtraFunctions>

namespace fracas {
namespace {

// The walls are soft, so they are drawn this many times smaller and enlarged, which a software rasteriser
// does far more quickly.
constexpr int kShrinkage = 3;

} // namespace

Result<> SkyPainter::initialise()
{
    m_noVertices.create();
    return buildProgram(m_program, QByteArray(shaders::kCommon) + shaders::kCardVertex,
                        shaders::kCardFragment);
}

const std::deque<Surface>& SkyPainter::texturesOf(const std::shared_ptr<const Sky>& sky)
{
    const auto [entry, added] = m_textures.try_emplace(sky);
    if (!added)
        return entry->second;
    for (const std::vector<Sky::Card>* cards : {&sky->walls, &sky->bodies}) {
        for (const Sky::Card& card : *cards)
            entry->second.emplace_back(m_gl, QSize(card.image.width, card.image.height))
                .write({}, toQImage(card.image));
    }
    return entry->second;
}

void SkyPainter::draw(const std::array<QVector3D, 4>& corners, const Surface& texture, QSizeF inset)
{
    const QOpenGLVertexArrayObject::Binder layout(&m_noVertices);
    m_program.setUniformValueArray("corners", corners.data(), 4);
    m_program.setUniformValue("inset", inset);
    texture.bindAsSource();
    m_gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void SkyPainter::draw(const Sky::Card& card, const Surface& texture, const Lens& lens)
{
    if (!lens.shows(lens.seen(card.centre), glm::length(card.right + card.up)))
        return;
    const auto corner = [&](float x, float y) {
        return toQt(lens.seen(card.centre + card.right * x + card.up * y));
    };
    draw({corner(-1, -1), corner(1, -1), corner(-1, 1), corner(1, 1)}, texture,
         {0.5 / card.image.width, 0.5 / card.image.height});
}

void SkyPainter::drawWalls(const std::shared_ptr<const Sky>& sky, const Lens& lens, const Surface& picture)
{
    const std::deque<Surface>& textures = texturesOf(sky);
    const QSize size = (picture.size() / kShrinkage).expandedTo({4, 4});
    if (!m_small || m_small->size() != size) {
        m_small.emplace(m_gl, size);
    }
    m_small->bindAsTarget();
    m_gl.glViewport(0, 0, size.width(), size.height());
    lens.bind(m_program);
    for (std::size_t i = 0; i < sky->walls.size(); ++i)
        draw(sky->walls[i], textures[i], lens);

    m_copier.stretch(*m_small, picture, 1);
}

void SkyPainter::drawBodies(const std::shared_ptr<const Sky>& sky, const Lens& lens)
{
    const std::deque<Surface>& textures = texturesOf(sky);
    lens.bind(m_program);
    for (std::size_t i = 0; i < sky->bodies.size(); ++i)
        draw(sky->bodies[i], textures[sky->walls.size() + i], lens);
}

void SkyPainter::endFrame()
{
    std::erase_if(m_textures, [](const auto& entry) { return entry.first.use_count() == 1; });
}

} // namespace fracas
