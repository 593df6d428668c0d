// How Quickdraw looks, sounds and is aimed.
#pragma once

#include "game/engine/scene/canvas.h"
#include "game/engine/scene/game_view.h"
#include "game/engine/scene/shared_view.h"

namespace fracas {

// In the order of the ViewInfo's actions.
enum class GalleryAction : std::uint8_t { Up, Down, Left, Right, Fire, Reload, Light };

// Besides the mouse, pads and keys that it reads itself, it takes orders from other kinds of gun. Places are
// logical pixels, and refer to the frame last presented. A shot off the stage reloads instead.
class GalleryView : public GameView, public SharedView {
public:
    struct Options {
        bool crosshair = true;
        bool signs = true;    // the countdown, the clock and the result
        int carriedScore = 0; // from the earlier levels of a run of Arcade; shown added to the player's own
    };

    virtual void setOptions(const Options& options) = 0;

    virtual Tick shownTick() const = 0;
    virtual Box stageBox() const = 0;
    // Of the targets that a shot at the box's centre would hit, the forbidden ones too.
    virtual std::vector<Box> targetBoxes() const = 0;

    // For the next read(). `shown` may be up to gallery::kWindowTicks before the tick that it is read for; an
    // older shot misses, as does one without a place.
    virtual void fireAt(std::optional<Point> place, Tick shown) = 0;
    virtual void reload() = 0;
};

// It takes the level from the states that it is shown.
std::unique_ptr<GalleryView> makeGalleryView();
ViewInfo galleryView();

} // namespace fracas
