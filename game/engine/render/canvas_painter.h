// Turns the things on a canvas into quads from the atlas.
#pragma once

#include "game/engine/render/atlas.h"
#include "game/engine/render/typesetter.h"

#include <map>

namespace fracas {

class TilePainter;

// From a canvas's units to the target's pixels. Places are rounded before they are shifted, so what stands
// still on a scrolling map does not shiver against it.
struct Projection {
    float scale = 1;
    QPoint shift;

    int length(float units) const { return qRound(units * scale); }
    QPoint place(Point point) const { return QPoint(length(point.x), length(point.y)) + shift; }
    QRect rect(Box box) const
    {
        return {place({box.x, box.y}), place({box.right(), box.bottom()}) - QPoint(1, 1)};
    }
};

class CanvasPainter {
public:
    CanvasPainter(Gl& gl, QuadBatch& batch, int largestTexture)
        : m_batch(batch), m_atlas(gl, batch, largestTexture)
    {
    }

    void paint(const Canvas& canvas, Projection projection);
    // For when the scale changes, and what has been rasterised is of no more use.
    void forget() { m_atlas.clear(); }
    // The map that miniatures show, which must live until another is given.
    void useMap(TilePainter* map) { m_map = map; }
    void endFrame() { m_atlas.endFrame(); }

private:
    void draw(const Sprite& sprite);
    void draw(const Rectangle& rectangle);
    void draw(const Badge& badge);
    void draw(const Picture& picture);
    void draw(const Miniature& miniature);
    void draw(const Label& label);

    Patch findArt(Art art, QSize size, int frame, Argb paint);
    std::uint32_t numberOf(const std::shared_ptr<const Image>& image);
    Patch findPixels(const std::shared_ptr<const Image>& image, QSize size, int frame, int frames);
    void stamp(const Patch& patch, QPoint anchor, Argb tint);
    void fill(QRect rect, int cornerRadius, Argb colour);
    void write(const ShapedText& text, QPointF origin, Argb colour, bool outline);
    void drawSpan(const Span& span, const SetSpan& set, QPointF leftMiddle, int size, const Label& label);

    QuadBatch& m_batch;
    Atlas m_atlas;
    Typesetter m_typesetter;
    Projection m_projection;
    TilePainter* m_map = nullptr;
    // Images go by number in the atlas, since an address can come to mean another.
    std::map<std::weak_ptr<const Image>, std::uint32_t, std::owner_less<>> m_imageNumbers;
    std::uint32_t m_lastImageNumber = 0;
};

} // namespace fracas
