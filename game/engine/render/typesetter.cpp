#include "game/engine/render/typesetter.h"

#include "game/engine/render/surface.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>
#include <cmath>

namespace fracas {
namespace {

constexpr int kUnlimited = 1 << 20;
constexpr std::size_t kMostShapedTexts = 2000;
constexpr int kSmallestShrunkSize = 10;
// In letter sizes.
constexpr float kSpanGap = 0.35F;
constexpr float kIconWidth = 1.25F;
constexpr float kKeycapPadding = 0.8F;

// The greatest width to which all must be cut so that together they fit.
float widthLimit(std::vector<float> widths, float room)
{
    std::ranges::sort(widths);
    for (std::size_t i = 0; i < widths.size(); ++i) {
        const float share = room / static_cast<float>(widths.size() - i);
        if (widths[i] > share)
            return std::max(0.0F, share);
        room -= widths[i];
    }
    return kUnlimited;
}

// For a letter that no installed font has. Our typeface would leave a blank, and a name could be invisible.
QPainterPath missingGlyph(const QRawFont& font)
{
    const qreal stroke = font.pixelSize() / 14;
    const qreal width = font.advancesForGlyphIndexes({0}).value(0).x();
    const QRectF box(width * 0.1, -font.capHeight(), width * 0.8, font.capHeight());
    QPainterPath path;
    path.addRect(box);
    path.addRect(box.adjusted(stroke, stroke, -stroke, -stroke));
    return path;
}

} // namespace

QFont hudFont(int size)
{
    QFont font(QString::fromLatin1(palette::kTypeface));
    font.setBold(true);
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

SetLine Typesetter::set(const std::vector<Span>& spans, int size, float room)
{
    if (m_shaped.size() > kMostShapedTexts)
        m_shaped.clear();
    SetLine whole = setAt(spans, size, kUnlimited);
    if (whole.width <= room)
        return whole;
    const int least = std::min(size, std::max(kSmallestShrunkSize, (3 * size + 3) / 4));
    const auto fitting =
        static_cast<int>(static_cast<float>(size) * std::max(0.0F, room) / std::max(1.0F, whole.width));
    return setAt(spans, std::max(least, fitting), room);
}

SetLine Typesetter::setAt(const std::vector<Span>& spans, int size, float room)
{
    const auto letter = static_cast<float>(size);
    SetLine line{.size = size};
    std::vector<float> widths;
    room += kSpanGap * letter;
    for (const Span& span : spans) {
        SetSpan& set = line.spans.emplace_back();
        set.width = kIconWidth * letter;
        if (span.icon.name.empty()) {
            set.text = &shape(span.text, size, kUnlimited);
            set.width = span.keycap ? kKeycapPadding * letter : 0;
            widths.push_back(set.text->width);
        }
        room -= set.width + kSpanGap * letter;
    }

    const float limit = widthLimit(std::move(widths), room);
    for (std::size_t i = 0; i < spans.size(); ++i) {
        SetSpan& set = line.spans[i];
        if (set.text && set.text->width > limit)
            set.text = &shape(spans[i].text, size, static_cast<int>(limit));
        set.width += set.text ? set.text->width : 0;
        set.x = i == 0 ? 0 : line.width + kSpanGap * letter;
        line.width = set.x + set.width;
    }
    return line;
}

const ShapedText& Typesetter::shape(const std::string& text, int size, int room)
{
    const auto [entry, isNew] = m_shaped.try_emplace({size, room, text});
    ShapedText& shaped = entry->second;
    if (!isNew)
        return shaped;

    const QFont font = hudFont(size);
    QString shown = QString::fromStdString(text);
    if (room != kUnlimited)
        shown = QFontMetricsF(font).elidedText(shown, Qt::ElideRight, room);

    QTextLayout layout(shown, font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(kUnlimited);
    layout.endLayout();
    shaped.width = static_cast<float>(line.naturalTextWidth());
    for (const QGlyphRun& run : line.glyphRuns()) {
        const std::uint32_t number = numberOf(run.rawFont());
        const QList<QPointF> places = run.positions();
        const QList<quint32> indexes = run.glyphIndexes();
        for (qsizetype i = 0; i < indexes.size(); ++i)
            shaped.glyphs.push_back(
                {number, indexes[i], places[i] - QPointF(0, line.ascent()), m_isColoured[number]});
    }
    return shaped;
}

std::uint32_t Typesetter::numberOf(const QRawFont& font)
{
    auto found = std::ranges::find_if(m_fonts, [&](const QRawFont& known) {
        return known.pixelSize() == font.pixelSize() && known.familyName() == font.familyName() &&
               known.styleName() == font.styleName();
    });
    if (found == m_fonts.end()) {
        found = m_fonts.insert(m_fonts.end(), font);
        m_isColoured.push_back(!font.fontTable("CBLC").isEmpty());
    }
    return static_cast<std::uint32_t>(found - m_fonts.begin());
}

QImage Typesetter::rasterise(const Glyph& glyph, int phase, bool outline) const
{
    const QRawFont& font = m_fonts[glyph.font];
    QPainterPath path;
    // Asking a font of pictures for a path spoils it: Qt 6.4 then draws and measures none of its glyphs.
    if (!glyph.coloured)
        path = glyph.index == 0 ? missingGlyph(font) : font.pathForGlyph(glyph.index);
    const qreal thickness = std::max(1.2, font.pixelSize() / 13);
    const int margin = static_cast<int>(thickness) + 3;
    const QRect bounds = (path.boundingRect() | font.boundingRect(glyph.index))
                             .toAlignedRect()
                             .adjusted(-margin, -margin, margin, margin);
    QImage image = clearImage(bounds.size());
    image.setOffset(bounds.topLeft());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(static_cast<qreal>(phase) / kPhases - bounds.x(), -bounds.y());
    painter.fillPath(path, Qt::white);
    if (outline) {
        painter.strokePath(path, QPen(Qt::white, 2 * thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    } else if (path.isEmpty()) {
        // Emoji are pictures, and have no path.
        QGlyphRun run;
        run.setRawFont(font);
        run.setGlyphIndexes({glyph.index});
        run.setPositions({QPointF()});
        painter.setPen(Qt::white);
        painter.drawGlyphRun({}, run);
    }
    return image;
}

} // namespace fracas
