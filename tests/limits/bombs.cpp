#include "tests/limits/bombs.h"

#include <QtEndian>

#include <zlib.h>

namespace fracas::test {
namespace {

constexpr int kMebibytes = 2048;

template <class T>
QByteArray bytesOf(T number)
{
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

// After a full flush a block depends on nothing before it, so it can be repeated.
QByteArray deflatedZeros()
{
    QByteArray zeros(1 << 20, 0);
    QByteArray block(1 << 12, 0);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(zeros.data()),
                    .avail_in = static_cast<uInt>(zeros.size()),
                    .next_out = reinterpret_cast<Bytef*>(block.data()),
                    .avail_out = static_cast<uInt>(block.size())};
    deflateInit2(&stream, 9, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FULL_FLUSH);
    block.chop(stream.avail_out);
    deflateEnd(&stream);
    return block.repeated(kMebibytes) + QByteArray::fromHex("0300 00000000 00000000");
}

QByteArray pngChunk(const QByteArray& nameAndData)
{
    const auto* bytes = reinterpret_cast<const Bytef*>(nameAndData.constData());
    return bytesOf(qToBigEndian<quint32>(nameAndData.size() - 4)) + nameAndData +
           bytesOf(qToBigEndian<quint32>(crc32(0, bytes, nameAndData.size())));
}

// Of one grey byte a pixel.
QByteArray png(quint32 width, quint32 height, const QByteArray& chunks)
{
    return QByteArray::fromHex("89504e470d0a1a0a") +
           pngChunk("IHDR" + bytesOf(qToBigEndian(width)) + bytesOf(qToBigEndian(height)) +
                    QByteArray::fromHex("0800000000")) +
           chunks + pngChunk("IEND");
}

} // namespace

QByteArray zlibBomb()
{
    return QByteArray::fromHex("78da") + deflatedZeros();
}

QByteArray gzipBomb()
{
    return QByteArray::fromHex("1f8b 08 00 00000000 00 03") + deflatedZeros();
}

// Each block is a run of 128 KiB.
QByteArray zstdBomb(quint32 claimedBytes)
{
    return QByteArray::fromHex("28b52ffd 80 38") + bytesOf(qToLittleEndian(claimedBytes)) +
           QByteArray::fromHex("020010 00").repeated(8 * kMebibytes - 1) + QByteArray::fromHex("030010 00");
}

QByteArray pngBomb(quint32 width, quint32 height)
{
    return png(width, height, pngChunk("IDAT" + zlibBomb()));
}

QByteArray blackPng(quint32 side)
{
    const auto zlibOf = [](const QByteArray& plain) { return qCompress(plain, 1).mid(4); };
    const QByteArray text = pngChunk(QByteArray("zTXtnote\0\0", 10) + zlibOf(QByteArray(4 << 20, 'a')));
    return png(side, side,
               text.repeated(kMebibytes / 4) + pngChunk("IDAT" + zlibOf(QByteArray((side + 1) * side, 0))));
}

} // namespace fracas::test
