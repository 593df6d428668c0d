#include "game/engine/render/space_streaks.h"

#include <QRgb>

namespace fracas {

StreakPainter::StreakPainter(Gl& gl) : m_gl(gl)
{
    m_layout.create();
    m_stream.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

void StreakPainter::add(const Streak& streak, const Lens& lens, float leastPixels)
{
    const Vec3 from = lens.seen(streak.from);
    const Vec3 to = lens.seen(streak.to);
    const Vec3 middle = (from + to) * 0.5F;
    if (!lens.shows(middle, glm::distance(from, middle) + streak.radius))
        return;
    // The trifles give a direction to one that is round, or that points at the camera.
    const Vec3 sight = middle + Vec3{0, 0, -1e-4F};
    const Vec3 across = glm::normalize(glm::cross(to - from + Vec3{1e-4F, 2e-4F, 0}, sight));
    const Vec3 along = glm::normalize(glm::cross(sight, across));
    const Rgba colour = rgbaOf(streak.colour);
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Vec3& end = corner.y < 0 ? from : to;
        const float radius = std::max(streak.radius, -end.z * leastPixels / lens.focalLength);
        m_corners.push_back({end + (across * corner.x + along * corner.y) * radius, corner, colour});
    }
}

void StreakPainter::add(const Beam& beam, const Lens& lens)
{
    constexpr float leastPixels = 1.4F;
    const Vec3 from = lens.seen(beam.from);
    const Vec3 to = lens.seen(beam.to);
    const Vec3 middle = (from + to) * 0.5F;
    const Vec3 normal = glm::cross(to, from);
    if (!lens.shows(middle, glm::distance(from, middle) + beam.radius) || glm::dot(normal, normal) == 0)
        return;
    const Vec3 across = glm::normalize(normal);
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Vec3& end = corner.y < 0 ? from : to;
        const Argb colour = corner.y < 0 ? beam.colour : beam.endColour;
        const float radius = std::max(beam.radius, -end.z * leastPixels / lens.focalLength);
        m_corners.push_back({end + across * (corner.x * radius),
                             {corner.x * radius, radius},
                             rgbaOf(faded(qPremultiply(colour), beam.core))});
    }
}

void StreakPainter::draw(const std::vector<Streak>& streaks, const Lens& lens, float leastPixels)
{
    for (const Streak& streak : streaks)
        add(streak, lens, leastPixels);
    flush();
}

void StreakPainter::draw(const std::vector<Beam>& beams, const Lens& lens)
{
    for (const Beam& beam : beams)
        add(beam, lens);
    flush();
}

void StreakPainter::flush()
{
    const std::size_t quads = m_corners.size() / 4;
    if (quads == 0)
        return;
    const QOpenGLVertexArrayObject::Binder layout(&m_layout);
    if (quads > m_indexedQuads) {
        m_indexedQuads = 2 * quads;
        std::vector<std::uint32_t> indices;
        for (std::uint32_t first = 0; first < 4 * m_indexedQuads; first += 4)
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        fill(m_indices, indices);
    }
    fill(m_stream, m_corners);
    pointAt(m_gl, 0, 3, GL_FLOAT, offsetof(Vertex, position), sizeof(Vertex));
    pointAt(m_gl, 1, 2, GL_FLOAT, offsetof(Vertex, corner), sizeof(Vertex));
    pointAt(m_gl, 2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), sizeof(Vertex));
    m_gl.glDrawElements(GL_TRIANGLES, static_cast<int>(6 * quads), GL_UNSIGNED_INT, nullptr);
    m_corners.clear();
}

} // namespace fracas
