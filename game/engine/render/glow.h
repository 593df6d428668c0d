// The halo round what glows: the bright parts are drawn small, blurred in two passes, and added back.
#pragma once

#include "game/engine/core/result.h"
#include "game/engine/render/copier.h"

#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <optional>

namespace fracas {

class Glow {
public:
    Glow(Gl& gl, Copier& copier) : m_gl(gl), m_copier(copier) {}

    Result<> initialise();
    // The picture's alpha says how much each pixel glows. Afterwards it is opaque.
    void addTo(const Surface& picture, float strength);

private:
    void makeHalo(const Surface& picture, float strength);
    void pass(QOpenGLShaderProgram& program, const Surface& from, const Surface& to, QPointF stride);

    Gl& m_gl;
    Copier& m_copier;
    QOpenGLShaderProgram m_shrink;
    QOpenGLShaderProgram m_blur;
    QOpenGLVertexArrayObject m_noVertices;
    std::optional<Surface> m_halo;
    std::optional<Surface> m_halfBlurred;
};

} // namespace fracas
