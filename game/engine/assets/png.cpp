#include "game/engine/assets/png.h"

#include "game/engine/assets/image_limits.h"
#include "game/engine/core/phrase.h"

#include <libdeflate.h>

#include <memory>

namespace fracas {
namespace {

constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view kHeaderStart{"\0\0\0\rIHDR", 8};
constexpr std::size_t kHeaderEnd = 33;
constexpr std::size_t kFramingBytes = 12; // a chunk's length, name and checksum

std::string_view textAt(ByteView bytes, std::size_t at, std::size_t size)
{
    return {reinterpret_cast<const char*>(&bytes[at]), size};
}

std::size_t numberAt(ByteView bytes, std::size_t at)
{
    return std::size_t{bytes[at]} << 24 | bytes[at + 1] << 16 | bytes[at + 2] << 8 | bytes[at + 3];
}

bool expandsPast(const Bytes& packed, std::size_t most)
{
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto plain = std::make_unique_for_overwrite<char[]>(most);
    std::size_t size = 0;
    return libdeflate_zlib_decompress(state.get(), packed.data(), packed.size(), plain.get(), most, &size) ==
           LIBDEFLATE_INSUFFICIENT_SPACE;
}

} // namespace

bool isPng(ByteView file)
{
    return file.size() >= kHeaderEnd && textAt(file, 0, 8) == kSignature;
}

Result<Bytes> essentialsOfPng(ByteView file)
{
    const auto side = [&](std::size_t at) {
        return static_cast<int>(std::min<std::size_t>(numberAt(file, at), 1 << 20));
    };
    const int width = side(16);
    const int height = side(20);
    if (textAt(file, 8, 8) != kHeaderStart)
        return failure(Phrase::tr("the file is damaged or not an image (%1)", "IHDR"));
    if (!imageFits(width, height))
        return failure(imageTooLarge());
    Bytes kept(file.begin(), file.begin() + kHeaderEnd);
    Bytes pixels;
    for (ByteView rest = file.subspan(kHeaderEnd); rest.size() >= kFramingBytes;) {
        const ByteView chunk = rest.first(std::min(numberAt(rest, 0) + kFramingBytes, rest.size()));
        const std::string_view name = textAt(chunk, 4, 4);
        if (name == "PLTE" || name == "tRNS" || name == "IDAT" || name == "IEND")
            kept.insert(kept.end(), chunk.begin(), chunk.end());
        if (name == "IDAT")
            pixels.insert(pixels.end(), chunk.begin() + 8, chunk.end() - 4);
        rest = rest.subspan(chunk.size());
    }
    // A pixel has at most eight bytes, and a row a few more when it is interlaced.
    if (expandsPast(pixels, (std::size_t{8} * width + 16) * height))
        return failure(Phrase::tr("the image's data expands past its size"));
    return kept;
}

} // namespace fracas
