// The levels that this user has made, for the lobby's list.
#pragma once

#include "game/engine/core/game_info.h"

#include <QString>
#include <vector>

namespace fracas {

struct UserLevel {
    QString title; // the file's name without folder and ending
    QString path;
};

// Where the editors save a game's levels unless told otherwise. It may not exist yet.
QString userLevelFolder(const GameInfo& game);
// Those in that folder and those that were remembered and still exist, by title. No level is opened.
std::vector<UserLevel> userLevels(const GameInfo& game);
// Lists a level that was saved, wherever it lies.
Result<> rememberUserLevel(const GameInfo& game, const QString& path);

} // namespace fracas
