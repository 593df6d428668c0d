// A little data that would become a great deal.
#pragma once

#include <QByteArray>

namespace fracas::test {

// Each expands to 2 GiB of zeros. The zstd frame says so in its header, or claims the size that is given.
QByteArray zlibBomb();
QByteArray gzipBomb();
QByteArray zstdBomb(quint32 claimedBytes = 2U << 30);

// The header of a picture of this size, before a bomb of pixels.
QByteArray pngBomb(quint32 width, quint32 height);
// A sound picture, with texts that expand to 2 GiB.
QByteArray blackPng(quint32 side);

} // namespace fracas::test
