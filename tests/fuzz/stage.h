// Levels that are loaded once for all cases, and what a client does with a level or a state that it accepts.
#pragma once

#include "game/engine/core/timeline.h"
#include "game/engine/scene/game_view.h"
#include "server/match_plan.h"

#include <map>

namespace fracas::fuzz {

struct Stage {
    MatchPlan plan;
    ContentPack pack;
    std::unique_ptr<GameView> unusedView;

    const Rules& game() const { return *plan.game; }
    std::unique_ptr<GameView> newView();
    // Four seats that are busy for so long. `variety` goes through the game's modes.
    std::unique_ptr<World> play(int variety, Tick ticks, Events& events) const;
};

class Stages {
public:
    // On the game's smallest level.
    Stage& of(const std::string& game);

private:
    std::map<std::string, Stage> m_stages;
};

// Presents a frame, and expects a scene that the renderer and the mixer can take.
void present(GameView& view, const Timeline& timeline, Seat seat);

// Steps the last of some consecutive states, and shows them if there is a view. `events` come first.
void playOn(const Rules& game, std::vector<std::unique_ptr<World>>& worlds, Tick ticks, GameView* view,
            Events events = {});

// Loads a level and plays a match on it, which others must be able to join. False if the rules refuse it.
bool playLevel(const Rules& game, const ContentPack& pack, int variety, bool shown);

} // namespace fracas::fuzz
