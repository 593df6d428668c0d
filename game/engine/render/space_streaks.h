// Draws streaks and beams as quads that face the camera, with the program that is bound.
#pragma once

#include "game/engine/render/space_lens.h"

#include <QOpenGLVertexArrayObject>

namespace fracas {

class StreakPainter {
public:
    explicit StreakPainter(Gl& gl);

    void draw(const std::vector<Streak>& streaks, const Lens& lens, float leastPixels);
    void draw(const std::vector<Beam>& beams, const Lens& lens);

private:
    struct Vertex {
        Vec3 position;
        Point corner;
        Rgba colour;
    };

    void add(const Streak& streak, const Lens& lens, float leastPixels);
    void add(const Beam& beam, const Lens& lens);
    void flush();

    Gl& m_gl;
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_stream;
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    std::size_t m_indexedQuads = 0;
    std::vector<Vertex> m_corners;
};

} // namespace fracas
