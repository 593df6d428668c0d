// Shapes text in any script into glyphs, fits labels into their boxes, and rasterises single glyphs.
#pragma once

#include "game/engine/scene/canvas.h"

#include <QImage>
#include <QRawFont>
#include <map>

namespace fracas {

// In which all text of a scene is set, for those who must measure it beforehand.
QFont hudFont(int size);

struct Glyph {
    std::uint32_t font = 0; // the typesetter's number for a face at a size
    std::uint32_t index = 0;
    QPointF place;         // from the start of the baseline
    bool coloured = false; // an emoji, which does not take the text's colour
};

struct ShapedText {
    std::vector<Glyph> glyphs;
    float width = 0;
};

// A span as it is drawn. Lengths are pixels.
struct SetSpan {
    const ShapedText* text = nullptr; // null for an icon
    float x = 0;
    float width = 0; // a keycap's padding included
};

struct SetLine {
    std::vector<SetSpan> spans; // one for each of the label's
    float width = 0;
    int size = 0; // of its letters
};

class Typesetter {
public:
    // Glyphs stand on thirds of a pixel, so that small text is evenly spaced.
    static constexpr int kPhases = 3;

    // No wider than `room`: its letters shrink by up to a quarter, and then the longest spans are cut short.
    // Good until the next call.
    SetLine set(const std::vector<Span>& spans, int size, float room);
    // White, with its offset from the glyph's origin. The outline is the glyph, thickened.
    QImage rasterise(const Glyph& glyph, int phase, bool outline) const;

private:
    SetLine setAt(const std::vector<Span>& spans, int size, float room);
    const ShapedText& shape(const std::string& text, int size, int room);
    std::uint32_t numberOf(const QRawFont& font);

    std::vector<QRawFont> m_fonts;
    std::vector<bool> m_isColoured; // for each of them
    std::map<std::tuple<int, int, std::string>, ShapedText> m_shaped;
};

} // namespace fracas
