// Packs as they travel, and the cache of those that hosts have sent.
#pragma once

#include "game/engine/core/content_pack.h"
#include "game/engine/core/result.h"

#include <optional>

namespace fracas {

// What an entry counts towards kMaxPackBytes.
inline std::size_t packedBytes(const PackEntry& entry)
{
    constexpr std::size_t kFramingBytes = 8;
    return entry.name.size() + entry.data.size() + kFramingBytes;
}

PackHash hashPack(const ContentPack& pack);
Bytes compressPack(const ContentPack& pack);
// Refuses data that is damaged, that expands past kMaxPackBytes, or that does not have the hash.
Result<ContentPack> expandPack(ByteView compressed, const PackHash& hash);

constexpr std::int64_t kPackCacheBytes = std::int64_t{256} << 20;

// The cache is in the user's cache folder, and its files are named by hash alone. A damaged file is a miss.
std::optional<ContentPack> findCachedPack(const PackHash& hash);
// Drops the packs that were used longest ago once the cache is over its budget.
void cachePack(ByteView compressed, const PackHash& hash, std::int64_t budgetBytes = kPackCacheBytes);

} // namespace fracas
