#include "game/engine/assets/pcx.h"

#include "game/engine/assets/image_limits.h"
#include "game/engine/core/phrase.h"

namespace fracas {
namespace {

constexpr std::size_t kHeaderBytes = 128;

// A row holds each plane in turn. Three or four planes of bytes are the channels; otherwise the planes' bits
// make up an index into a palette.
struct Layout {
    bool runs = false;
    int width = 0, height = 0;
    int bits = 0, planes = 0;
    int planeBytes = 0;

    bool direct() const { return bits == 8 && planes >= 3; }
};

Layout readHeader(ByteView file)
{
    const auto word = [&](int at) { return file[at] | file[at + 1] << 8; };
    return {file[2] == 1, word(8) - word(4) + 1, word(10) - word(6) + 1, file[3], file[65], word(66)};
}

Bytes readPalette(ByteView file, const Layout& layout)
{
    constexpr std::size_t kLongPalette = 256 * 3;
    constexpr std::uint8_t kPaletteMark = 12;
    // Programs leave the palette of a two-colour image blank.
    if (layout.bits * layout.planes == 1 && std::ranges::equal(file.subspan(16, 3), file.subspan(19, 3)))
        return {0, 0, 0, 255, 255, 255};
    if (layout.bits != 8)
        return {file.begin() + 16, file.begin() + 64};
    if (file.size() > kHeaderBytes + kLongPalette && file[file.size() - kLongPalette - 1] == kPaletteMark)
        return {file.end() - kLongPalette, file.end()};
    Bytes greys(kLongPalette);
    for (std::size_t i = 0; i < greys.size(); ++i)
        greys[i] = static_cast<std::uint8_t>(i / 3);
    return greys;
}

// A run may carry on into the next row.
class RowReader {
public:
    RowReader(ByteView data, bool runs) : m_data(data), m_runs(runs) {}

    bool read(Bytes& row)
    {
        for (std::uint8_t& byte : row) {
            while (m_repeats == 0) {
                const bool run = m_runs && !m_data.empty() && m_data[0] >= 0xc0;
                const std::size_t size = run ? 2 : 1;
                if (m_data.size() < size)
                    return false;
                m_repeats = run ? m_data[0] & 0x3f : 1;
                m_value = m_data[size - 1];
                m_data = m_data.subspan(size);
            }
            byte = m_value;
            --m_repeats;
        }
        return true;
    }

private:
    ByteView m_data;
    bool m_runs;
    int m_repeats = 0;
    std::uint8_t m_value = 0;
};

void appendRow(Bytes& rgba, const Bytes& row, const Layout& layout, const Bytes& palette)
{
    for (int x = 0; x < layout.width; ++x) {
        std::array<std::uint8_t, 4> pixel{0, 0, 0, 255};
        const int bit = x * layout.bits;
        int index = 0;
        for (int plane = 0; plane < layout.planes; ++plane) {
            const std::uint8_t byte = row[plane * layout.planeBytes + bit / 8];
            if (layout.direct())
                pixel[plane] = byte;
            else
                index |= lowBits(byte >> (8 - layout.bits - bit % 8), layout.bits) << plane * layout.bits;
        }
        if (!layout.direct())
            std::copy_n(palette.begin() + 3 * index, 3, pixel.begin());
        rgba.insert(rgba.end(), pixel.begin(), pixel.end());
    }
}

} // namespace

bool isPcx(ByteView file)
{
    return file.size() >= kHeaderBytes && file[0] == 10 && file[1] <= 5 && file[2] <= 1 && file[3] <= 8 &&
           std::has_single_bit(file[3]);
}

Result<Image> decodePcx(ByteView file)
{
    const Layout layout = readHeader(file);
    if (layout.width < 1 || layout.height < 1 || layout.planeBytes * 8 < layout.width * layout.bits)
        return failure(Phrase::tr("the PCX file's header is damaged"));
    if (!imageFits(layout.width, layout.height))
        return failure(imageTooLarge());
    const int depth = layout.bits * layout.planes;
    if (depth < 1 || layout.planes > 4 || (depth > 4 && !layout.direct() && layout.planes > 1))
        return failure(
            Phrase::tr("a PCX file of %1 planes of %2 bits is not supported", layout.planes, layout.bits));
    const Bytes palette = readPalette(file, layout);
    RowReader rows(file.subspan(kHeaderBytes), layout.runs);
    Bytes row(layout.planes * layout.planeBytes);
    Image image{layout.width, layout.height};
    for (int y = 0; y < layout.height; ++y) {
        if (!rows.read(row))
            return failure(Phrase::tr("the PCX file is cut short"));
        appendRow(image.rgba, row, layout, palette);
    }
    return image;
}

} // namespace fracas
