// From a level's name or file to its pack.
#pragma once

#include "game/engine/core/content_pack.h"
#include "game/engine/core/game_info.h"

#include <QString>

namespace fracas {

namespace tiled {
struct FlatMap;
}

struct TextDraft;

struct PackedLevel {
    std::string id;    // the LevelInfo::id of a built-in level; empty for somebody's file
    std::string title; // for a file, its name without folder and ending
    ContentPack pack;
    PackHash hash{};
    std::vector<Error> warnings;
};

// A map with its sheets and the game's data files.
Result<ContentPack> packMap(const GameInfo& game, const tiled::FlatMap& flat);

// A built-in level by its id, in any letter case. It never touches the disk, so the id may come from a host.
Result<PackedLevel> packBuiltInLevel(const GameInfo& game, const QString& id);
// LEVEL as people type it: a built-in id, or else a file.
Result<PackedLevel> packLevel(const GameInfo& game, const QString& idOrFile);
// A text level that need not have been saved. The error is the first of those that checkText() lists.
Result<PackedLevel> packDraft(const GameInfo& game, const TextDraft& draft);

} // namespace fracas
