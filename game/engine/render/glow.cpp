#include "game/engine/render/glow.h"

#include "game/engine/render/shader.h"

#include <QOpenGLExtraFunctions>

namespace fracas {
namespace {

// Whatever the window's size, so that the halo looks the same in all, and costs the same.
constexpr int kHaloRows = 108;

// One triangle that covers the viewport.
constexpr const char* kCover = R"(
noperspective out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
})";

constexpr const char* kInputs = R"(
uniform sampler2D source;
uniform vec2 stride;
noperspective in vec2 uv;
out vec4 pixel;
)";

constexpr const char* kShrink = R"(
uniform float strength;
vec3 light(vec2 offset) {
    vec4 texel = texture(source, uv + offset * stride);
    return texel.rgb * (texel.a * strength);
}
void main() {
    pixel = vec4(light(vec2(-0.375, -0.125)) + light(vec2(0.125, -0.375)) + light(vec2(0.375, 0.125)) +
                 light(vec2(-0.125, 0.375)), 4.0) * 0.25;
})";

// Each sample lies between two texels, and so blends both.
constexpr const char* kBlur = R"(
vec3 pair(float offset) {
    return (texture(source, uv + offset * stride) + texture(source, uv - offset * stride)).rgb;
}
void main() { pixel = vec4(pair(0.66) * 0.28 + pair(2.43) * 0.15 + pair(4.4) * 0.07, 1.0); })";

} // namespace

Result<> Glow::initialise()
{
    m_noVertices.create();
    const QByteArray inputs = kInputs;
    return buildProgram(m_shrink, kCover, inputs + kShrink).and_then([&] {
        return buildProgram(m_blur, kCover, inputs + kBlur);
    });
}

void Glow::pass(QOpenGLShaderProgram& program, const Surface& from, const Surface& to, QPointF stride)
{
    to.bindAsTarget();
    from.bindAsSource();
    program.bind();
    program.setUniformValue("stride", stride);
    m_gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Glow::makeHalo(const Surface& picture, float strength)
{
    const QSize small =
        picture.size().scaled(8 * kHaloRows, kHaloRows, Qt::KeepAspectRatio).expandedTo({1, 1});
    if (!m_halo || m_halo->size() != small) {
        m_halo.emplace(m_gl, small);
        m_halfBlurred.emplace(m_gl, small);
    }
    const QOpenGLVertexArrayObject::Binder layout(&m_noVertices);
    const QPointF texel(1.0 / small.width(), 1.0 / small.height());
    m_gl.glViewport(0, 0, small.width(), small.height());
    m_shrink.bind();
    m_shrink.setUniformValue("strength", strength);
    pass(m_shrink, picture, *m_halo, texel);
    pass(m_blur, *m_halo, *m_halfBlurred, {texel.x(), 0});
    pass(m_blur, *m_halfBlurred, *m_halo, {0, texel.y()});
}

// What glows itself gets little of the halo, which would flatten its shading.
void Glow::addTo(const Surface& picture, float strength)
{
    makeHalo(picture, strength);
    m_gl.glEnable(GL_BLEND);
    m_gl.glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    m_copier.stretch(*m_halo, picture);
    m_gl.glDisable(GL_BLEND);
}

} // namespace fracas
