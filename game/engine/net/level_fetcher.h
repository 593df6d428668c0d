// Gets a client the level that its room names: from the built-in ones, from the cache, or from the host.
#pragma once

#include "game/engine/core/rules.h"
#include "game/engine/netcode/messages.h"

namespace fracas {

struct LoadedLevel {
    const Rules* game = nullptr;
    PackHash hash{};
    ContentPack pack;
    std::shared_ptr<const Level> level;
};

// The levels that some fetchers of one thread have at present, so that each is loaded once for all of them.
struct LevelShelf {
    std::vector<std::weak_ptr<const LoadedLevel>> levels;
};

class LevelFetcher {
public:
    explicit LevelFetcher(LevelShelf& shelf) : m_shelf(shelf) {}

    // False if that is the level which it has or is fetching already.
    bool differs(const Rules& game, const LevelName& name) const
    {
        return &game != m_game || name.hash != m_hash;
    }
    Result<> begin(const Rules& game, const LevelName& name);
    // Parts of a level that the host has since replaced are passed over; the value says whether it was used.
    Result<bool> add(const PackPart& part);
    // What to ask the host for next, while there is no level.
    WantPack wanted() const { return {m_hash, static_cast<std::uint32_t>(m_received.size())}; }

    const ContentPack* pack() const { return m_level ? &m_level->pack : nullptr; }
    const Level* level() const { return m_level ? m_level->level.get() : nullptr; }

private:
    Result<> load(ContentPack pack);

    LevelShelf& m_shelf;
    const Rules* m_game = nullptr;
    PackHash m_hash{};
    Bytes m_received;
    std::shared_ptr<const LoadedLevel> m_level;
};

} // namespace fracas
