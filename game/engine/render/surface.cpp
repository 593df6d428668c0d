#include "game/engine/render/surface.h"

#include <QImage>
#include <QOpenGLExtraFunctions>

namespace fracas {

Surface::Surface(Gl& gl, QSize size) : m_gl(gl), m_size(size)
{
    gl.glGenTextures(1, &m_texture);
    bindAsSource();
    // With no size of its own the format follows that of the data, and BGRA is the quick one: see Copier.
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width(), size.height(), 0, GL_BGRA, GL_UNSIGNED_BYTE,
                    nullptr);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.glGenFramebuffers(1, &m_framebuffer);
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer);
    gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_texture, 0);
}

Surface::~Surface()
{
    m_gl.glDeleteFramebuffers(1, &m_framebuffer);
    m_gl.glDeleteTextures(1, &m_texture);
}

void Surface::write(QPoint place, QImage image)
{
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    image.mirror();
    const QRect to = fromBottom({place, image.size()}, m_size);
    bindAsSource();
    m_gl.glTexSubImage2D(GL_TEXTURE_2D, 0, to.x(), to.y(), to.width(), to.height(), GL_BGRA,
                         GL_UNSIGNED_INT_8_8_8_8_REV, image.constBits());
}

void Surface::bindAsSource() const
{
    m_gl.glBindTexture(GL_TEXTURE_2D, m_texture);
}

void Surface::bindAsTarget() const
{
    m_gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_framebuffer);
}

void Surface::attachToTarget() const
{
    m_gl.glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_texture, 0);
}

QRect fromBottom(QRect rect, QSize whole)
{
    rect.moveTop(whole.height() - rect.y() - rect.height());
    return rect;
}

QRect inkedPart(const QImage& image, QRect part)
{
    QRect inked;
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        int left = part.left();
        int right = part.right();
        while (left <= right && row[left] == 0)
            ++left;
        while (left < right && row[right] == 0)
            --right;
        if (left <= right)
            inked |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return inked;
}

QImage clearImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    return image;
}

} // namespace fracas
