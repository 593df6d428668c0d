#include "game/engine/content/pack_store.h"

#include "game/engine/content/files.h"
#include "game/engine/core/field_codec.h"
#include "game/engine/core/phrase.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <zstd.h>

namespace fracas {
namespace {

PackHash hashBytes(const Bytes& bytes)
{
    PackHash hash{};
    std::ranges::copy(QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256),
                      hash.begin());
    return hash;
}

QDir cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/fracas/packs";
}

QString cachePath(const PackHash& hash)
{
    return cacheFolder().filePath(QByteArrayView(hash).toByteArray().toHex() + ".pack");
}

} // namespace

PackHash hashPack(const ContentPack& pack)
{
    return hashBytes(saveFields(pack));
}

Bytes compressPack(const ContentPack& pack)
{
    const Bytes plain = saveFields(pack);
    Bytes compressed(ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compress(compressed.data(), compressed.size(), plain.data(), plain.size(), ZSTD_CLEVEL_DEFAULT);
    compressed.resize(ZSTD_isError(size) ? 0 : size);
    compressed.shrink_to_fit();
    return compressed;
}

Result<ContentPack> expandPack(ByteView compressed, const PackHash& hash)
{
    const unsigned long long size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN)
        return failure(Phrase::tr("the level's data is damaged"));
    if (size > kMaxPackBytes)
        return failure(Phrase::tr("the level is larger than the limit of %1 MiB", kMaxPackBytes >> 20));
    Bytes plain(size);
    if (ZSTD_decompress(plain.data(), plain.size(), compressed.data(), compressed.size()) != size)
        return failure(Phrase::tr("the level's data is damaged"));
    if (hashBytes(plain) != hash)
        return failure(Phrase::tr("the level's data is not what its hash promised"));
    return loadFields<ContentPack>(plain);
}

std::optional<ContentPack> findCachedPack(const PackHash& hash)
{
    QFile file(cachePath(hash));
    if (!openForReading(file))
        return std::nullopt;
    Result<ContentPack> pack = expandPack(asBytes(file.readAll()), hash);
    if (!pack)
        return std::nullopt;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return std::move(*pack);
}

void cachePack(ByteView compressed, const PackHash& hash, std::int64_t budgetBytes)
{
    const QDir folder = cacheFolder();
    const QString path = cachePath(hash);
    // Without a cache the pack is only fetched again.
    if (!folder.mkpath(".") || !writeFile(path, QByteArrayView(compressed.data(), std::ssize(compressed))))
        return;
    std::int64_t total = std::ssize(compressed);
    for (const QFileInfo& newer : folder.entryInfoList(QDir::Files, QDir::Time)) {
        if (newer.filePath() == path)
            continue;
        total += newer.size();
        if (total > budgetBytes)
            QFile::remove(newer.filePath());
    }
}

} // namespace fracas
