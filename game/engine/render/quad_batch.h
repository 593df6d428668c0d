// Collects textured, tinted quads and draws them in as few calls as their order allows.
#pragma once

#include "game/engine/core/result.h"
#include "game/engine/render/surface.h"
#include "game/engine/scene/canvas.h"

#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace fracas {

// Clockwise from the top left, in pixels of the target.
using Corners = std::array<Point, 4>;

Corners cornersOf(QRectF rect);

// It has one shader and one blend mode, because a software rasteriser compiles code for each combination.
class QuadBatch {
public:
    explicit QuadBatch(Gl& gl) : m_gl(gl) {}

    Result<> initialise();
    // Aims at the framebuffer that is bound for drawing.
    void begin(QSize targetSize);
    void add(const Surface& source, QRectF part, const Corners& corners, Argb tint, bool glows = false);
    void flush();

private:
    struct Vertex {
        Point place;
        Point texel;
        std::array<std::uint8_t, 4> colour;
    };

    Gl& m_gl;
    QOpenGLShaderProgram m_program;
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_buffer;
    std::vector<Vertex> m_vertices;
    const Surface* m_source = nullptr;
    Point m_pixel; // its size in clip space
};

} // namespace fracas
