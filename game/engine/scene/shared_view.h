// For a game in which everybody looks at the same picture. People at one machine then share all of the
// screen, instead of splitting it.
#pragma once

#include "game/engine/core/match.h"
#include "game/engine/scene/canvas.h"

#include <span>

namespace fracas {

// A second base of a view.
class SharedView {
public:
    virtual ~SharedView() = default;
    // The seats of all who sit at this screen, for the frames to come. Nothing of these people's own is then
    // drawn into the scene.
    virtual void shareAmong(std::span<const Seat> seats) = 0;
    // What was left out for this view's player in the last frame, such as their sight.
    virtual const Canvas& ownMarks() const = 0;
};

} // namespace fracas
