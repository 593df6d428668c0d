// Draws the pictures of a Sky.
#pragma once

#include "game/engine/core/result.h"
#include "game/engine/render/copier.h"
#include "game/engine/render/space_lens.h"

#include <QOpenGLVertexArrayObject>
#include <deque>
#include <map>

namespace fracas {

class SkyPainter {
public:
    SkyPainter(Gl& gl, Copier& copier) : m_gl(gl), m_copier(copier) {}

    Result<> initialise();
    // Covers the picture, and leaves it bound. The lens is one for the sky.
    void drawWalls(const std::shared_ptr<const Sky>& sky, const Lens& lens, const Surface& picture);
    void drawBodies(const std::shared_ptr<const Sky>& sky, const Lens& lens);
    // Frees the skies that nobody else holds.
    void endFrame();

private:
    // The walls', then the bodies'.
    const std::deque<Surface>& texturesOf(const std::shared_ptr<const Sky>& sky);
    void draw(const Sky::Card& card, const Surface& texture, const Lens& lens);
    void draw(const std::array<QVector3D, 4>& corners, const Surface& texture, QSizeF inset);

    Gl& m_gl;
    Copier& m_copier;
    QOpenGLShaderProgram m_program;
    QOpenGLVertexArrayObject m_noVertices;
    std::map<std::shared_ptr<const Sky>, std::deque<Surface>> m_textures;
    std::optional<Surface> m_small;
};

} // namespace fracas
