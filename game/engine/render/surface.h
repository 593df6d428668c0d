// A texture that can be written, sampled and drawn into.
#pragma once

#include <QRect>

class QImage;
class QOpenGLExtraFunctions;

namespace fracas {

using Gl = QOpenGLExtraFunctions;

// Its coordinates run from the top left corner, though it is stored from the bottom like a framebuffer.
class Surface {
public:
    Surface(Gl& gl, QSize size);
    ~Surface();
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;

    QSize size() const { return m_size; }
    void write(QPoint place, QImage image);
    void bindAsSource() const;
    void bindAsTarget() const;
    // Makes it the colours of another framebuffer, the one that is bound for drawing.
    void attachToTarget() const;

private:
    Gl& m_gl;
    QSize m_size;
    unsigned m_texture = 0;
    unsigned m_framebuffer = 0;
};

// The rectangle as OpenGL counts, from the bottom.
QRect fromBottom(QRect rect, QSize whole);
// The smallest rectangle round what is not transparent in that part of a premultiplied image.
QRect inkedPart(const QImage& image, QRect part);
QImage clearImage(QSize size);

} // namespace fracas
