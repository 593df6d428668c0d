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
vec3 light(vec2 offset) {
    vec4 texel = texture(source, uv + offset * stride);
    return texel.rgb * texel.a;
}
void main() {
    pixel = vec4(light(vec2(-0.375, -0.125)) + light(vec2(0.125, -0.375)) + light(vec2(0.375, 0.125)) +
                 light(vec2(-0.125, 0.375)), 4.0) * 0.25;
})";

// Each sample lies between two texels, and so blends both.
constexpr const char* kBlur = R"(
vec4 pair(float offset) { return texture(source, uv + offset * stride) + texture(source, uv - offset * stride); }
void main() { pixel = pair(0.66) * 0.28 + pair(2.43) * 0.15 + pair(4.4) * 0.07; })";

// What glows itself gets less of the halo, which would flatten its shading.
constexpr const char* kCompose = R"(
uniform sampler2D halo;
uniform float strength;
void main() {
    vec4 sharp = texture(source, uv);
    pixel = vec4(sharp.rgb + texture(halo, uv).rgb * (strength - 0.9 * strength * sharp.a), 1.0);
})";

} // namespace

Result<> Glow::initialise()
{
    m_noVertices.create();
    const QByteArray inputs = kInputs;
    return buildProgram(m_shrink, kCover, inputs + kShrink)
        .and_then([&] { return buildProgram(m_blur, kCover, inputs + kBlur); })
        .and_then([&] { return buildProgram(m_compose, kCover, inputs + kCompose); });
}

void Glow::pass(QOpenGLShaderProgram& program, const Surface& from, const Surface& to, QPointF stride)
{
    to.bindAsTarget();
    from.bindAsSource();
    program.bind();
    program.setUniformValue("stride", stride);
    m_gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Glow::makeHalo(const Surface& picture)
{
    const QSize small =
        picture.size().scaled(8 * kHaloRows, kHaloRows, Qt::KeepAspectRatio).expandedTo({1, 1});
    if (!m_halo || m_halo->size() != small) {
        m_halo.emplace(m_gl, small);
        m_halfBlurred.emplace(m_gl, small);
    }
    const QPointF texel(1.0 / small.width(), 1.0 / small.height());
    m_gl.glViewport(0, 0, small.width(), small.height());
    pass(m_shrink, picture, *m_halo, texel);
    pass(m_blur, *m_halo, *m_halfBlurred, {texel.x(), 0});
    pass(m_blur, *m_halfBlurred, *m_halo, {0, texel.y()});
}

void Glow::compose(const Surface& picture, float strength, unsigned framebuffer, QRect part)
{
    const QOpenGLVertexArrayObject::Binder layout(&m_noVertices);
    if (strength > 0)
        makeHalo(picture);
    m_gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    m_gl.glViewport(part.x(), part.y(), part.width(), part.height());
    m_gl.glActiveTexture(GL_TEXTURE1);
    (strength > 0 ? *m_halo : picture).bindAsSource();
    m_gl.glActiveTexture(GL_TEXTURE0);
    picture.bindAsSource();
    // Pixel for pixel there is nothing to blend, and a software rasteriser would not notice.
    const auto filter = [&](int kind) {
        m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, kind);
        m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, kind);
    };
    filter(GL_NEAREST);
    m_compose.bind();
    m_compose.setUniformValue("halo", 1);
    m_compose.setUniformValue("strength", strength);
    m_gl.glDrawArrays(GL_TRIANGLES, 0, 3);
    filter(GL_LINEAR);
}

} // namespace fracas
