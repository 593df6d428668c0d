// A document as a game can play it, saved or not.
#pragma once

#include "game/engine/content/levels.h"
#include "game/engine/core/rules.h"

#include <QStringList>
#include <functional>

namespace fracas::editor {

struct Playable {
    const Rules* game = nullptr;
    PackedLevel level;
    MatchSettings settings; // they fit the game and the level; bots take the seats that people leave

    // For a test with bots, where its sides are not the game's teams, or without teams its seats.
    QStringList sides;
    // The side that won, or -1 for none. By default the team or seat with the one highest score.
    std::function<int(const World&)> winner;
};

} // namespace fracas::editor
