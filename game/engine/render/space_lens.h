// What the painters of a Space share: the camera as they need it, and the feeding of shaders.
#pragma once

#include "game/engine/render/surface.h"
#include "game/engine/scene/space.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QVector3D>
#include <glm/gtc/quaternion.hpp>

namespace fracas {

using Rgba = std::array<std::uint8_t, 4>;

inline Rgba rgbaOf(Argb colour)
{
    return {static_cast<std::uint8_t>(colour >> 16), static_cast<std::uint8_t>(colour >> 8),
            static_cast<std::uint8_t>(colour), static_cast<std::uint8_t>(colour >> 24)};
}

inline QVector3D toQt(Vec3 vector)
{
    return {vector.x, vector.y, vector.z};
}

void fill(QOpenGLBuffer& buffer, const auto& data)
{
    if (!buffer.isCreated())
        buffer.create();
    buffer.bind();
    buffer.allocate(data.data(), static_cast<int>(data.size() * sizeof(data[0])));
}

// Feeds an attribute from the buffer that is bound. Bytes become shares of 1.
inline void pointAt(Gl& gl, unsigned attribute, int count, GLenum type, std::size_t offset, int stride,
                    int divisor = 0)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    gl.glVertexAttribPointer(attribute, count, type, GL_TRUE, stride, reinterpret_cast<const void*>(offset));
    gl.glEnableVertexAttribArray(attribute);
    gl.glVertexAttribDivisor(attribute, divisor);
}

// What a camera can see through a window of some size.
struct Lens {
    Lens(const Camera& camera, QSize size)
        : position(camera.pose.position), inverse(glm::conjugate(camera.pose.rotation)),
          turn(glm::mat3_cast(inverse)), focalLength(camera.focalLength(static_cast<float>(size.height()))),
          slope(glm::vec2(size.width(), size.height()) / (2 * focalLength)),
          slant(glm::sqrt(1.0F + slope * slope)), nearest(camera.nearest), furthest(camera.furthest)
    {
    }

    Vec3 seen(Vec3 place) const { return turn * (place - position); }
    bool shows(Vec3 centre, float radius) const
    {
        return std::abs(centre.x) + centre.z * slope.x < radius * slant.x &&
               std::abs(centre.y) + centre.z * slope.y < radius * slant.y;
    }
    // The same from the origin, for what is about one unit away.
    Lens onSky() const
    {
        Lens lens = *this;
        lens.position = Vec3{0};
        lens.nearest = 0.01F;
        lens.furthest = 100;
        return lens;
    }
    void bind(QOpenGLShaderProgram& program) const
    {
        const float depth = nearest - furthest;
        program.bind();
        program.setUniformValue("lens", 1 / slope.x, 1 / slope.y, (furthest + nearest) / depth,
                                2 * furthest * nearest / depth);
    }

    Vec3 position;
    Rotation inverse;
    glm::mat3 turn;
    float focalLength;
    glm::vec2 slope; // of the sides of the view
    glm::vec2 slant;
    float nearest;
    float furthest;
};

} // namespace fracas
