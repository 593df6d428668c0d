// Puts a part of a surface on the target, as it is or stretched.
#pragma once

#include "game/engine/core/result.h"
#include "game/engine/render/surface.h"

#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace fracas {

// It draws a rectangle instead of blitting. Mesa's software rasteriser has a path five times as quick for a
// rectangle of two triangles whose shader only reads a texture, with perspective, when both the texture and
// the target are BGRA and the target has no depth. A blit into a window does not take it.
class Copier {
public:
    explicit Copier(Gl& gl) : m_gl(gl) {}
    ~Copier();

    Result<> initialise();
    // Into the framebuffer that is bound for drawing, without blending.
    void copy(const Surface& source, QRect part, QPoint place, QSize targetSize);
    // The whole of one over the whole of the other, smoothly, with whatever blending is enabled.
    // Leaving out a margin of the source saves the slow samples that reach over its edge.
    void stretch(const Surface& source, const Surface& target, int margin = 0);

private:
    void draw(const Surface& source, QRect part, QRect place);

    Gl& m_gl;
    QOpenGLShaderProgram m_program;
    QOpenGLVertexArrayObject m_noVertices;
    unsigned m_nearest = 0;
};

} // namespace fracas
