// The one interface through which the app reaches any game's view.
#pragma once

#include "game/engine/core/timeline.h"
#include "game/engine/scene/controls.h"

#include <functional>

namespace fracas {

struct Scene;
struct Sprite;

struct SeatLook {
    std::string name;
    int badge = 0;
    int model = 0; // any number from 0: the view wraps it to the models that it has
};

struct ControlHint {
    std::vector<std::string> keys; // as labelled on the player's keyboard or pad
    std::string action;
};

// What a view needs to know besides the states.
struct ViewContext {
    Seat seat = kNoSeat;                // none for a spectator
    std::span<const SeatLook> looks;    // one for every seat
    std::span<const ControlHint> hints; // for the countdown
    const Controls* controls = nullptr; // for actions that concern only the view; never null
    float width = 0, height = 0;        // logical pixels
    float elapsedSeconds = 0;           // since the previous frame; 0 while paused
    bool reduceFlashing = false;
};

// Lives for one match on one screen, and owns its decoration: particles, marks, the camera.
class GameView {
public:
    virtual ~GameView() = default;

    // Called once for each tick that the player's seat plays.
    virtual InputBits read(const Controls& controls) = 0;
    // Adds to a cleared scene. Its time never runs backwards.
    virtual void present(const Timeline& timeline, const ViewContext& context, Scene& scene) = 0;
};

struct ViewInfo {
    std::string game; // GameInfo::id
    std::vector<ActionInfo> actions;
    std::function<Result<std::unique_ptr<GameView>>(const ContentPack&)> create;
    // If set, pictures a level in the lobby in place of its overview. The first sprite is the whole picture.
    std::function<std::vector<Sprite>(const ContentPack&)> scenery;
};

} // namespace fracas
