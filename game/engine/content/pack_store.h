// Packs as they travel, and the cache of those that hosts have sent.
#pragma once

#include "game/engine/core/content_pack.h"
#include "game/engine/core/result.h"

#include <optional>

namespace fracas {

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
