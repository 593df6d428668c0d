#include "game/engine/content/tiled/tile_data.h"

#include "game/engine/content/files.h"
#include "game/engine/core/phrase.h"

#include <QtEndian>
#include <charconv>
#include <libdeflate.h>
#include <memory>
#include <zstd.h>
#include <zstd_errors.h>

namespace fracas::tiled {
namespace {

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

// Each expander fills at most the layer's own cells, so that data which expands hugely costs nothing.
struct Expanded {
    std::size_t bytes = 0;
    bool damaged = false;
    bool overflows = false;
};

Expanded expandDeflate(const QByteArray& packed, Gids& gids)
{
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    // Tiled takes either under both names, and some exporters rely on it.
    const auto expand =
        packed.startsWith("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    std::size_t bytes = 0;
    const libdeflate_result result =
        expand(state.get(), packed.data(), packed.size(), gids.data(), gids.size() * sizeof(quint32), &bytes);
    return {bytes, result != LIBDEFLATE_SUCCESS, result == LIBDEFLATE_INSUFFICIENT_SPACE};
}

Expanded expandZstd(const QByteArray& packed, Gids& gids)
{
    const std::size_t result =
        ZSTD_decompress(gids.data(), gids.size() * sizeof(quint32), packed.data(), packed.size());
    return {result, ZSTD_isError(result) != 0, ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall};
}

Expanded expand(const QByteArray& packed, Encoding encoding, Gids& gids)
{
    if (encoding != Encoding::Base64)
        return encoding == Encoding::Zstd ? expandZstd(packed, gids) : expandDeflate(packed, gids);
    if (packed.size() > gids.size() * qsizetype{sizeof(quint32)})
        return {.overflows = true};
    std::ranges::copy(packed, reinterpret_cast<char*>(gids.data()));
    return {.bytes = static_cast<std::size_t>(packed.size())};
}

QByteArray compressDeflate(const QByteArray& plain, Encoding encoding, int level)
{
    constexpr int kOurLevel = 2;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> state(
        libdeflate_alloc_compressor(level < 1 ? kOurLevel : std::min(level, 9)), libdeflate_free_compressor);
    QByteArray packed(libdeflate_gzip_compress_bound(state.get(), plain.size()), Qt::Uninitialized);
    const auto compress = encoding == Encoding::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    packed.truncate(compress(state.get(), plain.data(), plain.size(), packed.data(), packed.size()));
    return packed;
}

QByteArray compressZstd(const QByteArray& plain, int level)
{
    QByteArray packed(ZSTD_compressBound(plain.size()), Qt::Uninitialized);
    packed.truncate(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(),
                                  level < 1 ? ZSTD_CLEVEL_DEFAULT : level));
    return packed;
}

} // namespace

Result<Encoding> encodingOf(const QString& file, const Element& data)
{
    const QString encoding = data.value("encoding").trimmed().toLower();
    const QString compression = data.value("compression").trimmed().toLower();
    if (encoding.isEmpty())
        return Encoding::Xml;
    if (encoding == "csv")
        return Encoding::Csv;
    if (encoding != "base64")
        return failureAt(file, data.line,
                         Phrase::tr("the encoding %1 is neither csv nor base64", quoted(encoding)));
    for (const auto& [name, result] : {std::pair{"", Encoding::Base64},
                                       {"gzip", Encoding::Gzip},
                                       {"zlib", Encoding::Zlib},
                                       {"zstd", Encoding::Zstd}}) {
        if (compression == name)
            return result;
    }
    return failureAt(file, data.line,
                     Phrase::tr("the compression %1 is not gzip, zlib or zstd", quoted(compression)));
}

Result<QRect> areaOf(const QString& file, const Element& shape)
{
    constexpr int kFarthest = 1 << 24;
    Attributes read(file, shape);
    const QRect area{read.integer("x", -kFarthest, kFarthest, 0), read.integer("y", -kFarthest, kFarthest, 0),
                     read.integer("width", 1, kMaxMapSide), read.integer("height", 1, kMaxMapSide)};
    if (read.failed())
        return read.failure();
    return area;
}

Result<> TileDecoder::decode(Element& block, const Element& shape, Encoding encoding, QByteArray text)
{
    if (std::ranges::all_of(std::as_const(text), isSpace))
        return {};
    if (encoding == Encoding::Xml)
        return failureAt(m_file, block.line,
                         Phrase::tr("the layer's data does not say which encoding it is in"));
    const Result<qsizetype> count = claimCells(shape);
    if (!count)
        return failure(count.error());
    Result<Gids> gids = encoding == Encoding::Csv ? parseCsv(block, text, *count)
                                                  : parseBase64(block, std::move(text), encoding, *count);
    if (!gids)
        return failure(gids.error());
    return store(block, std::move(*gids), *count);
}

Result<> TileDecoder::adopt(Element& block, const Element& shape, Gids gids)
{
    if (gids.isEmpty())
        return {};
    return claimCells(shape).and_then([&](qsizetype count) { return store(block, std::move(gids), count); });
}

Result<qsizetype> TileDecoder::claimCells(const Element& shape)
{
    const Result<QRect> area = areaOf(m_file, shape);
    if (!area)
        return failure(area.error());
    const qsizetype count = area->width() * area->height();
    m_cellsLeft -= count;
    if (m_cellsLeft < 0)
        return failureAt(m_file, shape.line,
                         Phrase::tr("the layers have more than %1 cells in all", kMaxCells));
    return count;
}

Result<Gids> TileDecoder::parseCsv(const Element& block, const QByteArray& text, qsizetype count) const
{
    Gids gids(count);
    quint32* const cells = gids.data();
    const char* const end = text.end();
    const char* next = std::find_if_not(text.begin(), end, isSpace);
    const auto refuse = [&](const QString& cause) {
        return failureAt(m_file, block.line + static_cast<int>(std::count(text.begin(), next, '\n')), cause);
    };
    qsizetype found = 0;
    for (; next != end; ++found) {
        if (found == count)
            return refuse(Phrase::tr("the layer has more tiles than its %1 cells", count));
        const auto [stop, error] = std::from_chars(next, end, cells[found]);
        if (error != std::errc() || (stop != end && *stop != ',' && !isSpace(*stop))) {
            const char* last = std::find_if(next, end, [](char c) { return c == ',' || isSpace(c); });
            return refuse(
                Phrase::tr("%1 is not a tile's number", quoted(QString::fromLatin1(next, last - next))));
        }
        for (next = stop; next != end && isSpace(*next);)
            ++next;
        if (next != end && *next == ',')
            ++next;
        while (next != end && isSpace(*next))
            ++next;
    }
    gids.resize(found);
    return gids;
}

Result<Gids> TileDecoder::parseBase64(const Element& block, QByteArray text, Encoding encoding,
                                      qsizetype count) const
{
    text.removeIf(isSpace);
    const auto packed =
        QByteArray::fromBase64Encoding(std::move(text), QByteArray::AbortOnBase64DecodingErrors);
    if (!packed)
        return failureAt(m_file, block.line, Phrase::tr("the layer's data is not valid base64"));
    Gids gids(count);
    const Expanded expanded = expand(*packed, encoding, gids);
    if (expanded.overflows)
        return failureAt(m_file, block.line, Phrase::tr("the layer has more tiles than its %1 cells", count));
    if (expanded.damaged)
        return failureAt(m_file, block.line, Phrase::tr("the layer's compressed data is damaged"));
    gids.resize(expanded.bytes / sizeof(quint32));
    qFromLittleEndian<quint32>(gids.data(), gids.size(), gids.data());
    return gids;
}

Result<> TileDecoder::store(Element& block, Gids gids, qsizetype count) const
{
    if (gids.size() != count)
        return failureAt(m_file, block.line,
                         Phrase::tr("the layer has %1 tiles for its %2 cells", gids.size(), count));
    block.gids = std::move(gids);
    return {};
}

QByteArray encodeCsv(const Gids& gids, int width, QByteArrayView indent)
{
    constexpr int kLongestCell = 11;
    QByteArray text;
    QByteArray row(qsizetype{kLongestCell} * width, Qt::Uninitialized);
    for (qsizetype start = 0; start < gids.size(); start += width) {
        char* next = row.data();
        for (const quint32 gid :
             std::span(gids.constData() + start, std::min<qsizetype>(width, gids.size() - start))) {
            next = std::to_chars(next, next + kLongestCell, gid).ptr;
            *next++ = ',';
        }
        text.append('\n').append(indent).append(row.constData(), next - row.constData());
    }
    text.chop(1);
    return text;
}

QByteArray encodeBase64(const Gids& gids, Encoding encoding, int level)
{
    QByteArray plain(gids.size() * qsizetype{sizeof(quint32)}, Qt::Uninitialized);
    qToLittleEndian<quint32>(gids.constData(), gids.size(), plain.data());
    if (encoding == Encoding::Base64)
        return plain.toBase64();
    return (encoding == Encoding::Zstd ? compressZstd(plain, level) : compressDeflate(plain, encoding, level))
        .toBase64();
}

} // namespace fracas::tiled
