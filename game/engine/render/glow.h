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
    // The picture's alpha says how much each pixel glows. Afterwards it is opaque.
    void addTo(const Surface& picture, float strength);

private:
    void makeHalo(const Surface& picture, float strength);
    void enlargeHalo(QSize pictureSize);
    void pass(QOpenGLShaderProgram& program, const Surface& from, const Surface& to, QPointF stride);

    Gl& m_gl;
    QOpenGLShaderProgram m_shrink;
    QOpenGLShaderProgram m_blur;
    QOpenGLShaderProgram m_copy;
    QOpenGLVertexArrayObject m_noVertices;
    std::optional<Surface> m_halo;
    std::optional<Surface> m_halfBlurred;
    std::optional<Surface> m_enlarged;
};

} // namespace fracas
