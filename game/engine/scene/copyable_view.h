// For a view that is slow to make. A replay needs a new view at every seek, and gets it at once by copying
// one that has shown nothing: the copies share its maps, models and sky, which the renderer then keeps as
// well.
#pragma once

#include "game/engine/scene/game_view.h"

namespace fracas {

class CopyableView {
public:
    virtual ~CopyableView() = default;
    virtual std::unique_ptr<GameView> copy() const = 0;
};

// A second base of `View`.
template <class View>
class Copyable : public CopyableView {
public:
    std::unique_ptr<GameView> copy() const override
    {
        return std::make_unique<View>(static_cast<const View&>(*this));
    }

private:
    friend View;
    Copyable() = default;
};

} // namespace fracas
