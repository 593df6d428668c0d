#include "game/engine/render/copier.h"

#include "game/engine/render/shader.h"

#include <QOpenGLExtraFunctions>
#include <QVector4D>

namespace fracas {
namespace {

constexpr const char* kVertexShader = R"(
uniform vec4 part;
out vec2 uv;
void main() {
    int number = int[](0, 1, 3, 0, 3, 2)[gl_VertexID];
    vec2 corner = vec2(number & 1, number >> 1);
    uv = part.xy + part.zw * corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
})";

constexpr const char* kFragmentShader = R"(
uniform sampler2D source;
in vec2 uv;
out vec4 pixel;
void main() { pixel = texture(source, uv); })";

} // namespace

Copier::~Copier()
{
    m_gl.glDeleteSamplers(1, &m_nearest);
}

Result<> Copier::initialise()
{
    m_noVertices.create();
    m_gl.glGenSamplers(1, &m_nearest);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        m_gl.glSamplerParameteri(m_nearest, filter, GL_NEAREST);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        m_gl.glSamplerParameteri(m_nearest, axis, GL_CLAMP_TO_EDGE);
    return buildProgram(m_program, kVertexShader, kFragmentShader);
}

void Copier::copy(const Surface& source, QRect part, QPoint place, QSize targetSize)
{
    m_gl.glDisable(GL_BLEND);
    m_gl.glBindSampler(0, m_nearest);
    draw(source, fromBottom(part, source.size()), fromBottom({place, part.size()}, targetSize));
    m_gl.glBindSampler(0, 0);
}

void Copier::stretch(const Surface& source, const Surface& target, int margin)
{
    target.bindAsTarget();
    draw(source, QRect({}, source.size()) - QMargins(margin, margin, margin, margin), {{}, target.size()});
}

void Copier::draw(const Surface& source, QRect part, QRect place)
{
    const QOpenGLVertexArrayObject::Binder layout(&m_noVertices);
    const QVector4D size(source.size().width(), source.size().height(), source.size().width(),
                         source.size().height());
    m_gl.glViewport(place.x(), place.y(), place.width(), place.height());
    m_program.bind();
    m_program.setUniformValue("part", QVector4D(part.x(), part.y(), part.width(), part.height()) / size);
    source.bindAsSource();
    m_gl.glDrawArrays(GL_TRIANGLES, 0, 6);
}

} // namespace fracas
