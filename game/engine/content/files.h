// Reading and writing the files that people name, with errors that are safe to show.
#pragma once

#include "game/engine/core/bits.h"
#include "game/engine/core/result.h"

#include <QString>
#include <functional>

class QFile;
class QIODevice;

namespace fracas {

constexpr qint64 kMaxFileBytes = qint64{128} << 20;

// Opens only an ordinary file of at most kMaxFileBytes: a pipe or a device could be read for ever.
Result<> openForReading(QFile& file);
Result<QByteArray> readFile(const QString& path);
// Replaces the file only once all that `write` wrote is on the disk.
Result<> writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
Result<> writeFile(const QString& path, QByteArrayView bytes);

// The file's ending, in lower case and without its dot.
QString endingOf(const QString& path);
// "./NAME" for a bare name, and any other path as it is.
QString withFolder(const QString& path);
// Where a path that is written in the file `owner` leads.
QString resolvePath(const QString& owner, const QString& reference);

// With control characters replaced, so that text from a file cannot steer a terminal.
QString printable(QString text);
// A value from a file, shortened and in quotes, for a message.
QString quoted(const QString& text);
Error problemAt(const QString& file, int line, const QString& message);
tl::unexpected<Error> failureAt(const QString& file, int line, const QString& message);
// Decoders and rules leave the file to their caller. An error that has one keeps it.
Error locatedIn(const QString& file, const Error& error);

inline ByteView asBytes(QByteArrayView bytes)
{
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())};
}

} // namespace fracas
