#include "game/engine/render/quad_batch.h"

#include "game/engine/render/shader.h"

#include <QOpenGLExtraFunctions>
#include <QRgb>

namespace fracas {
namespace {

constexpr const char* kVertexShader = R"(
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
noperspective out vec2 uv;
flat out vec4 tint;
void main() { gl_Position = vec4(place, 0.0, 1.0); uv = texel; tint = colour; })";

constexpr const char* kFragmentShader = R"(
uniform sampler2D source;
noperspective in vec2 uv;
flat in vec4 tint;
out vec4 pixel;
void main() { pixel = texture(source, uv) * tint; })";

Point toPoint(QPointF point)
{
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

} // namespace

Corners cornersOf(QRectF rect)
{
    return {toPoint(rect.topLeft()), toPoint(rect.topRight()), toPoint(rect.bottomRight()),
            toPoint(rect.bottomLeft())};
}

Result<> QuadBatch::initialise()
{
    if (Result<> built = buildProgram(m_program, kVertexShader, kFragmentShader); !built)
        return built;
    const QOpenGLVertexArrayObject::Binder layout(&m_layout);
    m_buffer.create();
    m_buffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    m_buffer.bind();
    m_program.setAttributeBuffer(0, GL_FLOAT, offsetof(Vertex, place), 2, sizeof(Vertex));
    m_program.setAttributeBuffer(1, GL_FLOAT, offsetof(Vertex, texel), 2, sizeof(Vertex));
    m_program.setAttributeBuffer(2, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), 4, sizeof(Vertex));
    for (int attribute = 0; attribute < 3; ++attribute)
        m_program.enableAttributeArray(attribute);
    return {};
}

void QuadBatch::begin(QSize targetSize)
{
    m_pixel = toPoint({2.0 / targetSize.width(), 2.0 / targetSize.height()});
    m_gl.glViewport(0, 0, targetSize.width(), targetSize.height());
    m_gl.glEnable(GL_BLEND);
    m_gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void QuadBatch::add(const Surface& source, QRectF part, const Corners& corners, Argb tint, bool glows)
{
    if (&source != m_source)
        flush();
    m_source = &source;

    // With premultiplied colours, light that has no alpha is added to what lies below.
    const QRgb light = qPremultiply(tint);
    const std::array colour{static_cast<std::uint8_t>(qRed(light)), static_cast<std::uint8_t>(qGreen(light)),
                            static_cast<std::uint8_t>(qBlue(light)),
                            static_cast<std::uint8_t>(glows ? 0 : qAlpha(light))};
    const Corners texels = cornersOf(part);
    const Point texel = toPoint({1.0 / source.size().width(), 1.0 / source.size().height()});
    for (const int i : {0, 1, 2, 0, 2, 3}) {
        m_vertices.push_back({{corners[i].x * m_pixel.x - 1, 1 - corners[i].y * m_pixel.y},
                              {texels[i].x * texel.x, 1 - texels[i].y * texel.y},
                              colour});
    }
}

void QuadBatch::flush()
{
    if (m_vertices.empty())
        return;
    const QOpenGLVertexArrayObject::Binder layout(&m_layout);
    m_program.bind();
    m_source->bindAsSource();
    m_buffer.bind();
    m_buffer.allocate(m_vertices.data(), static_cast<int>(m_vertices.size() * sizeof(Vertex)));
    m_gl.glDrawArrays(GL_TRIANGLES, 0, static_cast<int>(m_vertices.size()));
    m_vertices.clear();
}

} // namespace fracas
