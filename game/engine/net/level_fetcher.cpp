#include "game/engine/net/level_fetcher.h"

#include "game/engine/content/levels.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/core/phrase.h"

namespace fracas {

Result<> LevelFetcher::begin(const Rules& game, const LevelName& name)
{
    m_level.reset();
    m_received = {};
    m_game = &game;
    m_hash = name.hash;
    std::erase_if(m_shelf.levels, [](const auto& level) { return level.expired(); });
    for (const std::weak_ptr<const LoadedLevel>& each : m_shelf.levels) {
        if (const auto shelved = each.lock(); shelved->game == m_game && shelved->hash == m_hash) {
            m_level = shelved;
            return {};
        }
    }
    if (!name.id.empty()) {
        Result<PackedLevel> builtIn = packBuiltInLevel(game.info(), QString::fromStdString(name.id));
        if (builtIn && builtIn->hash == m_hash)
            return load(std::move(builtIn->pack));
    }
    if (std::optional<ContentPack> cached = findCachedPack(m_hash))
        return load(std::move(*cached));
    return {};
}

Result<bool> LevelFetcher::add(const PackPart& part)
{
    if (m_level || part.hash != m_hash || part.offset != m_received.size())
        return false;
    if (part.data.empty() || part.offset + part.data.size() > part.total)
        return failure(Phrase::tr("a part of the level does not fit it"));
    m_received.insert(m_received.end(), part.data.begin(), part.data.end());
    if (m_received.size() < part.total)
        return true;

    const Bytes compressed = std::move(m_received);
    m_received = {};
    Result<ContentPack> pack = expandPack(compressed, m_hash);
    const Result<> loaded = pack ? load(std::move(*pack)) : failure(pack.error());
    if (!loaded)
        return failure(loaded.error());
    cachePack(compressed, m_hash);
    return true;
}

Result<> LevelFetcher::load(ContentPack pack)
{
    Result<std::shared_ptr<const Level>> level = m_game->load(pack);
    if (!level)
        return failure(level.error());
    m_level =
        std::make_shared<const LoadedLevel>(LoadedLevel{m_game, m_hash, std::move(pack), std::move(*level)});
    m_shelf.levels.push_back(m_level);
    return {};
}

} // namespace fracas
