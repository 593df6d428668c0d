// The halo round what glows: the bright parts are drawn small, blurred in two passes, and added back.
#pragma once

#include "game/engine/core/result.h"
#include "game/engine/render/surface.h"

#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <optional>

namespace fracas {

class Glow {
public:
    explicit Glow(Gl& gl) : m_gl(gl) {}

    Result<> initialise();
    // Draws `picture`, whose alpha says how much each pixel glows, with its halo into a part of a
    // framebuffer. The part is as large as the picture, and counted from the bottom.
    void compose(const Surface& picture, float strength, unsigned framebuffer, QRect part);

private:
    void makeHalo(const Surface& picture);
    void pass(QOpenGLShaderProgram& program, const Surface& from, const Surface& to, QPointF stride);

    Gl& m_gl;
    QOpenGLShaderProgram m_shrink;
    QOpenGLShaderProgram m_blur;
    QOpenGLShaderProgram m_compose;
    QOpenGLVertexArrayObject m_noVertices;
    std::optional<Surface> m_halo;
    std::optional<Surface> m_halfBlurred;
};

} // namespace fracas
