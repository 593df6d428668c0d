// All of a top-down view but its controls, its figures and its shots.
#pragma once

#include "game/titles/topdown/view/announcer.h"
#include "game/titles/topdown/view/figures.h"
#include "game/titles/topdown/view/scenery.h"
#include "game/titles/topdown/view/status_panel.h"

namespace fracas::topdown {

// Both games' actions begin with these.
enum class Steer : std::uint8_t { Up, Down, Left, Right, Fire };

// Those five with their default bindings, under the game's own ids and labels.
std::vector<ActionInfo> steeringActions(const std::array<std::pair<const char*, const char*>, 4>& directions);

// A shot as it is drawn.
struct Flight {
    const Shot& shot;
    Point place;
    float angle = 0;
    float age = 0; // ticks
};

class BattleView : public GameView {
public:
    void present(const Timeline& timeline, const ViewContext& context, Scene& scene) final;

protected:
    BattleView(TileWorld world, BattleOf battleOf);

    virtual const Arena& arenaOf(const World& world) const = 0;
    virtual void react(const Event& event, const Moment& moment) = 0;
    // Tracks, footsteps, engines and music: once a frame, before anything is drawn.
    virtual void animate(const Moment& moment) = 0;
    virtual void drawGround(const Moment&) {}
    // Called again for the ghost of a figure that is under trees.
    virtual void drawFigure(const Figure& figure, const Moment& moment, Canvas& canvas, Argb tint) = 0;
    virtual void drawShot(const Flight& flight, const Moment& moment) = 0;
    virtual void drawHud(const Moment&) {}

    Effects& effects() { return m_effects; }
    Announcer& announcer() { return m_announcer; }
    // Whether the tick that is being read could fire. Only then is it worth sending what a shot needs.
    bool couldFire(bool fire, bool firedBefore);

private:
    void watch(Moment& moment);
    void switchWatched(const Moment& moment);
    void reactInCommon(const Event& event, const Moment& moment);
    void drawFigures(const Moment& moment);
    void drawShots(const Moment& moment, bool own);

    BattleOf m_battleOf;
    Scenery m_scenery;
    Figures m_figures;
    Effects m_effects;
    Announcer m_announcer;
    StatusPanel m_panel;
    double m_clock = 0;
    Tick m_reloadIn = 0;
    Seat m_watched = kNoSeat;
    Seat m_watchNext = kNoSeat; // whoever killed the player that a spectator is watching
    double m_watchNextAt = 0;
    int m_switchHeld = 0;
    std::optional<Point> m_camera;
    Point m_glide; // what is left of a spectator's camera's way to another player
};

template <class View>
Result<std::unique_ptr<GameView>> createView(const ContentPack& pack)
{
    Result<TileWorld> world = unpackTileWorld(pack);
    if (!world)
        return failure(world.error());
    return std::make_unique<View>(std::move(*world));
}

} // namespace fracas::topdown
